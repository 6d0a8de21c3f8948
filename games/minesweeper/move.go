package minesweeper

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/keycade/games/minesweeper/internal/grid"
)

// verb is the first word of a stored move.
type verb string

const (
	open   verb = "open"
	flag   verb = "flag"
	unflag verb = "unflag"
	chord  verb = "chord"
)

var verbs = map[string]verb{
	"open": open, "o": open, "reveal": open, "dig": open,
	"flag": flag, "f": flag, "mark": flag, "m": flag,
	"unflag": unflag, "unmark": unflag,
	"chord": chord, "c": chord,
}

// click is a player's move.
type click struct {
	verb verb
	x, y int
}

func (c click) String() string { return fmt.Sprintf("%s %d %d", c.verb, c.x, c.y) }

// Parse implements games.Rules.
func (rules) Parse(words []string) (string, error) {
	move, err := parseClick(words)
	if err != nil {
		return "", err
	}
	return move.String(), nil
}

func parseClick(words []string) (click, error) {
	const usage = "use open, flag, unflag or chord with a column and a row, such as open 3 4"
	if len(words) == 0 {
		return click{}, errors.New("no move given: " + usage)
	}
	action, ok := verbs[words[0]]
	if !ok {
		return click{}, fmt.Errorf("%.20q is not a move: %s", words[0], usage)
	}
	if len(words) != 3 {
		return click{}, fmt.Errorf("%s takes a column and a row, such as %[1]s 3 4", action)
	}
	x, err := coordinate(words[1], "column")
	if err != nil {
		return click{}, err
	}
	y, err := coordinate(words[2], "row")
	return click{action, x, y}, err
}

func coordinate(word, what string) (int, error) {
	n, err := strconv.Atoi(word)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%s %.20s is off the board: count from 1", what, word)
	case err != nil:
		return 0, fmt.Errorf("%.20q is not a %s: use a whole number, counting from 1", word, what)
	}
	return n, nil
}

// readClick reads a stored move, and finds its cell on a board.
func readClick(move string, board grid.Grid) (verb, int, error) {
	c, err := parseClick(strings.Fields(move))
	switch {
	case err != nil:
		return "", 0, err
	case c.x < 1 || c.x > board.Width:
		return "", 0, fmt.Errorf("column %d is off the board: use 1 to %d", c.x, board.Width)
	case c.y < 1 || c.y > board.Height:
		return "", 0, fmt.Errorf("row %d is off the board: use 1 to %d", c.y, board.Height)
	}
	return c.verb, board.At(c.x, c.y), nil
}

// place names a cell in a message.
func place(board grid.Grid, cell int) string {
	x, y := board.XY(cell)
	return fmt.Sprintf("column %d, row %d", x, y)
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
