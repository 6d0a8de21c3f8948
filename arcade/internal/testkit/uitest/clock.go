package uitest

import "time"

// Clock is a time that moves only when it is told to.
type Clock interface {
	Now() time.Time
	Pass(d time.Duration)
}

// ownClock serves tests in which nothing but the screens tells the time.
type ownClock struct{ time.Time }

func (c *ownClock) Now() time.Time { return c.Time }

func (c *ownClock) Pass(d time.Duration) { c.Time = c.Add(d) }
