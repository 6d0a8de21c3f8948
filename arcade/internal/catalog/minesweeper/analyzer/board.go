package analyzer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/keycade/arcade/internal/analyze"
	"example.com/keycade/games/minesweeper"
	"example.com/keycade/games/minesweeper/solver"
)

const maxCells = 40_000

// blank is a space or an empty field that stands for a cell.
const blank = ' '

// letters is one way to write a board.
type letters struct {
	isLayout bool
	// known are the letters of cells, and empty those of a cell with no mine around it.
	known, empty string
	usage        string
}

var (
	layoutLetters = letters{
		true, "*.012345678", ".0",
		"a layout has * for a mine and . or its number for a safe cell; for a position in play, add --mines N",
	}
	positionLetters = letters{
		false, "012345678_f" + string([]rune{
			minesweeper.Closed, minesweeper.Question, minesweeper.Flag, minesweeper.WrongFlag, minesweeper.Mine, minesweeper.HitMine,
		}), "0",
		"a position has 0 to 8 for an open cell, # or _ for a closed one, F or ? for a mark and * for a known mine; for a layout, leave out --mines",
	}
)

// board is rows of one width, with a letter for each cell.
type board struct {
	rows      []string
	start     analyze.Line
	hadBlanks bool
}

func (b board) width() int { return len(b.rows[0]) }

func (b board) count(letter string) int { return strings.Count(strings.Join(b.rows, ""), letter) }

// around returns the letters of a cell and its neighbors.
func (b board) around(x, y int) (letters string) {
	for _, row := range b.rows[max(y-1, 0):min(y+2, len(b.rows))] {
		letters += row[max(x-1, 0):min(x+2, len(row))]
	}
	return letters
}

func (l letters) position(b board) solver.Position {
	position := solver.Position{Width: b.width()}
	for _, letter := range strings.Join(b.rows, "") {
		cell := solver.Closed
		switch {
		case letter == minesweeper.Mine || letter == minesweeper.HitMine:
			cell = solver.Mine
		case letter == blank:
			cell = 0
		case unicode.IsDigit(letter):
			cell = solver.Cell(letter - '0')
		}
		position.Cells = append(position.Cells, cell)
	}
	return position
}

// check holds a board to the limit, and a layout's numbers to its mines: if
// they disagree, it is a position or some other notation.
func (l letters) check(b board) error {
	if len(b.rows)*b.width() > maxCells {
		return fmt.Errorf("the board is too big: the limit is %d cells", maxCells)
	}
	if !l.isLayout || !strings.ContainsAny(strings.Join(b.rows, ""), "12345678") {
		return nil
	}
	for y, row := range b.rows {
		for x, letter := range row {
			if mines := strings.Count(b.around(x, y), "*"); letter != '*' && mines != max(int(letter-'0'), 0) {
				return b.start.Errorf("in the board that starts here, the %q at column %d, row %d should be %d: %s", letter, x+1, y+1, mines, l.usage)
			}
		}
	}
	return nil
}

// written reads a row a line, with every cell written out. Spaces only separate them.
func (l letters) written(lines []analyze.Line) (board, error) {
	b, margin := board{start: lines[0]}, 0
	for _, line := range lines {
		row, indent, err := l.row(line)
		switch {
		case err != nil:
			return b, err
		case row == "":
			return b, line.Errorf("this row is empty: %s", l.usage)
		case len(b.rows) == 0:
			margin = indent
		case indent != margin:
			return b, line.Errorf("empty cells here or on line %d put the columns out of line: %s", b.start.Number, l.usage)
		case len(row) != b.width():
			return b, line.Errorf("this row is %d wide, but the one on line %d is %d wide: write out every cell, and leave an empty line between boards",
				len(row), b.start.Number, b.width())
		}
		b.rows = append(b.rows, row)
	}
	return b, nil
}

// row also counts the empty fields before the first cell. Those between cells
// are refused, since here a blank could mean a zero, a closed cell or nothing.
func (l letters) row(line analyze.Line) (row string, indent int, err error) {
	var cells []rune
	separators := 0
	for _, letter := range line.Text {
		switch known := strings.ContainsRune(l.known, letter); {
		case known && len(cells) > 0 && separators > 1:
			return "", 0, line.Errorf("column %d is empty: %s", len(cells)+1, l.usage)
		case known:
			if len(cells) == 0 {
				indent = separators
			}
			cells, separators = append(cells, letter), 0
		case letter == ',' || letter == ';':
			separators++
		case !unicode.IsSpace(letter) && !strings.ContainsRune(`|"'[]`, letter):
			return "", 0, line.Errorf("%q in column %d is not a cell: %s", letter, len(cells)+1, l.usage)
		}
	}
	return string(cells), indent, nil
}

