package term

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestALateTickGivesWayOnceAndOnlyInACrowd(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		screens      int
		late, yields time.Duration
	}{
		{1, time.Minute, 0},
		{10000, 5 * ms, 0},
		{10000, 10 * ms, 1000 * ms},
		{1000, 50 * ms, 900 * ms},
		{10000, time.Minute, longestYield},
	} {
		synctest.Test(t, func(t *testing.T) {
			began, sent := time.Now(), make(chan time.Duration, 2)
			tick := ticker{send: func() { sent <- time.Since(began) }}
			tick.after(time.Hour)
			tick.due = began.Add(-c.late)
			if tick.giveWay(c.screens) != (c.yields > 0) {
				t.Fatalf("%+v: the tick did the opposite", c)
			}
			if c.yields > 0 && (<-sent != c.yields || tick.giveWay(c.screens)) {
				t.Errorf("%+v: the tick came after %v, or gave way again", c, time.Since(began))
			}
		})
	}
}
