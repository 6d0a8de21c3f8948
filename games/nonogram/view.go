package nonogram

import (
	"image"
	"strconv"
	"strings"

	"example.com/keycade/games/message"
	"example.com/keycade/games/nonogram/solver"
)

// What a cell may be.
const (
	Blank   = solver.Blank
	Filled  = solver.Filled
	Crossed = solver.Crossed
)

// View is what may be shown of a match. It has no clues before the deal. A drill is one row, with no clues for columns.
type View struct {
	solver.Clues
	Cells []string `json:"cells"`
	// Picture is the solution in the letters of package picture, once the match is over.
	Picture []string `json:"picture,omitempty"`
	// Wanted is the mark that a drill asks for.
	Wanted byte `json:"-"`
}

// Game implements games.View.
func (View) Game() string { return name }

// Dealt tells whether there are clues.
func (v View) Dealt() bool { return len(v.Rows) > 0 }

// Tally counts the cells that are filled, and those that the clues ask for.
func (v View) Tally() (filled, wanted int) {
	for _, row := range v.Cells {
		filled += strings.Count(row, string(Filled))
	}
	wanted, _ = solver.Count(v.Rows)
	return filled, wanted
}

// Line is a row or a column with its clue.
type Line struct {
	Column bool
	// Index counts from 0.
	Index int
	Clue  []int
	Cells string
}

// Row returns a row. Its Clue is nil if the view has none for it.
func (v View) Row(y int) Line { return Line{false, y, clueAt(v.Rows, y), v.Cells[y]} }

// Column is like [View.Row].
func (v View) Column(x int) Line {
	return Line{true, x, clueAt(v.Columns, x), solver.Column(v.Cells, x)}
}

func clueAt(clues [][]int, i int) []int {
	if len(clues) == 0 {
		return nil
	}
	return clues[i]
}

// Lines returns all that have a clue, the rows first.
func (v View) Lines() []Line {
	lines := make([]Line, 0, len(v.Rows)+len(v.Columns))
	for y := range v.Rows {
		lines = append(lines, v.Row(y))
	}
	for x := range v.Columns {
		lines = append(lines, v.Column(x))
	}
	return lines
}

// Matches tells whether the line's filled cells spell its clue, in the right place or not.
func (l Line) Matches() bool {
	clue, run := l.Clue, 0
	for i := range len(l.Cells) + 1 {
		switch {
		case i < len(l.Cells) && l.Cells[i] == Filled:
			run++
		case run == 0:
		case len(clue) == 0 || clue[0] != run:
			return false
		default:
			clue, run = clue[1:], 0
		}
	}
	return len(clue) == 0
}

// Numbers spells the clue. An empty line has a 0.
func (l Line) Numbers() []string {
	numbers := make([]string, 0, len(l.Clue))
	for _, run := range l.Clue {
		numbers = append(numbers, strconv.Itoa(run))
	}
	if len(numbers) == 0 {
		return append(numbers, "0")
	}
	return numbers
}

// At returns where one of the line's cells is on the board.
func (l Line) At(cell int) image.Point {
	if l.Column {
		return image.Pt(l.Index, cell)
	}
	return image.Pt(cell, l.Index)
}

// Name is the line's name at the start of a sentence.
func (l Line) Name() message.Message {
	if l.Column {
		return message.New("nonogram.column", message.Arg("n", l.Index+1))
	}
	return message.New("nonogram.row", message.Arg("n", l.Index+1))
}
