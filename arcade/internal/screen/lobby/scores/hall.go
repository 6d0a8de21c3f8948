// Package scores is the lobby's pages of results: the hall of fame, the daily
// challenges, and a player's own statistics and history.
package scores

import (
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/lobby/page"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/text/phrase"
	"example.com/keycade/games"
)

// hall is the hall of fame: a tab for each game, and a last one for the champions.
// Opened on a day, it shows the boards of the daily challenges instead.
type hall struct {
	*page.Lobby
	games            []*games.Game
	gameTab, variant ui.Tabs
	// board has no Game while the champions are shown.
	board play.Hall
	// variants are those of the game that have a board.
	variants []games.Variant
	title    string
	rows     []page.Standing
	list     ui.List
}

// Hall returns the hall of fame, open on the first game.
func Hall(l *page.Lobby) ui.Screen {
	game := l.Service.Games()[0]
	return HallAt(l, game, game.Default)
}

// HallAt returns the hall of fame, open on one of a game's variants.
func HallAt(l *page.Lobby, game *games.Game, variant string) ui.Screen {
	s := newHall(l, l.Service.Games(), game, "")
	s.turnToVariant(variant)
	return l.Page(text.New("lobby_menu.hall_of_fame"), text.New("lobby_help.hall_of_fame", text.Arg("champions", phrase.ChampionsRule())), s)
}

func dailyBoards(l *page.Lobby, game *games.Game) ui.Screen {
	withDaily := slices.DeleteFunc(slices.Clone(l.Service.Games()), func(g *games.Game) bool { return g.Daily == "" })
	return l.Page(text.New("lobby_scores.daily_boards"), text.New("lobby_help.daily_boards"), newHall(l, withDaily, game, l.Service.Today()))
}

func newHall(l *page.Lobby, all []*games.Game, game *games.Game, day string) *hall {
	s := &hall{Lobby: l, games: all, board: play.Hall{Day: day}, variant: ui.Tabs{ID: 1}}
	s.gameTab = ui.Tabs{Index: slices.Index(all, game), Previous: ui.BackTab, Next: ui.Tab}
	s.turnToGame()
	return s
}

func (s *hall) daily() bool { return s.board.Day != "" }

func (s *hall) gameLabels() []string {
	var labels []string
	for _, game := range s.games {
		labels = append(labels, s.Say(phrase.Title(game)))
	}
	if s.daily() {
		return labels
	}
	return append(labels, s.T("lobby_scores.champions"))
}

func (s *hall) turnToGame() {
	s.board.Game, s.board.Average, s.board.Fastest = nil, false, false
	if s.gameTab.Index < len(s.games) {
		game := s.games[s.gameTab.Index]
		s.board.Game, s.board.Average = game, game.ByAverage && !s.daily()
		s.variants = slices.DeleteFunc(slices.Clone(game.Variants), func(v games.Variant) bool { return !play.HasHall(game, v) })
		s.turnToVariant(game.Default)
	}
}

func (s *hall) turnToVariant(name string) {
	s.variant.Index = max(0, slices.IndexFunc(s.variants, func(v games.Variant) bool { return v.Name == name }))
}

func (*hall) Follows() page.News { return page.News{Scores: true} }
func (s *hall) CatchUp() error   { return s.Load() }

func (s *hall) Load() error {
	if s.board.Game == nil {
		return s.loadChampions()
	}
	s.board.Variant = s.variants[s.variant.Index].Name
	scores, err := s.Visit.Scores(s.board)
	s.title, s.rows = s.Say(phrase.BoardTitle(s.board, s.Service.Now())), s.Standings(scores)
	return err
}

func (s *hall) loadChampions() error {
	champions, err := s.Visit.Champions(s.board.Typed)
	s.title, s.rows = s.Say(phrase.TypedIf(s.board.Typed, text.New("lobby_scores.champions_title"))), nil
	for _, c := range champions {
		if c.Rank <= play.TopEntries || c.You {
			points := s.Say(phrase.Points(c.Points))
			firsts := s.T("lobby_scores.firsts", text.Arg("n", c.Firsts))
			s.rows = append(s.rows, page.Standing{Rank: c.Rank, Name: c.Player, Score: points, Note: firsts, You: c.You})
		}
	}
	return err
}

// filter is a switch that picks another board of the same game.
type filter struct {
	key   ui.Key
	label string
	on    *bool
}

func (s *hall) filters() []filter {
	var filters []filter
	if game := s.board.Game; game != nil {
		if game.Average > 0 && !s.daily() {
			filters = append(filters, filter{"a", s.T("lobby_scores.average"), &s.board.Average})
		}
		if game.Scoring == games.FewestMoves {
			filters = append(filters, filter{"b", s.T("lobby_scores.by_time"), &s.board.Fastest})
		}
		if !s.daily() {
			filters = append(filters, filter{"m", s.T("lobby_scores.month"), &s.board.Month})
		}
	}
	return append(filters, filter{"t", s.T("lobby_scores.typed"), &s.board.Typed})
}

func (s *hall) Input(app *ui.App, event ui.Event) error {
	if s.turn(event) {
		s.list.Cursor = 0
		return s.Load()
	}
	if s.list.Update(event, len(s.rows)) && s.rows[s.list.Cursor].Match != "" {
		s.ShowReplay(app, s.rows[s.list.Cursor].Match, s.Row.Replay)
	}
	return nil
}

// turn tells whether the event picked another board.
func (s *hall) turn(event ui.Event) bool {
	key := ui.KeyOf(event)
	dx, _ := key.Arrow()
	for _, filter := range s.filters() {
		if filter.key == key {
			*filter.on = !*filter.on
			return true
		}
	}
	switch tabs := len(s.gameLabels()); {
	case s.gameTab.Update(event, tabs):
		s.turnToGame()
	case s.daily() && dx != 0:
		day, _ := time.Parse(time.DateOnly, s.board.Day)
		s.board.Day = min(day.AddDate(0, 0, dx).Format(time.DateOnly), s.Service.Today())
	case s.board.Game == nil && dx != 0:
		s.gameTab.Index = page.Turned(s.gameTab.Index, dx, tabs)
		s.turnToGame()
	default:
		return s.board.Game != nil && s.variant.Update(event, len(s.variants))
	}
	return true
}
