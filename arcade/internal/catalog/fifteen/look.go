package fifteen

import (
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

var look = cabinet.Game{
	Color:   theme.Cyan,
	Tagline: "fifteen_board.tagline", Blurb: "fifteen_board.blurb",
	Rules: "fifteen_board.rules", Controls: "fifteen_board.controls", Keys: "fifteen_board.keys",
	Won: "fifteen_board.won", Lost: "fifteen_board.lost",
	Emblem:        drawEmblem,
	NewBoard:      func() cabinet.Board { return new(board) },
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
