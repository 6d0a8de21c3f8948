package lobby

import (
	"fmt"
	"strconv"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
)

// tableForm sets up a race, or a table of a game with several seats.
type tableForm struct {
	*lobby
	title string
	games []*games.Game
	form  form

	game, variant, people int
	listed                bool
}

// The rows of a tableForm.
const (
	gameRow = iota
	levelRow
	peopleRow
	listedRow
	tableRows
)

const fewestPeople = 2

func (l *lobby) tableForm(race bool) ui.Screen {
	s := &tableForm{lobby: l, title: "New table", people: fewestPeople}
	if race {
		s.title = "New race"
	}
	for _, game := range l.service.Games() {
		if isPuzzle(game) == race {
			s.games = append(s.games, game)
		}
	}
	if len(s.games) == 0 {
		return ui.Notice(s.title, "No game here is played that way.")
	}
	s.variant = defaultLevel(s.games[0])
	if len(s.games) == 1 {
		s.form.cursor = levelRow
	}
	return l.page(s.title, tableFormHelp, s)
}

func (*tableForm) load() error { return nil }

func (s *tableForm) chosen() (*games.Game, games.Variant) {
	return s.games[s.game], s.games[s.game].Variants[s.variant]
}

func (s *tableForm) mostPeople() int {
	if _, variant := s.chosen(); variant.Seats > 1 {
		return variant.Seats
	}
	return play.MostRacers
}

func (s *tableForm) input(app *ui.App, event ui.Event) error {
	if step := s.form.update(event, tableRows); step != 0 {
		s.change(step)
	}
	if ui.KeyOf(event) != ui.Enter {
		return nil
	}
	game, variant := s.chosen()
	if table, err := s.visit.OpenTable(game, variant.Name, s.people, s.listed); !app.Fail(err) {
		// The page below goes too, so that the match leads back to the menu.
		app.Pop()
		s.replace(app, s.waitingRoom(table))
	}
	return nil
}

func (s *tableForm) change(step int) {
	switch s.form.cursor {
	case gameRow:
		s.game = turned(s.game, step, len(s.games))
		s.variant = defaultLevel(s.games[s.game])
	case levelRow:
		s.variant = turned(s.variant, step, len(s.games[s.game].Variants))
		if !isPuzzle(s.games[s.game]) {
			s.people = s.mostPeople()
		}
	case peopleRow:
		s.people = fewestPeople + turned(s.people-fewestPeople, step, s.mostPeople()-fewestPeople+1)
	case listedRow:
		s.listed = !s.listed
	}
	s.people = min(s.people, s.mostPeople())
}

func (s *tableForm) Draw(c ui.Canvas) {
	game, variant := s.chosen()
	body := stage(frame(c, s.title, "", action("open it")), 50, s.title, togetherIcon)
	if body.H >= 20 {
		var picture ui.Canvas
		picture, body = body.Middle(body.W, 20).SplitY(cabinet.EmblemHeight + 1)
		s.row.Game(game.Name).Emblem(picture.Column(cabinet.EmblemWidth).Sub(0, 0, cabinet.EmblemWidth, cabinet.EmblemHeight))
	}
	body = body.Middle(body.W, 13)
	level := formRow{"Level", levelName(game, variant.Name)}
	if !isPuzzle(game) {
		level = formRow{"Seats", strconv.Itoa(variant.Seats)}
	}
	who := "those with the code"
	if s.listed {
		who = "anyone: list it"
	}
	s.form.draw(body, []formRow{
		gameRow:   {"Game", game.Title},
		levelRow:  level,
		peopleRow: {"People", strconv.Itoa(s.people)},
		listedRow: {"Open to", who},
	}, 2, 22)
	about := fmt.Sprintf("It starts when %d people have come, or sooner if you say so.", s.people)
	if isPuzzle(game) {
		about = variant.Summary + ". " + about
	} else {
		about += " The computer takes the other seats."
	}
	centerLines(body.Inset(1, 0), 2*tableRows+1, about, theme.Muted)
}
