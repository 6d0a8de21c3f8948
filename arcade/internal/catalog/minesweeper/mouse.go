package minesweeper

import (
	"example.com/keycade/arcade/internal/screen/ui"
	"image"
)

// aim puts the cursor under the pointer, and tells whether that is on a cell.
func (b *board) aim(at ui.Click) bool {
	if at.Zone == fieldZone {
		b.moveTo(b.window.Min.Add(image.Pt(at.X/b.scale.w, at.Y/b.scale.h)))
	}
	return at.Zone == fieldZone
}

func chords(button ui.MouseButton) bool { return button == ui.MiddleButton || button == ui.BothButtons }

// mouseDown sets a mark at once. What could lose the match waits for mouseUp, so that a slip can be dragged away.
func (b *board) mouseDown(click ui.Click) string {
	b.aiming = false
	switch {
	case click.Zone >= panZone:
		b.pan(pans[click.Zone-panZone])
	case !b.aim(click):
	case !chords(click.Button) && click.Alt != (b.flagging && !isOpen(b.at(b.cursor))):
		return b.act(true)
	default:
		b.aiming = b.scene.Playable()
	}
	return ""
}

func (b *board) mouseUp(release ui.Click) string {
	aimed := b.aiming && b.aim(release)
	b.aiming = false
	// Neither a chord nor a finger that slid in flag mode opens the closed cell that it ends on.
	if !aimed || (!isOpen(b.at(b.cursor)) && (chords(release.Button) || (b.flagging && !release.Alt))) {
		return ""
	}
	return b.act(false)
}
