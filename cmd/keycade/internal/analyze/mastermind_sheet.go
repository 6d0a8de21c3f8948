package analyze

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/keycade/games/mastermind/solver"
)

const mastermindMaxClues = 100

// mastermindSheet is the guesses that someone wrote down, and the line of each.
type mastermindSheet struct {
	level solver.Level
	clues []solver.Clue
	lines []line
	mastermindHeading
}

// mastermindHeading is what a table's first row says about its columns.
type mastermindHeading struct {
	nearFirst bool
	// separator is 0 unless each of the three columns has a cell of its own.
	separator          rune
	width              int
	guess, exact, near int
}

// The two counts of an answer, under the names that players give them.
var (
	mastermindExactWords = []string{"exact", "e", "black", "blacks", "b", "bull", "bulls"}
	mastermindNearWords  = []string{"near", "n", "white", "whites", "w", "cow", "cows"}
	mastermindIdleWords  = []string{"guess", "and", "peg", "pegs"}
)

var (
	// A bullet, or a label such as "3.", "#3" or "Guess 3:".
	mastermindRowLabel = regexp.MustCompile(`^\s*(?:[-*•]|(?:guess\s*)?(?:\d{1,2}[.):]|#\d{1,2}:?))\s`)
	// A comment or a code fence. "#REF!,1,0" is neither, and must not vanish.
	mastermindAside = regexp.MustCompile(`#+\s.*|#\D*$|^\s*\x60{3}.*`)
	// A minus sign or a decimal point stays with its number, to be refused with it.
	mastermindToken = regexp.MustCompile(`(?:^|[\s,;=:(])-\d+|\d+(?:\.\d+)?|[^\s\d,;:=|/"'“”‘’()\[\]<>→.*–—-]+`)
	// Spreadsheets may write a whole number as 1.0.
	mastermindZeroDecimals = regexp.MustCompile(`\.0+$`)
)

func readMastermindSheet(level solver.Level, lines []line) (mastermindSheet, error) {
	sheet := mastermindSheet{level: level}
	var title *line
	for _, l := range lines {
		tokens := mastermindTokens(sheet.pickColumns(l.text))
		if len(tokens) == 0 {
			continue
		}
		if len(sheet.clues) == 0 && !strings.ContainsAny(strings.Join(tokens, ""), "0123456789") {
			if !sheet.readHeading(l.text) && title == nil {
				title = &l
			}
			continue
		}
		clue, err := sheet.readClue(tokens)
		if err != nil {
			return sheet, l.errorf("%w", err)
		}
		if len(sheet.clues) == mastermindMaxClues {
			return sheet, l.errorf("that is over %d guesses: give one match at a time", mastermindMaxClues)
		}
		sheet.clues, sheet.lines = append(sheet.clues, clue), append(sheet.lines, l)
	}
	// Words above the guesses are a title, but words alone are no position.
	if title != nil && len(sheet.clues) == 0 {
		return sheet, title.errorf("%w", sheet.malformed(fmt.Sprintf("%.40q is not a guess", title.text)))
	}
	return sheet, nil
}

func mastermindTokens(text string) []string {
	text = mastermindAside.ReplaceAllString(strings.ToLower(norm.NFKC.String(text)), "")
	text = mastermindRowLabel.ReplaceAllString(strings.ReplaceAll(text, "−", "-"), "")
	tokens := mastermindToken.FindAllString(text, -1)
	for i, token := range tokens {
		tokens[i] = mastermindZeroDecimals.ReplaceAllString(strings.TrimLeft(token, " \t,;=:("), "")
	}
	return tokens
}

// readHeading tells whether a line names both counts, and notes where they stand.
func (h *mastermindHeading) readHeading(text string) bool {
	column := func(cells []string, names ...string) int {
		return slices.IndexFunc(cells, func(cell string) bool {
			return slices.ContainsFunc(mastermindTokens(cell), func(word string) bool { return slices.Contains(names, word) })
		})
	}
	words := mastermindTokens(text)
	exact, near := column(words, mastermindExactWords...), column(words, mastermindNearWords...)
	if exact < 0 || near < 0 {
		return false
	}
	*h = mastermindHeading{nearFirst: near < exact}
	for _, separator := range ",;\t|" {
		cells := mastermindCells(text, separator)
		guess, exact, near := column(cells, "guess"), column(cells, mastermindExactWords...), column(cells, mastermindNearWords...)
		if min(guess, exact, near) >= 0 && guess != exact && guess != near && exact != near {
			*h = mastermindHeading{h.nearFirst, separator, len(cells), guess, exact, near}
		}
	}
	return true
}

// pickColumns keeps the three cells that matter of a row that fits the heading.
func (h mastermindHeading) pickColumns(text string) string {
	if h.separator == 0 {
		return text
	}
	cells := mastermindCells(text, h.separator)
	if len(cells) != h.width {
		return text
	}
	return strings.Join([]string{cells[h.guess], cells[min(h.exact, h.near)], cells[max(h.exact, h.near)]}, ",")
}

func mastermindCells(text string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = separator, true
	// A line that is no row of cells is read as plain text instead.
	cells, _ := reader.Read()
	return cells
}

func (s *mastermindSheet) readClue(tokens []string) (solver.Clue, error) {
	var numbers []string
	// labels holds, for each count that is named, whether it is the near one.
	var labels []bool
	for _, token := range tokens {
		isNear := slices.Contains(mastermindNearWords, token)
		switch {
		case strings.Trim(token, "0123456789") == "":
			numbers = append(numbers, token)
		case isNear || slices.Contains(mastermindExactWords, token):
			labels = append(labels, isNear)
		case !slices.Contains(mastermindIdleWords, token):
			return solver.Clue{}, s.malformed(fmt.Sprintf("%.20q is not a color or a count", token))
		}
	}
	guess, counts := s.splitGuess(numbers)
	if len(labels) == 0 {
		labels = []bool{s.nearFirst, !s.nearFirst}
	}
	if len(labels) != len(counts) || len(counts) > 2 || (len(counts) == 2 && labels[0] == labels[1]) {
		return solver.Clue{}, s.malformed("this is not a guess and two counts")
	}
	if err := s.level.CheckGuess(guess); err != nil {
		return solver.Clue{}, err
	}
	clue := solver.Clue{Guess: guess}
	for i, text := range counts {
		count, err := strconv.Atoi(text)
		switch {
		case err != nil:
			return clue, errors.New("a count is far more than there are pegs")
		case labels[i]:
			clue.Near = count
		default:
			clue.Exact = count
		}
	}
	return clue, nil
}

// splitGuess parts a line's numbers into the guess, whose pegs may be written
// together or apart, and what follows it.
func (s *mastermindSheet) splitGuess(numbers []string) (guess string, rest []string) {
	pegs := s.level.Pegs
	if len(numbers) > 1 && len(numbers[0]) < 3 && len(numbers[1]) == pegs {
		numbers = numbers[1:] // a column of row numbers
	}
	width := min(1, len(numbers))
	if width == 1 && len(numbers[0]) == 1 {
		width = min(pegs, len(numbers))
	}
	return strings.Join(numbers[:width], ""), numbers[width:]
}

func (s *mastermindSheet) malformed(cause string) error {
	return fmt.Errorf("%s: write the guess, its exact count and its near count, as in %s 1 0", cause, "11223"[:s.level.Pegs])
}
