package four

import (
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
)

const frameColor = theme.Tile

// colorOf is a seat's color. Seat 0 is an empty hole.
func colorOf(seat games.Seat) theme.Style {
	return [...]theme.Style{theme.Page, theme.Red, theme.Yellow}[seat]
}

// glyphOf is a seat's shape: the first player's disc is solid, and the second's a ring.
func glyphOf(c ui.Canvas, seat games.Seat) rune {
	if c.Theme().Charset != theme.Unicode || c.Theme().Depth == theme.Mono {
		return rune(".XO"[seat])
	}
	return [...]rune{'·', '●', '○'}[seat]
}

// accent is why a cell stands out. A later one hides an earlier.
type accent int

const (
	plain accent = iota
	landing
	latest
	proof
	target
	winning
)

// accents are each a color for pictures, and a pair of signs that need none.
var accents = [...]struct {
	color       theme.Style
	left, right rune
}{
	plain:   {frameColor, ' ', ' '},
	landing: {frameColor, ' ', ' '},
	latest:  {theme.White, '(', ')'},
	proof:   {theme.Cyan, '-', '-'},
	target:  {theme.Good, '>', '<'},
	winning: {theme.Good, '[', ']'},
}

// drawTextDisc fills c, which is three columns wide.
func drawTextDisc(c ui.Canvas, seat games.Seat, a accent) {
	style := theme.Muted.On(theme.Page)
	switch mono := c.Theme().Depth == theme.Mono; {
	case mono && a == winning:
		style = theme.Text | theme.Bold | theme.Reverse
	case mono && seat != 0:
		style = theme.Text | theme.Bold
	case a == winning, seat == 0 && a >= proof:
		style = theme.Fill(accents[a].color) | theme.Bold
	case seat != 0:
		style = theme.Fill(colorOf(seat)) | theme.Bold
	}
	c.Set(0, 0, accents[a].left, style)
	c.Set(1, 0, glyphOf(c, seat), style)
	c.Set(2, 0, accents[a].right, style)
}

// oval is a disc's size in pixels.
type oval struct{ w, h int }

// holds tells whether a pixel lies in the oval, once that is shrunk about its middle to 1 part in so many.
func (o oval) holds(x, y, parts int) bool {
	dx, dy := parts*(2*x+1-o.w)*o.h, parts*(2*y+1-o.h)*o.w
	return dx*dx+dy*dy <= o.w*o.w*o.h*o.h
}

// draw paints a disc, or an empty hole, from its corner pixel.
func (o oval) draw(c ui.Canvas, left, top int, seat games.Seat) {
	for y := range o.h {
		for x := range o.w {
			switch {
			case !o.holds(x, y, 1):
			case seat == 2 && o.holds(x, y, 2):
				c.Pixel(left+x, top+y, theme.Page)
			default:
				c.Pixel(left+x, top+y, colorOf(seat))
			}
		}
	}
}
