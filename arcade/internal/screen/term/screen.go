package term

import (
	"bytes"
	"io"
	"sync"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const (
	// With wrapping off, the last cell can be written without scrolling, and a character
	// that the terminal draws wider than expected spoils one line at most.
	wrapOff, wrapOn   = "\x1b[?7l", "\x1b[?7h"
	xtermOn, xtermOff = "\x1b[?1049h\x1b[?2004h", "\x1b[?2004l\x1b[?1049l"
	mouseOn, mouseOff = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"
	// Erasing from the top, unlike erasing all, does not push a copy into the scrollback.
	clearAll = "\x1b[m\x1b[H\x1b[J"
)

// screen knows what the terminal shows. It keeps that as the last view's text and not as
// cells, which would cost twenty times the memory to save parsing the few lines that change.
type screen struct {
	out  io.Writer
	can  abilities
	size Size

	bell   bool   // ring with the next frame
	notice string // covers the last line

	lines [][]byte // the last view

	entered     bool
	known       bool // whether the terminal shows lines, and the fields below can be trusted
	shownNotice string
	mouse       bool
	cursorShown bool
	pen         pen
}

// painters lends out the working memory of a frame, so that idle screens hold none.
var painters = sync.Pool{New: func() any { return new(painter) }}

func (s *screen) resize(size Size) {
	s.size = size
	s.forget()
}

// forget makes the next frame draw everything.
func (s *screen) forget() { s.known = false }

// draw writes the difference between view and the last one, in a single Write.
func (s *screen) draw(view tea.View) error {
	return s.drawLines(func(changed func(int, []byte)) tea.View {
		rest := []byte(view.Content)
		for y := range s.lines {
			var line []byte
			line, rest, _ = bytes.Cut(rest, []byte("\n"))
			changed(y, line)
		}
		return view
	})
}

// drawLines is draw for the view of a [Lined] model.
func (s *screen) drawLines(lines func(changed func(y int, line []byte)) tea.View) error {
	p := painters.Get().(*painter)
	defer painters.Put(p)
	p.out, p.pen, p.width, p.partialStyle = p.out[:0], s.pen, s.size.Width, s.can.partialStyle

	if len(s.lines) != s.size.Height {
		kept := s.lines
		s.lines = make([][]byte, s.size.Height)
		copy(s.lines, kept)
	}
	view := lines(func(y int, line []byte) { s.setLine(p, y, line) })
	if !s.known {
		s.repaint(p)
	}
	s.paintNotice(p)
	if mouse := s.can.xterm && view.MouseMode != tea.MouseModeNone; mouse != s.mouse || mouse && !s.known {
		p.choose(mouse, mouseOn, mouseOff)
		s.mouse = mouse
	}
	s.placeCursor(p, view.Cursor)
	if s.bell {
		p.out = append(p.out, ansi.BEL)
	}
	s.known, s.bell, s.pen = true, false, p.pen
	if len(p.out) == 0 {
		return nil
	}
	_, err := s.out.Write(p.out)
	return err
}

func (s *screen) setLine(p *painter, y int, line []byte) {
	if y >= len(s.lines) || bytes.Equal(s.lines[y], line) {
		return
	}
	if underNotice := y == len(s.lines)-1 && s.shownNotice != ""; s.known && !underNotice {
		p.paintLine(y, s.lines[y], line)
	}
	if len(line) > cap(s.lines[y]) {
		s.lines[y] = nil // Growing the old one would leave room to spare on every connection.
	}
	s.lines[y] = append(s.lines[y][:0], line...)
}

func (s *screen) repaint(p *painter) {
	p.choose(s.can.xterm && !s.entered, xtermOn, "")
	p.choose(s.can.hideCursor, ansi.HideCursor, "")
	p.out = append(p.out, wrapOff+clearAll...)
	p.pen = pen{placed: true}
	s.entered, s.cursorShown, s.shownNotice = true, false, ""
	for y, line := range s.lines {
		p.paintLine(y, nil, line)
	}
}

func (s *screen) paintNotice(p *painter) {
	if s.notice != s.shownNotice {
		y := len(s.lines) - 1
		p.paintLine(y, covered(s.lines[y], s.shownNotice), covered(s.lines[y], s.notice))
		s.shownNotice = s.notice
	}
}

func covered(line []byte, notice string) []byte {
	if notice == "" {
		return line
	}
	return []byte("\x1b[7m" + notice)
}

func (s *screen) placeCursor(p *painter, cursor *tea.Cursor) {
	right, bottom := s.size.Width-1, s.size.Height-1
	show := cursor != nil && cursor.X >= 0 && cursor.X <= right && cursor.Y >= 0 && cursor.Y <= bottom
	switch {
	case show:
		p.moveTo(cursor.X, cursor.Y)
	case !s.can.hideCursor:
		p.moveTo(right, bottom) // Left on the board, it would pass for the game's own cursor.
	}
	if s.can.hideCursor && show != s.cursorShown {
		p.choose(show, ansi.ShowCursor, ansi.HideCursor)
		s.cursorShown = show
	}
}

// restore leaves the terminal as a shell expects it.
func (s *screen) restore() {
	if !s.entered {
		return
	}
	// Clearing is for terminals with no alternate screen, which GNU screen is unless told otherwise.
	p := painter{out: []byte(clearAll + wrapOn)}
	p.choose(s.mouse, mouseOff, "")
	p.choose(s.can.xterm, xtermOff, "")
	p.choose(s.can.hideCursor, ansi.ShowCursor, "")
	_, _ = s.out.Write(p.out) // If this fails there is no terminal left to restore.
}
