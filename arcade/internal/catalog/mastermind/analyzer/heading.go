package analyzer

import (
	"encoding/csv"
	"errors"
	"slices"
	"strings"
)

// heading is what a table's first row says about its columns.
type heading struct {
	nearFirst bool
	// separator is 0 unless each of the three columns has a cell of its own.
	separator          rune
	width              int
	guess, exact, near int
}

var guessWords = []string{"guess", "guesses", "code", "try", "attempt"}

// readHeading tells whether a line names the counts, and notes where they
// stand. A heading that does not tell the two apart is an error.
func (s *sheet) readHeading(text string) (bool, error) {
	words := tokenize(text)
	s.chinese = s.chinese || slices.Contains(words, "a") && slices.Contains(words, "b")
	column := func(cells []string, is func(word string) bool) int {
		return slices.IndexFunc(cells, func(cell string) bool { return slices.ContainsFunc(tokenize(cell), is) })
	}
	isGuess := func(word string) bool { return slices.Contains(guessWords, word) }
	isExact := func(word string) bool { return s.kind(word) == exact }
	isNear := func(word string) bool { return s.kind(word) == near }

	named := min(column(words, isExact), column(words, isNear)) >= 0
	if named {
		s.heading = heading{nearFirst: column(words, isNear) < column(words, isExact)}
	}
	for _, separator := range ",;\t| " {
		cells := splitCells(text, separator)
		g, e, n := column(cells, isGuess), column(cells, isExact), column(cells, isNear)
		switch {
		case min(g, e, n) >= 0 && g != e && g != n && e != n && separator != ' ':
			s.heading = heading{n < e, separator, len(cells), g, e, n}
		case !named && g >= 0 && len(slices.DeleteFunc(cells, func(cell string) bool { return len(tokenize(cell)) == 0 })) >= 3 &&
			(separator != ' ' || g == 0 && len(cells) == 3):
			return false, errors.New("this heading does not tell which count is which: name them exact and near")
		}
	}
	return named, nil
}

// pickColumns keeps the three cells that matter of a row that fits the heading.
func (h heading) pickColumns(text string) string {
	if h.separator == 0 {
		return text
	}
	cells := splitCells(text, h.separator)
	if len(cells) != h.width {
		return text
	}
	return strings.Join([]string{cells[h.guess], cells[min(h.exact, h.near)], cells[max(h.exact, h.near)]}, ",")
}

func splitCells(text string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = separator, true
	// A line that is no row of cells is read as plain text instead.
	cells, _ := reader.Read()
	return cells
}
