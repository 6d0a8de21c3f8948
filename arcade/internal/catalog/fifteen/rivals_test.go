package fifteen

import (
	"testing"
	"time"

	"example.com/keycade/arcade/internal/testkit/rivaltest"
	"example.com/keycade/games/fifteen"
)

func TestHouseRivalsAreAsStrongAsTheirRatings(t *testing.T) {
	rivaltest.Check(t, fifteen.Game(), "4x4", house, 4*time.Minute, 12*time.Second)
}

func BenchmarkHouseRivals(b *testing.B) { rivaltest.Calibrate(b, fifteen.Game(), "4x4", house) }
