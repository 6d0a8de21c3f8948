package mulan_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/keycade/games"
	"example.com/keycade/games/gametest"
	"example.com/keycade/games/mulan"
)

// There is no Redeal: a die is shown in the same move that writes it down.
var subject = gametest.Subject{
	Game: mulan.Game(),
	Move: func(shown games.View, rng *rand.Rand) string {
		view := shown.(mulan.View)
		if rng.IntN(8) == 0 {
			return mulan.Wear(1+rng.IntN(mulan.Looks), 1+rng.IntN(mulan.Looks))
		}
		if view.Awaits == mulan.AwaitsRoll {
			return "roll"
		}
		if seat := rng.IntN(len(view.Seats) + 1); seat > 0 {
			return fmt.Sprint("flip ", seat)
		}
		return "pass"
	},
}

func TestKeepsTheContract(t *testing.T) { gametest.Check(t, subject) }

func FuzzParse(f *testing.F) { gametest.FuzzParse(f, subject) }
