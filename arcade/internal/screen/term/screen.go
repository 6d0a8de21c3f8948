package term

import (
	"io"
	"slices"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"example.com/keycade/arcade/internal/screen/theme"
)

const (
	// With wrapping off, the last cell can be written without scrolling, and a character
	// that the terminal draws wider than expected spoils one line at most.
	wrapOff, wrapOn   = "\x1b[?7l", "\x1b[?7h"
	xtermOn, xtermOff = "\x1b[?1049h\x1b[?2004h", "\x1b[?2004l\x1b[?1049l"
	// Erasing from the top, unlike erasing all, does not push a copy into the scrollback.
	clearAll        = "\x1b[m\x1b[H\x1b[J"
	syncOn, syncOff = "\x1b[?2026h", "\x1b[?2026l"

	framePiece = 1000
)

// mouseModes turns each mode on and off. Beyond Clicks, XTSHIFTESCAPE asks for Shift+click
// too, which xterm otherwise keeps for selecting text. Other screens keep that behavior.
var mouseModes = [...]struct{ on, off string }{
	Clicks: {"\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"},
	Drags:  {"\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[>1s", "\x1b[>0s\x1b[?1006l\x1b[?1002l\x1b[?1000l"},
	Hovers: {"\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[>1s", "\x1b[>0s\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l"},
}

// screen knows what the terminal shows.
type screen struct {
	out  io.Writer
	can  capabilities
	size Size
	// browser is true if the output is records.
	browser bool

	// These go out with the next frame.
	bell, forgetKey bool
	copy            string

	// The last frame. Its rows are packed end to end, so the collector has no pointers to scan.
	theme  *theme.Theme
	packed []byte
	rows   []row
	mouse  MouseMode
	wants  Wants
	caret  cursor // placed only in a field

	entered    bool
	known      bool // whether the terminal shows the rows, and the fields below can be trusted
	shownMouse MouseMode
	shownWants Wants
	shownCaret bool
	cursor     cursor
}

type row struct {
	end int    // in packed
	sum uint64 // of the cells that it came from; 0 once a part has changed alone
}

// painters pools the working memory of a frame, so that idle screens hold none.
var painters = sync.Pool{New: func() any { return new(painter) }}

func (s *screen) resize(size Size) {
	s.size, s.packed, s.rows, s.caret = size, nil, make([]row, size.Height), cursor{}
	s.forget()
}

// forget makes the next draw send everything.
func (s *screen) forget() { s.known = false }

// draw writes how f differs from the last frame. A nil f stands for that frame again.
func (s *screen) draw(f *Frame) error {
	p := painters.Get().(*painter)
	defer painters.Put(p)
	p.out, p.cursor, p.width, p.theme, p.clusters = p.out[:0], s.cursor, s.size.Width, s.theme, p.clusters[:0]

	if f != nil && f.Size == s.size {
		s.take(p, f)
		if spare := cap(s.packed) - len(s.packed); spare > 256+len(s.packed)/4 {
			s.packed = slices.Clone(s.packed)
		}
	}
	if s.browser {
		return s.sendRecords(p)
	}
	if !s.known {
		s.repaint(p)
	}
	if s.can.xterm && (s.mouse != s.shownMouse || !s.known) {
		p.choose(s.mouse != s.shownMouse, mouseModes[s.shownMouse].off, "")
		p.out, s.shownMouse = append(p.out, mouseModes[s.mouse].on...), s.mouse
	}
	s.placeCursor(p)
	if s.copy != "" && s.can.xterm {
		p.out = append(p.out, ansi.SetSystemClipboard(s.copy)...)
	}
	p.choose(s.bell, "\a", "")
	s.known, s.bell, s.copy, s.cursor = true, false, "", p.cursor
	if len(p.out) == 0 {
		return nil
	}
	return s.write(p)
}

func (s *screen) placeCursor(p *painter) {
	show := s.caret.placed
	if show {
		p.moveTo(s.caret.x, s.caret.y)
		p.setPen(s.caret.pen)
	} else if !s.can.vt220 {
		p.moveTo(s.size.Width-1, s.size.Height-1) // Left on the board, it would look like the game's own cursor.
	}
	if s.can.vt220 && show != s.shownCaret {
		p.choose(show, ansi.ShowCursor, ansi.HideCursor)
	}
	s.shownCaret = show
}

