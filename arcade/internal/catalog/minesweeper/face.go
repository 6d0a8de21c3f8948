package minesweeper

import (
	"image"
	"math"
	"slices"
	"strconv"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/games"
	rules "example.com/keycade/games/minesweeper"
)

// face is what one cell shows, at whatever size.
type face struct {
	glyph       rune
	ink, ground theme.Style
	// chance, if set, is shown in place of the glyph.
	chance            string
	closed, pointedAt bool
}

const flagGlyph = '⚑'

var numberColors = [...]theme.Style{
	theme.Line, theme.Blue, theme.Green, theme.Red, theme.Purple, theme.Orange, theme.Cyan, theme.Pink, theme.Text,
}

func (b *board) faceAt(p image.Point, checkered bool) face {
	cell := b.at(p)
	f := face{glyph: rune(cell), ink: theme.Text | theme.Bold, ground: theme.Page, closed: !isOpen(cell)}
	if odd := (p.X+p.Y)%2 == 1; checkered && isOpen(cell) {
		f.ground = pick(odd, theme.Panel, theme.Raised)
	} else if checkered {
		f.ground = pick(odd, theme.Tile, theme.TileAlt)
	} else if b.solid && f.closed {
		f.ground = theme.Tile
	}
	switch cell {
	case '0':
		f.glyph, f.ink = '·', theme.Line
	case rules.Closed:
		f.glyph, f.ink = pick(checkered, ' ', '■'), b.closedColor
		if b.scene.Status.Winner != 0 {
			f.glyph, f.ink = flagGlyph, b.flagColor
		}
	case rules.Flag:
		f.glyph, f.ink = flagGlyph, b.flagColor
	case rules.Question:
	case rules.Mine:
		f.glyph, f.ink = '●', theme.Text
	case rules.HitMine:
		f.glyph, f.ink, f.ground = '●', theme.Text, theme.Bad
		return f
	case rules.WrongFlag:
		f.glyph, f.ground = '✗', theme.Orange
	default:
		f.ink = numberColors[cell-'0'] | theme.Bold
	}
	return b.coached(p, f)
}

func pick[T rune | theme.Style](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// coached adds what the coach has to say about a cell.
func (b *board) coached(p image.Point, f face) face {
	marks, cell := &b.scene.Marks, b.at(p)
	place := games.Cell{X: p.X + 1, Y: p.Y + 1}
	switch {
	case slices.Contains(marks.Targets, place):
		f.ink, f.ground, f.pointedAt = theme.Text|theme.Bold, theme.Good, true
		if cell == rules.Closed {
			f.glyph = '◆'
		}
	case slices.Contains(marks.Proof, place):
		// Among chances, a number on gold would read as one of them.
		f.ink, f.ground, f.pointedAt = theme.Text|theme.Bold|theme.Underline, pick(marks.Chance == nil, theme.Gold, theme.Cyan), true
	case marks.Chance == nil || isOpen(cell):
	case b.allChances || (cell == rules.Closed && b.touchesOpen(p)):
		f.chance, f.ground = spellChance(marks.Chance[p.Y][p.X], b.scale.w-1)
		f.pointedAt = true
	}
	return f
}

// spellChance gives percent in two columns or tenths in one, since figures that
// touched would read as one number. It never rounds a doubt to a certainty.
func spellChance(chance float64, columns int) (string, theme.Style) {
	const certain = 1e-9
	switch {
	case chance < certain:
		return "✓", theme.Good
	case chance > 1-certain:
		return "!!"[:min(columns, 2)], theme.Bad
	}
	rounded := int(min(max(math.Round(100*chance), 1), 99))
	text := strconv.Itoa(rounded)
	if columns == 1 {
		text = strconv.Itoa(min(max((rounded+5)/10, 1), 9))
	} else if rounded < 10 {
		text += "%"
	}
	return text, pick(rounded < 50, theme.Yellow, theme.Orange)
}

func (b *board) touchesOpen(p image.Point) bool {
	around := image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2).Intersect(image.Rectangle{Max: b.size()})
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if isOpen(b.at(image.Pt(x, y))) {
				return true
			}
		}
	}
	return false
}

// inBlast lights a cell that the ring of fire is passing.
func (f face) inBlast(fromMine image.Point, radius int) face {
	fire := [...]theme.Style{theme.Yellow, theme.Orange, theme.Red}
	if behind := radius - int(math.Hypot(float64(fromMine.X), float64(fromMine.Y))); behind >= 0 && behind < len(fire) {
		f.ground = fire[behind]
	}
	return f
}
