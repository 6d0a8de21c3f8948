package web

import (
	"context"
	"net/http"
	"sync"
	"time"
)

const (
	// laneShare is the part of one core that a lane may use: one in so many.
	laneShare = 8
	// laneCredit is how much idle time a lane saves up for a burst.
	laneCredit = 4 * time.Second
	// longestRest keeps a store that hung from closing a lane long after it is back.
	longestRest = 4 * time.Second
	// patience is how long a request waits for its turn, and then for the store.
	patience = 5 * time.Second
	// outputRate is the answers sent in a second, where each outputUnit of bytes counts as one more.
	outputRate, outputUnit = 1000, 16 << 10

	pageLife  = 5 * time.Second
	cacheSize = 16 << 20
)

// lane does one piece of work at a time, and rests in proportion to the work done.
type lane struct {
	share    time.Duration
	patience time.Duration
	turn     chan struct{}
	// rested is when the work so far is paid for. It belongs to whoever has the turn.
	rested time.Time
}

func newLane() *lane {
	return &lane{share: laneShare, patience: patience, turn: make(chan struct{}, 1)}
}

// run calls work, unless its turn does not come in time.
func (l *lane) run(ctx context.Context, work func(context.Context)) {
	waiting, stopWaiting := context.WithTimeout(ctx, l.patience)
	defer stopWaiting()
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
	case <-waiting.Done():
		return
	}
	select {
	case <-time.After(time.Until(l.rested)):
	case <-waiting.Done():
		return
	}

	// The work is for everyone in the queue, so it outlives a visitor who hangs up.
	working, stopWorking := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer stopWorking()
	started := time.Now()
	work(working)
	l.charge(started, time.Since(started))
}

func (l *lane) charge(started time.Time, took time.Duration) {
	owed := max(l.rested.Sub(started), -laneCredit) + took*l.share
	l.rested = started.Add(min(owed, took+longestRest))
}

// cache keeps pages for pageLife. That is short enough to start afresh when full.
type cache struct {
	mu    sync.Mutex
	pages map[string]cachedPage
	size  int
}

type cachedPage struct {
	answer *response
	built  time.Time
}

func (c *cache) get(key string, now time.Time) *response {
	c.mu.Lock()
	defer c.mu.Unlock()
	if cached := c.pages[key]; now.Sub(cached.built).Abs() < pageLife {
		return cached.answer
	}
	return nil
}

func (c *cache) put(key string, answer *response, now time.Time) {
	if answer.status >= http.StatusTooManyRequests {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	size := len(key) + len(answer.zipped)
	if c.size += size; c.pages == nil || c.size > cacheSize {
		c.pages, c.size = map[string]cachedPage{}, size
	}
	c.pages[key] = cachedPage{answer, now}
}
