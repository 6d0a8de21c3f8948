package four

import (
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
)

var look = cabinet.Game{
	Color:   theme.Orange,
	Tagline: "four_board.tagline", Blurb: "four_board.blurb",
	Rules: "four_board.rules", Controls: "four_board.controls", Keys: "four_board.keys",
	Won: "four_board.won", Lost: "four_board.lost",
	TakesDigits: true,
	Emblem:      drawEmblem,
	NewBoard:    func() cabinet.Board { return &board{cursor: 4} },
}

func drawEmblem(c ui.Canvas) {
	if !c.Theme().HasPixels() {
		for y, row := range []string{"....1.", "...12.", "..122.", "212211"} {
			for x, cell := range row {
				drawTextDisc(c.Sub(2+3*x, 1+y, 3, 1), games.Seat(max(0, cell-'0')), plain)
			}
		}
		return
	}
	disc := oval{4, 4}
	c.Block(0, 1, 21, 11, frameColor)
	for y, row := range []string{".222", "1111"} {
		for x, cell := range row {
			disc.draw(c, 1+x*(disc.w+1), 2+y*(disc.h+1), games.Seat(max(0, cell-'0')))
		}
	}
}
