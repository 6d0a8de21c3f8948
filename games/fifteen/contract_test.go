package fifteen_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"example.com/keycade/games"
	"example.com/keycade/games/fifteen"
	"example.com/keycade/games/gametest"
)

var subject = gametest.Subject{
	Game: fifteen.Game(),
	Move: func(shown games.View, rng *rand.Rand) string {
		view := shown.(fifteen.View)
		switch draw := rng.IntN(200); {
		case draw == 0:
			return "almost"
		case !view.Shuffled && draw < 100:
			return "shuffle"
		case draw < 100:
			return strconv.Itoa(rng.IntN(len(view.Tiles)*len(view.Tiles) + 1))
		default:
			return []string{"up", "down", "left", "right"}[draw%4]
		}
	},
}

func TestKeepsTheContract(t *testing.T) { gametest.Check(t, subject) }

func FuzzParse(f *testing.F) { gametest.FuzzParse(f, subject) }
