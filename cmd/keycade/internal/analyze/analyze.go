// Package analyze is `keycade analyze`: the coaches' solvers, for positions
// that people bring themselves.
package analyze

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/charmbracelet/x/term"
)

// Command holds one subcommand a game, for kong.
type Command struct {
	Fifteen     fifteenCommand     `cmd:"" help:"Solve sliding puzzles in the fewest moves."`
	Minesweeper minesweeperCommand `cmd:"" help:"Give the 3BV of a layout, or the chance of a mine in each cell of a position."`
	Mastermind  mastermindCommand  `cmd:"" help:"Count the codes that fit some answers, and suggest a guess."`
}

// console is what every subcommand embeds, after its own arguments.
type console struct {
	File string `arg:"" optional:"" help:"The file to read. Without one, or with -, standard input."`
	JSON bool   `help:"Answer in JSON, one object a line."`

	// Unset streams are those of the process.
	stdin          io.Reader
	stdout, stderr io.Writer
}

func (c *console) in() io.Reader   { return cmp.Or[io.Reader](c.stdin, os.Stdin) }
func (c *console) out() io.Writer  { return cmp.Or[io.Writer](c.stdout, os.Stdout) }
func (c *console) note() io.Writer { return cmp.Or[io.Writer](c.stderr, os.Stderr) }

// answer prints one result: as its String, or as JSON if that was asked for.
func (c *console) answer(result fmt.Stringer) error {
	if c.JSON {
		return json.NewEncoder(c.out()).Encode(result)
	}
	_, err := fmt.Fprintln(c.out(), result)
	return err
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}
