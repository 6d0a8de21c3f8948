package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Sitting is a visit's place at a match, as a player or a watcher. It shows
// the match as the visit last saw it, until Refresh. It is safe for concurrent use.
type Sitting struct {
	visit *Visit

	mu sync.Mutex
	place
	seen  *record
	state State
	// started is the player's count of new matches when last looked at.
	started int64
	// rematch is the code of the table that follows this one, once it is known.
	rematch     string
	rematchNews *hold
}

// place is the part of a Sitting that changes when it turns to another match.
type place struct {
	live *live
	mine []games.Seat
	// rivals are the other matches of a race.
	rivals []*live
	hold   *hold
}

// sit takes over a held live match, for the given seats or else to watch.
func (v *Visit) sit(l *live, mine []games.Seat) (*Sitting, error) {
	s := &Sitting{visit: v}
	if err := s.turnTo(l, mine); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Sitting) turnTo(l *live, mine []games.Seat) error {
	v, hub := s.visit, &s.visit.service.hub
	next := place{live: l, mine: mine, hold: &hold{activity: persist.Playing, subject: string(l.id)}}
	var undo []func()
	if len(mine) == 0 {
		next.hold.activity = persist.Watching
		l.addWatchers(1)
		undo = append(undo, hub.follow(topicOf(topicWatch, l.id), v), func() { l.addWatchers(-1) })
	} else {
		l.sit(v)
		undo = append(undo, hub.follow(topicOf(topicMatch, l.id), v), func() { l.stand(v) })
	}
	undo = append(undo, l.release)
	rivals, err := v.rivalsOf(l.current.Load())
	for _, rival := range rivals {
		undo = append(undo, hub.follow(topicOf(topicWatch, rival.id), v), rival.release)
	}
	r := l.current.Load()
	if r.header.Table != "" {
		undo = append(undo, hub.follow(topicOf(topicTable, r.header.Table), v))
	}
	if r.race() {
		countdown := time.AfterFunc(r.began.Sub(v.service.Now()), v.rouse)
		undo = append(undo, func() { countdown.Stop() })
	}
	next.rivals, next.hold.release = rivals, func() {
		for _, step := range undo {
			step()
		}
	}
	if err != nil {
		next.hold.release()
		return err
	}
	v.release(s.hold)
	v.hold(next.hold)
	s.place = next
	s.look(l.latest(v.ctx))
	return nil
}

// Close leaves the match, which stays saved. It may be called more than once.
func (s *Sitting) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.visit.release(s.hold)
	s.visit.release(s.rematchNews)
}

// Visit returns the visit that sits here.
func (s *Sitting) Visit() *Visit { return s.visit }

// State returns the match as last seen.
func (s *Sitting) State() State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Clock returns the timer to show, and whether it is running.
func (s *Sitting) Clock() (elapsed time.Duration, running bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.live.timer(s.visit.service.Now())
}

// Watchers counts those who are watching the match.
func (s *Sitting) Watchers() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.live.audience()
}

// Countdown is how long until a race starts, or else 0.
func (s *Sitting) Countdown() time.Duration {
	return max(0, s.State().Starts.Sub(s.visit.service.Now()))
}

func (s *Sitting) look(r *record) {
	service, me := s.visit.service, s.visit.Me()
	s.seen = r
	shown := *r
	if !r.stored {
		shown.header.Seats = seatedAs(r.header.Seats, 0, me.Name, false)
	}
	if r.race() && service.Now().Before(r.began) {
		shown, _ = newRecord(service.config.Games, r.header)
	}
	s.state = shown.state(s.mine)
	s.state.MyTurn = s.state.MyTurn && shown.length == r.length
	s.state.CanHint = s.state.MyTurn && !r.race() && service.config.Coaches[r.header.Game] != nil
	if s.state.Unranked == "" && len(s.mine) > 0 && !me.ranks() {
		s.state.Unranked = "guest without a name"
	}
}

// seatedAs returns the seats with one person in all that are not the computer's.
func seatedAs(seats []persist.Seat, account persist.AccountID, name string, private bool) []persist.Seat {
	seats = slices.Clone(seats)
	for i, seat := range seats {
		if !seat.Computer {
			seats[i] = persist.Seat{Account: account, Name: name, Private: private}
		}
	}
	return seats
}

// Refresh catches up with the match, and tells whether its board has changed.
// An error ends a watcher's sitting, and says why.
func (s *Sitting) Refresh() (moved bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	match, length := s.state.Match, s.state.Length
	if started := s.visit.started.Load(); !s.seen.stored && started != s.started && s.visit.holding(s.hold) {
		s.started = started
		// The player may have begun this slot's match on another connection.
		if l, mine, err := s.visit.unfinished(s.seen.header.Slot, false); err == nil && l != nil {
			_ = s.turnTo(l, mine)
		}
	}
	r := s.live.latest(s.visit.ctx)
	if len(s.mine) == 0 {
		if err := r.watchable(); err != nil {
			return false, err
		}
	}
	s.look(r)
	return s.state.Match != match || s.state.Length != length, nil
}

