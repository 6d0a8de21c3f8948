package fifteen

import (
	"strconv"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

type tile struct {
	number       int
	color        theme.Style
	home, hinted bool
}

// draw fills a tile's share of the board, less the gap around it.
func (t tile) draw(c ui.Canvas) {
	label, middle := strconv.Itoa(t.number), (c.H-1)/2
	face := c.Inset(1, 0)
	switch {
	case c.H == 2:
		face = c.Sub(0, 0, c.W-1, 1)
		face.Fill(t.color)
	case c.Theme().HasPixels():
		t.paint(face)
		if c.H >= 7 {
			t.letter(face, label)
			return
		}
	case c.Theme().Depth == theme.Mono:
		face.Box("", theme.Text)
		if t.home || t.hinted {
			face.Inset(1, 1).Fill(t.color)
		}
	default:
		face.Sub(0, 0, face.W, c.H-1).Fill(t.color)
		middle = (c.H - 2) / 2
	}
	x := (face.W - len(label)) / 2
	if t.hinted {
		face.Set(x-1, middle, '►', theme.Text)
	}
	x = face.Text(x, middle, label, theme.Text|theme.Bold)
	switch {
	case !t.home:
	case c.H >= 5:
		face.Set(face.W-2, 1, '✓', theme.Text)
	default:
		face.Set(x, middle, '✓', theme.Text)
	}
}

// paint draws the tile in pixels, placed so that its middle is a whole line.
func (t tile) paint(face ui.Canvas) {
	top, height := face.H%2, 2*face.H-2
	face.Block(0, top, face.W, height, t.color)
	if face.H >= 7 {
		for _, x := range []int{0, face.W - 1} {
			face.Pixel(x, top, theme.Page)
			face.Pixel(x, top+height-1, theme.Page)
		}
	}
}

func (t tile) letter(face ui.Canvas, label string) {
	scale, ink := 1+face.H/10, face.Theme().Against(t.color)
	x := (face.W - ui.LetteringWidth(label)*scale) / 2
	face.Lettering(x, face.H%2+(2*face.H-2-5*scale+1)/2, label, scale, ink)
	switch {
	case t.hinted:
		face.Set(1, 1, '►', theme.Text)
	case t.home:
		face.Set(face.W-2, 1, '✓', theme.Text)
	}
}
