package ui

import (
	"slices"

	"example.com/keycade/arcade/internal/screen/term"
)

// patchable is the part of a picture whose lines can be drawn again alone, after a key.
type patchable struct {
	canvas Canvas // without its frame
	draw   func(Canvas)
	around surroundings
}

// surroundings are what the app itself puts into a picture. A patch would leave them out of date.
type surroundings struct {
	top   *layer
	look  Look
	toast toast
	aside string
}

func (a *App) surroundings() surroundings {
	return surroundings{a.stack[len(a.stack)-1], a.Look, a.toast, a.aside}
}

// Patchable has draw fill c, and keeps it for [App.Patch]. A picture has one such part.
func (c Canvas) Patchable(draw func(c Canvas)) {
	f := c.frame
	f.patchable, f.patched = patchable{}, c.appendCells(f.patched[:0])
	if !slices.ContainsFunc(f.patched, func(cell term.Cell) bool { return cell != blankCell }) {
		f.patchable = patchable{canvas: c, draw: draw}
	}
	draw(c)
	f.patched = c.appendCells(f.patched[:0])
}

// Shows tells whether any of these lines of c is being drawn. The others may be skipped.
func (c Canvas) Shows(top, bottom int) bool {
	return c.y+bottom > c.clip.top && c.y+top < c.clip.bottom
}

// Patch says that the event being handled has changed nothing on its screen but these lines of
// the [Canvas.Patchable] part, and has moved no zone. Only they are then drawn, in place of Draw.
func (a *App) Patch(top, bottom int) { a.patch = lines{top, bottom} }

type lines struct{ top, bottom int }

// keepPatchable takes over the part from a finished picture, unless something has come over it.
func (a *App) keepPatchable(f *frame) {
	a.patchable = patchable{}
	part, whole := f.patchable, len(f.patched)
	if f.patchable = (patchable{}); part.draw == nil {
		return
	}
	if f.patched = part.canvas.appendCells(f.patched); slices.Equal(f.patched[:whole], f.patched[whole:]) {
		part.canvas.frame, part.around = nil, a.surroundings()
		a.patchable = part
	}
}

// drawPatch answers a key whose screen has called Patch, and tells whether that was enough.
func (a *App) drawPatch() bool {
	patch, c := a.patch, a.patchable.canvas
	if patch.top >= patch.bottom || a.patchable.draw == nil || len(a.stack) == 0 || len(a.commands) > 0 ||
		a.stack[len(a.stack)-1].stale || a.patchable.around != a.surroundings() {
		return false
	}
	c.clip.top, c.clip.bottom = max(c.clip.top, c.y+patch.top), min(c.clip.bottom, c.y+patch.bottom)
	if c.clip.left >= c.clip.right || c.clip.top >= c.clip.bottom {
		return false
	}
	f := a.reopen(c.clip, a.Now())
	for y := c.clip.top; y < c.clip.bottom; y++ {
		blank(f.Row(y)[c.clip.left:c.clip.right])
	}
	c.frame, f.due = f, a.wholeDue
	a.patchable.draw(c)
	f.Mouse, a.wholeDue = a.pointer.mode, f.due
	a.schedule(f.now)
	return true
}
