package nonogram

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/text"
	rules "example.com/keycade/games/nonogram"
)

// narrator is how Nonograms reads in line mode.
type narrator struct{}

func viewIn(state matchlog.State) rules.View { return state.View.(rules.View) }

func (narrator) Rules(l *text.Language) string { return l.T("nonogram_words.rules") }

func (narrator) Moves(l *text.Language) []speech.Usage {
	return []speech.Usage{
		{Form: "fill X Y [X Y]", Meaning: l.T("nonogram_words.move_fill")},
		{Form: "cross X Y [X Y]", Meaning: l.T("nonogram_words.move_cross")},
		{Form: "clear X Y [X Y]", Meaning: l.T("nonogram_words.move_clear")},
		{Form: "cross X Y X Y blanks", Meaning: l.T("nonogram_words.move_blanks")},
	}
}

func (narrator) Questions(l *text.Language) []speech.Question {
	row := func(state matchlog.State, n int) string { return sayLine(l, viewIn(state).Row(n-1)) }
	column := func(state matchlog.State, n int) string { return sayLine(l, viewIn(state).Column(n-1)) }
	return []speech.Question{
		speech.AskWhich("row N", l.T("speech.ask_row"), "speech.bad_number-row", func(s matchlog.State) int { return len(viewIn(s).Cells) }, row),
		speech.AskWhich("column N", l.T("speech.ask_column"), "speech.bad_number-column", func(s matchlog.State) int { return len(viewIn(s).Cells[0]) }, column),
	}
}

var markWords = map[byte]text.ID{rules.Filled: "nonogram_words.filled", rules.Crossed: "nonogram_words.crossed", rules.Blank: "nonogram_words.blank"}

func sayLine(l *text.Language, line rules.Line) string {
	var stretches []string
	for first := 0; first < len(line.Cells); {
		mark := line.Cells[first]
		end := len(line.Cells) - len(strings.TrimLeft(line.Cells[first:], string(mark)))
		cells := strconv.Itoa(end)
		if end > first+1 {
			cells = l.T("nonogram_words.range", text.Arg("first", first+1), text.Arg("last", end))
		}
		stretches, first = append(stretches, l.T(markWords[mark], text.Arg("cells", cells))), end
	}
	id := text.ID("nonogram_words.line")
	if line.Clue == nil {
		id = "nonogram_words.line_bare"
	} else if line.Matches() {
		id = "nonogram_words.line_matched"
	}
	return l.T(id, text.Arg("line", line.Name()), text.Arg("clue", strings.Join(line.Numbers(), ", ")), text.Arg("cells", strings.Join(stretches, ", ")))
}

func sayTally(l *text.Language, view rules.View) string {
	if !view.Dealt() {
		return l.T("nonogram_words.not_dealt")
	}
	filled, wanted := view.Tally()
	return l.T("nonogram_words.tally", text.Arg("filled", filled), text.Arg("wanted", wanted))
}

// shownCells are the player's marks or, once the picture is given away, the solution.
func shownCells(view rules.View) []string {
	if view.Picture != nil {
		solution, _ := view.ByLines()
		return solution
	}
	return view.Cells
}

func (n narrator) Board(l *text.Language, state matchlog.State) string { return n.Boards(l)(state) }

// Boards implements exhibit.Reciter.
func (narrator) Boards(l *text.Language) func(matchlog.State) string {
	// The rows tell every cell, so the columns only need their clues, which stay the same.
	var cells, rows, columns []string
	return func(state matchlog.State) string {
		view := viewIn(state)
		tally := sayTally(l, view)
		if !view.Dealt() {
			return tally
		}
		if rows == nil {
			cells, rows = make([]string, len(view.Rows)), make([]string, len(view.Rows))
			for x := range view.Columns {
				line := view.Column(x)
				columns = append(columns, l.T("nonogram_words.clue", text.Arg("line", line.Name()), text.Arg("clue", strings.Join(line.Numbers(), ", "))))
			}
		}
		var heading []string
		if view.Cells = shownCells(view); view.Picture != nil {
			heading = []string{l.T("nonogram_words.solution")}
		}
		for y, row := range view.Cells {
			if row != cells[y] {
				cells[y], rows[y] = row, sayLine(l, view.Row(y))
			}
		}
		return strings.Join(slices.Concat(heading, rows, columns, []string{tally}), "\n")
	}
}

// Grid numbers the columns below and the rows on the right, and has the clues above and on the left.
func (narrator) Grid(l *text.Language, state matchlog.State) string {
	view := viewIn(state)
	var lines []string
	add := func(clue, end string, cell func(x int) string) {
		line := fmt.Sprintf("%*s", 2*clueDepth(view), clue)
		for x := range len(view.Cells[0]) {
			if x%block == 0 {
				line += " |"
			}
			line += fmt.Sprintf("%3s", cell(x))
		}
		lines = append(lines, strings.TrimRight(line+" | "+end, " "))
	}
	depth := 0
	for _, clue := range view.Columns {
		depth = max(depth, len(clue))
	}
	for ; depth > 0; depth-- {
		add("", "", func(x int) string {
			if numbers := view.Column(x).Numbers(); len(numbers) >= depth {
				return numbers[len(numbers)-depth]
			}
			return ""
		})
	}
	rule := func() { add("", "", func(int) string { return "---" }) }
	for y, row := range shownCells(view) {
		if y%block == 0 {
			rule()
		}
		clue := ""
		if view.Dealt() {
			clue = strings.Join(view.Row(y).Numbers(), " ")
		}
		add(clue, fmt.Sprint(y+1), func(x int) string { return row[x : x+1] })
	}
	rule()
	add("", "", func(x int) string { return fmt.Sprint(x + 1) })
	return strings.Join(append(lines, sayTally(l, view)), "\n")
}

// Change reads the one line that a stroke lies in, and names the others that have come to match their clues.
func (n narrator) Change(l *text.Language, before, after matchlog.State) string {
	was, is := viewIn(before), viewIn(after)
	var changed image.Rectangle
	for y, row := range is.Cells {
		for x := range len(row) {
			if row[x] != was.Cells[y][x] {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	revealed := is.Picture != nil && was.Picture == nil && after.Status.Winner == 0
	if was.Dealt() != is.Dealt() || revealed || min(changed.Dx(), changed.Dy()) > 1 {
		return n.Board(l, after)
	} else if changed.Empty() {
		return sayTally(l, is)
	}
	along, across, wasAcross, from, to := is.Row(changed.Min.Y), is.Column, was.Column, changed.Min.X, changed.Max.X
	if changed.Dy() > 1 {
		along, across, wasAcross, from, to = is.Column(changed.Min.X), is.Row, was.Row, changed.Min.Y, changed.Max.Y
	}
	said := []string{sayLine(l, along)}
	for i := from; i < to; i++ {
		if line := across(i); line.Clue != nil && line.Matches() && !wasAcross(i).Matches() {
			said = append(said, l.T("nonogram_words.matched", text.Arg("line", line.Name())))
		}
	}
	return strings.Join(slices.Concat(said, []string{sayTally(l, is)}), " ")
}
