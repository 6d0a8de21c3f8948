package table

import (
	"errors"
	"slices"
	"sync"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/wake"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/persist"
)

// Rematch takes a seat at the table that follows a match's, opening it if
// the player is the first to ask. It starts when everyone has come.
func (s *Service) Rematch(v *account.Visit, state matchlog.State) (*Table, error) {
	table, err := s.rematch(v, state)
	if err != nil || !state.SharedKeyboard {
		return table, err
	}
	return table.bringParty(len(state.Mine))
}

func (s *Service) rematch(v *account.Visit, state matchlog.State) (*Table, error) {
	if state.Table == "" || state.Watching() {
		return nil, text.New("play.no_rematch")
	} else if !state.Over() {
		return nil, text.New("play.not_finished")
	}
	for v.Context().Err() == nil {
		table, err := s.Store.Table(v.Context(), state.Table)
		if err != nil {
			return nil, s.FaultOr(err, errTableGone)
		}
		if table.Rematch != "" {
			return s.join(v, table.Rematch)
		}
		next, err := s.newTable(v, table)
		if err != nil {
			return nil, err
		}
		next.Seats, table.Rematch = max(2, len(table.Members)), next.Code
		if err := s.Store.SaveTables(v.Context(), []persist.Table{table, next}, nil); err == nil {
			s.Tell(wake.Topic(wake.Table, table.Code))
			return s.waitAt(v, next.Code)
		} else if !errors.Is(err, persist.ErrConflict) {
			return nil, s.Fault(err)
		}
	}
	return nil, v.Context().Err()
}

// Challenge follows who waits at the rematch of one sitting. The zero value is ready, and it is safe for concurrent use.
type Challenge struct {
	mu sync.Mutex
	// code is of the table that follows, once it is known.
	code   string
	stop   func()
	closed bool
}

// Close stops following.
func (c *Challenge) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed = true; c.stop != nil {
		c.stop()
	}
}

// Challengers names the others who wait at a match's rematch. It is empty
// until the match is over for the player, and once the rematch has started.
func (s *Service) Challengers(v *account.Visit, state matchlog.State, c *Challenge) (names []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if state.Table == "" || !state.Over() || state.Watching() || c.closed {
		return nil
	}
	if c.code == "" {
		table, err := s.Store.Table(v.Context(), state.Table)
		if err != nil || table.Rematch == "" {
			return nil
		}
		c.code, c.stop = table.Rematch, v.Follow(wake.Topic(wake.Table, table.Rematch))
	}
	next, err := s.Store.Table(v.Context(), c.code)
	if err != nil || !next.Starts.IsZero() {
		return nil
	}
	for _, member := range next.Members {
		if member.Account != v.ID() && !slices.Contains(names, member.Name) {
			names = append(names, member.Name)
		}
	}
	return names
}
