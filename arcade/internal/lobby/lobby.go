// Package lobby is everything on screen around the matches: the menu, daily
// challenges, tables, the hall of fame, statistics, the account and settings.
package lobby

import (
	"example.com/keycade/arcade/internal/cabinet"
	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/term"
	"example.com/keycade/arcade/internal/theme"
	"example.com/keycade/arcade/internal/ui"
)

// Start says which screen opens over the menu. The zero Start opens none.
type Start struct {
	Sitting *play.Sitting
	Table   *play.Table
	Replay  *play.Replay
	// Review shows Replay with the coach's remarks.
	Review bool
	// Recover asks for a link or recovery code.
	Recover bool
}

// New returns the model of a visit's screens. Close it once its program has ended.
func New(visit *play.Visit, terminal theme.Terminal, start Start) *ui.App {
	var row cabinet.Row
	for _, game := range visit.Service().Games() {
		row.Games = append(row.Games, catalog.Cabinet(game))
	}
	look := ui.Look{Theme: theme.For(terminal, theme.Settings{}), Mouse: terminal.Mouse, Bell: true}
	config := ui.Config{Look: look, Wake: visit.Wake(), Ring: term.Bell, Now: visit.Service().Now}
	app := ui.NewApp(visit.Context(), config, ui.NewReader("Keycade", "Welcome."))
	if start.Sitting != nil {
		app.Push(row.Match(start.Sitting))
	}
	return app
}
