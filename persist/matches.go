package persist

import (
	"context"
	"math"
	"time"
)

// MatchID names a match.
type MatchID string

// Match is what is stored of a match besides its log.
type Match struct {
	ID            MatchID
	Game, Variant string
	// Day is the date of a daily challenge, as 2006-01-02, or empty.
	Day string
	// Table is the code of the table or race that the match is played at, or empty.
	Table string
	// Slot groups the matches of which an account has one unfinished at a time.
	Slot string
	// Listed matches may be watched, unless one of their players is private.
	Listed  bool
	Created time.Time
	// Clock is the timer as it stood when its player last left.
	Clock time.Duration
	// Seats are in seat order, from seat 1.
	Seats []Seat
}

// Seat is who plays a seat. Account is 0 for the computer and for a deleted account.
type Seat struct {
	Account  AccountID
	Computer bool
	// Name and Private are the account's. They are ignored when writing.
	Name    string
	Private bool
}

// Move is one line of a log. The dealer's seat is 0.
type Move struct {
	Seat int
	Text string
	// Typed is true for a move from line mode.
	Typed bool
	// Clock is the timer on screen at the move.
	Clock time.Duration
	At    time.Time
}

func (q *session) match(id MatchID) (m Match) {
	q.must(q.row(`SELECT id, game, variant, day, table_code, listed, created_at, clock_ms FROM matches WHERE id = $1`, id).
		scan(&m.ID, &m.Game, &m.Variant, &m.Day, &m.Table, &m.Listed, instant{&m.Created}, millis{&m.Clock}))
	m.Seats = list(q, func(s *Seat) []any { return []any{&s.Account, &s.Computer, &s.Name, &s.Private, &m.Slot} },
		`SELECT COALESCE(a.id, 0), computer, COALESCE(a.name, ''), COALESCE(a.private, FALSE), slot
		FROM seats LEFT JOIN histories h ON h.id = history_id LEFT JOIN accounts a ON a.id = h.account_id
		WHERE match_id = $1 ORDER BY seat`, id)
	return m
}

// Match finds a match.
func (s *Store) Match(ctx context.Context, id MatchID) (Match, error) {
	return read(ctx, s, func(q *session) Match { return q.match(id) })
}

// Moves returns a match's log, without its first after moves.
func (s *Store) Moves(ctx context.Context, id MatchID, after int) ([]Move, error) {
	return read(ctx, s, func(q *session) []Move {
		return list(q, func(m *Move) []any { return []any{&m.Seat, &m.Text, &m.Typed, millis{&m.Clock}, instant{&m.At}} },
			`SELECT seat, text, typed, clock_ms, at FROM moves WHERE match_id = $1 AND seq > $2 ORDER BY seq`, id, after)
	})
}

// SaveClock keeps the timer of a match that its player leaves.
func (s *Store) SaveClock(ctx context.Context, id MatchID, clock time.Duration) error {
	return s.batched(ctx, false, func(q *session) bool {
		q.exec(`UPDATE matches SET clock_ms = $2 WHERE id = $1 AND clock_ms < $2`, id, clock.Milliseconds())
		return true
	})
}

// Current returns the match that an account has in a slot: the newest that is
// unfinished or, with finishedToo, the earliest if there is no such one.
func (s *Store) Current(ctx context.Context, id AccountID, slot string, finishedToo bool) (MatchID, error) {
	return read(ctx, s, func(q *session) MatchID {
		match, found := q.current(id, slot, finishedToo)
		q.must(found)
		return match
	})
}

func (q *session) current(id AccountID, slot string, finishedToo bool) (match MatchID, found bool) {
	found = q.row(`SELECT match_id FROM seats WHERE history_id IN `+historiesOf+` AND slot = $2 AND open
		ORDER BY created_at DESC LIMIT 1`, id, slot).scan(&match)
	if !found && finishedToo {
		return q.earliest(id, slot)
	}
	return match, found
}

func (q *session) earliest(id AccountID, slot string) (match MatchID, found bool) {
	found = q.row(`SELECT match_id FROM seats WHERE history_id IN `+historiesOf+` AND slot = $2
		ORDER BY created_at, match_id LIMIT 1`, id, slot).scan(&match)
	return match, found
}

// SlotInPlay tells whether any account has an unfinished match in a slot.
func (s *Store) SlotInPlay(ctx context.Context, slot string) (bool, error) {
	return read(ctx, s, func(q *session) bool { return q.exists(`SELECT 1 FROM seats WHERE slot = $1 AND open`, slot) })
}

// Played is a line in a list of an account's matches.
type Played struct {
	Match         MatchID
	Game, Variant string
	Day, Table    string
	Slot          string
	Open, Begun   bool
	Created       time.Time
	// LastMove is when the log last grew, or else Created.
	LastMove time.Time
	// Outcome is empty, and the figures 0, for a match without a result.
	Outcome Outcome
	Moves   int
	Time    time.Duration
}

// Which selects among an account's matches.
type Which string

// The lists of an account's matches.
const (
	AllMatches        Which = "TRUE"
	UnfinishedMatches Which = "open"
	FinishedMatches   Which = "begun AND NOT open"
)

// Matches lists up to limit of an account's matches, newest first, from those
// created before a time. The zero time starts from the newest.
func (s *Store) Matches(ctx context.Context, id AccountID, which Which, before time.Time, limit int) ([]Played, error) {
	if which != AllMatches && which != UnfinishedMatches && which != FinishedMatches {
		return nil, ErrNotFound
	}
	until := int64(math.MaxInt64)
	if !before.IsZero() {
		until = micros(before)
	}
	fields := func(p *Played) []any {
		return []any{&p.Match, &p.Game, &p.Variant, &p.Day, &p.Table, &p.Slot, &p.Open, &p.Begun,
			instant{&p.Created}, instant{&p.LastMove}, &p.Outcome, &p.Moves, millis{&p.Time}}
	}
	return read(ctx, s, func(q *session) []Played {
		return list(q, fields, `SELECT m.id, m.game, m.variant, m.day, m.table_code, s.slot, s.open, s.begun, m.created_at,
			COALESCE((SELECT at FROM moves WHERE match_id = m.id ORDER BY seq DESC LIMIT 1), m.created_at),
			COALESCE(r.outcome, ''), COALESCE(r.moves, 0), COALESCE(r.ms, 0)
			FROM (SELECT * FROM seats s WHERE history_id IN `+historiesOf+` AND `+string(which)+` AND created_at < $2
				AND NOT EXISTS (SELECT 1 FROM seats o WHERE o.match_id = s.match_id AND o.seat < s.seat AND o.history_id = s.history_id)
				ORDER BY created_at DESC LIMIT $3) s
			JOIN matches m ON m.id = s.match_id LEFT JOIN results r ON r.match_id = s.match_id AND r.seat = s.seat
			ORDER BY m.created_at DESC`, id, until, limit)
	})
}

// MatchIDs lists up to limit ids of all matches, in order, from the one after after.
func (s *Store) MatchIDs(ctx context.Context, after MatchID, limit int) ([]MatchID, error) {
	return read(ctx, s, func(q *session) []MatchID {
		return list(q, only[MatchID], `SELECT id FROM matches WHERE id > $1 ORDER BY id LIMIT $2`, after, limit)
	})
}
