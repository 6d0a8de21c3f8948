package mastermind

import (
	"example.com/keycade/games"
	"example.com/keycade/games/mastermind/solver"
	"example.com/keycade/games/message"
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
		all[i] = games.Variant{Name: level.name, Seats: 1}
	}
	return all
}

func (r rules) Describe(variant string) (name, summary message.Message) {
	if variant == "classic" {
		name = message.New("mastermind.classic")
	}
	s, _ := r.Start(variant)
	id := message.ID("mastermind.summary")
	if s.level.Repeats {
		id = "mastermind.summary_repeats"
	}
	return name, message.New(id, message.Arg("pegs", s.level.Pegs), message.Arg("colors", s.level.Colors))
}
