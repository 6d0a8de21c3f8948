package nonogram

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
	rules "example.com/keycade/games/nonogram"
)

func (b *board) Draw(c ui.Canvas) {
	if b.view.Picture != nil {
		b.drawPicture(c)
		return
	}
	if b.scene.Playable() {
		c.OnTouch(ui.Paint)
	}
	l := b.fit(c)
	l.rows = max(1, min(l.rows, c.H))
	c = c.Middle(l.size(b.size().X))
	b.layout, b.firstRow = l, min(max(b.firstRow, b.cursor.Y-l.rows+1), b.cursor.Y, b.size().Y-l.rows)
	field := c.Sub(l.left, l.top, l.across.span(b.size().X), l.down.span(l.rows))
	field.Zone(fieldZone)

	// The clues already answer to a run that is only held.
	view := b.view
	if b.held != "" {
		if painted, err := b.stroke(b.held).Paint(view.Cells); err == nil {
			view.Cells = painted
		}
	}
	b.drawRules(c, field)
	for row := range l.rows {
		y, top := b.firstRow+row, l.down.start(row)
		for x := range b.size().X {
			b.drawCell(field.Sub(l.across.start(x), top, l.across.cell, l.down.cell), image.Pt(x, y), view.Cells[y][x])
		}
		if view.Dealt() {
			b.drawRowClue(c.Sub(0, l.top+top+(l.down.cell-1)/2, l.left, 1), view.Row(y))
		}
	}
	if l.narrow && len(view.Columns) > 0 {
		b.drawSide(c.Sub(l.left+field.W, 0, sideWidth, field.H), view.Column(b.cursor.X))
		return
	}
	for x := range view.Columns {
		b.drawColumnClue(c.Sub(l.left+l.across.start(x), 0, l.faceWidth(), l.top), view.Column(x))
	}
}

// faceWidth is a cell's width without the gap after it.
func (l layout) faceWidth() int { return l.across.cell - min(1, l.down.cell-1) }

func (b *board) drawRules(c, field ui.Canvas) {
	l := b.layout
	c.Sub(l.left-1, l.top, 1, field.H).Tile('│', theme.Line)
	for x := block; x < b.size().X && l.across.rule > 0; x += block {
		field.Sub(l.across.start(x)-1, 0, 1, field.H).Tile('│', theme.Line)
	}
	for y := 0; y < l.rows && l.down.rule > 0; y += block {
		rule := c.Sub(l.left-1, l.top+l.down.start(y)-1, field.W+1, 1)
		rule.Tile('─', theme.Line)
		for x := 0; x < b.size().X; x += block {
			rule.Set(l.across.start(x), 0, '┼', theme.Line)
		}
	}
}

func (b *board) hasCursor() bool {
	return b.view.Dealt() && (b.scene.Playable() || b.layout.narrow || b.scene.LastMove != "")
}

// clueStyle dims a clue that its line matches, and lights those of the cursor.
func (b *board) clueStyle(line rules.Line) theme.Style {
	style := theme.Text | theme.Bold
	if line.Matches() {
		style = theme.Muted
	}
	if b.hasCursor() && (line.At(b.cursor.X) == b.cursor || line.At(b.cursor.Y) == b.cursor) {
		return style.On(theme.Raised)
	}
	return style
}

func (b *board) drawRowClue(c ui.Canvas, row rules.Line) {
	c.Sub(0, 0, c.W-1, 1).Right(0, strings.Join(row.Numbers(), " "), b.clueStyle(row))
	if row.Matches() {
		c.Set(c.W-1, 0, '✓', theme.Good)
	}
}

// drawColumnClue sets a clue against the bottom of c, but for the lines of a rule.
func (b *board) drawColumnClue(c ui.Canvas, column rules.Line) {
	numbers, style := column.Numbers(), b.clueStyle(column)
	if c.W == 2 && column.Index%2 == 1 && !column.Matches() {
		style = style&^style.Ink() | theme.Cyan
	}
	rule, skipped := b.layout.down.rule, b.layout.skipped(b.view.Columns, column.Index)
	top, x := c.H-rule-heightOf(len(numbers), skipped), (c.W-1)/2
	for i, number := range numbers {
		c.Text(max(0, x+1-len(number)), c.H-rule-heightOf(len(numbers)-i, skipped), number, style)
	}
	if column.Matches() && rule > 0 {
		c.Set(x, c.H-1, '✓', theme.Good)
	} else if column.Matches() {
		c.Set(x, top-1, '✓', theme.Good)
	}
}

