package line

import (
	"cmp"
	"strings"

	"example.com/keycade/arcade/internal/phrase"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

const daily = "daily"

// choice is a game with the variant that was asked for.
type choice struct {
	game    *games.Game
	variant games.Variant
	// named is false if the variant was left out.
	named, daily bool
}

// choose reads GAME [VARIANT|daily].
func (s gameList) choose(words []string) (choice, error) {
	if len(words) == 0 {
		words = []string{""}
	}
	found, err := s.find(words[0])
	if err != nil {
		return choice{}, err
	}
	game, name := found.Rules, strings.Join(words[1:], " ")
	chosen := choice{game: game, named: name != "", daily: name == daily}
	if chosen.daily {
		if name = game.Daily; name == "" {
			return choice{}, wrong("play.no_daily", text.Arg("game", phrase.Title(game)))
		}
	}
	if chosen.variant, err = game.Variant(name); err != nil {
		return choice{}, wrongCommand{err}
	}
	return chosen, nil
}

func opens(opening play.Opening) func(*console, request) (*play.Opening, error) {
	return func(*console, request) (*play.Opening, error) { return new(opening), nil }
}

func opened(opening play.Opening, err error) (*play.Opening, error) { return &opening, err }

func atMatch(sitting *play.Sitting, err error) (*play.Opening, error) {
	return &play.Opening{Sitting: sitting}, err
}

func (c *console) openMatch(req request) (*play.Opening, error) {
	chosen, err := c.catalog.choose(req.words())
	if err != nil {
		return nil, err
	}
	people, side := cmp.Or(req.number(peopleFlag), chosen.usualPeople()), games.Seat(0)
	switch first, second := req.has(firstFlag), req.has(secondFlag); {
	case first && second:
		return nil, wrong("command.bad_flag-sides")
	case (first || second) && !chosen.variant.Level:
		return nil, wrong("play.no_sides")
	case first:
		side = 1
	case second:
		side = 2
	}
	if chosen, err = chosen.seating(people); err != nil {
		return nil, err
	}
	if chosen.daily {
		return opened(c.visit.OpenPuzzle(chosen.game))
	}
	// A computer that moves first begins a match that counts, and opening a real-time game ends its run elsewhere.
	if c.fromLink() && (!chosen.variant.IsPuzzle() || chosen.game.RealTime()) {
		return &play.Opening{Levels: chosen.game, Level: chosen.variant}, nil
	}
	return atMatch(c.visit.Open(chosen.game, chosen.variant.Name, match.Options{People: people, Side: side}))
}

// usualPeople is one, except where the computer has levels and the variant asked for is none of them.
func (c choice) usualPeople() int {
	if c.named && c.game.SharedKeyboard && c.game.HasLevels() && !c.variant.Level {
		return c.variant.Seats
	}
	return 1
}

// seating checks that a match has room for a number of people. Where no variant was named, it finds one that has.
func (c choice) seating(people int) (choice, error) {
	name := phrase.Variant(c.game, c.variant.Name)
	for _, variant := range c.game.Variants {
		if !c.named && c.variant.Seats < people {
			c.variant, name = variant, phrase.Title(c.game)
		}
	}
	if c.variant.Seats < people {
		return c, wrong("command.bad_seats-room", text.Arg("match", name), text.Arg("people", people), text.Arg("seats", c.variant.Seats))
	}
	return c, nil
}

func (c *console) openSaved(req request) (*play.Opening, error) {
	return atMatch(c.visit.Resume(req.text()))
}

func (c *console) openWatch(req request) (*play.Opening, error) {
	return atMatch(c.visit.Watch(req.text()))
}

func (c *console) openReplay(req request) (*play.Opening, error) {
	replay, err := c.visit.Replay(req.text())
	return &play.Opening{Replay: replay}, err
}

func (c *console) openReview(req request) (*play.Opening, error) {
	replay, err := c.visit.Review(req.text())
	return &play.Opening{Replay: replay, Review: true}, err
}

func (c *console) openTable(req request) (*play.Opening, error) {
	chosen, err := c.catalog.choose(req.words())
	people := req.number(seatsFlag)
	switch {
	case err != nil:
	case chosen.daily:
		err = wrong("command.bad_argument-daily_table")
	case people == 1:
		err = wrong("command.bad_seats-one")
	case !chosen.variant.IsPuzzle():
		_, err = chosen.seating(people)
	case people > table.MostRacers:
		err = wrong("command.bad_seats-race", text.Arg("most", table.MostRacers), text.Arg("people", people))
	}
	if err != nil {
		return nil, err
	}
	table, err := c.visit.OpenClubTable(chosen.game, when(chosen.named, chosen.variant.Name),
		table.Options{People: people, Listed: req.has(listedFlag), Clock: req.given[clockFlag]}, req.given[clubFlag])
	return &play.Opening{Table: table}, err
}

// openClub is for "club join" on a screen.
func (c *console) openClub(req request) (*play.Opening, error) {
	club, _, err := c.visit.Clubs.Find(c.visit.Visit, strings.Join(req.args[1:], " "))
	return &play.Opening{Club: club.Code}, err
}

// fromLink is true on a browser's screens, which get their command from the page's address.
func (c *console) fromLink() bool { return c.inBrowser && c.visit.Mode() == account.OnScreen }

func (c *console) openSeat(req request) (*play.Opening, error) {
	if c.fromLink() {
		return opened(c.visit.OpenLink(req.text()))
	}
	return opened(c.visit.OpenCode(req.text()))
}
