package play

import (
	"fmt"
	"slices"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Outcome is where a match stands for the one who looks at it.
type Outcome string

// The outcomes. They are the "status" of a JSON answer.
const (
	InPlay   Outcome = "playing"
	Won      Outcome = "won"
	Lost     Outcome = "lost"
	Resigned Outcome = "resigned"
)

// State is all that may be shown of a match at one moment. Its holder must not change it.
type State struct {
	Match   string
	Game    *games.Game
	Variant games.Variant
	View    games.View
	Status  games.Status
	// Outcome is the viewer's or, for a watcher of a puzzle, its player's.
	Outcome Outcome
	// Length counts the log's moves, and Last is the latest that was not the dealer's.
	Length int
	Last   games.Move

	// Players are in seat order.
	Players []games.Player
	// Mine are the seats that the viewer plays: none for a watcher, several on a shared keyboard.
	Mine []games.Seat
	// MyTurn is true if the match waits for the viewer.
	MyTurn bool

	// Unranked is empty, or says in a few words why the match enters no hall of fame.
	Unranked string
	// Typed matches rank on the typed boards.
	Typed   bool
	CanUndo bool
	CanHint bool
	// Result is nil until the match has one for the viewer.
	Result *Result

	// Day is set for a daily challenge, and Table for a table or a race.
	Day, Table string
	Race       bool
	// SharedKeyboard is true if several people play from one connection.
	SharedKeyboard bool
	// Starts is when a race's countdown ends. Until then View is of an empty board.
	Starts time.Time
}

// Result is how a ranked match ended.
type Result struct {
	Won bool
	// TooEasy wins enter no hall of fame.
	TooEasy bool
	Moves   int
	// Time is by the wall clock, from beginning to end.
	Time time.Duration
	At   time.Time
}

// Over tells whether the match has ended for the viewer.
func (s State) Over() bool { return s.Outcome != InPlay }

// Watching tells whether the viewer has no seat.
func (s State) Watching() bool { return len(s.Mine) == 0 }

// AtStake tells whether resigning, starting anew or turning practice would count as a loss.
func (s State) AtStake() bool {
	return !s.Watching() && !s.Over() && s.Status.Begun && !s.Status.Practice && !s.SharedKeyboard && !s.Variant.Custom
}

// acting returns the seat that a player of these seats acts as.
func (r *record) acting(mine []games.Seat) games.Seat {
	if turn := r.match.Status().Turn; slices.Contains(mine, turn) {
		return turn
	}
	if len(mine) == 0 {
		return games.Watcher
	}
	// A merge can leave one player with two seats at a table, to give up one by one.
	return mine[max(0, slices.IndexFunc(mine, func(seat games.Seat) bool { return !r.match.HasLeft(seat) }))]
}

func (r *record) players() []games.Player {
	players := make([]games.Player, len(r.header.Seats))
	people := 0
	for i, seat := range r.header.Seats {
		players[i] = games.Player{Name: seat.Name, Computer: r.automatic(games.Seat(i + 1))}
		switch {
		case seat.Computer:
			players[i].Name = computerName
		case r.shared():
			people++
			players[i].Name = fmt.Sprintf("Player %d", people)
		case seat.Name == "":
			players[i].Name = formerName
		}
	}
	return players
}

func (r *record) state(mine []games.Seat) State {
	match, viewer := r.match, r.acting(mine)
	s := State{
		Match: string(r.header.ID), Game: match.Game(), Variant: match.Variant(), Status: match.Status(),
		Length: r.length, Last: games.Move{Seat: games.Seat(r.last.Seat), Text: r.last.Text},
		Players: r.players(), Mine: mine,
		Day: r.header.Day, Table: r.header.Table, Race: r.race(), SharedKeyboard: r.shared(),
	}
	s.View = match.Show(viewer, s.Players...)

	subject := viewer
	if s.Variant.Seats == 1 {
		subject = games.Solo
	}
	switch {
	case match.Resigned() || match.HasLeft(subject):
		s.Outcome = Resigned
	case !s.Status.Over:
		s.Outcome = InPlay
	case s.Status.Winner == subject || subject == games.Watcher:
		s.Outcome = Won
	default:
		s.Outcome = Lost
	}
	s.MyTurn = !s.Over() && s.Status.Turn == viewer
	s.Typed = r.isTyped(subject)
	s.CanUndo = !s.Watching() && match.CanUndo() && !r.daily() && !s.Race
	if result, ok := r.result(subject); ok {
		s.Result = resultOf(result)
	}
	switch {
	case s.Status.Practice:
		s.Unranked = "practice"
	case s.Variant.Custom:
		s.Unranked = "custom board"
	case s.SharedKeyboard:
		s.Unranked = "shared keyboard"
	case s.Race:
		s.Unranked, s.Starts = "race", r.header.Created
	case s.Result != nil && s.Result.TooEasy:
		s.Unranked = "too easy a board"
	}
	return s
}

func resultOf(r persist.Result) *Result {
	return &Result{Won: r.Outcome != persist.Lost, TooEasy: r.Outcome == persist.WonTooEasily, Moves: r.Moves, Time: r.Time, At: r.At}
}

// Answer is a State as JSON, the same for line mode, exports and web pages.
type Answer struct {
	Match   string     `json:"match"`
	Game    string     `json:"game"`
	Variant string     `json:"variant"`
	Status  Outcome    `json:"status"`
	Moves   int        `json:"moves"`
	Ranked  bool       `json:"ranked"`
	Typed   bool       `json:"typed,omitempty"`
	Daily   string     `json:"daily,omitempty"`
	Table   string     `json:"table,omitempty"`
	Board   games.View `json:"board"`
}

// Answer returns the state as JSON shows it.
func (s State) Answer() Answer {
	return Answer{s.Match, s.Game.Name, s.Variant.Name, s.Outcome, s.Status.Moves, s.Unranked == "", s.Typed, s.Day, s.Table, s.View}
}
