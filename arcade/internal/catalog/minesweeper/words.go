package minesweeper

import (
	"fmt"
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games/message"
	rules "example.com/keycade/games/minesweeper"
)

// narrator is how Minesweeper reads in line mode.
type narrator struct{}

func (narrator) Rules(l *text.Language) string { return l.T("minesweeper_words.rules") }

func (narrator) Moves(l *text.Language) []speech.Usage {
	return []speech.Usage{
		{Form: "open COLUMN ROW", Meaning: l.T("minesweeper_words.move_open")},
		{Form: "flag COLUMN ROW", Meaning: l.T("minesweeper_words.move_flag")},
		{Form: "unflag COLUMN ROW", Meaning: l.T("minesweeper_words.move_unflag")},
		{Form: "chord COLUMN ROW", Meaning: l.T("minesweeper_words.move_chord")},
		{Form: "undo", Meaning: l.T("minesweeper_words.move_undo")},
	}
}

func (narrator) Questions(l *text.Language) []speech.Question {
	height := func(state matchlog.State) int { return len(fieldIn(state)) }
	width := func(state matchlog.State) int { return len(fieldIn(state)[0]) }
	row := func(state matchlog.State, y int) string { return fieldIn(state).rows(l, y-1, y) }
	column := func(state matchlog.State, x int) string { return fieldIn(state).column(l, x-1) }
	return []speech.Question{
		speech.AskWhich("row N", l.T("speech.ask_row"), "speech.bad_number-row", height, row),
		speech.AskWhich("column N", l.T("speech.ask_column"), "speech.bad_number-column", width, column),
		speech.Ask("near COLUMN ROW", l.T("minesweeper_words.ask_near"), func(state matchlog.State, words []string) (string, error) {
			field := fieldIn(state)
			if len(words) != 2 {
				return "", text.New("minesweeper_words.bad_number-near")
			}
			x, err := speech.Which(words[:1], len(field[0]), "speech.bad_number-column")
			if err != nil {
				return "", err
			}
			y, err := speech.Which(words[1:], len(field), "speech.bad_number-row")
			if err != nil {
				return "", err
			}
			return field.near(l, x-1, y-1), nil
		}),
		speech.Ask("edge", l.T("minesweeper_words.ask_edge"), func(state matchlog.State, _ []string) (string, error) {
			return fieldIn(state).edge(l), nil
		}),
	}
}

func (n narrator) Board(l *text.Language, state matchlog.State) string { return n.Boards(l)(state) }

// Boards implements exhibit.Reciter.
func (narrator) Boards(l *text.Language) func(matchlog.State) string {
	type equalRows struct {
		from, to int
		cells    string
	}
	said := map[equalRows]string{}
	return func(state matchlog.State) string {
		field := fieldIn(state)
		lines := make([]string, 0, len(field)+1)
		for from := 0; from < len(field); {
			to := from + 1
			for to < len(field) && field[to] == field[from] {
				to++
			}
			rows := equalRows{from, to, field[from]}
			if said[rows] == "" {
				said[rows] = field.rows(l, from, to)
			}
			lines, from = append(lines, said[rows]), to
		}
		return strings.Join(append(lines, sayLeft(l, state)), "\n")
	}
}

func (narrator) Grid(l *text.Language, state matchlog.State) string {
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
	return grid.String() + "\n" + sayLeft(l, state)
}

// fewCells is the most changed cells that are named one by one.
const fewCells = 8

func (narrator) Change(l *text.Language, before, after matchlog.State) string {
	old, field := fieldIn(before), fieldIn(after)
	var opened, closed, marked, hit []string
	left, top, right, bottom := len(field[0]), len(field), 0, 0
	for y, row := range field {
		if row == old[y] {
			continue
		}
		for x := range len(row) {
			was, is := old[y][x], row[x]
			switch {
			case was == is:
			case is == rules.HitMine:
				hit = append(hit, field.cell(l, x, y))
			case isOpen(is):
				opened = append(opened, field.cell(l, x, y))
				left, top, right, bottom = min(left, x), min(top, y), max(right, x+1), max(bottom, y+1)
			case isOpen(was) || was == rules.HitMine:
				closed = append(closed, field.cell(l, x, y))
			case !before.Status.Over && !after.Status.Over:
				marked = append(marked, field.cell(l, x, y))
			}
		}
	}
	if len(opened) > fewCells {
		id := text.ID("minesweeper_words.opened")
		if bottom-top == 1 {
			id = "minesweeper_words.opened_row"
		} else if right-left == 1 {
			id = "minesweeper_words.opened_column"
		}
		opened = []string{l.T(id, text.Arg("cells", len(opened)),
			text.Arg("left", left+1), text.Arg("right", right), text.Arg("top", top+1), text.Arg("bottom", bottom))}
	}
	if len(closed) > fewCells {
		closed = []string{l.T("minesweeper_words.closed_again", text.Arg("cells", len(closed)))}
	}
	return strings.Join(slices.Concat(hit, closed, opened, marked, []string{sayLeft(l, after)}), " ")
}

