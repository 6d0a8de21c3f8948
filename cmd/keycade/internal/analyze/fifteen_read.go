package analyze

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/keycade/games/fifteen/solver"
)

// fifteenComment needs its space, so that a label "#1" or a spreadsheet's "#REF!"
// does not hide a board. A Markdown fence is a comment too.
var fifteenComment = regexp.MustCompile("(#+(\\s|$)|^```).*")

// readFifteenBoards checks every board, so that a mistake is reported before any long work.
func readFifteenBoards(lines []line) ([][]int, error) {
	var boards [][]int
	rest := slices.DeleteFunc(slices.Clone(lines), isFifteenDecoration)
	for len(rest) > 1 && isFifteenHeading(rest[0]) {
		rest = rest[1:]
	}
	for len(rest) > 0 {
		tiles, used, err := readFifteenBoard(rest)
		if err != nil {
			return nil, err
		}
		if gap := slices.Index(tiles, len(tiles)); gap >= 0 {
			tiles[gap] = 0
		}
		if err := solver.Check(tiles); err != nil && !errors.Is(err, solver.ErrUnsolvable) {
			if used > 1 {
				return nil, rest[0].errorf("in the grid that starts here, %w", err)
			}
			return nil, rest[0].errorf("%w", err)
		}
		boards, rest = append(boards, tiles), rest[used:]
	}
	if len(boards) == 0 {
		return nil, errors.New("there is no board in the input: write one such as 1 2 3 4 5 6 7 _ 8")
	}
	return boards, nil
}

// readFifteenBoard reads one line, or a grid if that line is as short as a row.
func readFifteenBoard(lines []line) (tiles []int, used int, err error) {
	tiles, err = readFifteenTiles(lines[0])
	side := len(tiles)
	if err != nil || side < 3 || side > 5 {
		return tiles, 1, err
	}
	for _, l := range lines[1:min(side, len(lines))] {
		row, err := readFifteenTiles(l)
		if err != nil {
			return nil, 0, err
		}
		if len(row) != side {
			return nil, 0, l.errorf("a row of %d, but the grid that starts on line %d has rows of %d: write every cell, with _ for the gap",
				len(row), lines[0].number, side)
		}
		tiles = append(tiles, row...)
	}
	if len(lines) < side {
		return nil, 0, lines[0].errorf("the grid that starts here has only %d of its %d rows", len(lines), side)
	}
	return tiles, side, nil
}

func readFifteenTiles(l line) ([]int, error) {
	var tiles []int
	for _, word := range fifteenCells(l.text) {
		tile, ok := fifteenTile(word)
		if !ok {
			return nil, l.errorf(`%.20q is not a tile: use numbers, 0, _ or . for the gap, and "# " before a comment`, word)
		}
		tiles = append(tiles, tile)
	}
	return tiles, nil
}

func fifteenTile(word string) (tile int, ok bool) {
	if strings.Trim(word, "_") == "" || word == "." || word == ".." {
		return 0, true
	}
	number, err := strconv.ParseUint(strings.TrimSuffix(word, ".0"), 10, 16)
	return int(number), err == nil
}

// fifteenCells returns the words of a line that stand for cells. In a table
// with other columns, such as a name, they are those of the column with the board.
func fifteenCells(text string) []string {
	text = fifteenComment.ReplaceAllString(width.Fold.String(text), "")
	words := fifteenWords(text)
	if len(words) == 1 && len(words[0]) == 9 && strings.Trim(words[0], "0123456789_.") == "" {
		return strings.Split(words[0], "")
	}
	if count := len(words); count == countFifteenTiles(words) && (count <= 9 || count == 16 || count == 25) {
		return words
	}
	for _, separator := range "\t;|,:" {
		table := csv.NewReader(strings.NewReader(text))
		table.Comma, table.LazyQuotes = separator, true
		fields, err := table.Read()
		fields = slices.DeleteFunc(fields, func(field string) bool { return countFifteenTiles(fifteenWords(field)) <= 1 })
		if err == nil && len(fields) == 1 {
			if column := fifteenWords(fields[0]); len(column) >= 9 && len(column) < len(words) {
				return column
			}
		}
	}
	return words
}

func fifteenWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		boxDrawing := r >= '─' && r <= '╿'
		return unicode.IsSpace(r) || boxDrawing || strings.ContainsRune(`,;|/()[]{}"'、`, r)
	})
}

func countFifteenTiles(words []string) int {
	count := 0
	for _, word := range words {
		if _, ok := fifteenTile(word); ok {
			count++
		}
	}
	return count
}

// isFifteenDecoration knows blank lines, comments, a table's rules and captions such as "Board 2:".
func isFifteenDecoration(l line) bool {
	text := strings.Join(fifteenCells(l.text), "")
	return strings.Trim(text, "+-=:") == "" || strings.HasSuffix(text, ":") && isFifteenHeading(l)
}

// isFifteenHeading knows a line of mostly words. A board with a slip in it is mostly numbers.
func isFifteenHeading(l line) bool {
	words := fifteenCells(l.text)
	return 2*countFifteenTiles(words) <= len(words) && strings.ContainsFunc(l.text, unicode.IsLetter)
}
