// Package command serves `ssh host COMMAND`: the arcade in plain lines, for screen readers, scripts and bots.
package command

import (
	"fmt"

	"example.com/keycade/arcade/internal/gate"
	"example.com/keycade/arcade/internal/play"
)

// Opening is the screen that a command asked for. The zero value is the menu.
type Opening struct {
	Sitting *play.Sitting
	Table   *play.Table
	Replay  *play.Replay
	// Review asks for Replay with the coach's remarks.
	Review bool
	// Recover asks for the screen that takes a recovery code.
	Recover bool
}

// Run serves a session's command. If the command asks for a screen and screens is true,
// it returns what to open instead, for the caller to show.
//
// It calls visit at most once, and leaves closing the visit to the caller.
func Run(visit func(play.Mode) *play.Visit, session *gate.Session, screens bool) (status int, open *Opening) {
	if screens && session.Command == "" {
		visit(play.OnScreen)
		return 0, &Opening{}
	}
	_, _ = fmt.Fprintln(session.Stderr(), "unknown command")
	return 2, nil
}
