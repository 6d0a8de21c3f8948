package minesweeper

import (
	"errors"
	"fmt"
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	rules "example.com/keycade/games/minesweeper"
)

// Words is how Minesweeper reads in line mode.
var Words speech.Words = narrator{}

type narrator struct{}

func (narrator) Rules() string {
	return "Open every cell that holds no mine. A number counts the mines around it, and the first open is always safe. " +
		"Name a cell by its column and then its row, counting from 1 at the top left."
}

func (narrator) Moves() []speech.Usage {
	return []speech.Usage{
		{Form: "open COLUMN ROW", Meaning: "open a cell"},
		{Form: "flag COLUMN ROW", Meaning: "mark a cell: a flag, then a question mark, then nothing"},
		{Form: "unflag COLUMN ROW", Meaning: "take any mark off"},
		{Form: "chord COLUMN ROW", Meaning: "on a number with that many flags around it, open its other neighbors"},
		{Form: "undo", Meaning: "take back an open or a chord, up to three; the match becomes practice"},
	}
}

func (narrator) Questions() []speech.Question {
	return []speech.Question{
		speech.Ask("row N", "read a row, from the left", func(state play.State, words []string) (string, error) {
			field := fieldIn(state)
			y, err := speech.Number(words, "row", len(field))
			if err != nil {
				return "", err
			}
			return fmt.Sprintf("Row %d: %s.", y, sayRuns(field[y-1], "column")), nil
		}),
		speech.Ask("column N", "read a column, from the top", func(state play.State, words []string) (string, error) {
			field := fieldIn(state)
			x, err := speech.Number(words, "column", len(field[0]))
			if err != nil {
				return "", err
			}
			var cells []byte
			for _, row := range field {
				cells = append(cells, row[x-1])
			}
			return fmt.Sprintf("Column %d: %s.", x, sayRuns(string(cells), "row")), nil
		}),
		speech.Ask("near COLUMN ROW", "read a cell and its neighbors", func(state play.State, words []string) (string, error) {
			field := fieldIn(state)
			if len(words) != 2 {
				return "", errors.New("near takes a column and a row, such as near 3 4")
			}
			x, err := speech.Number(words[:1], "column", len(field[0]))
			if err != nil {
				return "", err
			}
			y, err := speech.Number(words[1:], "row", len(field))
			if err != nil {
				return "", err
			}
			return field.near(x-1, y-1), nil
		}),
		speech.Ask("edge", "list the numbers that still touch a closed cell", func(state play.State, _ []string) (string, error) {
			return fieldIn(state).edge(), nil
		}),
	}
}

func (narrator) Board(state play.State) string {
	field := fieldIn(state)
	var lines []string
	for from := 0; from < len(field); {
		to := from + 1
		for to < len(field) && field[to] == field[from] {
			to++
		}
		lines = append(lines, fmt.Sprintf("%s: %s.", saySpan("Row", from, to), sayRuns(field[from], "column")))
		from = to
	}
	return strings.Join(append(lines, sayLeft(state)), "\n")
}

func (narrator) Grid(state play.State) string {
	field := fieldIn(state)
	width := len(fmt.Sprint(len(field[0]))) + 1
	var grid strings.Builder
	grid.WriteString("   ")
	for x := range len(field[0]) {
		fmt.Fprintf(&grid, "%*d", width, x+1)
	}
	for y, row := range field {
		fmt.Fprintf(&grid, "\n%2d ", y+1)
		for _, cell := range strings.ReplaceAll(row, "0", ".") {
			fmt.Fprintf(&grid, "%*c", width, cell)
		}
	}
	return grid.String() + "\n" + sayLeft(state)
}

// fewCells is the most changed cells that are named one by one.
const fewCells = 8

func (narrator) Change(before, after play.State) string {
	old, field := fieldIn(before), fieldIn(after)
	var opened, closed, marked, hit []string
	left, top, right, bottom := len(field[0]), len(field), 0, 0
	for y, row := range field {
		for x := range len(row) {
			was, is := old[y][x], row[x]
			switch {
			case was == is:
			case is == rules.HitMine:
				hit = append(hit, field.cell(x, y)+".")
			case isOpen(is):
				opened = append(opened, field.cell(x, y)+".")
				left, top, right, bottom = min(left, x), min(top, y), max(right, x+1), max(bottom, y+1)
			case isOpen(was) || was == rules.HitMine:
				closed = append(closed, field.cell(x, y)+".")
			case !before.Status.Over && !after.Status.Over:
				marked = append(marked, field.cell(x, y)+".")
			}
		}
	}
	if len(opened) > fewCells {
		opened = []string{fmt.Sprintf("Opened %d cells, in %s of %s.", len(opened), saySpan("column", left, right), saySpan("row", top, bottom))}
	}
	if len(closed) > fewCells {
		closed = []string{fmt.Sprintf("%d cells are closed again.", len(closed))}
	}
	var parts []string
	for _, group := range [][]string{hit, closed, opened, marked, {sayLeft(after)}} {
		parts = append(parts, group...)
	}
	return strings.Join(parts, " ")
}

func sayLeft(state play.State) string {
	view := state.View.(rules.View)
	safe := -view.Mines
	for _, cell := range []byte(strings.Join(view.Cells, "")) {
		if !isOpen(cell) {
			safe++
		}
	}
	switch {
	case state.Status.Over && view.ThreeBV > 0:
		return fmt.Sprintf("%s left. The board's 3BV is %d.", speech.Count(safe, "safe cells"), view.ThreeBV)
	case view.MinesLeft < 0:
		return fmt.Sprintf("%s left, %s too many.", speech.Count(safe, "safe cells"), speech.Count(-view.MinesLeft, "flags"))
	}
	return fmt.Sprintf("%s and %s left.", speech.Count(safe, "safe cells"), speech.Count(view.MinesLeft, "mines"))
}
