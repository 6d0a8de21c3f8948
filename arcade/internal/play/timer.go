package play

import (
	"context"
	"slices"
	"time"
)

// advance makes next the record, and sets the timer by it if it had stopped or fallen behind.
func (l *live) advance(next *record) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if before := l.current.Load(); !before.running() || !l.attended() || next.last.Clock > l.timerAt(next.last.At) {
		l.clock, l.clockAt = next.last.Clock, next.last.At
	}
	l.current.Store(next)
}

func (l *live) attended() bool { return len(l.players) > 0 || l.elsewhere }

// timerAt needs mu held.
func (l *live) timerAt(now time.Time) time.Duration {
	r := l.current.Load()
	switch {
	case !r.running():
		return r.last.Clock
	case r.race():
		// A race waits for nobody.
		return max(0, now.Sub(r.began))
	case !l.attended():
		return l.clock
	}
	return max(r.last.Clock, l.clock+now.Sub(l.clockAt))
}

// timer returns the time on screen, and whether it is running.
func (l *live) timer(now time.Time) (time.Duration, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	r := l.current.Load()
	return l.timerAt(now), r.running() && (l.attended() || r.race())
}

// attend changes who is at the match. The timer stands still while nobody is.
func (l *live) attend(change func()) {
	now := l.service.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.clock, l.clockAt = l.timerAt(now), now
	change()
}

func (l *live) sit(v *Visit) {
	account := v.id()
	l.attend(func() { l.players, l.cameBy[account] = append(l.players, v), struct{}{} })
	l.publish(v)
}

func (l *live) stand(v *Visit) {
	var clock time.Duration
	l.attend(func() {
		at := slices.Index(l.players, v)
		l.players, clock = slices.Delete(l.players, at, at+1), l.clock
	})
	if r := l.current.Load(); r.stored && r.running() {
		_ = l.service.fault(l.service.store.SaveClock(context.WithoutCancel(v.ctx), l.id, clock))
	}
	l.publish(v)
}

func (l *live) addWatchers(n int) {
	l.mu.Lock()
	l.watchers += n
	l.mu.Unlock()
	l.service.hub.publish(topicOf(topicMatch, l.id), 0, nil)
}

// audience counts the watchers. The store's count covers all servers, but lags a tick.
func (l *live) audience() int {
	everywhere := l.service.floor.watchersOf(l.id)
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(l.watchers, everywhere)
}
