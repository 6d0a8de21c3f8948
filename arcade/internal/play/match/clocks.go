package match

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// A match with clocks stays open on a server until it is over, whoever is
// connected. Its timer is stored at every tick, so that after an outage it goes
// on from where it stood: once the player to move is back, or after AwayLimit.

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

// tendClocks stores the timer, and ends the match if a clock has run out.
func (l *live) tendClocks(present []games.Seat) {
	s, now := l.service, l.service.Now()
	r := l.current.Load()
	if slices.Contains(present, r.OnTheClock()) {
		l.startClocks(0)
	}
	shown, running := l.elapsed(now)
	if !running {
		// Another server may be keeping the time.
		if header, err := s.Store.Match(s.Life, l.id); s.Fault(err) == nil && header.Clock > shown {
			l.startClocks(header.Clock)
		}
		return
	}
	if s.Fault(s.Store.SaveClock(s.Life, l.id, shown)) != nil {
		l.stopClocks()
		return
	}
	l.mu.Lock()
	l.timer.Saved(shown)
	l.mu.Unlock()

	l.advancing.Lock()
	defer l.advancing.Unlock()
	// If another server has a move that came in time, this conflicts with it.
	_, _ = l.flag(s.Life)
}

// startClocks ends the wait after an outage, with the timer at no less than a time.
func (l *live) startClocks(least time.Duration) {
	now := l.service.Now()
	l.mu.Lock()
	waiting := l.timer.Resume(l.current.Load(), now, least)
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
	l.timer.Refund(l.current.Load(), now)
}

// flag ends the match if the seat to move has run out of time. It needs advancing held.
func (l *live) flag(ctx context.Context) (fell bool, err error) {
	r := l.current.Load()
	if !r.Clocked() {
		return false, nil
	}
	now := l.service.Stamp()
	if shown, _ := l.elapsed(now); !r.OutOfTime(shown) {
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
	shown, runs := s.live.elapsed(s.service.Now())
	if runs {
		running = r.OnTheClock()
	}
	return r.Clocks(shown), running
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