// Move makes a move as a person typed it, "undo" and "resign" included, and
// returns once it is committed. A refused move changes nothing.
func (s *Sitting) Move(text string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	move, err := s.state.Game.Parse(text)
	if err != nil {
		return err
	}
	if move == games.Hinted {
		return errors.New("a hint is asked for, not played")
	}
	return s.move(move)
}

// seated refuses whoever cannot act here. A hint may come back after its player has left.
func (s *Sitting) seated() error {
	if len(s.mine) == 0 {
		return errors.New("you are only watching this match")
	} else if !s.visit.holding(s.hold) {
		return errors.New("you have left this match: open it again to play on")
	}
	return nil
}

func (s *Sitting) move(text string) error {
	if err := s.seated(); err != nil {
		return err
	}
	slot, stored := s.seen.header.Slot, s.seen.stored
	err := s.commit(text)
	if !errors.Is(err, ErrMovedElsewhere) {
		return err
	}
	if !stored && !s.live.current.Load().stored {
		return cmp.Or(s.turnToSlot(s.state.Game, s.state.Variant, slot, len(s.mine)), err)
	}
	seen := s.seen
	if s.look(s.live.latest(s.visit.ctx)); s.seen.length == seen.length && seen.match.Status().Over {
		return errors.New("a newer match has started, so this one stays as it ended")
	}
	return err
}

// matchWeight is about how many moves take as much of the disk as a match and its result.
const matchWeight = 10

// commit plays text on the record that the visit has seen. With no text it only stores that record.
func (s *Sitting) commit(text string) error {
	v, l := s.visit, s.live
	if _, err := v.current(); err != nil {
		return err
	}
	if err := v.service.moves.await(v.ctx, v.client.Address); err != nil {
		return err
	}
	if !s.seen.stored {
		// Trying the move first spares a refused one an account. The dealer's answer is not needed for that.
		if err := s.play(v.service.newTurn(s.seen, v.service.Now(), 0), text); err != nil {
			return err
		}
		if _, err := v.stored(v.ctx); err != nil {
			return err
		}
	}
	l.advancing.Lock()
	defer l.advancing.Unlock()
	if l.outdated.Load() {
		// If this fails, the commit still cannot land on a log that has grown.
		_ = l.catchUp(v.ctx)
	}
	before := l.current.Load()
	if before.length != s.seen.length {
		return ErrMovedElsewhere
	}
	now := v.service.stamp()
	if !before.stored {
		before = new(*before)
		before.header.Created = now
		before.header.Seats = seatedAs(before.header.Seats, v.id(), v.Me().Name, v.Settings().Private)
	}
	clock, _ := l.timer(now)
	t := v.service.newTurn(before, now, clock)
	if err := s.play(t, text); err != nil {
		return err
	}
	if err := t.settle(); err != nil {
		return err
	}
	if err := l.commit(v.ctx, t, v); err != nil {
		return err
	}
	v.service.moves.spend(v.client.Address, len(t.moves))
	s.look(l.current.Load())
	if !before.stored {
		v.service.moves.spend(v.client.Address, matchWeight)
		v.service.tell(accountTopic(topicStarted, v.id()))
	}
	return nil
}

// play adds the player's own move to a turn, if the arcade allows it.
func (s *Sitting) play(t *turn, text string) error {
	r := t.before
	move := games.Move{Seat: r.acting(s.mine), Text: text}
	limit := s.visit.service.config.Limits.Moves
	switch {
	case text == "":
		return nil
	case r.match.HasLeft(move.Seat):
		return errors.New("you have left this table")
	case r.race() && s.visit.service.Now().Before(r.began):
		return errors.New("the race has not started yet")
	case text == games.Undo && (r.daily() || r.race()):
		return errors.New("there is no undo in a daily challenge or a race")
	case text == games.Resign && r.othersPlayOn(s.mine):
		move.Text = games.Leave
	case text != games.Resign && r.length >= limit && !r.match.Status().Over:
		return fmt.Errorf("this match has reached the limit of %d moves: resign it, or start a new one", limit)
	}
	if err := t.add(move, s.visit.mode == LineMode); err != nil {
		return err
	}
	if r.race() && t.after.match.Status().Practice {
		return errors.New("there is no help in a race")
	}
	return nil
}

func (r *record) othersPlayOn(mine []games.Seat) bool {
	for i := range r.header.Seats {
		if seat := games.Seat(i + 1); !r.automatic(seat) && !slices.Contains(mine, seat) {
			return true
		}
	}
	return false
}
