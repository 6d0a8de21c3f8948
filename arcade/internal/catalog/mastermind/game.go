// Package mastermind is the code-breaking game on a screen.
package mastermind

import (
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	rules "example.com/keycade/games/mastermind"
)

// Game is how Mastermind looks.
var Game = cabinet.Game{
	Name:    "mastermind",
	Color:   theme.Pink,
	Tagline: "Crack the hidden code",
	Blurb:   "Find a hidden row of colored pegs in twelve guesses. Each answer tells how many pegs are right, but not which.",
	Rules: `# The answers
● exact	a peg of the right color, in the right place
○ near	a peg of the right color, in the wrong place
Each peg counts once, exact first: if the code is 1234, the guess 1122 gets one exact and one near.

# Levels
` + levels + `
A guess may always repeat colors. The hall of fame goes by fewest guesses, then by time.`,
	Controls: `← →	choose a peg
↑ ↓	change its color
1 to 7	set its color, and move on
Enter	make the guess`,
	Keys: []cabinet.Figure{
		{Label: "●", Value: "right place"}, {Label: "○", Value: "right color only"},
		{Label: "digits", Value: "set a color"}, {Label: "← →", Value: "choose a peg"}, {Label: "↑ ↓", Value: "change its color"},
	},
	Emblem:   drawEmblem,
	NewBoard: func() cabinet.Board { return new(board) },
	Won:      "Got it",
	Lost:     "Missed",
}

const levels = `classic	4 pegs, 6 colors
1, 2	3 pegs, 4 colors
3, 4	3 pegs, 6 colors
5, 6	4 pegs, 5 colors
7, 8	5 pegs, 7 colors
On odd levels the code never repeats a color.`

func drawEmblem(c ui.Canvas) {
	for y, guess := range []rules.Guess{{Code: "132", Exact: 1, Near: 1}, {Code: "352", Exact: 3}} {
		for i := range len(guess.Code) {
			drawPeg(c.Sub(6*i, 3*y, 5, 3), guess.Code[i])
		}
		drawAnswer(c.Sub(18, 3*y+1, 3, 1), guess, 1)
	}
}
