package match

import (
	"fmt"
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/persist"
)

// Watch sits down as a watcher of the match that a named player is at, or else
// of the unfinished one that they last moved in.
func (s *Service) Watch(v *account.Visit, name string) (*Sitting, error) {
	player, err := s.Store.AccountByName(v.Context(), account.NameKey(name))
	if err != nil {
		return nil, s.FaultOr(err, text.New("play.unknown_player", text.Arg("name", fmt.Sprintf("%.40q", name))))
	}
	if player.Private {
		return nil, text.New("play.private", text.Arg("name", player.Name))
	}
	matches, err := s.Store.Matches(v.Context(), player.ID, persist.UnfinishedMatches, time.Time{}, unfinishedListing)
	if err != nil {
		return nil, s.Fault(err)
	}
	if len(matches) == 0 {
		return nil, text.New("play.not_playing", text.Arg("name", player.Name))
	}
	present, err := s.Store.PresenceOf(v.Context(), s.Now(), player.ID)
	if err != nil {
		return nil, s.Fault(err)
	}
	attended := func(m persist.Played) bool {
		if l := s.lives.find(m.Match); l != nil {
			l.mu.Lock()
			defer l.mu.Unlock()
			if slices.ContainsFunc(l.players, func(at *account.Visit) bool { return at.ID() == player.ID }) {
				return true
			}
		}
		return slices.ContainsFunc(present, func(p persist.Presence) bool { return p.Server != s.Server && p.Subject == string(m.Match) })
	}
	slices.SortStableFunc(matches, func(a, b persist.Played) int { return b.LastMove.Compare(a.LastMove) })
	return s.WatchMatch(v, string(matches[max(0, slices.IndexFunc(matches, attended))].Match))
}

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
