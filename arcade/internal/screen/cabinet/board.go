// Package cabinet is the frame that all game screens share: the timer, the
// questions, the coach, the end of a match, races, watching and replays.
//
// A game adds only a [Board], in a folder below this one. A board sees a view,
// never a match, and turns keys and clicks into the texts of moves.
package cabinet

import (
	"time"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
)

// Game is how one game looks.
type Game struct {
	// Name is that of the game's rules.
	Name  string
	Color theme.Style
	// Tagline is a few words for a menu, and Blurb a few sentences.
	Tagline, Blurb string
	// Rules and Controls are in the form that [ui.NewReader] reads.
	Rules, Controls string
	// Keys are the few controls that stand beside the board, if there is room.
	Keys []Figure
	// Emblem draws a small picture, [EmblemWidth] by [EmblemHeight].
	Emblem   func(c ui.Canvas)
	NewBoard func() Board
	// Won and Lost are the words on the end screen, in Latin letters.
	Won, Lost string
	// PracticeMoves turn a match into practice, so the frame asks first.
	PracticeMoves []string
	// ForChildren leaves out the clock, the questions about names and the bell.
	ForChildren bool
}

// The size of an emblem, in cells.
const (
	EmblemWidth  = 22
	EmblemHeight = 6
)

// Help returns the game's help page.
func (g Game) Help() string {
	common := "n\tstart a new match\n"
	if !g.ForChildren {
		common += "i\task the coach for a hint; the match becomes practice\n"
	}
	return g.Blurb + "\n\n# Controls\n" + g.Controls + "\n" + common +
		"w\tlet others watch, or stop them\nEsc, q\tleave; the match is saved at every move\n" +
		"\nh, j, k and l are arrows too. Every button can be clicked or tapped.\n\n" + g.Rules
}

// Board draws one match and reads the player's keys. It keeps what is not a
// move: a cursor, a half-built guess, an animation.
type Board interface {
	// Show gives the board the match as it now stands. It is called first.
	Show(scene Scene)
	// Update returns the move that an event makes, or "".
	Update(app *ui.App, event ui.Event) (move string)
	// Size returns how much of room the board would use.
	Size(room ui.Canvas) (width, height int)
	// Draw draws the board on a canvas of that size.
	Draw(c ui.Canvas)
	// Buttons are the board's keys for the footer.
	Buttons() []ui.Button
	// Figures are the counts that stand beside the clock.
	Figures() []Figure
	// Prompt says in a few words what to do or how to read the board, or nothing.
	Prompt() string
}

// What only some boards do is an optional interface.
type (
	// Actor takes its time to act out moves, and the end screen waits for it.
	Actor interface{ Acting() bool }

	// Rater has figures for the end screen that depend on the time taken.
	Rater interface {
		Rate(took time.Duration) []Figure
	}

	// Announcer has its own words for the end of a match.
	Announcer interface {
		// Announce returns a line that says who won, and that player's color.
		Announce() (text string, color theme.Style)
	}
)

// Scene is all that a board may know.
type Scene struct {
	View   games.View
	Status games.Status
	// Seats are those that this keyboard plays: none for a watcher or a replay.
	Seats []games.Seat
	// Replay is set when the next scene may be from any point of the match.
	Replay bool
	// LastMove is the move that a watcher or a replay has just seen made.
	LastMove string
	// Marks is what the coach points at, and Suggestion its move.
	Marks      games.Marks
	Suggestion string
	OffersUndo bool
	Options
	Now   time.Time
	Still bool
}

// Playable tells whether the board should take moves.
func (s Scene) Playable() bool { return len(s.Seats) > 0 && !s.Status.Over }

// Options are the player's settings that boards follow.
type Options struct {
	// NoQuestionMarks makes a mark go from flag straight to nothing.
	NoQuestionMarks bool
	// ArrowsMoveGap makes an arrow move the gap, not the tile.
	ArrowsMoveGap bool
}

// Figure is a number with its name.
type Figure struct{ Label, Value string }

// KeyGuard is how long keys are ignored after a change of turn and on an end
// screen, so that a held key does not play on.
const KeyGuard = 500 * time.Millisecond
