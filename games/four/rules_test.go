package four_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/keycade/games"
	"example.com/keycade/games/four"
)

func replay(variant, played string) (games.Match, error) {
	var log []games.Move
	for i, column := range played {
		log = append(log, games.Move{Seat: games.Seat(i%2 + 1), Text: four.Drop(int(column - '0'))})
	}
	return four.Game().Replay(variant, log)
}

func TestFourInAnyDirectionWin(t *testing.T) {
	for played, want := range map[string]string{
		"1122334":     "1 [{1 6} {2 6} {3 6} {4 6}]",
		"17272737":    "2 [{7 6} {7 5} {7 4} {7 3}]",
		"12233434474": "1 [{1 6} {2 5} {3 4} {4 3}]",
		"76655454414": "1 [{4 3} {5 4} {6 5} {7 6}]",
		"112244553":   "1 [{1 6} {2 6} {3 6} {4 6} {5 6}]",
		// The top of one column is no neighbor of the bottom of the next.
		"2171711317": "0 []",
	} {
		match, err := replay("people", played)
		if got := fmt.Sprint(match.Status().Winner, match.Show(1).(four.View).Line()); err != nil || got != want {
			t.Errorf("%s: got %s, %v", played, got, err)
		}
	}
}

func TestAFullColumnTakesNoDisc(t *testing.T) {
	if _, err := replay("people", "4444444"); err == nil || !strings.Contains(err.Error(), "column 4 is full") {
		t.Errorf("got %v", err)
	}
}

func TestTheComputersOpeningDiscBeginsNothing(t *testing.T) {
	for _, test := range []struct {
		variant, played string
		begun           bool
	}{{"fair", "4", false}, {"fair", "44", true}, {"people", "", false}, {"people", "4", true}} {
		if match, _ := replay(test.variant, test.played); match.Status().Begun != test.begun {
			t.Errorf("%+v", test)
		}
	}
}

func TestThePlayersFirstDropBeginsTheMatchOnEitherSide(t *testing.T) {
	for _, person := range []games.Seat{1, 2} {
		match, _ := replay("fair", "")
		match = match.BegunBy(person)
		for seat := games.Seat(1); seat <= 2; seat++ {
			match, _ = match.Apply(games.Move{Seat: seat, Text: four.Drop(4)})
			resigned, _ := match.Apply(games.Move{Seat: person, Text: games.Resign})
			if want := seat >= person; match.Status().Begun != want || resigned.Result(person).Decided != want {
				t.Errorf("seat %d after %d discs: %+v, and on giving up %+v", person, seat, match.Status(), resigned.Result(person))
			}
		}
	}
}

func TestAMoveIsReadAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{"4", " DROP 4 ", "drop4", "drop: 4", "drop in column 4", "04"} {
		if move, err := four.Game().Parse(typed); move != "drop 4" {
			t.Errorf("%q: got %q, %v", typed, move, err)
		}
	}
	for typed, want := range map[string]string{"8": "no column 8", "drop 0": "no column 0", "4 4": "not a move", "drop": "not a move"} {
		if _, err := four.Game().Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

func TestTheBoardIsSixStringsWithTheTopFirst(t *testing.T) {
	match, _ := replay("easy", "445")
	got, _ := json.Marshal(match.Show(1))
	if want := `{"cells":[".......",".......",".......",".......","...2...","...11.."],"you":1,"turn":2,"played":"445"}`; string(got) != want {
		t.Errorf("got %s", got)
	}
}