// drawSide shows the clue of the cursor's column, and arrows to the rows that are out of sight.
func (b *board) drawSide(c ui.Canvas, column rules.Line) {
	numbers := append([]string{"↓"}, column.Numbers()...)
	if column.Matches() {
		numbers[0] = "✓"
	}
	for i, number := range numbers {
		c.Right((c.H-len(numbers))/2+i, number, b.clueStyle(column))
	}
	upper, lower := c.SplitY(c.H / 2)
	if b.firstRow > 0 {
		upper.Right(0, "▲", theme.Accent)
		upper.Zone(upZone)
	}
	if b.firstRow+b.layout.rows < b.size().Y {
		lower.Right(lower.H-1, "▼", theme.Accent)
		lower.Zone(downZone)
	}
}

func (b *board) drawCell(c ui.Canvas, at image.Point, mark byte) {
	l, cell := b.layout, games.Cell{X: at.X + 1, Y: at.Y + 1}
	mono, basic, filled := c.Theme().Depth == theme.Mono, c.Theme().Depth == theme.Basic, mark == rules.Filled
	sign, ink, ground, aside := "·", theme.Muted, theme.Panel, ' '
	switch {
	case filled && basic:
		sign, ink, ground = "■", theme.Pink|theme.Art, paint
	case filled:
		sign, ink, ground = "■", theme.Tile|theme.Art, paint
	case mark == rules.Crossed:
		sign, ground = "×", theme.Page
	}
	switch {
	case slices.Contains(b.scene.Marks.Targets, cell):
		ink, ground, aside = theme.Text, theme.Gold, '!'
	case slices.Contains(b.scene.Marks.Proof, cell) && filled:
		ground = theme.Cyan
	case slices.Contains(b.scene.Marks.Proof, cell):
		if ground = theme.Raised; mono {
			aside = '-'
		}
	}
	cursor := b.hasCursor() && at == b.cursor
	if cursor {
		// Of 16 colors, the accent is that of a filled cell.
		if ink, ground = theme.Text|theme.Bold, theme.Accent; basic {
			ground = theme.Green
		}
	}
	if mono && !filled {
		ground = theme.Panel
	}
	if cursor && b.held != "" {
		run := b.stroke(b.held).Run()
		sign = strconv.Itoa(run.Dx() * run.Dy())
	}

	face := c.Sub(0, 0, l.faceWidth(), max(1, c.H-1))
	if face.Fill(ground); c.H > 1 && c.Theme().HasPixels() {
		c.Block(0, 2*face.H, face.W, 1, ground)
	}
	style, x, y := ink.On(ground), (face.W-1)/2, (c.H-1)/2
	// Where a rule has no line of its own, it runs through the cells before it.
	if at.Y%block == block-1 && at.Y < b.size().Y-1 && l.down.rule == 0 {
		if style |= theme.Underline; basic && aside == ' ' {
			aside = '_'
		}
		face.Tile(' ', style)
	}
	if at.X%block == block-1 && l.across.rule == 0 && aside != '!' {
		aside = '│'
	}
	switch {
	case cursor && face.W > 2:
		face.Set(0, y, '[', style)
		face.Set(face.W-1, y, ']', style)
	case cursor:
		face.Set(1, y, '◄', style)
	default:
		face.Set(x+1, y, aside, style)
	}
	face.Text(x, y, sign, style)
}

func (b *board) drawPicture(c ui.Canvas) {
	side := b.size().Y
	scale := max(1, min(c.W/side, 2*c.H/side))
	if !c.Theme().HasBlocks() {
		scale = max(2, scale&^1)
	}
	c = c.Middle(side*scale, (side*scale+1)/2)
	for y, row := range b.view.Picture {
		for x := range len(row) {
			c.Block(x*scale, y*scale, scale, scale, colors[row[x]].screen)
		}
	}
}
