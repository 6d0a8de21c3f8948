package lobby

import (
	"fmt"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// floor lists who is playing what.
type floor struct {
	*lobby
	now  play.Floor
	list ui.List
}

func (l *lobby) floor() ui.Screen { return l.page("Who is playing", watchHelp, &floor{lobby: l}) }

func (*floor) follows() news    { return news{floor: true} }
func (s *floor) catchUp() error { return s.load() }

func (s *floor) load() error {
	now := s.service.Floor()
	s.list.Cursor = keepPlace(s.list.Cursor, s.now.Matches, now.Matches, func(p play.Playing) string { return p.Name })
	s.now = now
	return nil
}

func (s *floor) input(app *ui.App, event ui.Event) error {
	switch {
	case s.list.Update(event, len(s.now.Matches)):
		s.sit(app, s.open)(s.visit.WatchMatch(s.now.Matches[s.list.Cursor].Match))
	case ui.KeyOf(event) == "n":
		s.open(app, newPrompt("Watch a player", "Whose match do you want to see?", "watch", s.watchByName))
	}
	return nil
}

func (s *floor) watchByName(app *ui.App, name string) error {
	sitting, err := s.visit.Watch(name)
	if err == nil {
		s.open(app, s.row.Match(sitting))
	}
	return err
}

func (s *floor) Draw(c ui.Canvas) {
	buttons := []ui.Button{action("watch"), {Key: "n", Label: "by name"}}
	if len(s.now.Matches) == 0 {
		buttons = buttons[1:]
	}
	body := shelf(frame(c, "Who is playing", fmt.Sprint(s.now.Playing, " playing"), buttons...), "Live", watchIcon, "At the machines")
	if len(s.now.Matches) == 0 {
		drawMessage(body, "There is no match to watch just now. Stay here, and players appear as they sit down.", theme.Text)
		return
	}
	height := 1
	if isNarrow(body) {
		height = 2
	}
	s.list.Draw(body, len(s.now.Matches), height, func(c ui.Canvas, i int, selected bool) {
		playing := s.now.Matches[i]
		what, watchers := matchName(playing.Game, playing.Variant), ""
		switch {
		case playing.Daily:
			what = playing.Game.Title + " daily"
		case playing.AtTable && isPuzzle(playing.Game):
			what += ", race"
		}
		if playing.Watchers > 0 {
			watchers = fmt.Sprint(playing.Watchers, " watching")
		}
		drawPair(c, 0, playing.Name, emphasis(theme.Text, selected), watchers, theme.Muted)
		c.Text((2-height)*(play.NameWidth+2), height-1, what, s.row.Game(playing.Game.Name).Color)
	})
}
