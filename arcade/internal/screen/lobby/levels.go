package lobby

import (
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
)

// levels is a game's opening screen: what it is, its levels, and the best results at each.
type levels struct {
	*lobby
	game   *games.Game
	look   cabinet.Game
	rows   []level
	custom bool
	list   ui.List
	// people is how many share the keyboard, less one.
	people ui.Tabs
}

type level struct {
	games.Variant
	saved bool
	// best is the player's own, and top the hall of fame's.
	best string
	top  []play.Entry
}

func (l *lobby) levels(game *games.Game) ui.Screen {
	s := &levels{lobby: l, game: game, look: l.row.Game(game.Name), custom: hasCustomBoards(game)}
	s.list.Cursor = defaultLevel(game)
	if last, ok := l.lastLevel[game.Name]; ok {
		s.list.Cursor = last
	}
	return l.page(game.Title, s.look.Help(l.visit.Language())+"\n\n"+levelsHelp, s)
}

func (s *levels) load() error {
	stats, err := s.visit.Stats()
	if err != nil {
		return err
	}
	unfinished, err := s.visit.Unfinished()
	if err != nil {
		return err
	}
	s.rows = make([]level, len(s.game.Variants))
	for i, variant := range s.game.Variants {
		scores, err := s.service.Scores(s.visit.Context(), play.Board{Game: s.game, Variant: variant.Name})
		if err != nil {
			return err
		}
		s.rows[i] = level{Variant: variant, top: scores.Entries, best: ownBest(s.game, variant.Name, stats)}
		for _, match := range unfinished {
			solo := match.Day == "" && match.Table == "" && !match.SharedKeyboard
			s.rows[i].saved = s.rows[i].saved || (solo && match.Game == s.game && match.Variant == variant.Name)
		}
	}
	if s.custom {
		s.rows = append(s.rows, level{Variant: games.Variant{Name: "custom", Summary: "any size, unranked", Custom: true}})
	}
	return nil
}

func ownBest(game *games.Game, variant string, all []play.Stats) string {
	for _, stats := range all {
		switch {
		case stats.Game != game.Name || stats.Variant != variant || len(stats.Best) == 0:
		case game.Scoring == games.MostWins:
			return speech.Count(stats.Won, "wins")
		default:
			return brief(stats.Best[0].Text)
		}
	}
	return ""
}

// brief leaves out the time that only breaks a score's ties.
func brief(score string) string {
	first, _, _ := strings.Cut(score, ",")
	return first
}

func (s *levels) mostPeople() int { return s.game.Variants[len(s.game.Variants)-1].Seats }

func (s *levels) input(app *ui.App, event ui.Event) error {
	chosen := s.list.Update(event, len(s.rows))
	if s.people.Update(event, s.mostPeople()) {
		for s.rows[s.list.Cursor].Seats <= s.people.Index {
			s.list.Cursor++
		}
	}
	// A digit is the name of a level, where levels are numbered.
	for i, row := range s.rows {
		if row.Name == string(ui.KeyOf(event)) {
			s.list.Cursor = i
		}
	}
	row := s.rows[s.list.Cursor]
	s.lastLevel[s.game.Name] = s.list.Cursor
	switch {
	case chosen && row.Custom:
		s.open(app, s.customBoard(s.game))
	case chosen:
		s.sit(app, s.replace)(s.visit.OpenShared(s.game, row.Name, s.peopleAt(row)))
	case ui.KeyOf(event) == "f" && !row.Custom:
		s.open(app, s.hallOfFameAt(s.game, s.list.Cursor))
	}
	return nil
}

func (s *levels) peopleAt(row level) int { return min(s.people.Index+1, row.Seats) }
