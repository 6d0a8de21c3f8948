package match

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// A match with clocks stays open on a server until it is over, whoever is
// connected. Its timer is stored at every tick, so that after an outage it goes
// on from where it stood: once the player to move is back, or after AwayLimit.

// clockSlack is how far the stored timer may lag while some server keeps it.
const clockSlack = 3 * time.Second

// Mind keeps a stored match open here for as long as its clocks run. Sitting down at it does so too.
func (s *Service) Mind(ctx context.Context, id persist.MatchID) error {
	l, err := s.acquire(ctx, id, netip.Addr{})
	if err == nil {
		l.mindComputer()
		l.release()
	}
	return err
}

// MindClocks takes up every match with running clocks, such as those of a server that has stopped.
func (s *Service) MindClocks() {
	clocked, err := s.Store.ClockedMatches(s.Life)
	_ = s.Fault(err)
	for _, id := range clocked {
		// Mind has logged any failure.
		_ = s.Mind(s.Life, id)
	}
}

// resumeClocks sets the timer of a match that has just been read.
func (l *live) resumeClocks(r *matchlog.Snapshot) {
	s := l.service
	moved := r.Began
	if r.Last.At.After(moved) {
		moved = r.Last.At
	}
	l.saved = l.clock
	if lost := r.Last.Clock + s.Now().Sub(moved) - l.saved; moved.Before(s.since) || lost > clockSlack {
		l.clockAt = s.Now().Add(AwayLimit)
	} else {
		l.clock, l.clockAt = r.Last.Clock, moved
	}
}

// tendClocks stores the timer, and ends the match if a clock has run out.
func (l *live) tendClocks(present []games.Seat) {
	s, now := l.service, l.service.Now()
	r := l.current.Load()
	if slices.Contains(present, r.OnTheClock()) {
		l.startClocks(0)
	}
	timer, running := l.timer(now)
	if !running {
		// Another server may be keeping the time.
		if header, err := s.Store.Match(s.Life, l.id); s.Fault(err) == nil && header.Clock > timer {
			l.startClocks(header.Clock)
		}
		return
	}
	if s.Fault(s.Store.SaveClock(s.Life, l.id, timer)) != nil {
		l.stopClocks()
		return
	}
	l.mu.Lock()
	l.saved = timer
	l.mu.Unlock()

	l.advancing.Lock()
	defer l.advancing.Unlock()
	// If another server has a move that came in time, this conflicts with it.
	_, _ = l.flag(s.Life)
}

// startClocks ends the wait after an outage, with the timer at no less than a time.
func (l *live) startClocks(timer time.Duration) {
	now := l.service.Now()
	l.mu.Lock()
	waiting := l.current.Load().Clocked() && l.clockAt.Sub(now) >= time.Millisecond && !now.Before(l.current.Load().Began)
	if waiting {
		l.clock, l.clockAt = max(l.clock, timer), now
	}
	l.mu.Unlock()
	if waiting {
		l.publish(nil)
	}
}

// stopClocks gives back the time since the store last answered, in which nobody could move.
func (l *live) stopClocks() {
	now := l.service.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.After(l.clockAt) {
		l.clock, l.clockAt = max(l.saved, l.current.Load().Last.Clock), now
	}
}

// flag ends the match if the seat to move has run out of time. It needs advancing held.
func (l *live) flag(ctx context.Context) (fell bool, err error) {
	r := l.current.Load()
	if !r.Clocked() {
		return false, nil
	}
	now := l.service.Stamp()
	if timer, _ := l.timer(now); !r.OutOfTime(timer) {
		return false, nil
	}
	t := l.newTurn(r, now)
	if err := t.Add(games.Move{Seat: r.OnTheClock(), Text: games.TimeOut}, false); err != nil {
		return true, err
	}
	return true, l.commit(ctx, t, nil)
}

// Clocks returns the time that each seat has left now, and the seat whose clock
// is running, or 0. The list is nil for a match without clocks.
func (s *Sitting) Clocks() (left []time.Duration, running games.Seat) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.live.current.Load()
	timer, runs := s.live.timer(s.service.Now())
	if runs {
		running = r.OnTheClock()
	}
	return r.Clocks(timer), running
}

// letGo stops holding a match open for its clocks.
func (l *live) letGo() {
	l.mu.Lock()
	kept := l.kept
	l.kept = false
	l.mu.Unlock()
	if kept {
		l.release()
	}
}
