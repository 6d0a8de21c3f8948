package mulan

import (
	"cmp"
	"strconv"
	"time"

	"example.com/keycade/arcade/internal/theme"
	"example.com/keycade/arcade/internal/ui"
	"example.com/keycade/games"
	rules "example.com/keycade/games/mulan"
)

// The track winds down the screen in four rows of ten.
const (
	columns = 10
	rows    = len(rules.Track) / columns
)

// layout gives the cells from one square to the next, and the height of the
// strip above the track. The last line and the last columns of a square's share
// are the gap.
type layout struct{ w, h, gap, strip int }

var layouts = []layout{{16, 8, 2, 10}, {16, 7, 2, 9}, {12, 6, 2, 7}, {8, 4, 1, 6}, {8, 4, 1, 5}, {6, 3, 1, 5}, {4, 3, 1, 5}, {4, 2, 1, 5}}

func (l layout) size() (width, height int) { return columns*l.w - l.gap, rows*l.h + l.strip }

func (b *board) layout(room ui.Canvas) layout {
	for _, l := range layouts {
		if w, h := l.size(); w <= room.W && h <= room.H {
			return l
		}
	}
	return layouts[len(layouts)-1]
}

func (b *board) Size(room ui.Canvas) (width, height int) {
	if b.atPodium() {
		return b.podiumSize(room)
	}
	return b.layout(room).size()
}

func (b *board) Draw(c ui.Canvas) {
	if b.atPodium() {
		b.drawPodium(c)
		return
	}
	if due, ok := b.due(); ok {
		c.RedrawAt(due)
	}
	l := b.layout(c)
	strip, track := c.SplitY(l.strip)
	// A wrong click makes the right thing blink, and nothing more.
	blink, blinking := c.Animate(b.nudged, 6, 130*time.Millisecond)
	light := either(blinking && blink%2 == 0, theme.Accent, theme.White)
	if l.strip > 0 {
		b.drawStrip(strip, light)
	}
	for square := 1; square <= len(rules.Track); square++ {
		b.drawSquare(track, l, square, light)
	}
}

// place returns the column and the row of a square.
func place(square int) (x, y int) {
	x, y = (square-1)%columns, (square-1)/columns
	if y%2 == 1 {
		x = columns - 1 - x
	}
	return x, y
}

func (b *board) drawSquare(track ui.Canvas, l layout, square int, light theme.Style) {
	x, y := place(square)
	share := track.Sub(x*l.w, y*l.h, l.w, l.h)
	share.Zone(square)
	c, below := share.Sub(0, 0, l.w-l.gap, l.h).SplitY(l.h - 1)
	drawLink(track.Sub(x*l.w-l.gap, y*l.h, l.w+l.gap, l.h), l, square)

	switch {
	case square == b.lit():
		c.Fill(either(light == theme.White, theme.Text, light))
		below.Center(0, "▲▲▲", theme.Text|theme.Bold)
		drawSign(c, rules.Track[square-1])
		if mover := b.pieces[b.mover()-1]; mover.Square == square {
			drawFace(c, mover.Soldier, colorOf(mover))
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
		drawSign(c, rules.Track[square-1])
		return
	}
	// The piece that moves soonest is on top; all have their number below.
	top := b.pieces[here[0]-1]
	drawFace(c, top.Soldier, colorOf(top))
	width := min(3, max(1, below.W/len(here)))
	left := max(0, below.W-width*len(here)) / 2
	for i, seat := range here {
		tag := share.Sub(left+i*width, l.h-1, width, 1)
		tag.Fill(colorOf(b.pieces[seat-1]))
		tag.Center(0, strconv.Itoa(int(seat)), theme.Text|theme.Bold)
	}
}

// drawLink points from a square to the next. Its canvas has the gaps on both sides.
func drawLink(c ui.Canvas, l layout, square int) {
	_, y := place(square)
	road, on, back := theme.Fill(theme.Tile), '►', '◄'
	if l.w < 8 {
		road, on, back = theme.Muted, '›', '‹'
	}
	switch {
	case square == len(rules.Track):
	case square%columns == 0:
		c.Center(l.h-1, " ▼ ", road)
	case y%2 == 0:
		c.Sub(l.w, (l.h-2)/2, l.gap, 1).Tile(on, road)
	default:
		c.Sub(0, (l.h-2)/2, l.gap, 1).Tile(back, road)
	}
}

// drawStrip draws the queue on the left and the die on the right, over a caption.
func (b *board) drawStrip(c ui.Canvas, light theme.Style) {
	c.Center(c.H-1, b.caption(), theme.Text|theme.Bold)
	c, _ = c.SplitY(c.H - 1)
	queue, die := c.SplitX(c.W - min(2*c.H+4, max(8, c.W/5)))
	b.drawRoll(die, light)

	atDragon := b.awaits() == rules.AwaitsFlip || b.phase == choosing
	width := min(queue.W/(len(b.pieces)+1), 2*c.H+6)
	for i := range len(b.pieces) + 1 {
		slot := queue.Sub(i*width, 0, width, c.H)
		picture := slot.Inset(1, 0).Sub(0, 0, width-2, c.H-1)
		label, style := "none", theme.Muted
		if i < len(b.pieces) {
			seat := b.queued(i)
			piece := b.pieces[seat-1]
			label, style = strconv.Itoa(int(seat))+" "+piece.Name, colorOf(piece)|theme.Bold
			drawFace(picture.Middle(14, 6), piece.Soldier, colorOf(piece))
		} else if !atDragon {
			break
		} else if pictures := artFor(picture); pictures != nil {
			drawCentered(picture, pictures.none, theme.Grey)
		} else {
			picture.Center(picture.H/2, "✗", theme.Text)
		}
		if atDragon && i == b.choice || !atDragon && i == 0 {
			style = theme.Fill(either(light == theme.White, style.Ink(), light)) | theme.Bold
			slot.Row(c.H-1).Inset(1, 0).Fill(style.Ground())
		}
		if atDragon && i == b.choice {
			slot.Set(0, picture.H/2, '►', theme.Text)
			slot.Set(width-1, picture.H/2, '◄', theme.Text)
		}
		slot.Inset(1, 0).Center(c.H-1, label, style)
		slot.Zone(queueZone + i)
	}
}

func (b *board) drawRoll(c ui.Canvas, light theme.Style) {
	c.Zone(dieZone)
	value, color := cmp.Or(b.die, 5), theme.Grey
	switch {
	case b.awaits() == rules.AwaitsFlip || b.phase == choosing:
		drawSign(c, rules.Dragon)
		return
	case b.awaits() == rules.AwaitsRoll:
		color = either(light == theme.White, colorOf(b.pieces[b.mover()-1]), light)
		c.Set(max(0, (c.W-2*c.H)/2-2), (c.H-1)/2, '►', theme.Text)
	case b.phase == tumbling:
		frame, tumbles := c.Animate(b.since, tumbleFrames, tumbleFrame)
		if value = 0; tumbles {
			value = (b.die+frame*frame+frame/2)%6 + 1
			c = c.Sub(frame%3-1, 0, c.W, c.H)
		}
	}
	drawDie(c.Sub(1, 0, c.W-1, c.H), value, color)
}
