package minesweeper

import (
	"fmt"
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	rules "example.com/keycade/games/minesweeper"
)

// spokenField is a board's rows. Its methods count from 0, and speak from 1.
type spokenField []string

func fieldIn(state play.State) spokenField { return state.View.(rules.View).Cells }

var cellWords = map[byte]string{
	rules.Closed: "closed", rules.Flag: "flagged", rules.Question: "questioned",
	rules.Mine: "mined", rules.HitMine: "the mine that was hit", rules.WrongFlag: "wrongly flagged",
}

func sayCell(cell byte) string {
	if isOpen(cell) {
		return string(cell)
	}
	return cellWords[cell]
}

// saySpan names the rows or columns from one index up to, but without, another.
func saySpan(what string, from, to int) string {
	if to-from == 1 {
		return fmt.Sprintf("%s %d", what, to)
	}
	return fmt.Sprintf("%ss %d to %d", what, from+1, to)
}

// sayRuns reads a line of cells. Equal neighbors are said once, and every run
// with its place, so that a listener need not count.
func sayRuns(cells, what string) string {
	var runs []string
	for from := 0; from < len(cells); {
		to := len(cells) - len(strings.TrimLeft(cells[from:], cells[from:from+1]))
		verb := " are "
		if to-from == 1 {
			verb = " is "
		}
		runs, from = append(runs, saySpan(what, from, to)+verb+sayCell(cells[from])), to
	}
	return strings.Join(runs, ", ")
}

func (f spokenField) cell(x, y int) string {
	return fmt.Sprintf("Column %d, row %d is %s", x+1, y+1, sayCell(f[y][x]))
}

var sideWords = [3][3]string{{"Above left", "Above", "Above right"}, {"Left", "", "Right"}, {"Below left", "Below", "Below right"}}

// around yields each neighbor of a cell, with the side that it is on.
func (f spokenField) around(x, y int) func(yield func(side string, cell byte) bool) {
	return func(yield func(string, byte) bool) {
		for j := max(0, y-1); j <= min(len(f)-1, y+1); j++ {
			for i := max(0, x-1); i <= min(len(f[j])-1, x+1); i++ {
				if side := sideWords[j-y+1][i-x+1]; side != "" && !yield(side, f[j][i]) {
					return
				}
			}
		}
	}
}

func (f spokenField) near(x, y int) string {
	text := f.cell(x, y) + "."
	for side, cell := range f.around(x, y) {
		text += fmt.Sprintf(" %s: %s.", side, sayCell(cell))
	}
	return text
}

// edge reads what a sighted player's eye goes to: the numbers that still have something to tell.
func (f spokenField) edge() string {
	var lines []string
	for y, row := range f {
		for x := range len(row) {
			var unknown []string
			flags := 0
			for side, cell := range f.around(x, y) {
				switch cell {
				case rules.Flag:
					flags++
				case rules.Closed, rules.Question:
					unknown = append(unknown, strings.ToLower(side))
				}
			}
			if isOpen(row[x]) && len(unknown) > 0 {
				lines = append(lines, fmt.Sprintf("%s, with %s. Closed: %s.", f.cell(x, y), speech.Count(flags, "flags"), speech.List(unknown)))
			}
		}
	}
	if len(lines) == 0 {
		return "No number touches a closed cell."
	}
	return strings.Join(lines, "\n")
}
