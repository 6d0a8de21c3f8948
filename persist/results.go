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
	// Points results make the standings of a [Contest].
	Points Kind = "points"
)

// Scoring is how a game's results are compared.
type Scoring string

// The ways to compare results.
const (
	FewestMoves Scoring = "moves"
	FastestWin  Scoring = "time"
	MostWins    Scoring = "wins"
	// HighScore keeps its points in [Result.Moves].
	HighScore Scoring = "score"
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
	// ForChildren keeps its entries from strangers, unless [Account.ListsChildren] is set.
	ForChildren bool
	// History is the account that the match was played under, before any
	// merge. It and Struck are ignored when writing.
	History AccountID
	// Struck results were taken out of the halls of fame by an operator.
	Struck bool
}

const resultColumns = `match_id, seat, history_id, seq, game, variant, kind, day, outcome,
	typed, moves, ms, at, scoring, average_of, struck, began_on_screen, for_children`

func (r *Result) fields() []any {
	return []any{&r.Match, &r.Seat, &r.History, &r.Seq, &r.Game, &r.Variant, &r.Kind, &r.Day, &r.Outcome,
		&r.Typed, &r.Moves, millis{&r.Time}, instant{&r.At}, &r.Scoring, &r.AverageOf, &r.Struck, &r.BeganOnScreen, &r.ForChildren}
}

func (q *session) results(where string, args ...any) []Result {
	return list(q, (*Result).fields, `SELECT `+resultColumns+` FROM results WHERE `+where, args...)
}

// seated is SQL for the history that holds seat $2 of match $1.
const seated = `(SELECT history_id FROM seats WHERE match_id = $1 AND seat = $2)`

// addResult files a result under whoever holds its seat now, if anyone does.
// All that it builds on is read in one round trip.
func (q *session) addResult(r Result) {
	r.Struck, r.BeganOnScreen = false, r.BeganOnScreen || !r.Typed
	var (
		account                Account
		before                 counts
		row                    []Result
		dropped, isEstablished bool
	)
	held := q.row(`SELECT `+seated+`, `+accountColumns+` FROM accounts
		WHERE id = (SELECT account_id FROM histories WHERE id = `+seated+`) AND NOT gone`, r.Match, r.Seat).
		later(append([]any{&r.History}, account.fields()...)...)
	switch r.Kind {
	case Standard:
		q.row(`SELECT `+countsColumns+` FROM statistics WHERE history_id = `+seated+` AND game = $3 AND variant = $4`,
			r.Match, r.Seat, r.Game, r.Variant).later(before.fields()...)
	case Daily:
		q.row(`SELECT `+droppedTry(`$1`)+`, `+establishedTry(`$1`), r.Match).later(&dropped, &isEstablished)
	case Casual, Points:
	}
	if r.inRow() {
		listLater(q, &row, (*Result).fields, `SELECT `+resultColumns+` FROM results WHERE history_id = `+seated+`
			AND kind = 'standard' AND game = $3 AND variant = $4 AND began_on_screen = $5 AND `+inRowSQL+`
			ORDER BY at DESC LIMIT $6`, r.Match, r.Seat, r.Game, r.Variant, r.BeganOnScreen, r.AverageOf-1)
	}
	if q.wait(); !*held {
		return
	}
	q.exec(`INSERT INTO results (`+resultColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, FALSE, $16, $17)`,
		r.Match, r.Seat, r.History, r.Seq, r.Game, r.Variant, string(r.Kind), r.Day, string(r.Outcome),
		r.Typed, r.Moves, r.Time.Milliseconds(), micros(r.At), string(r.Scoring), r.AverageOf, r.BeganOnScreen, r.ForChildren)
	q.count(r, before)
	q.addWonDay(account.ID, r)
	q.notePassing(r)
	q.updateStandingsAfter(r)
	if dropped {
		return
	}
	q.addClubResult(account, r)
	if q.addDay(account.ID, r); r.counts() {
		bids := claims(r, append(row, r))
		if isEstablished {
			bids = asEstablished(bids...)
		}
		q.offer(account, bids...)
	}
}

// MatchResults returns the results of a match, in seat order.
func (s *Store) MatchResults(ctx context.Context, id MatchID) ([]Result, error) {
	return read(ctx, s, func(q *session) []Result { return q.results(`match_id = $1 ORDER BY seat`, id) })
}
