package mastermind

import (
	"testing"
	"time"

	"example.com/keycade/arcade/internal/testkit/rivaltest"
	"example.com/keycade/games/mastermind"
)

func TestHouseRivalsAreAsStrongAsTheirRatings(t *testing.T) {
	rivaltest.Check(t, mastermind.Game(), "classic", house, 4*time.Minute, 12*time.Second)
}

func BenchmarkHouseRivals(b *testing.B) { rivaltest.Calibrate(b, mastermind.Game(), "classic", house) }