// takeCaret leaves the caret of a field to the terminal's own cursor. A letter is then echoed as one byte,
// which OpenSSH's pings are made to look like, so someone who watches the network cannot time it.
func (s *screen) takeCaret(f *Frame) {
	field := f.Wants.Field
	// A field may lie outside the window.
	if s.caret = (cursor{}); s.browser || field.From >= field.To || field.Y < 0 || field.Y >= f.Height {
		return
	}
	cells := f.Row(field.Y)[field.From:field.To]
	at := slices.IndexFunc(cells, func(c Cell) bool { return c.Style&theme.Reverse != 0 })
	if at < 0 {
		return
	}
	for i := range cells {
		cells[i].Style &^= theme.Reverse
	}
	s.caret = cursor{field.From + at, field.Y, true, f.Theme.Pen(cells[at].Style)}
	if cells[at].Glyph == ' ' {
		cells[at].Style = cells[len(cells)-1].Style // like the blanks after it, so that moving on changes nothing
	}
}

// write sends a long frame in pieces, since SSH keeps two buffers as large as its largest packet,
// permanently. Synchronized output has the terminal show them at once.
func (s *screen) write(p *painter) (err error) {
	size := len(p.out)
	if s.can.xterm && size > framePiece {
		p.out, size = append(slices.Insert(p.out, 0, []byte(syncOn)...), syncOff...), framePiece
	}
	for rest := p.out; len(rest) > 0 && err == nil; rest = rest[min(size, len(rest)):] {
		_, err = s.out.Write(rest[:min(size, len(rest))])
	}
	return err
}

func (s *screen) take(p *painter, f *Frame) {
	s.mouse = f.Mouse
	for _, span := range f.Only {
		p.old = p.unpack(p.old[:0], s.row(span.Y))
		p.cells = p.resolve(append(p.cells[:0], p.old[:span.From]...), f, f.Row(span.Y)[span.From:span.To])
		p.cells = append(p.cells, p.old[span.To:]...)
		s.setRow(p, span.Y, 0)
	}
	if len(f.Only) > 0 {
		return
	}
	s.wants = f.Wants
	s.takeCaret(f)
	rethemed := f.Theme != s.theme
	if rethemed {
		s.theme, p.theme, s.known = f.Theme, f.Theme, false
	}
	for y := range s.rows {
		if sum := f.sum(y); sum != s.rows[y].sum || rethemed {
			p.old, p.cells = p.unpack(p.old[:0], s.row(y)), p.resolve(p.cells[:0], f, f.Row(y))
			s.setRow(p, y, sum)
		}
	}
}

func (s *screen) rowStart(y int) int {
	if y == 0 {
		return 0
	}
	return s.rows[y-1].end
}

func (s *screen) row(y int) []byte { return s.packed[s.rowStart(y):s.rows[y].end] }

// setRow changes a row from the painter's old into its cells.
func (s *screen) setRow(p *painter, y int, sum uint64) {
	if !s.browser {
		p.isolateRightToLeft()
	}
	if s.known && s.browser {
		p.recordChange(y)
	} else if s.known {
		p.paintChange(y, s.can.vt220)
	}
	p.packed = p.pack(p.packed[:0], p.cells)
	from, to := s.rowStart(y), s.rows[y].end
	s.packed, s.rows[y].sum = slices.Replace(s.packed, from, to, p.packed...), sum
	if grown := len(p.packed) - (to - from); grown != 0 {
		for ; y < len(s.rows); y++ {
			s.rows[y].end += grown
		}
	}
}

func (s *screen) repaint(p *painter) {
	p.choose(s.can.xterm && !s.entered, xtermOn, "")
	p.choose(s.can.vt220, ansi.HideCursor, "")
	p.out = append(p.out, wrapOff+clearAll...)
	p.cursor, s.entered, s.shownCaret, p.old = cursor{placed: true}, true, false, p.unpack(p.old[:0], nil)
	for y := range s.rows {
		p.cells = p.unpack(p.cells[:0], s.row(y))
		p.paintRow(y)
	}
}

// restore leaves the terminal as a shell expects it.
func (s *screen) restore() {
	if !s.entered {
		return
	}
	// Clearing is for terminals with no alternate screen, which GNU screen is unless told otherwise.
	p := painter{out: []byte(clearAll + wrapOn + mouseModes[s.shownMouse].off)}
	p.choose(s.can.xterm, xtermOff, "")
	p.choose(s.can.vt220, ansi.ShowCursor, "")
	_, _ = s.out.Write(p.out) // If this fails there is no terminal left to restore.
}
