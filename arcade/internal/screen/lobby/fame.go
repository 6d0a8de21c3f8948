package lobby

import (
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/text/phrase"
	"example.com/keycade/games"
)

// fame is the hall of fame: a tab for each game, and a last one for the champions.
// Opened on a day, it shows the boards of the daily challenges instead.
type fame struct {
	*lobby
	games            []*games.Game
	gameTab, variant ui.Tabs
	// board has no Game while the champions are shown.
	board play.Hall
	// variants are those of the game that have a board.
	variants []games.Variant
	title    string
	rows     []standing
	list     ui.List
}

func (l *lobby) hallOfFame() ui.Screen {
	game := l.service.Games()[0]
	return l.hallOfFameAt(game, game.Default)
}

func (l *lobby) hallOfFameAt(game *games.Game, variant string) ui.Screen {
	s := newFame(l, l.service.Games(), game, "")
	s.turnToVariant(variant)
	return l.page(text.New("lobby_menu.hall_of_fame"), text.New("lobby_help.hall_of_fame", text.Arg("champions", phrase.ChampionsRule())), s)
}

func (l *lobby) dailyBoards(game *games.Game) ui.Screen {
	withDaily := slices.DeleteFunc(slices.Clone(l.service.Games()), func(g *games.Game) bool { return g.Daily == "" })
	return l.page(text.New("lobby_scores.daily_boards"), text.New("lobby_help.daily_boards"), newFame(l, withDaily, game, l.service.Today()))
}

func newFame(l *lobby, all []*games.Game, game *games.Game, day string) *fame {
	s := &fame{lobby: l, games: all, board: play.Hall{Day: day}, variant: ui.Tabs{ID: 1}}
	s.gameTab = ui.Tabs{Index: slices.Index(all, game), Previous: ui.BackTab, Next: ui.Tab}
	s.turnToGame()
	return s
}

func (s *fame) daily() bool { return s.board.Day != "" }

func (s *fame) gameLabels() []string {
	var labels []string
	for _, game := range s.games {
		labels = append(labels, s.say(phrase.Title(game)))
	}
	if s.daily() {
		return labels
	}
	return append(labels, s.T("lobby_scores.champions"))
}

func (s *fame) turnToGame() {
	s.board.Game, s.board.Average, s.board.Fastest = nil, false, false
	if s.gameTab.Index < len(s.games) {
		game := s.games[s.gameTab.Index]
		s.board.Game, s.board.Average = game, game.ByAverage && !s.daily()
		s.variants = slices.DeleteFunc(slices.Clone(game.Variants), func(v games.Variant) bool { return !play.HasHall(game, v) })
		s.turnToVariant(game.Default)
	}
}

func (s *fame) turnToVariant(name string) {
	s.variant.Index = max(0, slices.IndexFunc(s.variants, func(v games.Variant) bool { return v.Name == name }))
}

func (*fame) follows() news    { return news{scores: true} }
func (s *fame) catchUp() error { return s.load() }

func (s *fame) load() error {
	if s.board.Game == nil {
		return s.loadChampions()
	}
	s.board.Variant = s.variants[s.variant.Index].Name
	scores, err := s.visit.Scores(s.board)
	s.title, s.rows = s.say(phrase.BoardTitle(s.board, s.service.Now())), s.standings(scores)
	return err
}

func (s *fame) loadChampions() error {
	champions, err := s.visit.Champions(s.board.Typed)
	s.title, s.rows = s.say(phrase.TypedIf(s.board.Typed, text.New("lobby_scores.champions_title"))), nil
	for _, c := range champions {
		if c.Rank <= play.TopEntries || c.You {
			points := s.say(phrase.Points(c.Points))
			firsts := s.T("lobby_scores.firsts", text.Arg("n", c.Firsts))
			s.rows = append(s.rows, standing{c.Rank, c.Player, points, firsts, "", c.You})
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

func (s *fame) filters() []filter {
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

func (s *fame) input(app *ui.App, event ui.Event) error {
	if s.turn(event) {
		s.list.Cursor = 0
		return s.load()
	}
	if s.list.Update(event, len(s.rows)) && s.rows[s.list.Cursor].match != "" {
		s.showReplay(app, s.rows[s.list.Cursor].match, s.row.Replay)
	}
	return nil
}

// turn tells whether the event picked another board.
func (s *fame) turn(event ui.Event) bool {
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
		s.board.Day = min(day.AddDate(0, 0, dx).Format(time.DateOnly), s.service.Today())
	case s.board.Game == nil && dx != 0:
		s.gameTab.Index = turned(s.gameTab.Index, dx, tabs)
		s.turnToGame()
	default:
		return s.board.Game != nil && s.variant.Update(event, len(s.variants))
	}
	return true
}
