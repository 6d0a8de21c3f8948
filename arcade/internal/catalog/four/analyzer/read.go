package analyzer

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/analyze"
	"example.com/keycade/games/four"
	"example.com/keycade/games/four/solver"
)

var (
	// comment leaves a spreadsheet's #REF! or #N/A to be refused.
	comment = regexp.MustCompile("(^|\\s)(#+([^A-Z#]|[A-Z][a-z]|$)|//|```|sep=).*")
	blank   = regexp.MustCompile(`^[\s,;]*$`)
	// heading names the column of a table that holds the positions.
	heading = regexp.MustCompile(`(?i)^\W*(columns|moves|played|position|sequence)\W*$`)
	// caption is a heading, or a label such as "Position 2:".
	caption  = regexp.MustCompile(`^[\pL\s,;|"'()_/.-]*\pL{3}[\pL\s,;|"'()_/.-]*(\d*:)?$`)
	label    = regexp.MustCompile(`^(\pL[\pL ]*\d*:|\d+[.):]\s)\s*`)
	rule     = regexp.MustCompile("^[-+=_|:~` \t─-╿]{3,}$")
	dressing = strings.NewReplacer(`"`, "", "'", "", "`", "", "[", "", "]", "", "(", "", ")", "", "−", "-", "–", "-")
	number   = regexp.MustCompile(`[-+]?\d+`)
	numbers  = regexp.MustCompile(`^[\d\s,;|+-]+$`)
)

// readPositions reads any mix of lists of columns and drawn grids, or what `play --json` prints.
func readPositions(lines []analyze.Line) (positions []solver.Position, err error) {
	if shown, ok := analyze.Answers[four.View](lines); ok {
		return readAnswers(shown)
	}
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i].Text = strings.TrimSpace(comment.ReplaceAllString(lines[i].Text, ""))
	}
	if err := untable(lines); err != nil {
		return nil, err
	}
	scored := hasScores(lines)
	for len(lines) > 0 {
		var found []solver.Position
		line, used := lines[0], 1
		if rows, length := gridAt(lines); length > 0 {
			found, err = readGrids(rows)
			used = length
		} else if !blank.MatchString(line.Text) && !caption.MatchString(line.Text) && !rule.MatchString(line.Text) {
			found = make([]solver.Position, 1)
			if found[0], err = readColumns(line.Text, scored); err != nil {
				err = line.Errorf("%w", err)
			}
		}
		if err != nil {
			return nil, err
		}
		positions, lines = append(positions, found...), lines[used:]
	}
	if len(positions) == 0 {
		return nil, errors.New("found no position: give the columns played, such as 4453, or draw a grid")
	}
	return positions, nil
}

// untable keeps only the positions of a table whose heading says where they are.
func untable(lines []analyze.Line) error {
	var comma rune
	var at, width int
	for i, line := range lines {
		if comma == 0 {
			for _, candidate := range ",;\t|" {
				names := cellsIn(line.Text, candidate)
				if found := slices.IndexFunc(names, heading.MatchString); found >= 0 && len(names) > 1 {
					comma, at, width, lines[i].Text = candidate, found, len(names), ""
				}
			}
		} else if cells := cellsIn(line.Text, comma); len(cells) == width && strings.ContainsAny(line.Text, "0123456789") {
			// A spreadsheet takes the columns for a number.
			lines[i].Text = strings.TrimSuffix(strings.TrimSpace(cells[at]), ".0")
			if lines[i].Text != "-" && !strings.ContainsAny(cells[at], "0123456789") {
				return line.Errorf("%.50q is no position: give the columns played, or - for none", cells[at])
			}
		}
	}
	return nil
}

func cellsIn(text string, comma rune) []string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = comma, true
	cells, _ := reader.Read()
	return cells
}

func readAnswers(shown []analyze.Shown[four.View]) (positions []solver.Position, err error) {
	for _, answer := range shown {
		var rows []row
		for _, cells := range answer.Board.Cells {
			rows = append(rows, row{answer.Line, []rune(cells)})
		}
		if len(rows) == 0 {
			return nil, answer.Line.Errorf("this is no board of Four in a Row")
		}
		found, err := readGrids(rows)
		if err != nil {
			return nil, err
		}
		positions = append(positions, found...)
	}
	return positions, nil
}

// split returns the numbers on a line, and what stands between each and the next.
func split(text string) (fields, gaps []string) {
	text = strings.Trim(dressing.Replace(label.ReplaceAllString(text, "")), " \t,;|")
	if !numbers.MatchString(text) {
		return nil, nil
	}
	if dashed.MatchString(text) {
		list, rest, _ := strings.Cut(text, " ")
		text = strings.ReplaceAll(list, "-", "") + " " + rest
	}
	end := 0
	for _, at := range number.FindAllStringIndex(text, -1) {
		// Only the kind of separator counts, not the spaces around it.
		gap := strings.Trim(text[end:at[0]], " ")
		fields, gaps, end = append(fields, text[at[0]:at[1]]), append(gaps, gap), at[1]
	}
	return fields, gaps[min(1, len(gaps)):]
}

var dashed = regexp.MustCompile(`^\d(-\d)+( |$)`)

// endsInScore tells whether the last number is plainly no column: by its sign
// or size, or because it is set apart from the columns.
func endsInScore(fields, gaps []string) bool {
	if len(fields) < 2 {
		return false
	}
	last, columns := fields[len(fields)-1], fields[:len(fields)-1]
	score, err := strconv.Atoi(last)
	switch {
	case err != nil || score > 21 || score < -21:
		return false
	case score <= 0 || last[0] == '+':
		return true
	case len(columns) == 1:
		return len(columns[0]) > 1 || len(last) > 1
	}
	single := !slices.ContainsFunc(columns, func(field string) bool { return len(field) > 1 })
	even := len(slices.Compact(slices.Clone(gaps[:len(gaps)-1]))) == 1
	return (single && len(last) > 1) || (even && gaps[len(gaps)-1] != gaps[0])
}

// hasScores tells whether lines end in scores, so that one such as "4 4 5 3 2" does too.
func hasScores(lines []analyze.Line) (scored func(fields []string) bool) {
	var packed, spaced bool
	for _, line := range lines {
		fields, gaps := split(line.Text)
		switch {
		case len(fields) == 1:
			return func([]string) bool { return false }
		case !endsInScore(fields, gaps):
		case len(fields) == 2:
			packed = true
		case len(slices.Compact(gaps)) == 1:
			spaced = true
		}
	}
	return func(fields []string) bool { return len(fields) > 1 && (spaced || packed && len(fields) == 2) }
}

func readColumns(text string, scored func([]string) bool) (solver.Position, error) {
	if first, _, _ := strings.Cut(text, " "); first == "-" && len(strings.Fields(text)) <= 2 {
		return solver.Position{}, nil
	}
	fields, gaps := split(text)
	if endsInScore(fields, gaps) || scored(fields) {
		fields = fields[:len(fields)-1]
	}
	digits := strings.Join(fields, "")
	if digits == "" || strings.ContainsAny(digits, "+-") {
		return solver.Position{}, fmt.Errorf("%.50q is neither columns from 1 to 7, such as 4453, nor a row of a grid", text)
	}
	columns := make([]int, len(digits))
	for i := range columns {
		columns[i] = int(digits[i] - '0')
	}
	return solver.Play(columns...)
}
