package noughts_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"example.com/keycade/arcade/internal/testkit/noughts"
	"example.com/keycade/games"
	"example.com/keycade/games/gametest"
)

func TestKeepsTheContract(t *testing.T) {
	gametest.Check(t, gametest.Subject{
		Game: noughts.Descriptor().Rules,
		Move: func(_ games.View, rng *rand.Rand) string { return strconv.Itoa(1 + rng.IntN(9)) },
	})
}
