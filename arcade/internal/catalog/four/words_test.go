package four_test

import (
	"testing"

	"example.com/keycade/arcade/internal/catalog/four"
)

func TestTheBoardIsReadByColumnsFromTheBottom(t *testing.T) {
	words, start := four.Descriptor.Words, twoAtAKeyboard(t, "112233")
	before := start.State()
	start.Type("4")
	const line = "The winning line runs from column 1, row 1, to column 4, row 1."
	for got, want := range map[string]string{
		words.Change(nil, before, start.State()): "Player 1: column 4, row 1. " + line,
		words.Board(nil, start.State()): "Player 1 plays X, and Player 2 plays O.\n" +
			"Column 1, from the bottom: X, O.\nColumn 2, from the bottom: X, O.\nColumn 3, from the bottom: X, O.\nColumn 4, from the bottom: X.\n" +
			"Columns 5, 6 and 7 are empty.\nThe last disc is in column 4, row 1.\n" + line,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got, err := words.Questions(nil)[1].Answer(before, []string{"2"}); got != "Row 2: O, O, O, empty, empty, empty, empty." {
		t.Errorf("got %q, %v", got, err)
	}
}
