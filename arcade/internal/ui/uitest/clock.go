package uitest

import (
	"sync/atomic"
	"time"
)

// Clock is a time that moves only when it is told to. It is safe for concurrent use.
type Clock struct{ elapsed atomic.Int64 }

// NewClock returns a clock that stands at a morning in 2026.
func NewClock() *Clock { return new(Clock) }

// Now returns the time.
func (c *Clock) Now() time.Time {
	return time.Date(2026, time.March, 14, 9, 0, 0, 0, time.UTC).Add(time.Duration(c.elapsed.Load()))
}

// Advance moves the clock on.
func (c *Clock) Advance(d time.Duration) { c.elapsed.Add(int64(d)) }
