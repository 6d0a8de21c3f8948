package mulan

import (
	"strconv"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
	rules "example.com/keycade/games/mulan"
)

// The track winds down the screen in four rows of ten.
const (
	columns = 10
	rows    = len(rules.Track) / columns
)

// place returns the column and the row of a square.
func place(square int) (x, y int) {
	x, y = (square-1)%columns, (square-1)/columns
	if y%2 == 1 {
		x = columns - 1 - x
	}
	return x, y
}

type heading int

const (
	east heading = iota
	south
	west
)

func (h heading) glyph() rune { return [...]rune{'►', '▼', '◄'}[h] }

// onward returns the way from a square to the next.
func onward(square int) heading {
	switch _, y := place(square); {
	case square%columns == 0:
		return south
	case y%2 == 0:
		return east
	}
	return west
}

func (b *board) drawSquare(track ui.Canvas, l layout, square int, light theme.Style) {
	x, y := place(square)
	share := track.Sub(x*l.w, y*l.h, l.w, l.h)
	share.Zone(square)
	c, below := share.Sub(0, 0, l.w-l.gap, l.h).SplitY(l.h - 1)
	drawLink(track, l, square)

	switch {
	case square == b.lit():
		c.Fill(either(light == theme.White, theme.Text, light))
		below.Center(0, "▲▲▲", theme.Text|theme.Bold)
		drawSign(c, square)
		if mover := b.pieces[b.mover()-1]; mover.Square == square {
			drawFace(c, mover)
		}
		return
	case c.Theme().Depth == theme.Mono && c.H >= 3:
		c.Box("", theme.Line)
	case c.Theme().Depth == theme.Mono:
		c.Row(c.H-1).Tile('─', theme.Line)
	default:
		c.Fill(theme.Raised)
	}

	var here []games.Seat
	for i := range b.pieces {
		if seat := b.queued(i); b.pieces[seat-1].Square == square {
			here = append(here, seat)
		}
	}
	if len(here) == 0 {
		drawSign(c, square)
		return
	}
	b.drawPieces(c, here)
	width := min(3, max(1, below.W/len(here)))
	left := max(0, below.W-width*len(here)) / 2
	for i, seat := range here {
		tag := share.Sub(left+i*width, l.h-1, width, 1)
		tag.Fill(colorOf(b.pieces[seat-1]))
		tag.Center(0, strconv.Itoa(int(seat)), theme.Text|theme.Bold)
	}
}

// drawPieces draws those on one square side by side, or else the first on top.
func (b *board) drawPieces(c ui.Canvas, seats []games.Seat) {
	if len(seats) == 1 || artFor(c) != &largeArt {
		drawFace(c, b.pieces[seats[0]-1])
		return
	}
	c = c.Middle(c.W, (len(seats)+1)/2*3)
	for i, seat := range seats {
		drawFace(c.Sub(i%2*c.W/2, i/2*3, c.W/2, 3), b.pieces[seat-1])
	}
}

// drawLink paves the gap from a square to the next, so that the road is unbroken.
func drawLink(track ui.Canvas, l layout, square int) {
	x, y := place(square)
	way, gap := onward(square), track.Sub((x+1)*l.w-l.gap, y*l.h, l.gap, l.h-1)
	switch {
	case square == len(rules.Track):
		return
	case way == south:
		gap = track.Sub(x*l.w, (y+1)*l.h-1, l.w-l.gap, 1)
	case way == west:
		gap = track.Sub(x*l.w-l.gap, y*l.h, l.gap, l.h-1)
	}
	paved := track.Theme().Depth != theme.Mono
	if paved {
		gap.Fill(theme.Raised)
	}
	if paved && way != south {
		gap.Sub(0, 0, 1, gap.H).Tile('│', theme.Page|theme.Art)
	} else {
		gap.Set(gap.W/2, (gap.H-1)/2, way.glyph(), theme.Muted)
	}
}