func sayLeft(l *text.Language, state matchlog.State) string {
	view := state.View.(rules.View)
	safe := -view.Mines
	for _, row := range view.Cells {
		for x := range len(row) {
			if !isOpen(row[x]) {
				safe++
			}
		}
	}
	switch {
	case view.Sealed:
		return l.T("minesweeper_words.tally_sealed", text.Arg("safe", safe))
	case state.Status.Over && view.ThreeBV > 0:
		return l.T("minesweeper_words.tally_over", text.Arg("safe", safe), text.Arg("clicks", view.ThreeBV))
	case view.MinesLeft < 0:
		return l.T("minesweeper_words.tally_overflagged", text.Arg("safe", safe), text.Arg("flags", -view.MinesLeft))
	}
	return l.T("minesweeper_words.tally", text.Arg("safe", safe), text.Arg("mines", view.MinesLeft))
}

// spokenField is a board's rows. Its methods count from 0, and speak from 1.
type spokenField []string

func fieldIn(state matchlog.State) spokenField { return state.View.(rules.View).Cells }

var cellWords = map[byte]text.ID{
	rules.Closed: "minesweeper_words.closed", rules.Flag: "minesweeper_words.flagged", rules.Question: "minesweeper_words.questioned",
	rules.Mine: "minesweeper_words.mined", rules.HitMine: "minesweeper_words.hit", rules.WrongFlag: "minesweeper_words.wrongly_flagged",
}

// cellArg is what a cell is, as the argument of that name.
func cellArg(cell byte) text.Argument {
	if isOpen(cell) {
		return text.Arg("cell", int(cell-'0'))
	}
	return text.Arg("cell", text.New(cellWords[cell]))
}

// sayRuns reads a line of cells. Equal neighbors are said once, and every run
// with its place, so that a listener need not count.
func sayRuns(l *text.Language, cells string, one, several text.ID) string {
	runs := make([]string, 0, 32)
	for from := 0; from < len(cells); {
		id, to := several, len(cells)-len(strings.TrimLeft(cells[from:], cells[from:from+1]))
		if to-from == 1 {
			id = one
		}
		runs, from = append(runs, l.T(id, text.Arg("first", from+1), text.Arg("last", to), cellArg(cells[from]))), to
	}
	return strings.Join(runs, ", ")
}

// rows reads equal rows, from one index up to, but without, another.
func (f spokenField) rows(l *text.Language, from, to int) string {
	cells := text.Arg("cells", sayRuns(l, f[from], "minesweeper_words.run_column", "minesweeper_words.run_columns"))
	if to-from == 1 {
		return l.T("speech.row", text.Arg("row", to), cells)
	}
	return l.T("minesweeper_words.rows", text.Arg("first", from+1), text.Arg("last", to), cells)
}

func (f spokenField) column(l *text.Language, x int) string {
	var cells []byte
	for _, row := range f {
		cells = append(cells, row[x])
	}
	runs := sayRuns(l, string(cells), "minesweeper_words.run_row", "minesweeper_words.run_rows")
	return l.T("speech.column", text.Arg("column", x+1), text.Arg("cells", runs))
}

func (f spokenField) cell(l *text.Language, x, y int) string {
	return l.T("minesweeper_words.cell", text.Arg("column", x+1), text.Arg("row", y+1), cellArg(f[y][x]))
}

// side is a way from a cell to a neighbor, with a sentence that tells what lies there, and its name in a list.
type side struct {
	dx, dy         int
	sentence, name text.ID
}

var sides = []side{
	{-1, -1, "speech.above_left", "minesweeper_words.above_left"},
	{0, -1, "speech.above", "minesweeper_words.above"},
	{1, -1, "speech.above_right", "minesweeper_words.above_right"},
	{-1, 0, "speech.left", "minesweeper_words.left"},
	{1, 0, "speech.right", "minesweeper_words.right"},
	{-1, 1, "speech.below_left", "minesweeper_words.below_left"},
	{0, 1, "speech.below", "minesweeper_words.below"},
	{1, 1, "speech.below_right", "minesweeper_words.below_right"},
}

// around yields each neighbor of a cell, with the side that it is on.
func (f spokenField) around(x, y int) func(yield func(side, byte) bool) {
	return func(yield func(side, byte) bool) {
		for _, s := range sides {
			if i, j := x+s.dx, y+s.dy; min(i, j) >= 0 && j < len(f) && i < len(f[j]) && !yield(s, f[j][i]) {
				return
			}
		}
	}
}

func (f spokenField) near(l *text.Language, x, y int) string {
	sentences := []string{f.cell(l, x, y)}
	for side, cell := range f.around(x, y) {
		sentences = append(sentences, l.T(side.sentence, cellArg(cell)))
	}
	return strings.Join(sentences, " ")
}

// edge reads what a sighted player's eye goes to: the numbers that still have something to tell.
func (f spokenField) edge(l *text.Language) string {
	var lines []string
	for y, row := range f {
		for x := range len(row) {
			var unknown message.And
			flags := 0
			for side, cell := range f.around(x, y) {
				switch cell {
				case rules.Flag:
					flags++
				case rules.Closed, rules.Question:
					unknown = append(unknown, text.New(side.name))
				}
			}
			if isOpen(row[x]) && len(unknown) > 0 {
				lines = append(lines, l.T("minesweeper_words.edge", text.Arg("column", x+1), text.Arg("row", y+1),
					cellArg(row[x]), text.Arg("flags", flags), text.Arg("sides", unknown)))
			}
		}
	}
	if len(lines) == 0 {
		return l.T("minesweeper_words.no_edge")
	}
	return strings.Join(lines, "\n")
}
