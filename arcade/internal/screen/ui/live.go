package ui

import (
	"slices"
	"time"

	"example.com/keycade/arcade/internal/screen/term"
)

// liveArea is a part of the picture that can be drawn again alone.
type liveArea struct {
	canvas Canvas // without its frame
	draw   func(Canvas)
	under  []term.Cell // row after row
	drawn  []term.Cell // until the picture is whole, to see if anything came over it
	due    time.Time
}

// Live has draw fill c, which should be small: a running clock, say. What draw asks for with
// [Canvas.RedrawAt] brings no [Tick] and no Draw, but only another call of draw, which is far cheaper.
// So it must rely on nothing that changes between two events, but for the time.
func (c Canvas) Live(draw func(c Canvas)) {
	f, due := c.frame, c.frame.due
	f.live = slices.Grow(f.live, 1)[:len(f.live)+1]
	area := &f.live[len(f.live)-1]
	area.canvas, area.draw, area.under = c, draw, c.appendCells(area.under[:0])
	area.redraw(f)
	area.drawn, f.due = c.appendCells(area.drawn[:0]), due
}

func (c Canvas) appendCells(to []term.Cell) []term.Cell {
	for y := c.clip.top; y < c.clip.bottom && c.clip.left < c.clip.right; y++ {
		to = append(to, c.frame.Row(y)[c.clip.left:c.clip.right]...)
	}
	return to
}

func (l *liveArea) redraw(f *frame) {
	c := l.canvas
	c.frame, f.due = f, time.Time{}
	l.draw(c)
	l.due = f.due
}

// keepLive takes over the areas of a finished picture. One that is covered, or that holds
// half of a wide glyph or a cluster that only this frame knows, needs the whole picture drawn.
func (a *App) keepLive(f *frame) {
	a.live = a.live[:0]
	for i := range f.live {
		area := &f.live[i]
		whole := len(area.drawn)
		area.drawn = area.canvas.appendCells(area.drawn)
		alone := slices.Equal(area.drawn[:whole], area.drawn[whole:]) &&
			!slices.ContainsFunc(area.under, func(c term.Cell) bool { return c.Glyph < 0 })
		switch {
		case area.due.IsZero() || whole == 0:
		case alone:
			a.live = slices.Grow(a.live, 1)[:len(a.live)+1]
			kept := &a.live[len(a.live)-1]
			*kept = liveArea{canvas: area.canvas, draw: area.draw, due: area.due, under: append(kept.under[:0], area.under...)}
			kept.canvas.frame = nil
		default:
			area.canvas.RedrawAt(area.due)
		}
		area.draw = nil
	}
	clear(a.live[len(a.live):cap(a.live)])
}

// redrawLive answers a tick that only live areas asked for, and tells whether it was one.
func (a *App) redrawLive() bool {
	now := a.Now()
	if len(a.live) == 0 || !a.wholeDue.IsZero() && (a.wholeDue.Equal(a.due) || !a.wholeDue.After(now)) {
		return false
	}
	for i := range a.live {
		area := &a.live[i]
		clip, under := area.canvas.clip, area.under
		f := a.reopen(clip, now)
		for y := clip.top; y < clip.bottom; y++ {
			under = under[copy(f.Row(y)[clip.left:clip.right], under):]
		}
		area.redraw(f)
	}
	a.due = time.Time{}
	a.schedule(now)
	return true
}
