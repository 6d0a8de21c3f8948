package lobby

import (
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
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

func (l *lobby) history() ui.Screen { return l.page("History", historyHelp, &history{lobby: l}) }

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
	case chosen && isPuzzle(s.matches[s.list.Cursor].Game):
		s.showReplay(app, s.matches[s.list.Cursor].Match, s.row.Review)
	case chosen || ui.KeyOf(event) == "r":
		s.showReplay(app, s.matches[s.list.Cursor].Match, s.row.Replay)
	}
	return s.load()
}

func (s *history) Draw(c ui.Canvas) {
	if len(s.matches) == 0 {
		drawMessage(shelf(frame(c, "History", ""), "History", historyIcon, ""),
			"No finished matches yet. Each one you finish is kept here, to replay or to go through with the coach.", theme.Text)
		return
	}
	body := shelf(frame(c, "History", "", action("review"), ui.Button{Key: "r", Label: "replay"}), "History", historyIcon, "Finished matches")
	height := 1
	if isNarrow(body) {
		height = 2
	}
	s.list.Draw(body, len(s.matches), height, func(c ui.Canvas, i int, selected bool) {
		match, style := s.matches[i], theme.Muted
		if match.Result != nil && match.Result.Won {
			style = theme.Good
		}
		name, color := playedName(match), emphasis(s.row.Game(match.Game.Name).Color, selected)
		result, when := resultText(match.Game, match.Result), ago(match.LastMove, c.Now())
		if height == 1 {
			var left ui.Canvas
			left, c = c.SplitX(c.W - 36)
			left.Text(0, 0, ui.Truncate(name, left.W-1), color)
		} else {
			c.Text(0, 0, ui.Truncate(name, c.W), color)
		}
		drawPair(c, height-1, result, style, when, theme.Muted)
	})
}
