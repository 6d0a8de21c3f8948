// Package mulan is the dice race on a screen, for children who cannot read yet.
package mulan

import (
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// Game is how Mulan looks.
var Game = cabinet.Game{
	Name:    "mulan",
	Color:   theme.Green,
	Tagline: "A dice race for little ones",
	Blurb:   "Roll the die and race to the palace, past horses and dragons. For children of three to six: there is nothing to read.",
	Rules: `# How it goes
The face on the left is the one to move. Roll the die, then go to the square that lights up. Happy soldiers march forward, and sad civilians walk back. The first to reach the palace wins.

# The squares
big arrow ahead, :)	you become a happy soldier
big arrow back, :(	you become a sad civilian
horse, H	ride on to the next horse
dragon, D	turn any one face from happy to sad or back, or none`,
	Controls: `Space, Enter	roll, go to the lit square, ride the horse; or click them
← →	at a dragon, choose a face or the cross for none`,
	Emblem:      drawEmblem,
	NewBoard:    func() cabinet.Board { return new(board) },
	Won:         "Hooray!",
	Lost:        "Good race",
	ForChildren: true,
}

func drawEmblem(c ui.Canvas) {
	if !c.Theme().HasPixels() {
		drawDie(c.Sub(0, 0, 11, 5), 5, theme.White)
		drawFace(c.Sub(13, 1, 7, 3), true, theme.Red)
		return
	}
	c.Sprite(0, 0, largeArt.dragon, 1, 0)
	c.Sprite(15, 3, smallArt.happy, 1, theme.Yellow)
}
