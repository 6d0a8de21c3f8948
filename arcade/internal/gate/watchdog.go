package gate

import (
	"sync"
	"time"
)

// watchdog bites when one piece of work outlasts its timeout. It leaves its timer running from one
// piece to the next, since a timer that is moved has Go go through all those of a crowd.
type watchdog struct {
	timeout time.Duration
	bite    func()

	mu    sync.Mutex
	since time.Time   // zero at rest
	timer *time.Timer // nil unless it runs
}

func (w *watchdog) watch() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.since = time.Now(); w.timer == nil {
		w.timer = time.AfterFunc(w.timeout, w.look)
	}
}

func (w *watchdog) rest() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.since = time.Time{}
}

func (w *watchdog) look() {
	w.mu.Lock()
	working, left := !w.since.IsZero(), w.timeout-time.Since(w.since)
	if w.timer = nil; working && left > 0 {
		w.timer = time.AfterFunc(left, w.look)
	}
	w.mu.Unlock()
	if working && left <= 0 {
		w.bite()
	}
}

// dismiss keeps a timer from holding on to a session that has ended.
func (w *watchdog) dismiss() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timer != nil && w.since.IsZero() {
		w.timer.Stop()
		w.timer = nil
	}
}
