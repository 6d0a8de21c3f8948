// Package gametest holds every game to the same properties. A game's tests
// describe it as a [Subject], and pass that to [Check] and [FuzzParse].
package gametest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/keycade/games"
)

// Subject is a game and the little that the checks cannot work out alone.
type Subject struct {
	Game *games.Game
	// Custom names variants to check besides the standard ones.
	Custom []string
	// Move makes up a player's move as it might be typed. It may be refused,
	// but should often be legal.
	Move func(view games.View, rng *rand.Rand) string
	// Redeal is given the dealer's first move in a running match. It returns a
	// different one that fits all that the player has been told, if it finds one.
	// It is nil only for a game whose dealer hides nothing.
	Redeal func(view games.View, deal string, rng *rand.Rand) (string, bool)
}

const (
	matchesPerVariant = 6
	triesPerMatch     = 120
)

// Check plays seeded random matches of every variant and tests each property
// on them. It also replays the golden logs, testdata/*.log.
//
// To add a golden log, write a file with a line such as "variant classic" and
// then a move a line, such as "dealer code 1234" or "1 guess 1122". Run the
// tests with GAMETEST_RECORD=1 to append its ending. A file without moves is
// given a random match. A recorded ending is never rewritten.
func Check(t *testing.T, subject Subject) {
	t.Helper()
	var played []playthrough
	for _, variant := range subject.variants() {
		for seed := range uint64(matchesPerVariant) {
			// Half of the matches stay ranked, so that they reach real results.
			p, err := subject.play(variant, seed, seed%2 == 1)
			if err != nil {
				t.Fatalf("%v: %v", p, err)
			}
			played = append(played, p)
		}
	}
	if !slices.ContainsFunc(played, func(p playthrough) bool { return p.last().Status().Moves > 0 }) {
		t.Fatal("Subject.Move never made a move that counts")
	}
	for _, property := range properties {
		t.Run(property.name, func(t *testing.T) {
			for _, p := range played {
				if err := property.check(p, seeded(p.seed)); err != nil {
					t.Fatalf("%v: %v", p, err)
				}
			}
		})
	}
	t.Run("AViewHoldsNoSecret", func(t *testing.T) {
		if err := subject.checkSecrecy(played); err != nil {
			t.Fatal(err)
		}
	})
	t.Run("TheGameIsWhatItDeclares", func(t *testing.T) {
		if err := checkInfo(subject.Game); err != nil {
			t.Fatal(err)
		}
	})
	t.Run("GoldenLogsReplay", subject.checkGoldenLogs)
}

func (s Subject) variants() []string {
	var names []string
	for _, variant := range s.Game.Variants {
		names = append(names, variant.Name)
	}
	return append(names, s.Custom...)
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }
