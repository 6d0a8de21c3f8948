package persist

import (
	"context"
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
	// Listed matches are offered to watchers. WasListed is its table's, and is ignored when writing.
	Listed, WasListed bool
	Created           time.Time
	// Clock is the timer as it stood when its player last left, or when a server last stored it.
	Clock time.Duration
	// TimeControl is the caller's own text for the setting of the players' clocks, or empty.
	TimeControl string
	// Seats are in seat order, from seat 1.
	Seats []Seat
}

// Seat is who plays a seat. Account is 0 for the computer and for a deleted account.
type Seat struct {
	Account  AccountID
	Computer bool
	// Name is the one that the player sat down with among others, or else the account's. It is ignored when writing.
	Name string
	// Friend is not stored. It marks a player who shares a club with a viewer.
	Friend bool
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

func (q *session) matchLater(id MatchID, m *Match) {
	q.row(`SELECT id, game, variant, day, table_code, listed, `+wasListed+`, created_at, `+storedClock+`, time_control FROM matches m WHERE id = $1`, id).
		later(&m.ID, &m.Game, &m.Variant, &m.Day, &m.Table, &m.Listed, &m.WasListed, instant{&m.Created}, millis{&m.Clock}, &m.TimeControl)
	listLater(q, &m.Seats, func(s *Seat) []any { return []any{&s.Account, &s.Computer, &s.Name, &m.Slot} },
		`SELECT COALESCE(a.id, 0), computer, CASE WHEN a.id IS NULL THEN '' ELSE COALESCE(NULLIF(seats.name, ''), a.name) END, slot
		FROM seats LEFT JOIN histories h ON h.id = history_id LEFT JOIN accounts a ON a.id = h.account_id AND NOT a.gone
		WHERE match_id = $1 ORDER BY seat`, id)
}

// Head is a match with the end of its log.
type Head struct {
	Match
	// Length counts the moves, and Moved is when the latest of a seat was made.
	Length int
	Moved  time.Time
}

// Heads reads any number of matches in one round trip. One that is gone has no ID.
func (s *Store) Heads(ctx context.Context, ids []MatchID) ([]Head, error) {
	return read(ctx, s, func(q *session) []Head {
		heads := make([]Head, len(ids))
		for i, id := range ids {
			q.matchLater(id, &heads[i].Match)
			q.row(`SELECT seq FROM moves WHERE match_id = $1 ORDER BY seq DESC LIMIT 1`, id).later(&heads[i].Length)
			q.row(`SELECT at FROM moves WHERE match_id = $1 AND seat <> 0 ORDER BY seq DESC LIMIT 1`, id).later(instant{&heads[i].Moved})
		}
		q.wait()
		return heads
	})
}

// Match finds a match.
func (s *Store) Match(ctx context.Context, id MatchID) (Match, error) {
	return read(ctx, s, func(q *session) (m Match) {
		q.matchLater(id, &m)
		q.wait()
		q.must(m.ID != "")
		return m
	})
}

// Current returns the match that an account has in a slot: the newest that is
// unfinished or, with finishedToo, the one that counts if there is no such one.
func (s *Store) Current(ctx context.Context, id AccountID, slot string, finishedToo bool) (MatchID, error) {
	const inSlot = `SELECT match_id FROM seats WHERE history_id IN ` + historiesOf + ` AND slot = $2`
	return read(ctx, s, func(q *session) (match MatchID) {
		if finishedToo {
			// The condition spares a sort of the whole slot whose answer would not be used.
			q.row(inSlot+` AND NOT EXISTS (`+inSlot+` AND open) ORDER BY `+countingFirst(`seats.match_id`)+`, created_at, match_id LIMIT 1`, id, slot).later(&match)
		}
		q.row(inSlot+` AND open ORDER BY created_at DESC LIMIT 1`, id, slot).scan(&match)
		q.must(match != "")
		return match
	})
}

// SlotInPlay tells whether any account has an unfinished match in a slot.
func (s *Store) SlotInPlay(ctx context.Context, slot string) (bool, error) {
	// Without the order, PostgreSQL may bet on meeting one early in a scan of all seats.
	return readValue[bool](ctx, s, `SELECT TRUE FROM seats WHERE slot = $1 AND open ORDER BY history_id LIMIT 1`, slot)
}

// MatchIDs lists up to limit ids of all matches, in order, from the one after after.
func (s *Store) MatchIDs(ctx context.Context, after MatchID, limit int) ([]MatchID, error) {
	return readList(ctx, s, only[MatchID], `SELECT id FROM matches WHERE id > $1 ORDER BY id LIMIT $2`, after, limit)
}

// ClockedMatches lists the unfinished matches that have a [Match.TimeControl], but no [NextTurn.Due].
func (s *Store) ClockedMatches(ctx context.Context) ([]MatchID, error) {
	return readList(ctx, s, only[MatchID], `SELECT DISTINCT match_id FROM seats JOIN matches m ON m.id = match_id 
WHERE open AND time_control <> '' AND NOT EXISTS (SELECT 1 FROM deadlines d WHERE d.match_id = m.id)`)
}

// LastRankedSeat returns the seat that an account had in the newest of a slot's matches that has a result, or 0.
func (s *Store) LastRankedSeat(ctx context.Context, id AccountID, slot string) (int, error) {
	hasResult := func(seat string) string {
		return `EXISTS (SELECT 1 FROM results r WHERE r.match_id = ` + seat + `.match_id AND r.seat = ` + seat + `.seat)`
	}
	// One history at a time is one run of an index.
	return readValue[int](ctx, s, `SELECT s.seat FROM histories h JOIN seats s ON s.history_id = h.id AND s.slot = $2 AND s.created_at = (
			SELECT o.created_at FROM seats o WHERE o.history_id = h.id AND o.slot = $2 AND `+hasResult("o")+` ORDER BY o.created_at DESC LIMIT 1)
		WHERE h.account_id = `+owner+` AND `+hasResult("s")+` ORDER BY s.created_at DESC LIMIT 1`, id, slot)
}

// MatchStatus is what a server checks every second about a match that it has open.
type MatchStatus struct {
	// Length counts the moves in the log, and Clock is the stored timer.
	Length int
	Clock  time.Duration
	// Players are the visits that play it. Only their Server and Account are set.
	Players []Presence
}

// MatchStatuses looks at any number of matches in one round trip. One that is gone is left out.
func (s *Store) MatchStatuses(ctx context.Context, now time.Time, ids []MatchID) (map[MatchID]MatchStatus, error) {
	type row struct {
		id MatchID
		MatchStatus
	}
	return read(ctx, s, func(q *session) map[MatchID]MatchStatus {
		var rows []row
		var players []Presence
		listAmong(q, &rows, func(r *row) []any { return []any{&r.id, &r.Length, millis{&r.Clock}} },
			`SELECT id, COALESCE((SELECT MAX(seq) FROM moves WHERE match_id = m.id), 0), `+storedClock+` FROM matches m WHERE id IN`, ids)
		listAmong(q, &players, func(p *Presence) []any { return []any{&p.Subject, &p.Server, &p.Account} },
			`SELECT subject, server_id, account_id FROM `+present+` JOIN histories h ON h.id = history_id WHERE activity <> $2 AND subject IN`,
			ids, aliveSince(now), string(Watching))
		q.wait()
		statuses := make(map[MatchID]MatchStatus, len(rows))
		for _, r := range rows {
			statuses[r.id] = r.MatchStatus
		}
		for _, p := range players {
			if g, found := statuses[MatchID(p.Subject)]; found {
				g.Players = append(g.Players, p)
				statuses[MatchID(p.Subject)] = g
			}
		}
		return statuses
	})
}
