package match

import (
	"context"
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/wake"
)

// advance makes next the snapshot, and sets the timer by it if it had stopped or fallen behind.
func (l *live) advance(next *matchlog.Snapshot) {
	l.mu.Lock()
	if before := l.current.Load(); !before.Running() || !l.attended() || next.Clocked() || next.Last.Clock > l.timerAt(next.Last.At) {
		l.clock, l.clockAt = next.Last.Clock, next.Last.At
	}
	l.current.Store(next)
	l.mu.Unlock()
	if next.Clocked() && !next.Running() {
		l.letGo()
	}
	l.mindComputer()
}

func (l *live) attended() bool { return len(l.players) > 0 || l.elsewhere }

// timerAt needs mu held.
func (l *live) timerAt(now time.Time) time.Duration {
	r := l.current.Load()
	switch {
	case !r.Running():
		return r.Last.Clock
	case r.Clocked():
		return l.clock + max(0, now.Sub(l.clockAt))
	case r.Terms.Race:
		// A race waits for nobody.
		return max(0, now.Sub(r.Began))
	case !l.attended():
		return l.clock
	}
	return max(r.Last.Clock, l.clock+now.Sub(l.clockAt))
}

// timer returns the time on screen, and whether it is running.
func (l *live) timer(now time.Time) (time.Duration, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	r := l.current.Load()
	if r.Clocked() {
		return l.timerAt(now), r.Running() && l.clockAt.Sub(now) < time.Millisecond
	}
	return l.timerAt(now), r.Running() && (l.attended() || r.Terms.Race)
}

// attend changes who is at the match. The timer stands still while nobody is, unless there are clocks.
func (l *live) attend(change func()) {
	now := l.service.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.current.Load().Clocked() {
		l.clock, l.clockAt = l.timerAt(now), now
	}
	change()
}

func (l *live) sit(v *account.Visit) {
	account := v.ID()
	l.attend(func() { l.players, l.cameBy[account] = append(l.players, v), struct{}{} })
	if r := l.current.Load(); slices.Contains(r.SeatsOf(account), r.OnTheClock()) {
		l.startClocks(0)
	}
	l.mindComputer()
	l.publish(v.Signal())
}

func (l *live) stand(v *account.Visit) {
	var clock time.Duration
	l.attend(func() {
		at := slices.Index(l.players, v)
		l.players, clock = slices.Delete(l.players, at, at+1), l.clock
	})
	l.mindComputer()
	if r := l.current.Load(); r.Stored && r.Running() && !r.Clocked() {
		_ = l.service.Fault(l.service.Store.SaveClock(context.WithoutCancel(v.Context()), l.id, clock))
	}
	l.publish(v.Signal())
}

func (l *live) addWatchers(n int) {
	l.mu.Lock()
	l.watchers += n
	l.mu.Unlock()
	l.service.Hub.Publish(wake.Topic(wake.Match, l.id), 0, nil)
}

// audience counts the watchers. The store's count covers all servers, but lags a tick.
func (l *live) audience() int {
	everywhere := l.service.Watchers(l.id)
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(l.watchers, everywhere)
}
