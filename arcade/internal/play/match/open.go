package match

import (
	"errors"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Open sits some people at one keyboard down at their unfinished match of a variant,
// or else at a new one, where any other seats are the computer's. The variant is as a person typed it.
func (s *Service) Open(v *account.Visit, game *games.Game, variant string, people int) (*Sitting, error) {
	found, err := game.Variant(variant)
	if err != nil {
		return nil, err
	}
	if people < 1 || people > found.Seats {
		return nil, text.New("play.too_many_people", text.Arg("game", game.Name), text.Arg("variant", found.Name), text.Arg("most", found.Seats))
	}
	sitting := &Sitting{service: s, visit: v}
	if err := sitting.open(game, found, people); err != nil {
		sitting.Close()
		return nil, err
	}
	return sitting, nil
}

func (s *Sitting) open(game *games.Game, variant games.Variant, people int) error {
	slot := matchlog.SoloSlot(game.Name, variant.Name)
	if people > 1 {
		slot = matchlog.SharedSlot(game.Name, variant.Name, people)
	}
	if err := s.turnToSlot(game, variant, slot, people); err != nil {
		return err
	}
	// If another connection was first, the sitting has turned to its match.
	if err := s.prepare(); !errors.Is(err, core.ErrMovedElsewhere) {
		return err
	}
	return nil
}

// prepare stores a new match whose id or dealt board is about to be shown, so
// that nobody shops for a good one. A guest's waits for their first move, since
// without an account they could not come back to it.
func (s *Sitting) prepare() error {
	v, me := s.visit, s.visit.Me()
	if first := s.state.Game.FirstMove; v.Mode() == account.LineMode && first != "" && !s.state.Status.Begun {
		return s.move(first)
	}
	if !s.seen.Stored && (v.Mode() == account.LineMode || s.state.Status.Begun) && (me.Stored || !me.Guest) {
		return s.move("")
	}
	return nil
}

// turnToSlot turns to the unfinished match of a slot, or else to a fresh one.
func (s *Sitting) turnToSlot(game *games.Game, variant games.Variant, slot string, people int) error {
	s.started = s.visit.Started()
	l, mine, err := s.service.unfinished(s.visit, slot, false)
	if err == nil && l == nil {
		l, mine, err = s.service.fresh(s.visit, game, variant, slot, people)
	}
	if err != nil {
		return err
	}
	return s.turnTo(l, mine)
}

// unfinished holds the player's match in a slot. The live is nil if there is none.
func (s *Service) unfinished(v *account.Visit, slot string, finishedToo bool) (*live, []games.Seat, error) {
	account, err := v.Current()
	if account == 0 || err != nil {
		return nil, nil, err
	}
	id, err := s.Store.Current(v.Context(), account, slot, finishedToo)
	if err != nil {
		return nil, nil, s.FaultOr(err, nil)
	}
	return s.own(v, id)
}

// own holds one of the player's matches, and returns their seats at it.
func (s *Service) own(v *account.Visit, id persist.MatchID) (*live, []games.Seat, error) {
	l, err := s.acquire(v.Context(), id, v.Address())
	if err != nil {
		return nil, nil, err
	}
	mine := l.current.Load().SeatsOf(v.ID())
	if len(mine) == 0 {
		// The account may have been merged a moment ago.
		v.Reload()
		mine = l.current.Load().SeatsOf(v.ID())
	}
	if len(mine) == 0 {
		l.release()
		return nil, nil, text.New("play.not_your_match")
	}
	return l, mine, nil
}

// fresh holds a new match, not yet stored.
func (s *Service) fresh(v *account.Visit, game *games.Game, variant games.Variant, slot string, people int) (*live, []games.Seat, error) {
	header := persist.Match{
		ID: matchlog.NewID(), Game: game.Name, Variant: variant.Name, Slot: slot, Created: s.Stamp(),
		Listed: variant.Seats == 1 || v.Settings().ListFamilyGames,
		Seats:  s.logs.ShuffledSeats(make([]persist.Seat, people), variant.Seats),
	}
	t, err := s.logs.FirstTurn(header, nil)
	if err != nil {
		return nil, nil, err
	}
	var mine []games.Seat
	for i, seat := range header.Seats {
		if !seat.Computer {
			mine = append(mine, games.Seat(i+1))
		}
	}
	return s.keep(t.Postpone()), mine, nil
}

// Resume sits down at one of the player's matches, as listed by [Service.Unfinished].
func (s *Service) Resume(v *account.Visit, id string) (*Sitting, error) {
	l, mine, err := s.own(v, matchlog.ParseID(id))
	if err != nil {
		return nil, err
	}
	if err := s.Contests.Sealed(v.Context(), l.current.Load(), v.ID()); err != nil {
		l.release()
		return nil, err
	}
	return s.sit(v, l, mine)
}

// New gives up the match if it is unfinished, and turns to the next of its
// variant: a fresh one, or an older unfinished one that a merge brought along.
func (s *Sitting) New() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch err := s.seated(); {
	case err != nil:
		return err
	case s.seen.Terms.OneTry != nil:
		return s.seen.Terms.OneTry
	case s.seen.Header.Table != "":
		return text.New("play.rematch_only")
	}
	if s.seen.Stored && !s.state.Over() {
		if err := s.move(games.Resign); err != nil {
			return err
		}
	}
	return s.open(s.state.Game, s.state.Variant, len(s.mine))
}

// OpenSlot sits down at the player's match in a slot that holds one try, finished or not. The sitting is nil if there is none.
func (s *Service) OpenSlot(v *account.Visit, slot string) (*Sitting, error) {
	l, mine, err := s.unfinished(v, slot, true)
	if l == nil || err != nil {
		return nil, err
	}
	return s.sit(v, l, mine)
}
