package mastermind

import (
	"fmt"

	"example.com/keycade/games"
	"example.com/keycade/games/mastermind/solver"
)

var levels = []struct {
	name string
	solver.Level
}{
	{"1", solver.Level{Pegs: 3, Colors: 4}},
	{"2", solver.Level{Pegs: 3, Colors: 4, Repeats: true}},
	{"3", solver.Level{Pegs: 3, Colors: 6}},
	{"4", solver.Level{Pegs: 3, Colors: 6, Repeats: true}},
	{"5", solver.Level{Pegs: 4, Colors: 5}},
	{"6", solver.Level{Pegs: 4, Colors: 5, Repeats: true}},
	{"7", solver.Level{Pegs: 5, Colors: 7}},
	{"8", solver.Level{Pegs: 5, Colors: 7, Repeats: true}},
	{"classic", solver.Level{Pegs: 4, Colors: 6, Repeats: true}},
}

func variants() []games.Variant {
	all := make([]games.Variant, len(levels))
	for i, level := range levels {
		repeats := "no repeats"
		if level.Repeats {
			repeats = "repeats"
		}
		summary := fmt.Sprintf("%d pegs, %d colors, %s", level.Pegs, level.Colors, repeats)
		all[i] = games.Variant{Name: level.name, Summary: summary, Seats: 1}
	}
	return all
}
