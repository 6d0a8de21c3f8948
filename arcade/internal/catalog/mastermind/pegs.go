package mastermind

import (
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	rules "example.com/keycade/games/mastermind"
)

func pegColor(digit byte) theme.Style {
	return [...]theme.Style{theme.Red, theme.Yellow, theme.Green, theme.Blue, theme.Purple, theme.Cyan, theme.Grey}[digit-'1']
}

// roundPegs are by width. Each is as many lines high as a row that holds it.
var roundPegs = map[int]ui.Sprite{
	5: ui.NewSprite("..... .###. ##### ##### .###. ....."),
	9: ui.NewSprite("......... ..#####.. .#######. ######### ######### ######### ######### ######### .#######. ..#####.."),
}

// drawPeg fills c with a peg that shows its digit, or for a space with a hole.
func drawPeg(c ui.Canvas, digit byte) {
	middle, round := (c.H-1)/2, roundPegs[c.W]
	if !c.Theme().HasPixels() || len(round) != 2*c.H {
		round = nil
	}
	switch {
	case digit == ' ':
		if round != nil {
			c.Middle(5, 3).Sprite(0, 0, roundPegs[5], 1, theme.Page)
		}
		c.Set(c.W/2, middle, '·', theme.Line)
		return
	case c.Theme().Depth == theme.Mono:
		c.Center(middle, "( )", theme.Text)
	case round != nil:
		c.Sprite(0, 0, round, 1, pegColor(digit))
		if c.H >= 5 {
			c.Lettering(3, 3, string(digit), 1, c.Theme().Against(pegColor(digit)))
			return
		}
	default:
		c.Inset(0, min(middle, 1)).Sub(0, 0, c.W, max(1, c.H-2)).Fill(pegColor(digit))
	}
	c.Set(c.W/2, middle, rune(digit), theme.Text|theme.Bold)
}

// mark is one peg of an answer.
type mark struct {
	glyph  rune
	color  theme.Style
	sprite ui.Sprite
}

var (
	exactMark = mark{'●', theme.Good, ui.NewSprite("### ### ###")}
	nearMark  = mark{'○', theme.Text, ui.NewSprite("### #.# ###")}
	missMark  = mark{'·', theme.Muted, ui.NewSprite("... .#. ...")}
)

// drawAnswer draws the marks in pixels if c is high enough, and else step columns apart.
func drawAnswer(c ui.Canvas, guess rules.Guess, step int) {
	pixels, perLine := c.Theme().HasPixels(), (len(guess.Code)+1)/2
	if c.H == 3 && step > 1 && c.Theme().Depth != theme.Mono {
		drawTally(c.Row(1), guess, step)
		return
	}
	for i := range len(guess.Code) {
		m := missMark
		if i < guess.Exact {
			m = exactMark
		} else if i < guess.Exact+guess.Near {
			m = nearMark
		}
		switch {
		case pixels && c.H >= 5:
			c.Sprite(i%perLine*markPitch, 2+i/perLine*markPitch, m.sprite, 1, m.color.Deep())
		case c.H == 3 && step == 1:
			// On two lines the marks keep a gap between them, in the width of one without.
			c.Set(i%perLine*2+i/perLine*(len(guess.Code)%2), 1+i/perLine, m.glyph, m.color|theme.Bold)
		default:
			c.Set(i*step, (c.H-1)/2, m.glyph, m.color)
		}
	}
}

// drawTally sets the exact marks on one bright strip and the near ones on another.
func drawTally(c ui.Canvas, guess rules.Guess, step int) {
	x, pad := 0, step-1
	strip := func(glyph rune, count int, style theme.Style) {
		if count == 0 {
			return
		}
		c.Sub(x, 0, pad+count*step, 1).Tile(' ', style)
		for x += pad; count > 0; count-- {
			c.Set(x, 0, glyph, style)
			x += step
		}
	}
	strip(exactMark.glyph, guess.Exact, theme.Fill(exactMark.color))
	strip(nearMark.glyph, guess.Near, theme.Fill(theme.White))
	strip(missMark.glyph, len(guess.Code)-guess.Exact-guess.Near, missMark.color)
}
