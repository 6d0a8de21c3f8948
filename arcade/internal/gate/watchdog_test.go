package gate

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestTheWatchdogTimesEachPieceOfWorkFromItsOwnStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bitten := make(chan time.Time, 9)
		dog := watchdog{timeout: 10 * time.Second, bite: func() { bitten <- time.Now() }}
		for _, pause := range []time.Duration{0, 3 * time.Second, time.Minute, 0} {
			dog.watch()
			time.Sleep(9 * time.Second)
			dog.rest()
			time.Sleep(pause)
		}
		stuck := time.Now()
		dog.watch()
		if after := (<-bitten).Sub(stuck); after != dog.timeout {
			t.Errorf("it bit %v after the start of the piece that was stuck", after)
		}
	})
}
