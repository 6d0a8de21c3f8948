package mulan_test

import (
	"strings"
	"testing"

	"example.com/keycade/games"
	"example.com/keycade/games/mulan"
)

func TestAColorIsChosenBeforeTheFirstRollAndNeverTakenFromWhoChoseIt(t *testing.T) {
	log := []games.Move{{Text: "colors 1 2 3"}, {Seat: 1, Text: "wear 2 4"}}
	match, err := mulan.Game().Replay("3", log)
	if seats := match.Show(1).(mulan.View).Seats; err != nil || seats[0].Color != 2 || seats[0].Face != 4 || seats[1].Color != 1 || match.Status().Begun {
		t.Fatalf("got %+v, %v", seats, err)
	}
	log = append(log, games.Move{Seat: 1, Text: "roll"}, games.Move{Text: "die 1"})
	if _, err := mulan.Game().Replay("3", append(log, games.Move{Seat: 2, Text: "wear 2 1"})); err == nil || !strings.Contains(err.Error(), "seat 1 has chosen") {
		t.Errorf("got %v", err)
	}
	for seat := games.Seat(2); seat <= 3; seat++ {
		log = append(log, games.Move{Seat: seat, Text: "roll"}, games.Move{Text: "die 1"})
	}
	if _, err := mulan.Game().Replay("3", append(log, games.Move{Seat: 1, Text: "wear 4 1"})); err == nil || !strings.Contains(err.Error(), "before your first roll") {
		t.Errorf("got %v", err)
	}
}
