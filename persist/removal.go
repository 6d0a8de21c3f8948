package persist

import (
	"context"
	"errors"
	"time"
)

// A removal's transactions, which other players' moves wait for, each take at
// most removalMatches, and stop early once removalMoves are gone.
const (
	removalMatches = 20
	removalMoves   = 2000
)

// DeleteAccount removes an account and all that is its alone. A match shared
// with others stays whole, with nobody's name on that seat.
func (s *Store) DeleteAccount(ctx context.Context, id AccountID) error {
	return s.deleteAccount(ctx, id, func(*session) {})
}

// deleteAccount goes on for as long as guard does not fail the session.
func (s *Store) deleteAccount(ctx context.Context, id AccountID, guard func(*session)) error {
	for done := false; !done; {
		err := s.write(ctx, func(q *session) {
			guard(q)
			account := q.accountByID(id)
			q.takeEntries(account.ID, `TRUE`)
			if done = q.leaveMatches(id); done {
				q.exec(`DELETE FROM presence WHERE history_id IN `+historiesOf, id)
				q.exec(`DELETE FROM accounts WHERE id = $1`, account.ID)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// leaveMatches takes an account out of some of its matches, and tells whether it is out of all.
func (q *session) leaveMatches(id AccountID) bool {
	matches := list(q, only[MatchID], `SELECT match_id FROM seats WHERE history_id IN `+historiesOf+` LIMIT $2`, id, removalMatches)
	removed := 0
	for _, match := range matches {
		if removed >= removalMoves {
			return false
		}
		var moves int
		q.row(`SELECT COALESCE(MAX(seq), 0) FROM moves WHERE match_id = $1`, match).scan(&moves)
		removed += moves
		// Adding 0 keeps the planner to the match's few rows, rather than the account's many.
		const theirs = ` WHERE match_id = $2 AND history_id + 0 IN ` + historiesOf
		q.exec(`DELETE FROM results`+theirs, id, match)
		q.exec(`UPDATE seats SET history_id = NULL, open = FALSE`+theirs, id, match)
		q.exec(`DELETE FROM matches WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = $1 AND history_id IS NOT NULL)`, match)
	}
	return len(matches) < removalMatches
}

// Sweep removes what nobody will come back for: guests with no result whose
// last visit was before absentSince, and codes for links and tables that never
// started from before staleSince. It returns the number of guests removed.
func (s *Store) Sweep(ctx context.Context, absentSince, staleSince time.Time) (int, error) {
	const forgotten = `SELECT id FROM accounts a WHERE seen_at < $1
		AND NOT EXISTS (SELECT 1 FROM public_keys WHERE account_id = a.id)
		AND NOT EXISTS (SELECT 1 FROM histories h JOIN results ON history_id = h.id WHERE account_id = a.id)`
	guests, err := read(ctx, s, func(q *session) []AccountID { return list(q, only[AccountID], forgotten, micros(absentSince)) })
	if err != nil {
		return 0, err
	}
	removed := 0
	for _, guest := range guests {
		if err := ctx.Err(); err != nil {
			return removed, err
		}
		err := s.deleteAccount(ctx, guest, func(q *session) { q.must(q.exists(forgotten+` AND id = $2`, micros(absentSince), guest)) })
		if err == nil {
			removed++
		} else if !errors.Is(err, ErrNotFound) {
			return removed, err
		}
	}
	for more := true; more && err == nil; {
		more, err = written(ctx, s, func(q *session) bool {
			codes := q.changed(`DELETE FROM codes WHERE hash IN
				(SELECT hash FROM codes WHERE created_at < $1 AND (kind = 'link' OR state <> 'live') LIMIT $2)`, micros(staleSince), rowsAtOnce)
			tables := q.changed(`DELETE FROM game_tables WHERE code IN
				(SELECT code FROM game_tables WHERE starts_at = 0 AND created_at < $1 LIMIT $2)`, micros(staleSince), rowsAtOnce)
			return (codes || tables) && ctx.Err() == nil
		})
	}
	return removed, err
}
