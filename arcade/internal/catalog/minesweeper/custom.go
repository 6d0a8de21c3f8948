package minesweeper

import (
	"fmt"
	"math/rand/v2"

	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
)

var customBoard = cabinet.CustomBoard{
	Labels:  []text.ID{"minesweeper_custom.columns", "minesweeper_custom.rows", "minesweeper_custom.mines"},
	First:   []int{20, 12, 40},
	Variant: func(figures []int) string { return fmt.Sprintf("%dx%dx%d", figures[0], figures[1], figures[2]) },
	About: func(figures []int) text.Message {
		columns, rows, mines := figures[0], figures[1], figures[2]
		return text.New("minesweeper_custom.share", text.Arg("percent", 100*mines/(columns*rows)))
	},
	Sketch: sketchField,
}

// sketchField shows a board's shape and how crowded it is, a pixel a cell.
func sketchField(c ui.Canvas, figures []int) {
	columns, rows, mines := figures[0], figures[1], figures[2]
	c = c.Middle(columns, (rows+1)/2)
	// The seed is fixed, so that one more mine leaves the others where they were.
	for i, cell := range rand.New(rand.NewPCG(1, 2)).Perm(columns * rows) {
		color := theme.Tile
		if i < mines {
			color = theme.Gold
		}
		c.Pixel(cell%columns, cell/columns, color)
	}
}
