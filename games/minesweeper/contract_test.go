package minesweeper

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/keycade/games"
	"example.com/keycade/games/gametest"
)

// subject is a function, since a variable would be set before the game's wordings are registered.
func subject() gametest.Subject {
	return gametest.Subject{
		Game:   Game(),
		Custom: []string{"9x9x63", "30x24x10"},
		Move: func(view games.View, rng *rand.Rand) string {
			s, _ := look(view)
			x, y := s.XY(rng.IntN(s.Len()))
			return click{[]verb{open, open, flag, flag, unflag, chord}[rng.IntN(6)], x, y}.String()
		},
		// A mine that no open cell touches can move to any other such cell.
		Redeal: func(view games.View, deal string, rng *rand.Rand) (string, bool) {
			s, _ := look(view)
			unseen := func(cell int) bool {
				return !slices.ContainsFunc(slices.Collect(s.Around(cell)), func(next int) bool { return isNumber(s.face[next]) })
			}
			words := strings.Fields(deal)
			i, to := 1+rng.IntN(s.Mines), rng.IntN(s.Len())
			from, err := strconv.Atoi(words[i])
			if err != nil || !unseen(from) || !unseen(to) || isNumber(s.face[to]) || slices.Contains(words, strconv.Itoa(to)) {
				return "", false
			}
			words[i] = strconv.Itoa(to)
			return strings.Join(words, " "), true
		},
	}
}

func TestKeepsTheContract(t *testing.T) { gametest.Check(t, subject()) }

func FuzzParse(f *testing.F) { gametest.FuzzParse(f, subject()) }
