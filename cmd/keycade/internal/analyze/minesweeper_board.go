package analyze

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/keycade/games/minesweeper"
	"example.com/keycade/games/minesweeper/solver"
)

const minesweeperMaxCells = 40_000

// minesweeperLetters is one way to write a board.
type minesweeperLetters struct {
	cells map[rune]solver.Cell
	usage string
}

var (
	minesweeperLayout = minesweeperLetters{
		map[rune]solver.Cell{'*': solver.Mine, '.': solver.Closed},
		"a layout has * for a mine and . for a safe cell; for a position in play, add --mines N",
	}
	minesweeperPosition = minesweeperLetters{
		map[rune]solver.Cell{
			'0': 0, '1': 1, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8,
			minesweeper.Closed: solver.Closed, minesweeper.Question: solver.Closed,
			minesweeper.Flag: solver.Closed, 'f': solver.Closed, minesweeper.WrongFlag: solver.Closed,
			minesweeper.Mine: solver.Mine, minesweeper.HitMine: solver.Mine,
		},
		"a position has 0 to 8 for an open cell, # for a closed one, F or ? for a mark and * for a known mine; for a layout, leave out --mines",
	}
)

// board reads a row a line, or the rows of a JSON answer.
func (l minesweeperLetters) board(lines []line) (solver.Position, error) {
	var board solver.Position
	var first line
	var margin int
	for _, ln := range minesweeperRows(lines) {
		row, indent, err := l.row(ln)
		switch {
		case err != nil:
			return board, err
		case len(row) == 0:
			continue
		case board.Width == 0:
			board.Width, first, margin = len(row), ln, indent
		case indent != margin:
			return board, ln.errorf("empty cells here or on line %d put the columns out of line: %s", first.number, l.usage)
		case len(row) != board.Width:
			return board, ln.errorf("this row is %d wide, but the one on line %d is %d wide: give one board, with every cell written out",
				len(row), first.number, board.Width)
		}
		if board.Cells = append(board.Cells, row...); len(board.Cells) > minesweeperMaxCells {
			return board, fmt.Errorf("the board is too big: the limit is %d cells", minesweeperMaxCells)
		}
	}
	if board.Width == 0 {
		return board, errors.New("the input holds no board: " + l.usage)
	}
	return board, nil
}

// row also counts the empty fields before the first cell. Those between cells
// are refused, since a blank could mean a zero, a closed cell or nothing.
func (l minesweeperLetters) row(ln line) (row []solver.Cell, indent int, err error) {
	text := strings.TrimSpace(ln.text)
	if strings.HasPrefix(text, "```") || strings.HasPrefix(text, "sep=") {
		return nil, 0, nil
	}
	separators := 0
	for _, letter := range strings.ReplaceAll(text, "…", "...") {
		cell, known := l.cells[letter]
		switch {
		case known && len(row) > 0 && separators > 1:
			return nil, 0, ln.errorf("column %d is empty: %s", len(row)+1, l.usage)
		case known:
			if len(row) == 0 {
				indent = separators
			}
			row, separators = append(row, cell), 0
		case letter == ',' || letter == ';':
			separators++
		case !unicode.IsSpace(letter) && !strings.ContainsRune(`|"'[]`, letter):
			return nil, 0, ln.errorf("%q in column %d is not a cell: %s", letter, len(row)+1, l.usage)
		}
	}
	return row, indent, nil
}

// minesweeperRows unwraps what line mode prints with --json: an answer, its board or its cells.
func minesweeperRows(lines []line) []line {
	var text []byte
	for _, ln := range lines {
		text = append(text, ln.text...)
	}
	var answer struct {
		minesweeper.View
		Board minesweeper.View `json:"board"`
	}
	if json.Unmarshal(text, &answer) != nil && json.Unmarshal(text, &answer.Cells) != nil {
		return lines
	}
	var rows []line
	for i, row := range slices.Concat(answer.Cells, answer.Board.Cells) {
		rows = append(rows, line{i + 1, row})
	}
	return rows
}
