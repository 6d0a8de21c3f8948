package mastermind

import (
	"errors"
	"fmt"
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	rules "example.com/keycade/games/mastermind"
)

// Words is how Mastermind reads in line mode.
var Words speech.Words = narrator{}

type narrator struct{}

func (narrator) Rules() string {
	return "Find the hidden code in 12 guesses. Colors are digits, from 1. Each guess is answered with how many pegs are exact, " +
		"the right color in the right place, and how many are near, the right color in the wrong place."
}

func (narrator) Moves() []speech.Usage {
	return []speech.Usage{{Form: "guess DIGITS", Meaning: "make a guess, a digit for each peg"}}
}

func (narrator) Questions() []speech.Question {
	return []speech.Question{speech.Ask("row N", "read an earlier guess and its answer", func(state play.State, words []string) (string, error) {
		view := state.View.(rules.View)
		if len(view.Guesses) == 0 {
			return "", errors.New("there are no guesses yet")
		}
		n, err := speech.Number(words, "guess", len(view.Guesses))
		if err != nil {
			return "", err
		}
		return sayGuess(view, n-1), nil
	})}
}

func (narrator) Board(state play.State) string {
	view := state.View.(rules.View)
	repeats := "never repeats a color"
	if view.Repeats {
		repeats = "may repeat a color"
	}
	return fmt.Sprintf("The code has %d pegs, in colors 1 to %d, and %s.\n", view.Pegs, view.Colors, repeats) + sayGuesses(view, 0, "\n")
}

func (n narrator) Grid(state play.State) string { return n.Board(state) }

func (narrator) Change(before, after play.State) string {
	return sayGuesses(after.View.(rules.View), len(before.View.(rules.View).Guesses), " ")
}

// sayGuesses reads the guesses from an index on, and then how the match stands.
func sayGuesses(view rules.View, from int, separator string) string {
	var parts []string
	for i := from; i < len(view.Guesses); i++ {
		parts = append(parts, sayGuess(view, i))
	}
	standing := speech.Count(rules.MaxGuesses-len(view.Guesses), "guesses") + " left."
	if view.Secret != "" {
		standing = "The code was " + spellCode(view.Secret) + "."
	}
	return strings.Join(append(parts, standing), separator)
}

func sayGuess(view rules.View, i int) string {
	guess := view.Guesses[i]
	return fmt.Sprintf("Guess %d, %s: %d exact, %d near.", i+1, spellCode(guess.Code), guess.Exact, guess.Near)
}

// spellCode keeps a screen reader from saying 1122 as a number of four figures.
func spellCode(code string) string { return strings.Join(strings.Split(code, ""), " ") }
