package nonogram

import (
	"image"
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/screen/ui"
	rules "example.com/keycade/games/nonogram"
)

// block is how many lines lie between two that are marked.
const block = 5

const twoDigits = 10

// axis places cells along one side of the field. A rule is 1 if it has a line of its own between blocks, and else 0.
type axis struct{ cell, rule int }

func (a axis) start(i int) int { return i*a.cell + i/block*a.rule }

// span is the room that n cells take, wherever they start.
func (a axis) span(n int) int { return n*a.cell + (n-1)/block*a.rule }

func (a axis) at(offset int) int {
	pitch := block*a.cell + a.rule
	return offset/pitch*block + min(offset%pitch/a.cell, block-1)
}

// layout is how the board fits a window.
type layout struct {
	across, down axis
	// left and top are the room for clues, with the rule beside them.
	left, top int
	// narrow puts only the cursor's column's clue beside the field, which then may show only some rows.
	narrow bool
	rows   int
}

// sideWidth is the strip beside a narrow layout's field.
const sideWidth = 2

func (l layout) cellAt(p image.Point) image.Point { return image.Pt(l.across.at(p.X), l.down.at(p.Y)) }

func (l layout) size(columns int) (width, height int) {
	if width = l.left + l.across.span(columns); l.narrow {
		width += sideWidth
	}
	return width, l.top + l.down.span(l.rows)
}

// layouts are in order of preference.
var layouts = []layout{
	{across: axis{8, 1}, down: axis{4, 1}}, {across: axis{6, 1}, down: axis{3, 1}}, {across: axis{4, 1}, down: axis{2, 1}},
	{across: axis{3, 1}, down: axis{1, 1}}, {across: axis{2, 0}, down: axis{1, 1}},
	{across: axis{3, 1}, down: axis{1, 0}}, {across: axis{2, 0}, down: axis{1, 0}},
	{across: axis{3, 1}, down: axis{1, 0}, narrow: true}, {across: axis{2, 0}, down: axis{1, 0}, narrow: true},
}

// skipped returns the line that a column's clue leaves empty, counted up from 1, or 0 for none. In the
// narrowest columns a number of two digits has no gap after it, so the next column keeps off its line.
func (l layout) skipped(columns [][]int, x int) int {
	if x == 0 || l.across.cell > 2 {
		return 0
	}
	before := columns[x-1]
	wide := slices.IndexFunc(before, func(run int) bool { return run >= twoDigits })
	if wide < 0 {
		return 0
	}
	return heightOf(len(before)-wide, l.skipped(columns, x-1))
}

// heightOf returns the line of a column's nth number, both counted up from 1.
func heightOf(n, skipped int) int {
	if skipped > 0 && n >= skipped {
		return n + 1
	}
	return n
}

// clueLines is the room for the columns' clues.
func (l layout) clueLines(view rules.View) int {
	lines := clueDepth(view)
	for x, clue := range view.Columns {
		lines = max(lines, heightOf(len(clue), l.skipped(view.Columns, x)))
	}
	return lines
}

// fit keeps room for the longest clues that could be dealt, so that the deal moves nothing,
// unless one of that length must also skip a line.
func (b *board) fit(room ui.Canvas) (l layout) {
	left := 2 * clueDepth(b.view)
	for y := range b.view.Rows {
		left = max(left, len(strings.Join(b.view.Row(y).Numbers(), " "))+1)
	}
	for _, l = range layouts {
		if l.left, l.top, l.rows = left, l.clueLines(b.view)+l.down.rule, b.size().Y; l.narrow || l.rows == 1 {
			l.top = 0
		}
		if width, height := l.size(b.size().X); width <= room.W && height <= room.H && (l.down.cell < 4 || room.Large()) {
			return l
		}
	}
	return l
}

// Cramped is true where a column has no room for a number of two digits and a gap after it.
func (b *board) Cramped(width int) bool {
	return !b.scene.Drill && b.size().X >= twoDigits && width < 3*b.size().X
}

func (b *board) Size(room ui.Canvas) (width, height int) {
	if b.scene.Drill {
		// Lines differ in length, and the board must not move between them.
		const widest, highest = 100, 3
		return min(room.W, widest), min(room.H, highest)
	}
	l := b.fit(room)
	width, height = l.size(b.size().X)
	// To see every clue is worth two of the lines that the frame would like for notes, and a skipped one, so ask for them.
	if whole := l.rows + l.clueLines(b.view); l.narrow && whole > room.H && l.rows+clueDepth(b.view) <= room.H+2 {
		height = whole
	}
	return width, height
}
