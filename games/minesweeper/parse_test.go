package minesweeper

import (
	"strings"
	"testing"

	"example.com/keycade/games"
)

func TestVariantsAreReadAsPeopleTypeThem(t *testing.T) {
	for want, names := range map[string][]string{
		"20x12x40": {
			"20x12x40", "20 12 40", "20*12*40", "20x12/40", "20X12X40", "20 × 12 × 40", "20, 12, 40",
			"020x12x40", "custom 20x12x40", "20 by 12 with 40 mines", "20 x 12, 40 mines",
		},
		"30x24x666":      {"30x24x666"},
		"beginner":       {"", "9x9x10"},
		"expert":         {"30 16 99", " Expert "},
		"expert-noguess": {"expert no guess", "Expert_NoGuess"},
	} {
		for _, name := range names {
			if got, err := Game().Variant(name); err != nil || got.Name != want || got.Custom != strings.Contains(want, "0x") {
				t.Errorf("%q: got %+v, %v; want %s", name, got, err, want)
			}
		}
	}
}

func TestABadVariantNamesTheFigure(t *testing.T) {
	for name, want := range map[string]string{
		"8x9x10":                    "8 is too few columns: use 9 to 30",
		"31x9x10":                   "31 is too many columns",
		"9x25x10":                   "25 is too many rows: use 9 to 24",
		"9x-9x10":                   "-9 is too few rows",
		"9x9x9":                     "9 is too few mines",
		"9x9x64":                    "64 is too many mines on 9 x 9: use 10 to 63",
		"9x9x999999999999999999999": "too many mines",
		"20x12":                     "such as 20x12x40",
		"20x12x40x1":                "such as 20x12x40",
		"9.5x9x10":                  "such as 20x12x40",
	} {
		if _, err := Game().Variant(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", name, err, want)
		}
	}
}

func TestMovesHaveOneStoredSpelling(t *testing.T) {
	for typed, want := range map[string]string{
		"O 3,4": "open 3 4", "open (03, 4)": "open 3 4", "f 3 4": "flag 3 4", "Mark 3 4": "flag 3 4",
		"c 3 4": "chord 3 4", "unmark 3 4": "unflag 3 4",
	} {
		if got, err := Game().Parse(typed); got != want || err != nil {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestABadMoveSaysWhatToDo(t *testing.T) {
	match := play(t, wall)
	for typed, want := range map[string]string{
		"":                            "no move given",
		"jump 1 1":                    `"jump" is not a move`,
		"open 1":                      "open takes a column and a row",
		"open a 1":                    `"a" is not a column`,
		"open 10 1":                   "column 10 is off the board: use 1 to 9",
		"flag 1 0":                    "row 0 is off the board: use 1 to 9",
		"open 1 99999999999999999999": "is off the board",
	} {
		move, err := Game().Parse(typed)
		if err == nil {
			_, err = match.Apply(games.Move{Seat: games.Solo, Text: move})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}
