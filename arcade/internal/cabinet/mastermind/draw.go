package mastermind

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/theme"
	"example.com/keycade/arcade/internal/ui"
	rules "example.com/keycade/games/mastermind"
)

// layout is one way to arrange the guesses. Below them is a tray, which holds
// the colors and in the end the code.
type layout struct {
	columns, rowHeight, pegWidth, trayHeight int
}

// layouts are tried in order.
var layouts = []layout{
	{1, 3, 7, 4}, {1, 3, 5, 3}, {2, 3, 5, 3}, {2, 3, 5, 1}, {2, 2, 3, 1}, {1, 1, 3, 1},
}

const (
	numberWidth = 3
	columnGap   = 2
)

// rows leaves out the empty ones once the match is over, to make room for its result.
func (b *board) rows() int {
	if b.scene.Status.Over && !b.scene.Replay {
		return max(len(b.view.Guesses), 1)
	}
	return rules.MaxGuesses
}

func (b *board) rowWidth(l layout) int {
	return numberWidth + b.view.Pegs*(l.pegWidth+1) + 1 + b.view.Pegs
}

func (b *board) measure(l layout) (width, height int) {
	width = l.columns*(b.rowWidth(l)+columnGap) - columnGap
	return max(width, 38), (b.rows()+l.columns-1)/l.columns*l.rowHeight + l.trayHeight
}

func (b *board) layout(room ui.Canvas) layout {
	for _, l := range layouts {
		if w, h := b.measure(l); w <= room.W && h <= room.H {
			return l
		}
	}
	return layouts[len(layouts)-1]
}

func (b *board) Size(room ui.Canvas) (width, height int) { return b.measure(b.layout(room)) }

func (b *board) Draw(c ui.Canvas) {
	l := b.layout(c)
	rows, tray := c.SplitY(c.H - l.trayHeight)
	b.drawTray(tray.Sub(0, tray.H/4, tray.W, min(tray.H, 3)), l)

	perColumn, width, count := (b.rows()+l.columns-1)/l.columns, b.rowWidth(l), b.rows()
	grid := rows.Column(l.columns*(width+columnGap) - columnGap)
	if len(b.view.Guesses) == 0 && b.scene.Playable() {
		_, opening := rows.SplitY(l.rowHeight + 1)
		if count = 1; l.columns == 2 {
			count = perColumn
			_, opening = grid.SplitX(width + columnGap)
		}
		b.drawOpening(opening)
	}
	// In a window too low for all, the oldest guesses scroll away.
	scroll := max(0, min(len(b.view.Guesses)+1, perColumn)*l.rowHeight-rows.H)
	for i := range count {
		b.drawRow(grid.Sub(i/perColumn*(width+columnGap), i%perColumn*l.rowHeight-scroll, width, l.rowHeight), i, l)
	}
}

func (b *board) drawRow(c ui.Canvas, i int, l layout) {
	middle, drafting := (c.H-1)/2, i == len(b.view.Guesses) && b.scene.Playable()
	code, number := strings.Repeat(" ", b.view.Pegs), theme.Muted
	switch {
	case drafting:
		code, number = string(b.draft), theme.Accent|theme.Bold
	case i < len(b.view.Guesses):
		guess := b.view.Guesses[i]
		code = guess.Code
		drawAnswer(c.Sub(c.W-b.view.Pegs, middle, b.view.Pegs, 1), b.view.Pegs, guess.Exact, guess.Near)
	}
	c.Sub(0, 0, numberWidth-1, c.H).Right(middle, strconv.Itoa(i+1), number)
	for n := range len(code) {
		x := numberWidth + n*(l.pegWidth+1)
		peg := c.Sub(x, 0, l.pegWidth, c.H)
		if c.H == 1 && !drafting && code[n] != ' ' && c.Theme().Depth != theme.Mono {
			// Filled pegs on lines that touch would run together.
			peg.Text(0, 0, "●"+code[n:n+1], pegColor(code[n])|theme.Bold)
		} else {
			drawPeg(peg, code[n])
		}
		if drafting {
			peg.Zone(n)
		}
		if drafting && n == b.cursor {
			c.Set(x-1, middle, '►', theme.Text)
			c.Set(x+l.pegWidth, middle, '◄', theme.Text)
		}
	}
}

func (b *board) drawTray(c ui.Canvas, l layout) {
	label, pegs := "", "1234567"[:b.view.Colors]
	if b.view.Secret != "" {
		label, pegs = "The code: ", b.view.Secret
	}
	width := min(l.pegWidth, (c.W-len(label)+1)/len(pegs)-1)
	if c.H == 1 {
		width = 3
	}
	width -= 1 - width%2
	c = c.Column(len(label) + len(pegs)*(width+1) - 1)
	c.Text(0, (c.H-1)/2, label, theme.Text|theme.Bold)
	for i := range len(pegs) {
		peg := c.Sub(len(label)+i*(width+1), 0, width, c.H)
		drawPeg(peg, pegs[i])
		if b.scene.Playable() {
			peg.KeyZone(ui.Key(pegs[i : i+1]))
		}
	}
}

// drawOpening explains the game in the space that the guesses have yet to fill.
func (b *board) drawOpening(c ui.Canvas) {
	repeats := "all different"
	if b.view.Repeats {
		repeats = "which may repeat"
	}
	text := fmt.Sprintf("Guess the %d hidden colors, %s. Pick with digits or arrows, then press Enter.", b.view.Pegs, repeats)
	spare := min(1, c.H/14)
	y := c.Paragraph(spare, text, theme.Text) + spare
	c.Text(0, y, "Levels", theme.Accent|theme.Bold)
	y++
	for line := range strings.SplitSeq(levels, "\n") {
		if name, sizes, ok := strings.Cut(line, "\t"); ok {
			c.Text(0, y, name, theme.Gold)
			c.Text(9, y, sizes, theme.Muted)
			y++
		} else if y+len(ui.Wrap(line, c.W)) <= c.H {
			c.Paragraph(y, line, theme.Muted)
		}
	}
}

func pegColor(digit byte) theme.Style {
	return [...]theme.Style{theme.Red, theme.Yellow, theme.Green, theme.Blue, theme.Purple, theme.Cyan, theme.Grey}[digit-'1']
}

var roundPegs = map[int]ui.Sprite{
	5: ui.NewSprite("..... .###. ##### ##### .###. ....."),
	7: ui.NewSprite("..###.. .#####. ####### ####### .#####. ..###.."),
}

// drawPeg fills c with a peg that shows its digit, or for a space with a hole.
func drawPeg(c ui.Canvas, digit byte) {
	middle := (c.H - 1) / 2
	switch {
	case digit == ' ':
		c.Set(c.W/2, middle, '·', theme.Muted)
		return
	case c.Theme().Depth == theme.Mono:
		c.Center(middle, "( )", theme.Text)
	case c.Theme().HasPixels() && c.H == 3 && roundPegs[c.W] != nil:
		c.Sprite(0, 0, roundPegs[c.W], 1, pegColor(digit))
	default:
		c.Row(middle).Fill(pegColor(digit))
	}
	c.Set(c.W/2, middle, rune(digit), theme.Text|theme.Bold)
}

func drawAnswer(c ui.Canvas, pegs, exact, near int) {
	c.Sub(0, 0, pegs, 1).Tile('·', theme.Muted)
	c.Sub(0, 0, exact, 1).Tile('●', theme.Good)
	c.Sub(exact, 0, near, 1).Tile('○', theme.Text)
}
