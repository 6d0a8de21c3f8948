package persist

import (
	"context"
	"time"
)

// Outcome is how a ranked match ended for a seat.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	// Drawn is neither a win nor a loss, and ends a streak of either.
	Drawn Outcome = "drawn"
	// WonTooEasily counts in statistics, but enters no hall of fame.
	WonTooEasily Outcome = "easy"
)

// Kind is what a result counts toward.
type Kind string

// The kinds of result.
const (
	// Standard results make statistics, and the all-time and monthly boards.
	Standard Kind = "standard"
	// Daily results make the board of their day.
	Daily Kind = "daily"
	// Casual results, of races and custom boards, are only kept.
	Casual Kind = "casual"
)

// Scoring is how a game's results are compared.
type Scoring string

// The ways to compare results.
const (
	FewestMoves Scoring = "moves"
	FastestWin  Scoring = "time"
	MostWins    Scoring = "wins"
)

// Result is how a ranked match ended for one seat. It carries its own
// scoring, so the halls of fame can be rebuilt without the games.
type Result struct {
	Match MatchID
	Seat  int
	// Seq is the place in the log, from 1, of the move that decided it.
	Seq           int
	Game, Variant string
	Kind          Kind
	Day           string
	Outcome       Outcome
	Typed         bool
	// BeganOnScreen tells that the seat's first move was made on a screen. It
	// is implied unless Typed. With Typed, the screen's row counts a loss.
	BeganOnScreen bool
	Moves         int
	Time          time.Duration
	At            time.Time
	Scoring       Scoring
	// AverageOf is how many results in a row make an average; 0 for none.
	AverageOf int
	// History is the account that the match was played under, before any
	// merge. It and Struck are ignored when writing.
	History AccountID
	// Struck results were taken out of the halls of fame by an operator.
	Struck bool
}

func (q *session) results(where string, args ...any) []Result {
	return list(q, func(r *Result) []any {
		return []any{&r.Match, &r.Seat, &r.History, &r.Seq, &r.Game, &r.Variant, &r.Kind, &r.Day, &r.Outcome,
			&r.Typed, &r.Moves, millis{&r.Time}, instant{&r.At}, &r.Scoring, &r.AverageOf, &r.Struck, &r.BeganOnScreen}
	}, `SELECT match_id, seat, history_id, seq, game, variant, kind, day, outcome,
		typed, moves, ms, at, scoring, average_of, struck, began_on_screen FROM results WHERE `+where, args...)
}

// addResult files a result under whoever holds its seat now, if anyone does.
func (q *session) addResult(r Result) {
	if !q.row(`SELECT history_id FROM seats WHERE match_id = $1 AND seat = $2 AND history_id IS NOT NULL`, r.Match, r.Seat).scan(&r.History) {
		return
	}
	r.BeganOnScreen = r.BeganOnScreen || !r.Typed
	q.exec(`INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, FALSE, $16)`,
		r.Match, r.Seat, r.History, r.Seq, r.Game, r.Variant, string(r.Kind), r.Day, string(r.Outcome),
		r.Typed, r.Moves, r.Time.Milliseconds(), micros(r.At), string(r.Scoring), r.AverageOf, r.BeganOnScreen)
	r.Struck = false
	q.count(r)
	q.enter(r)
}

// MatchResults returns the results of a match, in seat order.
func (s *Store) MatchResults(ctx context.Context, id MatchID) ([]Result, error) {
	return read(ctx, s, func(q *session) []Result { return q.results(`match_id = $1 ORDER BY seat`, id) })
}

// Results returns all of an account's results of one kind, oldest first.
func (s *Store) Results(ctx context.Context, id AccountID, kind Kind) ([]Result, error) {
	return read(ctx, s, func(q *session) []Result {
		return q.results(`history_id IN `+historiesOf+` AND kind = $2 ORDER BY at`, id, string(kind))
	})
}
