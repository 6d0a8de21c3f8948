package mulan

import (
	"fmt"
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/games"
	rules "example.com/keycade/games/mulan"
)

// Words is how Mulan reads in line mode.
var Words speech.Words = narrator{}

type narrator struct{}

func (narrator) Rules() string {
	return "Roll the die and race to square 40. Soldiers go forward and civilians go back, and some squares make you one or the other. " +
		"A horse carries you to the next horse. At a dragon you may flip any piece between soldier and civilian."
}

func (narrator) Moves() []speech.Usage {
	return []speech.Usage{
		{Form: "roll", Meaning: "roll the die, and move your piece"},
		{Form: "flip SEAT", Meaning: "at a dragon, flip that seat's piece"},
		{Form: "pass", Meaning: "at a dragon, flip nobody"},
	}
}

var squareWords = map[byte]string{
	rules.Start: "the start", rules.Soldier: "a soldier square", rules.Civilian: "a civilian square",
	rules.Horse: "a horse", rules.Dragon: "a dragon", rules.Neutral: "a plain square", rules.Goal: "the goal",
}

func saySquare(square int) string {
	return fmt.Sprintf("square %d, %s", square, squareWords[rules.Track[square-1]])
}

func (narrator) Questions() []speech.Question {
	return []speech.Question{
		speech.Ask("near", "read the squares that the next roll can reach", func(state play.State, _ []string) (string, error) {
			view := state.View.(rules.View)
			piece, step := view.Seats[view.Turn-1], -1
			if piece.Soldier {
				step = 1
			}
			lines := []string{sayPiece(state, view.Turn)}
			for die := 1; die <= 6; die++ {
				lines = append(lines, fmt.Sprintf("A %d leads to %s.", die, saySquare(min(max(piece.Square+die*step, 1), len(rules.Track)))))
			}
			return strings.Join(lines, "\n"), nil
		}),
		speech.Ask("square N", "say what a square is", func(_ play.State, words []string) (string, error) {
			square, err := speech.Number(words, "square", len(rules.Track))
			if err != nil {
				return "", err
			}
			return fmt.Sprintf("Square %d is %s.", square, squareWords[rules.Track[square-1]]), nil
		}),
	}
}

func (narrator) Board(state play.State) string {
	var lines []string
	for i := range state.View.(rules.View).Seats {
		lines = append(lines, sayPiece(state, games.Seat(i+1)))
	}
	return strings.Join(append(lines, sayTurn(state)), "\n")
}

func (narrator) Grid(state play.State) string {
	lines := []string{rules.Track}
	for i, piece := range state.View.(rules.View).Seats {
		marker := "<"
		if piece.Soldier {
			marker = ">"
		}
		lines = append(lines, fmt.Sprintf("%*s seat %d, %s", piece.Square, marker, i+1, seatName(state, games.Seat(i+1), "you")))
	}
	return strings.Join(append(lines, sayTurn(state)), "\n")
}

func (narrator) Change(before, after play.State) string {
	was, is := before.View.(rules.View), after.View.(rules.View)
	var lines []string
	for i, piece := range is.Seats {
		if piece.Computer && !was.Seats[i].Computer {
			lines = append(lines, "The computer now plays for "+piece.Name+".")
		}
	}
	for _, step := range is.Recent {
		if len(was.Recent) == 0 || step.Number > was.Recent[len(was.Recent)-1].Number {
			lines = append(lines, sayStep(after, step))
		}
	}
	return strings.Join(append(lines, sayTurn(after)), "\n")
}

// seatName says who holds a seat, or you if it is the listener's only one, and they still play it.
func seatName(state play.State, seat games.Seat, you string) string {
	seats := state.View.(rules.View).Seats
	if slices.Equal(state.Mine, []games.Seat{seat}) && !seats[seat-1].Computer {
		return you
	}
	name := seats[seat-1].Name
	for i, other := range seats {
		if other.Name == name && i != int(seat-1) {
			return fmt.Sprintf("%s %d", name, seat)
		}
	}
	return name
}

func sayFace(soldier bool) string {
	if soldier {
		return "a soldier"
	}
	return "a civilian"
}

func sayPiece(state play.State, seat games.Seat) string {
	piece := state.View.(rules.View).Seats[seat-1]
	return fmt.Sprintf("Seat %d, %s: %s on square %d.", seat, seatName(state, seat, "you"), sayFace(piece.Soldier), piece.Square)
}

func sayStep(state play.State, step rules.Step) string {
	who := seatName(state, step.Seat, "You")
	switch {
	case step.Die == 0 && step.Flipped == 0:
		return who + " flipped nobody."
	case step.Die == 0 && step.Flipped == step.Seat:
		return fmt.Sprintf("%s chose to become %s.", who, sayFace(step.Soldier))
	case step.Die == 0:
		return fmt.Sprintf("%s turned %s into %s.", who, seatName(state, step.Flipped, "you"), sayFace(step.Soldier))
	}
	way := "marched"
	if !step.WasSoldier {
		way = "walked back"
	}
	text := fmt.Sprintf("%s rolled %d and %s to ", who, step.Die, way)
	switch kind := rules.Track[step.Landed-1]; {
	case step.To != step.Landed:
		return text + fmt.Sprintf("%s, and rode on to square %d.", saySquare(step.Landed), step.To)
	case step.Soldier != step.WasSoldier:
		return text + fmt.Sprintf("square %d, and became %s.", step.Landed, sayFace(step.Soldier))
	case kind == rules.Dragon || kind == rules.Goal:
		return text + saySquare(step.Landed) + "."
	}
	return text + fmt.Sprintf("square %d.", step.Landed)
}

func sayTurn(state play.State) string {
	view := state.View.(rules.View)
	who := seatName(state, view.Turn, "You")
	switch {
	case view.Awaits == "":
		return sayPlaces(state)
	case !state.MyTurn:
		return fmt.Sprintf("Next: %s.", seatName(state, view.Turn, "you"))
	case view.Awaits == rules.AwaitsRoll:
		return who + " to roll."
	}
	var choices []string
	for i, piece := range view.Seats {
		choices = append(choices, fmt.Sprintf("flip %d to make %s %s", i+1, seatName(state, games.Seat(i+1), "yourself"), sayFace(!piece.Soldier)))
	}
	return fmt.Sprintf("%s to choose: %s, or pass.", who, strings.Join(choices, ", "))
}

func sayPlaces(state play.State) string {
	seats := state.View.(rules.View).Seats
	var places []string
	for place := 1; place <= len(seats); place++ {
		for i, piece := range seats {
			if piece.Place == place {
				places = append(places, play.Ordinal(place)+" "+seatName(state, games.Seat(i+1), "you"))
			}
		}
	}
	return "Places: " + strings.Join(places, ", ") + "."
}
