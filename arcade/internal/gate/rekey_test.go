package gate

import (
	"testing"
	"testing/synctest"

	"example.com/keycade/arcade/internal/testkit/must"
)

func TestWhatWasQueuedDuringAKeyExchangeIsNotTakenForPongs(t *testing.T) {
	// The bubble's clock stands still.
	synctest.Test(t, func(t *testing.T) {
		var p pongs
		p.started.Store(true)
		var got []bool
		for _, size := range []int{36, 36, 900, 900, 36, 52, 52} {
			got = append(got, p.isPong(make([]byte, size)))
		}
		must.Equal(t, "pongs", got, []bool{false, true, false, false, false, false, false})
	})
}
