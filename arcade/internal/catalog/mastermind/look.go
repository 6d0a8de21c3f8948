package mastermind

import (
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	rules "example.com/keycade/games/mastermind"
)

var look = cabinet.Game{
	Color:   theme.Pink,
	Tagline: "mastermind_board.tagline", Blurb: "mastermind_board.blurb",
	Rules: "mastermind_board.rules", Controls: "mastermind_board.controls", Keys: "mastermind_board.keys",
	Won: "mastermind_board.won", Lost: "mastermind_board.lost",
	TakesDigits: true,
	Emblem:      drawEmblem,
	NewBoard:    func() cabinet.Board { return new(board) },
}

func drawEmblem(c ui.Canvas) {
	for y, guess := range []rules.Guess{{Code: "132", Exact: 1, Near: 1}, {Code: "352", Exact: 3}} {
		for i := range len(guess.Code) {
			drawPeg(c.Sub(6*i, 3*y, 5, 3), guess.Code[i])
		}
		drawAnswer(c.Sub(18, 3*y+1, 3, 1), guess, 1)
	}
}
