package minesweeper

import (
	"image"
	"strconv"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
)

// rulers returns the room that the numbers of rows and columns take. They are
// shown only while the coach speaks, since it names cells by them.
func (b *board) rulers() image.Point {
	if marks := b.scene.Marks; marks.Chance == nil && len(marks.Targets) == 0 {
		return image.Point{}
	}
	return image.Pt(3, 1)
}

// drawRulers numbers the cells on show, whose corner is at origin.
func (b *board) drawRulers(c ui.Canvas, origin image.Point) {
	var target games.Cell
	if targets := b.scene.Marks.Targets; len(targets) > 0 {
		target = targets[0]
	}
	style := func(n, named int) theme.Style { return pick(n == named, theme.Accent|theme.Bold, theme.Muted) }
	for x := b.window.Min.X + 1; x <= b.window.Max.X; x++ {
		// Over the smallest cells two digits would touch, so only every other column has them.
		if b.scale.w == 2 && x > 9 && (x-target.X)%2 != 0 || b.scale.w == 2 && x == 9 && target.X%2 == 0 && b.window.Max.X > 9 {
			continue
		}
		number := strconv.Itoa(x)
		column, _ := b.middle(image.Pt(x-1-b.window.Min.X, 0))
		c.Text(origin.X+column-len(number)+1, 0, number, style(x, target.X))
	}
	for y := b.window.Min.Y + 1; y <= b.window.Max.Y; y++ {
		_, line := b.middle(image.Pt(0, y-1-b.window.Min.Y))
		c.Sub(0, 0, 2, c.H).Right(origin.Y+line, strconv.Itoa(y), style(y, target.Y))
	}
}
