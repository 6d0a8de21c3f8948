package four_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"example.com/keycade/games"
	"example.com/keycade/games/four"
	"example.com/keycade/games/gametest"
)

var subject = gametest.Subject{
	Game:   four.Game(),
	Custom: []string{four.Grade(2)},
	Move:   func(_ games.View, rng *rand.Rand) string { return strconv.Itoa(1 + rng.IntN(four.Columns)) },
}

func TestKeepsTheContract(t *testing.T) { gametest.Check(t, subject) }

func FuzzParse(f *testing.F) { gametest.FuzzParse(f, subject) }
