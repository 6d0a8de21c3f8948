package match

import (
	"slices"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/persist"
)

// WatchMatch sits down as a watcher of a match.
func (s *Service) WatchMatch(v *account.Visit, match string) (*Sitting, error) {
	l, err := s.acquire(v.Context(), matchlog.ParseID(match), v.Address())
	if err != nil {
		return nil, err
	}
	r := l.current.Load()
	if err = r.Watchable(); err == nil {
		err = s.Contests.Sealed(v.Context(), r, v.ID())
	}
	if err != nil {
		l.release()
		return nil, err
	}
	return s.sit(v, l, nil)
}

// Attends tells whether an account is playing a match on this server.
func (s *Service) Attends(id persist.MatchID, player persist.AccountID) bool {
	l := s.lives.find(id)
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.players, func(v *account.Visit) bool { return v.ID() == player })
}
