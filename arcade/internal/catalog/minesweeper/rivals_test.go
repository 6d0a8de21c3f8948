package minesweeper

import (
	"testing"
	"time"

	"example.com/keycade/arcade/internal/testkit/rivaltest"
	"example.com/keycade/games/minesweeper"
)

func TestHouseRivalsAreAsStrongAsTheirRatings(t *testing.T) {
	rivaltest.Check(t, minesweeper.Game(), "beginner-noguess", house, 2*time.Minute, 5*time.Second)
}

func BenchmarkHouseRivals(b *testing.B) {
	rivaltest.Calibrate(b, minesweeper.Game(), "beginner-noguess", house)
}
