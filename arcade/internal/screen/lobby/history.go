package lobby

import (
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/text/phrase"
)

// historyBatch is more than a tall window shows.
const historyBatch = 100

// history lists finished matches, and reads older ones as the cursor reaches them.
type history struct {
	*lobby
	matches []play.Played
	whole   bool
	list    ui.List
}

func (l *lobby) history() ui.Screen {
	return l.page(text.New("lobby_menu.history"), text.New("lobby_help.history"), &history{lobby: l})
}

// load keeps what it has, so that coming back from a review keeps the place.
func (s *history) load() error {
	if s.whole || s.list.Cursor < len(s.matches)-1 {
		return nil
	}
	var before time.Time
	if len(s.matches) > 0 {
		before = s.matches[len(s.matches)-1].Created
	}
	older, err := s.visit.History(before, historyBatch)
	s.matches, s.whole = append(s.matches, older...), err == nil && len(older) == 0
	return err
}

func (s *history) input(app *ui.App, event ui.Event) error {
	switch chosen := s.list.Update(event, len(s.matches)); {
	case len(s.matches) == 0:
	case chosen && !s.matches[s.list.Cursor].Game.Luck:
		s.showReplay(app, s.matches[s.list.Cursor].Match, s.row.Review)
	case chosen || ui.KeyOf(event) == "r":
		s.showReplay(app, s.matches[s.list.Cursor].Match, s.row.Replay)
	}
	return s.load()
}

func (s *history) Draw(c ui.Canvas) {
	if len(s.matches) == 0 {
		drawMessage(shelf(frame(c, c.T("lobby_menu.history"), ""), c.T("lobby_menu.history"), historyIcon, ""),
			c.T("lobby_scores.no_history"), theme.Text)
		return
	}
	body := shelf(frame(c, c.T("lobby_menu.history"), "", action("lobby_scores.review"), ui.Button{Key: "r", Says: "lobby_scores.replay"}), c.T("lobby_menu.history"), historyIcon, c.T("lobby_scores.finished"))
	height := 1
	if isNarrow(body) {
		height = 2
	}
	s.list.Draw(body, len(s.matches), height, func(c ui.Canvas, i int, selected bool) {
		match, style := s.matches[i], theme.Muted
		if match.Result != nil && match.Result.Won {
			style = theme.Good
		}
		color := emphasis(s.row.Game(match.Game.Name).Color, selected)
		result, when := s.say(resultText(match.Game, match.Result)), s.say(phrase.Ago(match.LastMove, c.Now()))
		name := c
		if height == 1 {
			name, c = c.SplitX(c.W - max(36, ui.Width(result)+1+ui.Width(when)))
		}
		name.Text(0, 0, s.playedTitle(match, name.W-1), color)
		drawPair(c, height-1, result, style, when, theme.Muted)
	})
}
