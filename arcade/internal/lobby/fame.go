package lobby

import (
	"fmt"
	"slices"
	"time"

	"example.com/keycade/arcade/internal/cabinet"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/theme"
	"example.com/keycade/arcade/internal/ui"
	"example.com/keycade/games"
)

// fame is the hall of fame: a tab for each game, and a last one for the champions.
// Opened on a day, it shows the boards of the daily challenges instead.
type fame struct {
	*lobby
	games            []*games.Game
	gameTab, variant ui.Tabs
	// board has no Game while the champions are shown.
	board play.Board
	title string
	rows  []standing
	list  ui.List
}

func (l *lobby) hallOfFame() ui.Screen {
	game := l.service.Games()[0]
	return l.hallOfFameAt(game, defaultLevel(game))
}

func (l *lobby) hallOfFameAt(game *games.Game, variant int) ui.Screen {
	s := newFame(l, l.service.Games(), game, "")
	s.variant.Index = variant
	return l.page("Hall of fame", fameHelp, s)
}

func (l *lobby) dailyBoards(game *games.Game) ui.Screen {
	withDaily := slices.DeleteFunc(slices.Clone(l.service.Games()), func(g *games.Game) bool { return g.Daily == "" })
	return l.page("Daily boards", dailyBoardsHelp, newFame(l, withDaily, game, l.service.Today()))
}

func newFame(l *lobby, all []*games.Game, game *games.Game, day string) *fame {
	s := &fame{lobby: l, games: all, board: play.Board{Day: day}, variant: ui.Tabs{ID: 1}}
	s.gameTab = ui.Tabs{Index: slices.Index(all, game), Previous: ui.BackTab, Next: ui.Tab}
	s.turnToGame()
	return s
}

func (s *fame) daily() bool { return s.board.Day != "" }

func (s *fame) gameLabels() []string {
	var labels []string
	for _, game := range s.games {
		labels = append(labels, game.Title)
	}
	if s.daily() {
		return labels
	}
	return append(labels, "Champions")
}

func (s *fame) turnToGame() {
	s.board.Game, s.board.Average, s.board.Fastest = nil, false, false
	if s.gameTab.Index < len(s.games) {
		game := s.games[s.gameTab.Index]
		s.board.Game, s.board.Average, s.variant.Index = game, game.ByAverage && !s.daily(), defaultLevel(game)
	}
}

func (*fame) follows() news    { return news{scores: true} }
func (s *fame) catchUp() error { return s.load() }

func (s *fame) load() error {
	if s.board.Game == nil {
		return s.loadChampions()
	}
	s.board.Variant = s.board.Game.Variants[s.variant.Index].Name
	scores, err := s.visit.Scores(s.board)
	s.title, s.rows = scores.Title, standingsOf(scores)
	return err
}

func (s *fame) loadChampions() error {
	champions, err := s.visit.Champions(s.board.Typed)
	s.title, s.rows = "Champions of all games", nil
	if s.board.Typed {
		s.title += ", typed"
	}
	for _, c := range champions {
		if c.Rank <= play.TopEntries || c.You {
			s.rows = append(s.rows, standing{c.Rank, c.Player, counted(c.Points, "point", "points"), counted(c.Firsts, "first", "firsts"), "", c.You})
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
			filters = append(filters, filter{"a", "average", &s.board.Average})
		}
		if game.Scoring == games.FewestMoves {
			filters = append(filters, filter{"b", "by time", &s.board.Fastest})
		}
		if !s.daily() {
			filters = append(filters, filter{"m", "month", &s.board.Month})
		}
	}
	return append(filters, filter{"t", "typed", &s.board.Typed})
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
		return s.board.Game != nil && s.variant.Update(event, len(s.board.Game.Variants))
	}
	return true
}

