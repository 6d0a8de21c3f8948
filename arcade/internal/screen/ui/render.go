package ui

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/text"
)

// A cell's glyph is a rune, or one of these.
const (
	// rightHalf follows a wide glyph.
	rightHalf rune = -1
	// firstCluster and those below it count into frame.clusters.
	firstCluster rune = -2
)

type cell struct {
	glyph rune
	style theme.Style
}

// frame is one picture, from its drawing until it is sent. Frames are pooled,
// so that a connection at rest holds none.
type frame struct {
	look          Look
	now, due      time.Time
	width, height int
	cells         []cell
	clusters      []string
	zones         []zone
	text          []byte
}

var frames = sync.Pool{New: func() any { return new(frame) }}

func (a *App) render() {
	if a.picture.frame == nil {
		a.picture.frame, _ = frames.Get().(*frame)
	}
	f := a.picture.frame
	c := f.start(a.width, a.height, a.Look, a.Now())
	if a.tooSmall() {
		drawTooSmall(c)
	} else {
		for i, l := range a.visible() {
			if i > 0 {
				f.dim()
			}
			l.screen.Draw(c)
		}
		drawAside(c, a.aside)
		a.toast.draw(c)
	}
	a.zones = append(a.zones[:0], f.zones...)

	if !f.due.Equal(a.due) {
		a.due = f.due
		if a.timer.Stop(); !a.due.IsZero() {
			a.timer.Reset(a.due.Sub(f.now))
		}
	}
}

func drawTooSmall(c Canvas) {
	needed := text.Arg("needed", fmt.Sprintf("%dx%d", MinWidth, MinHeight))
	lines := Wrap(c.T("ui.too_small", text.Arg("size", fmt.Sprintf("%dx%d", c.W, c.H)), needed), c.W)
	if len(lines) > c.H {
		lines = Wrap(c.T("ui.too_small-short", needed), c.W)
	}
	for i, line := range lines {
		c.Center(max(0, c.H-len(lines))/2+i, line, theme.Text)
	}
}

func (f *frame) start(width, height int, look Look, now time.Time) Canvas {
	width, height = max(width, 1), max(height, 1)
	f.look, f.now, f.due, f.width, f.height = look, now, time.Time{}, width, height
	f.cells = slices.Grow(f.cells[:0], width*height)[:width*height]
	clear(f.clusters)
	f.clusters, f.zones = f.clusters[:0], f.zones[:0]
	f.cells[0] = cell{' ', theme.Fill(theme.Page)}
	for filled := 1; filled < len(f.cells); filled *= 2 {
		copy(f.cells[filled:], f.cells[:filled])
	}
	return Canvas{W: width, H: height, frame: f, clip: rect{0, 0, width, height}}
}

// dim turns what has been drawn into a backdrop that takes no clicks.
func (f *frame) dim() {
	f.zones = f.zones[:0]
	shade := func(color theme.Style) theme.Style {
		if color == theme.Page {
			return color
		}
		return theme.Panel
	}
	for i, c := range f.cells {
		style := theme.Muted.On(shade(c.style.Ground()))
		switch {
		case c.glyph == '▀' || c.glyph == '▄':
			style = shade(c.style.Ink()).On(style.Ground()) | theme.Art
		case c.style&theme.Art != 0:
			style = theme.Line.On(style.Ground())
		}
		f.cells[i].style = style
	}
}
