package analyzer

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// arcadeColors are the pegs on the screen, from 1.
var arcadeColors = []string{"red", "yellow", "green", "blue", "purple", "cyan", "grey"}

// otherColors are those of other sets.
var otherColors = []string{"orange", "white", "black", "pink", "brown", "violet", "magenta", "teal", "lime"}

// colorAliases are other spellings, and the initials that stand for a color.
var colorAliases = map[string]string{
	"gray": "grey", "r": "red", "y": "yellow", "g": "green", "b": "blue", "p": "purple", "c": "cyan",
	"o": "orange", "w": "white", "k": "black", "v": "violet", "m": "magenta", "t": "teal",
}

// alphabet is for those who write colors as A, B, C.
const alphabet = "abcdefgh"

func isColor(word string) bool {
	return colorAliases[word] != "" || slices.Contains(arcadeColors, word) || slices.Contains(otherColors, word) ||
		len(word) == 1 && strings.Contains(alphabet, word)
}

// leadingColors returns the colors that tokens begin with, and how many tokens they take.
// They are words or letters apart, or one run of letters such as "rrgg".
func leadingColors(tokens []string) (colors []string, used int) {
	for used < len(tokens) && isColor(tokens[used]) {
		used++
	}
	if used > 0 || len(tokens) == 0 {
		return tokens[:used], used
	}
	letters := strings.Split(tokens[0], "")
	if strings.Trim(tokens[0], alphabet) == "" || !slices.ContainsFunc(letters, func(letter string) bool { return colorAliases[letter] == "" }) {
		return letters, 1
	}
	return nil, 0
}

// palette is the color that each digit stands for.
type palette map[int]string

// newPalette numbers the colors of some guesses. Those of the screen keep their
// digits, and the others take what is left of a level's count.
func newPalette(guesses [][]string, count int) (palette, error) {
	var colors []string
	all := slices.Concat(guesses...)
	lettered := slices.ContainsFunc(all, func(word string) bool { return len(word) == 1 && colorAliases[word] == "" })
	for _, guess := range guesses {
		for i, word := range guess {
			if name := colorAliases[word]; name != "" && !lettered {
				guess[i] = name
			}
			if !slices.Contains(colors, guess[i]) {
				colors = append(colors, guess[i])
			}
		}
	}
	if len(colors) > count {
		return nil, fmt.Errorf("the guesses have %d colors, but this level has %d: %s", len(colors), count, strings.Join(colors, ", "))
	}
	p, own := palette{}, arcadeColors
	if lettered {
		own = strings.Split(alphabet, "")
	}
	for i, color := range own[:min(count, len(own))] {
		if slices.Contains(colors, color) {
			p[i+1] = color
		}
	}
	free := 1
	for _, color := range colors {
		if p.digit(color) == "" {
			for p[free] != "" {
				free++
			}
			p[free] = color
		}
	}
	return p, nil
}

func (p palette) digit(color string) string {
	for digit, name := range p {
		if name == color {
			return strconv.Itoa(digit)
		}
	}
	return ""
}

func (p palette) legend() string {
	if len(p) == 0 {
		return ""
	}
	var pairs []string
	for _, digit := range slices.Sorted(maps.Keys(p)) {
		pairs = append(pairs, fmt.Sprintf("%d is %s", digit, p[digit]))
	}
	return " Here " + strings.Join(pairs, ", ") + "; any other digit is a color not yet tried."
}