// sparse reads a board that leaves its empty cells blank, and so has no letter for them.
func (l letters) sparse(lines []analyze.Line) (b board, ok bool, err error) {
	b = board{start: lines[0], hadBlanks: true}
	for _, line := range lines {
		row, ok := fields(line.Text)
		if !ok || strings.ContainsAny(row, l.empty) || strings.Trim(row, l.known+" ") != "" {
			return b, false, nil
		}
		b.rows = append(b.rows, row)
	}
	all := strings.Join(b.rows, "")
	if !strings.Contains(all, " ") {
		return b, false, nil
	}
	widest := len(slices.MaxFunc(b.rows, func(a, b string) int { return len(a) - len(b) }))
	if l.isLayout && strings.Trim(all, "* ") == "" {
		// With mines alone, nothing tells a margin from a safe cell, or where a row was cut short.
		if i := slices.IndexFunc(b.rows, func(row string) bool { return len(row) < widest }); i >= 0 {
			return b, false, lines[i].Errorf("this row is %d wide with its blanks, but another is %d wide: write . for each safe cell", len(b.rows[i]), widest)
		}
		return b, strings.Contains(all, "*"), nil
	}
	if widest*len(b.rows) > 2*maxCells {
		return b, false, nil
	}
	for i, row := range b.rows {
		b.rows[i] = row + strings.Repeat(" ", widest-len(row))
	}
	if !strings.ContainsAny(lines[0].Text, delimiters) {
		b.rows = unspaced(b.rows)
	}
	// Four quarter turns bring each edge to the top.
	for range 4 {
		b.rows = quarterTurn(withoutTopMargin(b.rows))
	}
	b.hadBlanks = b.count(" ") > 0
	for y, row := range b.rows {
		for x, letter := range row {
			if letter == blank && !allOpen(b.around(x, y)) {
				return b, false, nil
			}
		}
	}
	return b, len(b.rows) > 0, nil
}

// allOpen tells whether cells can lie beside a zero, which opens all its neighbors.
func allOpen(cells string) bool { return strings.Trim(cells, " 12345678") == "" }

const delimiters = ",;\t|"

// fields returns a table's row with one letter for each field, and any other line as it is.
func fields(text string) (row string, ok bool) {
	at := strings.IndexAny(text, delimiters)
	if at < 0 {
		return text, true
	}
	delimiter := text[at : at+1]
	if delimiter == "|" {
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
		if !strings.Contains(text, "|") {
			return text, true // Only a frame.
		}
	}
	var cells []byte
	for field := range strings.SplitSeq(text, delimiter) {
		if field = strings.Trim(field, ` "'`); len(field) > 1 {
			return "", false
		}
		cells = append(cells, (field + " ")[0])
	}
	return string(cells), true
}

// unspaced drops every other column, if those only keep several others apart.
func unspaced(rows []string) []string {
	var columns [2][]string
	for x, column := range transposed(rows) {
		columns[x%2] = append(columns[x%2], column)
	}
	for parity, spaces := range columns {
		if cells := columns[1-parity]; len(cells) > 1 && strings.TrimSpace(strings.Join(spaces, "")) == "" {
			return transposed(cells)
		}
	}
	return rows
}

// withoutTopMargin drops the blank rows at the top, if they cannot be zeros.
func withoutTopMargin(rows []string) []string {
	first := slices.IndexFunc(rows, func(row string) bool { return strings.TrimSpace(row) != "" })
	if first < 0 {
		return nil
	}
	if allOpen(rows[first]) {
		return rows
	}
	return rows[first:]
}

func quarterTurn(rows []string) []string {
	turned := transposed(rows)
	slices.Reverse(turned)
	return turned
}

func transposed(rows []string) []string {
	if len(rows) == 0 {
		return nil
	}
	columns := make([]string, len(rows[0]))
	for x := range columns {
		column := make([]byte, len(rows))
		for y, row := range rows {
			column[y] = row[x]
		}
		columns[x] = string(column)
	}
	return columns
}
