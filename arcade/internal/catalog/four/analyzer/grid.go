package analyzer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/keycade/arcade/internal/analyze"
	"example.com/keycade/games/four/solver"
)

// The signs in a grid. Digits name the players outright. Of other signs, the
// first kind is taken to begin unless the second has a disc more.
const (
	dashes = "-_"
	holes  = dashes + ".0·⚪⚫⬜⬛"
	firsts = "1xr●🔴"
	others = "2oyb○🟡🔵"
)

var (
	wall      = regexp.MustCompile(`[|│]`)
	rowNumber = regexp.MustCompile(`^[1-6][:|│\s]\s*`)
)

type row struct {
	line  analyze.Line
	cells []rune
}

// cellsOf returns the signs on a line, or nothing if it holds anything else.
func cellsOf(text string) []rune {
	text = strings.ToLower(text)
	// Between walls, an empty cell may be left blank.
	if parts := wall.Split(text, -1); len(parts) == solver.Columns+2 && parts[len(parts)-1] == "" {
		text = ""
		for _, part := range parts[1 : len(parts)-1] {
			if strings.TrimSpace(part) == "" {
				part = "."
			}
			text += part
		}
	}
	var cells []rune
	for _, sign := range text {
		switch {
		case strings.ContainsRune(holes+firsts+others, sign):
			cells = append(cells, sign)
		case !unicode.IsSpace(sign) && !strings.ContainsRune("|│,;[]()\"'\ufe0f", sign):
			return nil
		}
	}
	return cells
}

func rowOf(line analyze.Line) row {
	if cells := cellsOf(rowNumber.ReplaceAllString(line.Text, "")); len(cells) == solver.Columns {
		return row{line, cells}
	}
	return row{line, cellsOf(line.Text)}
}

func (r row) has(signs string) bool { return strings.ContainsAny(string(r.cells), signs) }

func (r row) isDashes() bool { return strings.Trim(string(r.cells), dashes) == "" }

func isRuler(text string) bool {
	signs := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
	return signs == "1234567" || signs == "0123456" || signs == "abcdefg"
}

// gridAt returns the rows that lines begin with, and how many lines those take
// with their borders and columns' numbers. It returns none if that is no drawing.
func gridAt(lines []analyze.Line) (rows []row, length int) {
	drawn, ruled := false, false
	for _, line := range lines {
		r := rowOf(line)
		atRowsEnd := len(rows)%solver.Rows == 0
		switch {
		case rule.MatchString(line.Text) && (len(r.cells) != solver.Columns || strings.Contains(line.Text, "+")):
		case isRuler(line.Text) && (drawn || len(rows) == 0 && !ruled):
			ruled = true
		case len(r.cells) < solver.Columns-2, atRowsEnd && !r.has(holes+firsts[1:]+others[1:]):
			return trimmed(rows, drawn, length)
		default:
			// A list of columns may be all 1 and 2, and end in a score.
			drawn = drawn || !r.isDashes() && !listLike.MatchString(line.Text)
			rows = append(rows, r)
			if !drawn && !r.isDashes() && atRowsEnd && len(r.cells) != solver.Columns {
				return nil, 0
			}
		}
		length++
	}
	return trimmed(rows, drawn, length)
}

var listLike = regexp.MustCompile(`^[12\s,;]+([\s,;](0|-[12][012]?|[12]0))?$`)

// trimmed leaves out the rows of dashes that are borders, since another sign stands for an empty cell.
func trimmed(rows []row, drawn bool, length int) ([]row, int) {
	if !drawn {
		return nil, 0
	}
	if slices.ContainsFunc(rows, func(r row) bool { return r.has(strings.TrimPrefix(holes, dashes)) }) {
		rows = slices.DeleteFunc(rows, row.isDashes)
	}
	return rows, length
}

func readGrids(rows []row) (positions []solver.Position, err error) {
	for rows := range slices.Chunk(rows, solver.Rows) {
		for _, r := range rows {
			if len(r.cells) != solver.Columns {
				return nil, r.line.Errorf("a row of a grid has %d cells, and this has %d", solver.Columns, len(r.cells))
			}
		}
		if len(rows) != solver.Rows {
			return nil, rows[0].line.Errorf("a grid has %d rows, and this has %d", solver.Rows, len(rows))
		}
		p, err := gridOf(rows).Position()
		if err != nil {
			return nil, rows[0].line.Errorf("%w", err)
		}
		positions = append(positions, p)
	}
	return positions, nil
}

func gridOf(rows []row) (grid solver.Grid) {
	var all string
	for _, r := range rows {
		all += string(r.cells)
	}
	lead := 0
	for _, sign := range all {
		if strings.ContainsRune(others[1:], sign) {
			lead++
		} else if strings.ContainsRune(firsts[1:], sign) {
			lead--
		}
	}
	first, second := firsts, others
	if lead == 1 {
		first, second = second, first
	}
	for y, r := range rows {
		for x, sign := range r.cells {
			if strings.ContainsRune(first, sign) {
				grid[y][x] = 1
			} else if strings.ContainsRune(second, sign) {
				grid[y][x] = 2
			}
		}
	}
	return grid
}
