// Package fifteen is the sliding puzzle on a screen.
package fifteen

import (
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// Game is how Fifteen looks.
var Game = cabinet.Game{
	Name:    "fifteen",
	Color:   theme.Cyan,
	Tagline: "Slide the tiles home",
	Blurb:   "Slide tiles into the gap until they count up in rows, with the gap last. Every shuffle can be solved.",
	Rules: `# How it goes
The match begins when you shuffle. A tile's color tells its row, until it is home: then it turns green and wears a tick.
Each tile that slides is one move. The hall of fame goes by fewest moves, then by time.

# A way to solve it
Finish the top row and leave it alone, then the next. Bring in a row's last two tiles together. Solve the last two rows a column at a time, from the left.`,
	Controls: `Space	shuffle, and begin
arrows	slide the tile that can go that way
click	slide a tile, and all those between it and the gap
End	skip to one move from solved; the match becomes practice`,
	Keys:          []cabinet.Figure{{Label: "arrows", Value: "slide a tile"}, {Label: "click", Value: "slide a row"}},
	Emblem:        drawEmblem,
	NewBoard:      func() cabinet.Board { return new(board) },
	Won:           "Solved",
	Lost:          "Over",
	PracticeMoves: []string{almost},
}

func drawEmblem(c ui.Canvas) {
	for i, number := range []int{1, 2, 3, 5, 0, 4} {
		if number != 0 {
			t := tile{number: number, color: rowColors[number%4]}
			t.draw(c.Sub(i%3*7, i/3*3, 7, 3))
		}
	}
}
