package minesweeper

import (
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
	rules "example.com/keycade/games/minesweeper"
)

var look = cabinet.Game{
	Color:   theme.Yellow,
	Tagline: "minesweeper_board.tagline", Blurb: "minesweeper_board.blurb",
	Rules: "minesweeper_board.rules", Controls: "minesweeper_board.controls", Keys: "minesweeper_board.keys",
	Won: "minesweeper_board.won", Lost: "minesweeper_board.lost",
	Emblem:        drawEmblem,
	NewBoard:      func() cabinet.Board { return new(board) },
	Custom:        &customBoard,
	PracticeMoves: []string{games.Undo},
}

func drawEmblem(c ui.Canvas) {
	b := board{view: rules.View{Cells: []string{"001F###", "0012###", "11012*#", "F1002##", "11001F#"}}}
	b.Draw(c.Middle(21, 5))
}
