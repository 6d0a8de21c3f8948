package line

import (
	"cmp"
	"strings"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/games"
)

const daily = "daily"

func findGame(name string) (*games.Game, error) {
	var names []string
	for _, game := range catalog.Games() {
		if game.Name == name {
			return game, nil
		}
		names = append(names, game.Name)
	}
	return nil, wrong("there is no game %.40q: use %s", name, strings.Join(names, ", "))
}

// choice is a game with the variant that was asked for.
type choice struct {
	game    *games.Game
	variant games.Variant
	// named is false if the variant was left out.
	named, daily bool
}

// choose reads GAME [VARIANT|daily].
func choose(words []string) (choice, error) {
	if len(words) == 0 {
		words = []string{""}
	}
	game, err := findGame(words[0])
	if err != nil {
		return choice{}, err
	}
	name := strings.Join(words[1:], " ")
	chosen := choice{game: game, named: name != "", daily: name == daily}
	if chosen.daily {
		if name = game.Daily; name == "" {
			return choice{}, wrong("%s has no daily challenge", game.Title)
		}
	}
	if chosen.variant, err = game.Variant(name); err != nil {
		return choice{}, wrongCommand{err}
	}
	return chosen, nil
}

func opens(opening Opening) func(*play.Visit, request) (*Opening, error) {
	return func(*play.Visit, request) (*Opening, error) { return new(opening), nil }
}

func sat(sitting *play.Sitting, err error) (*Opening, error) { return &Opening{Sitting: sitting}, err }

func openMatch(visit *play.Visit, req request) (*Opening, error) {
	chosen, err := choose(req.words())
	if err != nil {
		return nil, err
	}
	people := cmp.Or(req.given[peopleFlag], 1)
	if chosen, err = chosen.seating(people); err != nil {
		return nil, err
	}
	if chosen.daily {
		return sat(visit.OpenDaily(chosen.game))
	}
	return sat(visit.OpenShared(chosen.game, chosen.variant.Name, people))
}

// seating checks that a match has room for a number of people. Where no variant was named, it finds one that has.
func (c choice) seating(people int) (choice, error) {
	for _, variant := range c.game.Variants {
		if !c.named && c.variant.Seats < people {
			c.variant = variant
		}
	}
	if c.variant.Seats < people {
		return c, wrong("%s has no room for %d people: it seats %d", c.game.Title+when(c.named, " "+c.variant.Name), people, c.variant.Seats)
	}
	return c, nil
}

func openSaved(visit *play.Visit, req request) (*Opening, error) {
	return sat(visit.Resume(req.text()))
}

func openWatch(visit *play.Visit, req request) (*Opening, error) { return sat(visit.Watch(req.text())) }

func openReplay(visit *play.Visit, req request) (*Opening, error) {
	replay, err := visit.Replay(req.text())
	return &Opening{Replay: replay}, err
}

func openReview(visit *play.Visit, req request) (*Opening, error) {
	replay, err := visit.Review(req.text())
	return &Opening{Replay: replay, Review: true}, err
}

func openTable(visit *play.Visit, req request) (*Opening, error) {
	chosen, err := choose(req.words())
	people := req.given[seatsFlag]
	switch {
	case err != nil:
	case chosen.daily:
		err = wrong("a daily challenge is played alone: name a variant for the table")
	case people == 1:
		err = wrong("a table seats at least 2 people")
	case chosen.variant.Seats > 1:
		chosen, err = chosen.seating(people)
	case people > play.MostRacers:
		err = wrong("a race seats 2 to %d people, not %d", play.MostRacers, people)
	}
	if err != nil {
		return nil, err
	}
	table, err := visit.OpenTable(chosen.game, chosen.variant.Name, people, req.has(listedFlag))
	return &Opening{Table: table}, err
}

func openSeat(visit *play.Visit, req request) (*Opening, error) {
	table, err := visit.JoinTable(req.text())
	if err != nil || !table.State().Started {
		return &Opening{Table: table}, err
	}
	defer table.Close()
	return sat(table.Sit())
}
