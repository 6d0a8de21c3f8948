// Package analyzetest runs a game's subcommand of `keycade analyze`, flags and all.
package analyzetest

import (
	"io"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"example.com/keycade/arcade/internal/analyze"
)

// Run gives a tool its arguments and its standard input, and returns its standard output.
func Run(t *testing.T, tool analyze.Tool, input string, args ...string) (string, error) {
	t.Helper()
	command := tool.New()
	if _, err := kong.Must(command).Parse(args); err != nil {
		return "", err
	}
	var stdout strings.Builder
	command.Redirect(strings.NewReader(input), &stdout, io.Discard)
	err := command.Run(t.Context())
	return stdout.String(), err
}
