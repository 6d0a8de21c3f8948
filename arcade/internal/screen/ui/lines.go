package ui

import (
	"hash/maphash"
	"math/bits"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"example.com/keycade/arcade/internal/screen/theme"
)

// picture is what is on show, on its way to becoming lines of text.
type picture struct {
	// frame is nil once it has been sent.
	frame *frame
	theme *theme.Theme
	// sums are of the cells of the lines sent, so that only those that change are written out again.
	sums []uint64
}

// View implements tea.Model, for a program that never calls Lines.
func (a *App) View() tea.View {
	view := a.modes()
	if f := a.picture.frame; f != nil {
		var text []byte
		for y := range f.height {
			text = append(f.appendLine(text, f.line(y)), '\n')
		}
		view.Content = string(text[:len(text)-1])
	}
	return view
}

// Lines passes on the lines that have changed since its last call, each with
// its own escape codes, and returns the rest of the view.
func (a *App) Lines(changed func(y int, line []byte)) tea.View {
	p, f := &a.picture, a.picture.frame
	if f == nil {
		return a.modes()
	}
	if p.theme != f.look.Theme || len(p.sums) != f.height {
		p.theme, p.sums = f.look.Theme, make([]uint64, f.height)
	}
	for y := range p.sums {
		if sum := f.sum(f.line(y)); sum != p.sums[y] {
			f.text, p.sums[y] = f.appendLine(f.text[:0], f.line(y)), sum
			changed(y, f.text)
		}
	}
	p.frame = nil
	frames.Put(f)
	return a.modes()
}

func (a *App) modes() tea.View {
	view := tea.View{AltScreen: true}
	if a.Look.Mouse {
		view.MouseMode = tea.MouseModeCellMotion
	}
	return view
}

var sumSeed = maphash.MakeSeed()

func (f *frame) sum(line []cell) uint64 {
	// The multiplier is odd, with well-mixed bits: 2^64 over the golden ratio.
	const multiplier = 0x9e3779b97f4a7c15
	sum := uint64(len(line))
	for _, c := range line {
		glyph := uint64(uint32(c.glyph))
		if c.glyph <= firstCluster {
			glyph = maphash.String(sumSeed, f.clusters[firstCluster-c.glyph])
		}
		sum = bits.RotateLeft64((sum^glyph^uint64(c.style)<<32)*multiplier, 29)
	}
	return sum
}

func (f *frame) appendLine(b []byte, line []cell) []byte {
	t := f.look.Theme
	var style theme.Style
	var pen, wanted theme.Pen
	for _, c := range line {
		if c.style != style {
			style, wanted = c.style, t.Pen(c.style)
		}
		if wanted != pen && (c.glyph != ' ' || !pen.SameBlank(wanted)) {
			b, pen = t.AppendChange(b, pen, wanted), wanted
		}
		switch {
		case uint32(c.glyph) < utf8.RuneSelf:
			b = append(b, byte(c.glyph))
		case c.glyph > 0:
			b = utf8.AppendRune(b, t.Glyph(c.glyph))
		case c.glyph <= firstCluster:
			b = append(b, f.clusters[firstCluster-c.glyph]...)
		}
	}
	return t.AppendChange(b, pen, theme.Pen{})
}
