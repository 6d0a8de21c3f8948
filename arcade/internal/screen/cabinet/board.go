// Package cabinet is the frame that all game screens share: the timer, the
// questions, the coach, the end of a match, races, watching and replays.
//
// A game adds only a [Board], in its folder of the catalog. A board sees a view,
// never a match, and turns keys and clicks into the texts of moves.
package cabinet

import (
	"cmp"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// Game is how one game looks.
type Game struct {
	// Name and Coached are filled in from the rest of the game's descriptor.
	Name    string
	Coached bool
	Color   theme.Style
	// Tagline is a few words for a menu, and Blurb a few sentences.
	Tagline, Blurb text.ID
	// Rules and Controls are in the form that [ui.NewReader] reads. Controls and
	// Keys name a key by its action, as in {open}, so that they show the player's own.
	Rules, Controls text.ID
	// Leave is what the help says of Esc, in a game where that does more than leave. It may be empty.
	Leave text.ID
	// Keys are the few controls that stand beside the board, if there is room.
	// They are a line each: a key, a tab and what it does.
	Keys text.ID
	// Emblem draws a small picture, [EmblemWidth] by [EmblemHeight].
	Emblem   func(c ui.Canvas)
	NewBoard func() Board
	// Custom is for a game whose players make up variants. It may be nil.
	Custom *CustomBoard
	// Won and Lost are the words on the end screen.
	Won, Lost text.ID
	// PracticeMoves turn a match into practice, so the frame asks first.
	PracticeMoves []string
	// MoveKeys are the digits and lower-case letters that are moves. The board gets
	// them as typed, whatever else they mean and whatever keys the player has chosen.
	MoveKeys string

	keymap Keymap
}

// Digits is for [Game.MoveKeys].
const Digits = "0123456789"

// The size of an emblem, in cells.
const (
	EmblemWidth  = 22
	EmblemHeight = 6
)

// Help returns the game's help page.
func (g Game) Help(l *text.Language) string {
	keys := g.keymap.arguments(l)
	hint, others := l.T("board.help_hint", keys...), l.T("board.help_usual")
	if !g.Coached {
		hint = ""
	}
	if g.keymap.own {
		others = l.T("board.help_own")
	} else if len(g.keymap.chosen) > 0 {
		others = ""
	}
	return l.T("board.help", append(keys, text.Arg("blurb", l.T(g.Blurb)), text.Arg("controls", g.ControlsIn(l)),
		text.Arg("hint_line", hint), text.Arg("leaving", l.T(cmp.Or(g.Leave, "board.help_leave"))),
		text.Arg("others", others), text.Arg("rules", l.T(g.Rules)))...)
}

// ControlsIn words the game's Controls.
func (g Game) ControlsIn(l *text.Language) string { return g.keymap.word(l, g.Controls) }

// KeyList returns the game's Keys, each as the label of what it does.
func (g Game) KeyList(l *text.Language) []Figure { return g.keymap.list(l, g.Keys) }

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

	// Patcher is cheap to move a cursor over.
	Patcher interface {
		// Changed returns the lines of the board that the last Update changed, if that made no move
		// and left all else as it was: size, zones, buttons, figures and prompt. Otherwise it returns none.
		Changed() (top, bottom int)
	}

	// Canceler can hold a move that is half made. Esc drops that, and leaves only if Cancel returns false.
	Canceler interface{ Cancel() bool }

	// Repeater repeats in a new match what the players chose in the last, such as their colors.
	Repeater interface {
		// Inherit is given the last match's board, before Show.
		Inherit(last Board)
		// Repeat returns the move for such a choice, once, as soon as it can be made.
		Repeat() (move string)
	}

	// Extender has buttons that are seldom wanted, which the footer keeps behind its own "more".
	Extender interface{ MoreButtons() []ui.Button }

	// Rater has figures for the end screen's details that depend on the time taken.
	Rater interface {
		Rate(took time.Duration) []Figure
	}

	// Announcer has its own words for the end of a match.
	Announcer interface {
		// Announce returns a line that says who won, and that player's color.
		Announce() (line string, color theme.Style)
	}
)

func cancels(board Board) bool {
	canceler, ok := board.(Canceler)
	return ok && canceler.Cancel()
}

// Scene is all that a board may know.
type Scene struct {
	View   games.View
	Status games.Status
	// Seats are those that this keyboard plays: none for a watcher or a replay.
	Seats []games.Seat
	// Replay is set when the next scene may be from any point of the match.
	Replay bool
	// Run is set while a real-time game is under way and ranked, so that it may not stand still.
	Run bool
	// Drill is set when one move is all that will be made.
	Drill bool
	// Contest is set when the level is not the player's to change.
	Contest bool
	// LastMove is the move that a watcher or a replay has just seen made.
	LastMove string
	// Marks is what the coach points at, and Suggestion its move.
	Marks      games.Marks
	Suggestion string
	OffersUndo bool
	Options
	Keymap Keymap
	// Language is what a board words its buttons, figures and prompt in.
	Language *text.Language
	Now      time.Time
	Still    bool
	// Touch is set for a player with no keys, whose prompts should name gestures.
	Touch bool
}

// T words a message in the player's language.
func (s Scene) T(id text.ID, args ...text.Argument) string { return s.Language.T(id, args...) }

// Playable tells whether the board should take moves.
func (s Scene) Playable() bool { return len(s.Seats) > 0 && !s.Status.Over }

// Key names the player's key for what a usual one does.
func (s Scene) Key(usual ui.Key) string { return s.Keymap.Own(usual).Cap(s.Language) }

// Options are the player's settings, of which boards follow their own.
type Options = account.Settings

// Figure is a number with its name.
type Figure struct{ Label, Value string }

// KeyGuard is how long keys are ignored after a change of turn and on an end
// screen, so that a held key does not play on.
const KeyGuard = 500 * time.Millisecond
