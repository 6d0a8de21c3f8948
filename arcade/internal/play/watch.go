package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/keycade/persist"
)

// Watch sits down as a watcher of the match that a named player is at, or else
// of the unfinished one that they last moved in.
func (v *Visit) Watch(name string) (*Sitting, error) {
	s := v.service
	account, err := s.store.AccountByName(v.ctx, NameKey(name))
	if err != nil {
		return nil, s.faultOr(err, fmt.Errorf("nobody called %.40q has played here", name))
	}
	if account.Private {
		return nil, fmt.Errorf("%s has turned watching off", account.Name)
	}
	matches, err := s.store.Matches(v.ctx, account.ID, persist.UnfinishedMatches, time.Time{}, unfinishedListing)
	if err != nil {
		return nil, s.fault(err)
	}
	if len(matches) == 0 {
		return nil, fmt.Errorf("%s is not playing just now", account.Name)
	}
	present, err := s.store.PresenceOf(v.ctx, s.Now(), account.ID)
	if err != nil {
		return nil, s.fault(err)
	}
	attended := func(m persist.Played) bool {
		if l := s.lives.find(m.Match); l != nil {
			l.mu.Lock()
			defer l.mu.Unlock()
			if slices.ContainsFunc(l.players, func(player *Visit) bool { return player.id() == account.ID }) {
				return true
			}
		}
		return slices.ContainsFunc(present, func(p persist.Presence) bool { return p.Server != s.floor.server && p.Subject == string(m.Match) })
	}
	slices.SortStableFunc(matches, func(a, b persist.Played) int { return b.LastMove.Compare(a.LastMove) })
	return v.WatchMatch(string(matches[max(0, slices.IndexFunc(matches, attended))].Match))
}

// WatchMatch sits down as a watcher of a match.
func (v *Visit) WatchMatch(match string) (*Sitting, error) {
	l, err := v.service.acquire(v.ctx, matchID(match), v.client.Address)
	if err != nil {
		return nil, err
	}
	r := l.current.Load()
	if err = r.watchable(); err == nil {
		err = v.service.sealed(v.ctx, r, v.id())
	}
	if err != nil {
		l.release()
		return nil, err
	}
	return v.sit(l, nil)
}

func (r *record) watchable() error {
	for _, seat := range r.header.Seats {
		if seat.Private {
			return fmt.Errorf("%s has turned watching off", seat.Name)
		}
	}
	if r.abandoned() {
		return errors.New("this match's player has left the arcade")
	}
	return nil
}

// sealed refuses to show a viewer a match whose puzzle they, or a friend of
// theirs, could still play for a place. Every route to another's match, and to a finished one, asks here.
func (s *Service) sealed(ctx context.Context, r *record, viewer persist.AccountID) error {
	if !r.daily() && !r.race() {
		return nil
	}
	what := "this race"
	if r.daily() {
		what = "that day's challenge"
	}
	try, open, err := s.try(ctx, viewer, r.header.Slot)
	switch {
	case err != nil:
		return err
	case try == r.header.ID || (try != "" && !open):
		return nil
	case open && (r.match.Status().Over || len(r.seatsOf(viewer)) == 0):
		return fmt.Errorf("%w: finish your own try of %s first", ErrSealed, what)
	case open:
		// A merge has left the viewer with two tries to finish.
		return nil
	}
	now, end := s.Now(), dayEnd(r.header.Day)
	if r.daily() && now.Before(end) {
		return fmt.Errorf("%w: finish today's challenge yourself first, or come back after midnight UTC", ErrSealed)
	} else if r.daily() && !now.Before(end.Add(persist.DailyGrace)) {
		return nil
	}
	inPlay, err := s.store.SlotInPlay(ctx, r.header.Slot)
	if inPlay {
		return fmt.Errorf("%w: someone is still playing %s", ErrSealed, what)
	}
	return s.fault(err)
}
