// Package minesweeper is the minefield on a screen.
package minesweeper

import (
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
	rules "example.com/keycade/games/minesweeper"
)

// Game is how Minesweeper looks.
var Game = cabinet.Game{
	Name:    "minesweeper",
	Color:   theme.Yellow,
	Tagline: "Clear the field by logic",
	Blurb:   "Open every cell that holds no mine. A number counts the mines around it, and your first open is always safe.",
	Rules: `# How it goes
Flags are notes to yourself: you win by opening every safe cell, flagged mines or not. A flagged cell never opens.
When a number has as many flags around it as it counts, opening it again opens its other neighbors. That is a chord, and a wrong flag makes it fatal.
On a no-guess board, logic alone always finds a safe cell.

# After the match
3BV is the fewest clicks that clear the board without chords, so 3BV per second is your speed. The hall of fame goes by time.
After a loss, closed cells show the chance of a mine that they had, in percent: ✓ is safe, and !! a certain mine.`,
	Controls: `arrows	move the cursor; Home, End, PgUp and PgDn go to the edges
Space, Enter	open a cell, or chord on a number; also a click
f	flag, question mark, nothing; also a right click or Shift+click
m	flag mode: a click or a tap marks a closed cell
u, Backspace	undo, up to three moves; the match becomes practice
c	after a loss, show every chance or the mines`,
	Keys:          []cabinet.Figure{{Label: "arrows", Value: "move"}, {Label: "Space", Value: "open, or chord"}, {Label: "f", Value: "flag; right click"}},
	Emblem:        drawEmblem,
	NewBoard:      func() cabinet.Board { return new(board) },
	Won:           "Clear!",
	Lost:          "Boom!",
	PracticeMoves: []string{games.Undo},
}

func drawEmblem(c ui.Canvas) {
	b := board{view: rules.View{Cells: []string{"001F###", "0012###", "11012*#", "F1002##", "11001F#"}}}
	b.Draw(c.Middle(21, 5))
}
