package contest

import (
	"context"

	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/persist"
)

// Sealed refuses to show a viewer a match whose puzzle they, or a friend of
// theirs, could still play for a place. Every route to another's match, and to a finished one, asks here.
func (s *Service) Sealed(ctx context.Context, r *matchlog.Snapshot, viewer persist.AccountID) error {
	if !r.Terms.Contest {
		return nil
	}
	ownFirst, inPlayStill := text.New("play.own_race_first"), text.New("play.race_in_play")
	if r.Header.Day != "" {
		ownFirst, inPlayStill = text.New("play.own_daily_first"), text.New("play.daily_in_play")
	}
	try, open, err := s.try(ctx, viewer, r.Header.Slot)
	switch {
	case err != nil:
		return err
	case try == r.Header.ID || (try != "" && !open):
		return nil
	case open && (r.Match.Status().Over || len(r.SeatsOf(viewer)) == 0):
		return match.Seal(ownFirst)
	case open:
		// A merge has left the viewer with two tries to finish.
		return nil
	}
	now, end := s.Now(), dayEnd(r.Header.Day)
	if r.Header.Day != "" && now.Before(end) {
		return match.Seal(text.New("play.daily_first"))
	} else if r.Header.Day != "" && !now.Before(end.Add(persist.DailyGrace)) {
		return nil
	}
	inPlay, err := s.Store.SlotInPlay(ctx, r.Header.Slot)
	if inPlay {
		return match.Seal(inPlayStill)
	}
	return s.Fault(err)
}

// Conceal shows an empty board during a race's countdown.
func (s *Service) Conceal(_ context.Context, r *matchlog.Snapshot, _ persist.AccountID) func(*matchlog.State) {
	if !r.Terms.Race || !s.Now().Before(r.Began) {
		return nil
	}
	// The header has started this match before.
	blank, _ := s.logs.Start(r.Header)
	return func(state *matchlog.State) {
		*state = blank.State(state.Mine, nil)
		state.MyTurn = state.MyTurn && r.Length == 0
	}
}
