package match

import (
	"context"
	"errors"
	"slices"

	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/persist"
)

// A standby that takes over may lack the last commits: a match's latest moves, or all of it.
var (
	errMovesLost = text.New("failover.moves_lost")
	errMatchLost = text.New("failover.match_lost")
)

// catchUp reads what has been added to the log, or all of it if that no longer ends as it did. It needs advancing held.
func (l *live) catchUp(ctx context.Context) error {
	l.outdated.Store(false)
	next := *l.current.Load()
	if !next.Stored || next.Gone {
		return nil
	}
	overlap := min(next.Length, 1)
	moves, err := l.service.Store.Moves(ctx, l.id, next.Length-overlap)
	switch {
	case err != nil:
	case overlap > 0 && (len(moves) == 0 || moves[0].At.UnixMicro() != next.Latest.UnixMicro()):
		err = l.rewind(ctx)
	case len(moves) > overlap:
		if err = next.Fold(moves[overlap:]...); err == nil {
			l.advance(&next)
			// Whoever looked during the read saw the old snapshot, and has used up their wake.
			l.publish(nil)
		}
	}
	if err != nil {
		l.outdated.Store(true)
	}
	return err
}

func (l *live) rewind(ctx context.Context) error {
	before := l.current.Load()
	stored, err := l.service.logs.ReadNow(ctx, l.id)
	if errors.Is(err, persist.ErrNotFound) {
		l.abandon()
		return nil
	} else if err != nil || (stored.Length == before.Length && stored.Latest.Equal(before.Latest)) {
		return err
	}
	if !stored.Abandoned() {
		l.service.Log.Warn("the database has lost a match's latest moves", "match", l.id, "had", before.Length, "has", stored.Length)
		stored.Rewinds = before.Rewinds + 1
	}
	l.mu.Lock()
	if l.thought != nil {
		l.thought.stop()
		l.thought = nil
	}
	// A match whose end was lost has running clocks again.
	keep := ticks(stored) && !l.kept
	l.kept = l.kept || keep
	l.mu.Unlock()
	if keep {
		l.service.keep(stored)
	}
	l.advance(stored)
	l.publish(nil)
	return nil
}

// abandon empties the seats of a match that is no longer stored. It needs advancing held.
func (l *live) abandon() {
	next := *l.current.Load()
	next.Header.Seats, next.Gone = make([]persist.Seat, len(next.Header.Seats)), true
	l.current.Store(&next)
	l.letGo()
	l.publish(nil)
}

// gone tells a player why their match is no longer stored, if it is not: they have deleted their
// account or merged it with their rival's, or a failover has lost it.
func (s *Sitting) gone(r *matchlog.Snapshot) error {
	if !r.Gone {
		return nil
	}
	s.visit.Reload()
	me, err := s.visit.Current()
	if err != nil {
		return err
	}
	table, err := s.service.Store.Table(s.visit.Context(), r.Header.Table)
	if err == nil && !table.Starts.IsZero() && len(table.Members) > 1 && slices.Equal(slices.Compact(table.Accounts()), []persist.AccountID{me}) {
		return text.New("failover.match_lost-merged")
	}
	return errMatchLost
}
