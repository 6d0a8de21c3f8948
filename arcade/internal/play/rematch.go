package play

import (
	"errors"

	"example.com/keycade/persist"
)

// Rematch takes a seat at the table that follows this match's, opening it if
// the player is the first to ask. It starts when everyone has come.
func (s *Sitting) Rematch() (*Table, error) {
	v, service, state := s.visit, s.visit.service, s.State()
	if state.Table == "" || state.Watching() {
		return nil, errors.New("a rematch is for the players at a table")
	} else if !state.Over() {
		return nil, errors.New("finish or resign this match first")
	}
	for v.ctx.Err() == nil {
		table, err := service.store.Table(v.ctx, state.Table)
		if err != nil {
			return nil, service.faultOr(err, errTableGone)
		}
		if table.Rematch != "" {
			return v.join(table.Rematch)
		}
		next, err := v.newTable(table)
		if err != nil {
			return nil, err
		}
		next.Seats, table.Rematch = max(2, len(table.Members)), next.Code
		if err := service.store.SaveTables(v.ctx, []persist.Table{table, next}, nil); err == nil {
			service.tell(topicOf(topicTable, table.Code))
			return v.waitAt(next.Code)
		} else if !errors.Is(err, persist.ErrConflict) {
			return nil, service.fault(err)
		}
	}
	return nil, v.ctx.Err()
}

// Challengers names the others who wait at this match's rematch. It is empty
// until the match is over for the player, and once the rematch has started.
func (s *Sitting) Challengers() (names []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	v, store := s.visit, s.visit.service.store
	if s.state.Table == "" || !s.state.Over() || s.seated() != nil {
		return nil
	}
	if s.rematch == "" {
		table, err := store.Table(v.ctx, s.state.Table)
		if err != nil || table.Rematch == "" {
			return nil
		}
		s.rematch = table.Rematch
		s.rematchNews = v.hold(&hold{release: v.service.hub.follow(topicOf(topicTable, s.rematch), v)})
	}
	next, err := store.Table(v.ctx, s.rematch)
	if err != nil || !next.Starts.IsZero() {
		return nil
	}
	for _, member := range next.Members {
		if member.Account != v.id() {
			names = append(names, member.Name)
		}
	}
	return names
}
