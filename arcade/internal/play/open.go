package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

const matchIDLength = 10

func newMatchID() persist.MatchID {
	return persist.MatchID(strings.ToLower(randomLetters(idLetters, matchIDLength)))
}

// matchID reads an id as a person typed it.
func matchID(typed string) persist.MatchID {
	return persist.MatchID(strings.ToLower(tidyCode(typed)))
}

// Open sits down at the player's unfinished match of a variant, or else at a
// new one, where any other seats are the computer's. The variant is as a person typed it.
func (v *Visit) Open(game *games.Game, variant string) (*Sitting, error) {
	return v.OpenShared(game, variant, 1)
}

// OpenShared is Open for a number of people at one keyboard.
func (v *Visit) OpenShared(game *games.Game, variant string, people int) (*Sitting, error) {
	found, err := game.Variant(variant)
	if err != nil {
		return nil, err
	}
	if people < 1 || people > found.Seats {
		return nil, fmt.Errorf("%s %s has room for 1 to %d people", game.Name, found.Name, found.Seats)
	}
	s := &Sitting{visit: v}
	if err := s.open(game, found, people); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Sitting) open(game *games.Game, variant games.Variant, people int) error {
	slot := soloSlot(game.Name, variant.Name)
	if people > 1 {
		slot = sharedSlot(game.Name, variant.Name, people)
	}
	if err := s.turnToSlot(game, variant, slot, people); err != nil {
		return err
	}
	// If another connection was first, the sitting has turned to its match.
	if err := s.prepare(); !errors.Is(err, ErrMovedElsewhere) {
		return err
	}
	return nil
}

// prepare stores a new match whose id or dealt board is about to be shown, so
// that nobody shops for a good one. A guest's waits for their first move, since
// without an account they could not come back to it.
func (s *Sitting) prepare() error {
	v, me := s.visit, s.visit.Me()
	if first := s.state.Game.FirstMove; v.mode == LineMode && first != "" && !s.state.Status.Begun {
		return s.move(first)
	}
	if !s.seen.stored && (v.mode == LineMode || s.state.Status.Begun) && (me.Stored || !me.Guest) {
		return s.move("")
	}
	return nil
}

// turnToSlot turns to the unfinished match of a slot, or else to a fresh one.
func (s *Sitting) turnToSlot(game *games.Game, variant games.Variant, slot string, people int) error {
	s.started = s.visit.started.Load()
	l, mine, err := s.visit.unfinished(slot, false)
	if err == nil && l == nil {
		l, mine, err = s.visit.fresh(game, variant, slot, people)
	}
	if err != nil {
		return err
	}
	return s.turnTo(l, mine)
}

// unfinished holds the player's match in a slot. The live is nil if there is none.
func (v *Visit) unfinished(slot string, finishedToo bool) (*live, []games.Seat, error) {
	account, err := v.current()
	if account == 0 || err != nil {
		return nil, nil, err
	}
	id, err := v.service.store.Current(v.ctx, account, slot, finishedToo)
	if err != nil {
		return nil, nil, v.service.faultOr(err, nil)
	}
	return v.own(id)
}

// own holds one of the player's matches, and returns their seats at it.
func (v *Visit) own(id persist.MatchID) (*live, []games.Seat, error) {
	l, err := v.service.acquire(v.ctx, id, v.client.Address)
	if err != nil {
		return nil, nil, err
	}
	mine := l.current.Load().seatsOf(v.id())
	if len(mine) == 0 {
		// The account may have been merged a moment ago.
		v.reload()
		mine = l.current.Load().seatsOf(v.id())
	}
	if len(mine) == 0 {
		l.release()
		return nil, nil, errors.New("that match is not yours")
	}
	return l, mine, nil
}

// fresh holds a new match, not yet stored.
func (v *Visit) fresh(game *games.Game, variant games.Variant, slot string, people int) (*live, []games.Seat, error) {
	s := v.service
	header := persist.Match{
		ID: newMatchID(), Game: game.Name, Variant: variant.Name, Slot: slot, Created: s.stamp(),
		Listed: variant.Seats == 1 || v.Settings().ListFamilyGames,
		Seats:  s.shuffledSeats(make([]persist.Seat, people), variant.Seats),
	}
	t, err := s.firstTurn(header, nil)
	if err != nil {
		return nil, nil, err
	}
	var mine []games.Seat
	for i, seat := range header.Seats {
		if !seat.Computer {
			mine = append(mine, games.Seat(i+1))
		}
	}
	return s.keep(t.postpone()), mine, nil
}

// shuffledSeats fills up with computers, and draws the order of play.
func (s *Service) shuffledSeats(people []persist.Seat, count int) []persist.Seat {
	seats := slices.Concat(people, slices.Repeat([]persist.Seat{{Computer: true}}, count-len(people)))
	s.rng().Shuffle(count, func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	return seats
}

// firstTurn takes a new match up to its first player's move, from a shared opening if there is one.
func (s *Service) firstTurn(header persist.Match, opening []games.Move) (*turn, error) {
	r, err := newRecord(s.config.Games, header)
	if err != nil {
		return nil, err
	}
	t := s.newTurn(&r, header.Created, 0)
	for _, move := range opening {
		if err := t.add(move, false); err != nil {
			return nil, err
		}
	}
	return t, t.settle()
}

// Resume sits down at one of the player's matches, as listed by [Visit.Unfinished].
func (v *Visit) Resume(match string) (*Sitting, error) {
	l, mine, err := v.own(matchID(match))
	if err != nil {
		return nil, err
	}
	if err := v.service.sealed(v.ctx, l.current.Load(), v.id()); err != nil {
		l.release()
		return nil, err
	}
	return v.sit(l, mine)
}

// New gives up the match if it is unfinished, and turns to the next of its
// variant: a fresh one, or an older unfinished one that a merge brought along.
func (s *Sitting) New() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch err := s.seated(); {
	case err != nil:
		return err
	case s.seen.daily():
		return errors.New("the daily challenge is one try a day: the next comes at midnight UTC")
	case s.seen.header.Table != "":
		return errors.New("at a table, the next match is a rematch")
	}
	if s.seen.stored && !s.state.Over() {
		if err := s.move(games.Resign); err != nil {
			return err
		}
	}
	return s.open(s.state.Game, s.state.Variant, len(s.mine))
}
