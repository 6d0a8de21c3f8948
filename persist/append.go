package persist

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

// Change is some moves, and all that they bring about. It is stored whole or not at all.
type Change struct {
	Match Match
	// New stores the match too. That conflicts with an unfinished match of its
	// players in the same slot, and for a daily challenge with a finished one too.
	New bool
	// After is the length of the log that Moves continue. It conflicts if the log has grown.
	After   int
	Moves   []Move
	Results []Result
	// Begins is set by the change that begins the match.
	Begins bool
	// Finished lists the seats whose players are done with the match.
	Finished []int
	// Reopens takes a finished match up again. That conflicts with one started in its slot since.
	Reopens bool
}

// Append commits a change durably. Of two that continue the same log at the
// same place, one gets ErrConflict.
func (s *Store) Append(ctx context.Context, change Change) error {
	exclusive := change.New || change.Reopens || len(change.Results) > 0
	return s.batched(ctx, exclusive, func(q *session) bool { return q.apply(change) })
}

// apply reports a conflict by returning false before it has written anything,
// which lets the other changes of its batch go on.
func (q *session) apply(c Change) bool {
	if (c.New && !q.create(c.Match)) || (c.Reopens && q.superseded(c)) {
		return false
	}
	id := c.Match.ID
	for i, move := range c.Moves {
		if !q.changed(`INSERT INTO moves VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`,
			id, c.After+1+i, move.Seat, move.Text, move.Typed, move.Clock.Milliseconds(), micros(move.At)) {
			return false
		}
	}
	if c.Begins {
		q.exec(`UPDATE seats SET begun = TRUE WHERE match_id = $1`, id)
	}
	if c.Reopens {
		q.exec(`UPDATE seats SET open = TRUE WHERE match_id = $1 AND history_id IS NOT NULL`, id)
	}
	for _, seat := range c.Finished {
		q.exec(`UPDATE seats SET open = FALSE WHERE match_id = $1 AND seat = $2`, id, seat)
	}
	for _, result := range c.Results {
		q.addResult(result)
	}
	return true
}

func (q *session) create(m Match) bool {
	for _, seat := range m.Seats {
		if seat.Account == 0 {
			continue
		}
		if _, found := q.current(seat.Account, m.Slot, m.Day != ""); found {
			return false
		}
	}
	if !q.changed(`INSERT INTO matches VALUES ($1, $2, $3, $4, $5, $6, $7, 0, $8) ON CONFLICT DO NOTHING`,
		m.ID, m.Game, m.Variant, m.Day, m.Table, m.Listed, micros(m.Created), m.TimeControl) {
		return false
	}
	for i, seat := range m.Seats {
		history := sql.NullInt64{Int64: int64(seat.Account), Valid: seat.Account != 0}
		q.exec(`INSERT INTO seats VALUES ($1, $2, $3, $4, $5, FALSE, $6, $7)`,
			m.ID, i+1, history, seat.Computer, m.Slot, history.Valid, micros(m.Created))
	}
	return true
}

// superseded tells whether a player has started another match in the slot since this one ended.
func (q *session) superseded(c Change) bool {
	return slices.ContainsFunc(c.Match.Seats, func(seat Seat) bool {
		return q.exists(`SELECT 1 FROM seats WHERE history_id IN `+historiesOf+` AND slot = $2
			AND created_at > (SELECT at FROM moves WHERE match_id = $3 AND seq = $4)`, seat.Account, c.Match.Slot, c.Match.ID, c.After)
	})
}

// batchSize bounds how long a batch keeps its first move waiting.
const batchSize = 128

type pendingAppend struct {
	exclusive bool
	apply     func(*session) bool
	done      chan error
}

// batched runs apply in a transaction shared with whatever else is waiting, so
// that a crowd of moves costs one sync of the disk.
func (s *Store) batched(ctx context.Context, exclusive bool, apply func(*session) bool) error {
	pending := pendingAppend{exclusive, apply, make(chan error, 1)}
	return s.hook.Around(func() error {
		select {
		case s.appends <- pending:
			return <-pending.done
		case <-s.closing:
			return ErrClosed
		case <-ctx.Done():
			return ctx.Err()
		}
	})
}

func (s *Store) commitAppends() {
	batch := make([]pendingAppend, 0, batchSize)
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.appends:
			batch = append(batch, first)
		}
		for waiting := true; waiting && len(batch) < batchSize; {
			select {
			case next := <-s.appends:
				batch = append(batch, next)
			default:
				waiting = false
			}
		}
		s.commit(batch)
		clear(batch)
		batch = batch[:0]
	}
}

func (s *Store) commit(batch []pendingAppend) {
	exclusive := slices.ContainsFunc(batch, func(p pendingAppend) bool { return p.exclusive })
	applied := make([]bool, len(batch))
	spoiled := false
	err := s.db.transact(context.Background(), exclusive, func(q *session) {
		began := q.err == nil
		for i, pending := range batch {
			q.held = held{}
			applied[i] = pending.apply(q)
		}
		spoiled = began && q.err != nil
	})
	for i, pending := range batch {
		switch {
		case spoiled && len(batch) > 1 && !errors.Is(err, context.DeadlineExceeded):
			// One change can fail alone, as when its account has just been deleted.
			s.commit(batch[i : i+1])
		case err != nil:
			pending.done <- err
		case !applied[i]:
			pending.done <- ErrConflict
		default:
			pending.done <- nil
		}
	}
}
