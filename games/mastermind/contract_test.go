package mastermind_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/keycade/games"
	"example.com/keycade/games/gametest"
	"example.com/keycade/games/mastermind"
	"example.com/keycade/games/mastermind/solver"
)

var subject = gametest.Subject{
	Game: mastermind.Game(),
	Move: func(shown games.View, rng *rand.Rand) string {
		view := shown.(mastermind.View)
		view.Repeats = true
		return "guess " + randomCode(view, rng)
	},
	Redeal: func(shown games.View, deal string, rng *rand.Rand) (string, bool) {
		view, secret := shown.(mastermind.View), strings.TrimPrefix(deal, "code ")
		for range 100 {
			code := randomCode(view, rng)
			differs := func(g mastermind.Guess) bool { return solver.Score(code, g.Code) != solver.Score(secret, g.Code) }
			if code != secret && !slices.ContainsFunc(view.Guesses, differs) {
				return "code " + code, true
			}
		}
		return "", false
	},
}

func randomCode(view mastermind.View, rng *rand.Rand) string {
	code := ""
	for len(code) < view.Pegs {
		if color := string(rune('1' + rng.IntN(view.Colors))); view.Repeats || !strings.Contains(code, color) {
			code += color
		}
	}
	return code
}

func TestKeepsTheContract(t *testing.T) { gametest.Check(t, subject) }

func FuzzParse(f *testing.F) { gametest.FuzzParse(f, subject) }
