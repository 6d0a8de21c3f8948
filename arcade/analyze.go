package arcade

import (
	"maps"
	"slices"

	"github.com/alecthomas/kong"

	"example.com/keycade/arcade/internal/catalog"
)

// AnalyzeCommands returns the subcommands of `keycade analyze`: one for each
// game that has a solver. Each has a Run method that takes a context.
func AnalyzeCommands() (commands kong.Plugins) {
	tools := catalog.Analyzers()
	for _, name := range slices.Sorted(maps.Keys(tools)) {
		commands = append(commands, tools[name].Plugin(name))
	}
	return commands
}
