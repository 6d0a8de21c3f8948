package arcade

import (
	"github.com/alecthomas/kong"

	"example.com/keycade/arcade/internal/catalog"
)

// AnalyzeCommands returns the subcommands of `keycade analyze`: one for each
// game that has a solver. Each has a Run method that takes a context.
func AnalyzeCommands() (commands kong.Plugins) {
	for _, game := range catalog.All() {
		if game.Analyzer.New != nil {
			commands = append(commands, game.Analyzer.Plugin(game.Rules.Name))
		}
	}
	return commands
}
