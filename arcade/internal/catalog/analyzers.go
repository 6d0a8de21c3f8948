package catalog

import (
	"example.com/keycade/arcade/internal/analyze"
	fifteen "example.com/keycade/arcade/internal/catalog/fifteen/analyzer"
	mastermind "example.com/keycade/arcade/internal/catalog/mastermind/analyzer"
	minesweeper "example.com/keycade/arcade/internal/catalog/minesweeper/analyzer"
)

// Analyzers returns the subcommands of `keycade analyze`, by game name.
func Analyzers() map[string]analyze.Tool {
	return map[string]analyze.Tool{"fifteen": fifteen.Tool, "mastermind": mastermind.Tool, "minesweeper": minesweeper.Tool}
}