// rule says how the board on show is ordered.
func (s *fame) rule() string {
	game := s.board.Game
	switch {
	case game == nil:
		return play.ChampionsRule
	case s.board.Average:
		return fmt.Sprintf("The best average of %d ranked matches in a row, less the best and the worst.", game.Average)
	case game.Scoring == games.MostWins:
		return "Most wins."
	case game.Scoring == games.FastestWin || s.board.Fastest:
		return "Fastest win."
	}
	return "Fewest " + game.Unit + ", then time."
}

func (s *fame) invitation() string {
	switch {
	case s.board.Game == nil:
		return "No champions yet. Any place in a top ten earns points."
	case s.daily():
		return "Nobody has solved this one."
	case s.board.Average:
		return fmt.Sprintf("No average yet: play %d ranked matches in a row at this level, and lose at most one. Press a for the best single matches.", s.board.Game.Average)
	case s.board.Typed:
		return "Nobody yet. Matches played in line mode rank here."
	}
	return "Nobody yet. Win a ranked match, and first place is yours."
}

func (s *fame) Draw(c ui.Canvas) {
	var buttons []ui.Button
	if s.board.Game != nil && len(s.rows) > 0 {
		buttons = append(buttons, action("replay"))
	}
	if !isNarrow(c) {
		buttons = append(buttons, ui.Button{Key: ui.Tab, Label: "game"})
	}
	name := "Hall of fame"
	if s.daily() {
		name = "Daily boards"
	}
	body := frame(c, name, "", buttons...)
	roomy := isRoomy(body)
	body = stage(body, 100, name, fameIcon)
	if roomy {
		body = body.Sub(0, -1, body.W, body.H+2)
	}
	body = s.drawChoosers(body)

	rule := ui.Wrap(s.rule(), body.W)
	height := play.TopEntries + 1
	if roomy && body.H >= podiumHeight+height+3 {
		drawPodium(body.Sub(0, 0, body.W, podiumHeight), s.rows)
		_, body = body.SplitY(podiumHeight + 1)
	}
	if body.H > height+len(rule) {
		body.Center(0, s.title, theme.Gold|theme.Bold)
		_, body = body.SplitY(1)
	}
	table, below := body.SplitY(height)
	if below.H >= len(rule) {
		centerLines(below, min(1, below.H-len(rule)), s.rule(), theme.Muted)
	}
	if len(s.rows) == 0 {
		s.drawVacant(table)
	} else {
		drawStandings(table.Column(76), &s.list, s.rows)
	}
}

func (s *fame) drawVacant(c ui.Canvas) {
	picture, words := c.Sub(0, 1, c.W, c.H-1).SplitY(cabinet.EmblemHeight)
	if s.board.Game == nil {
		fameIcon.draw(picture, 1)
	} else {
		s.row.Game(s.board.Game.Name).Emblem(picture.Column(cabinet.EmblemWidth))
	}
	drawMessage(words, s.invitation(), theme.Text)
}

// drawChoosers draws the lines that pick a board, and returns what is below them.
func (s *fame) drawChoosers(c ui.Canvas) ui.Canvas {
	drawTabs(c.Row(0), &s.gameTab, s.gameLabels())
	switch game := s.board.Game; {
	case s.daily():
		days := c.Row(1).Column(22)
		days.Button(0, 0, ui.Button{Key: ui.Left})
		days.Center(0, s.board.Day, theme.Text|theme.Bold)
		days.Button(days.W-3, 0, ui.Button{Key: ui.Right})
	case game != nil:
		var labels []string
		for _, variant := range game.Variants {
			labels = append(labels, levelName(game, variant.Name))
		}
		drawTabs(c.Row(1), &s.variant, labels)
	}
	var buttons []ui.Button
	for _, filter := range s.filters() {
		button := ui.Button{Key: filter.key, Label: filter.label, On: *filter.on}
		if *filter.on {
			button.Label += " ✓"
		}
		buttons = append(buttons, button)
	}
	y := c.Buttons(2, buttons...)
	if c.H >= 19 {
		y++
	}
	_, rest := c.SplitY(y)
	return rest
}
