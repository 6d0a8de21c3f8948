package lobby

import (
	"fmt"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// unfinished lists the tables that wait for the player, and then their saved matches.
type unfinished struct {
	*lobby
	tables  []play.TableState
	matches []play.Played
	list    ui.List
}

func (l *lobby) unfinished() ui.Screen {
	return l.page("Continue", continueHelp, &unfinished{lobby: l})
}

func (l *lobby) toContinue() (tables []play.TableState, matches []play.Played, err error) {
	if tables, err = l.visit.WaitingTables(); err == nil {
		matches, err = l.visit.Unfinished()
	}
	return tables, matches, err
}

func (s *unfinished) load() (err error) {
	s.tables, s.matches, err = s.toContinue()
	return err
}

func (s *unfinished) count() int { return len(s.tables) + len(s.matches) }

func (s *unfinished) input(app *ui.App, event ui.Event) error {
	switch {
	case !s.list.Update(event, s.count()):
	case s.list.Cursor < len(s.tables):
		app.Fail(s.join(app, s.tables[s.list.Cursor].Code))
	default:
		s.sit(app, s.replace)(s.visit.Resume(s.matches[s.list.Cursor-len(s.tables)].Match))
	}
	return nil
}

func (s *unfinished) Draw(c ui.Canvas) {
	if s.count() == 0 {
		drawMessage(shelf(frame(c, "Continue", ""), "Continue", continueIcon, ""),
			"Nothing to continue. Leave any match midway, or just hang up, and it will wait for you here.", theme.Text)
		return
	}
	body := shelf(frame(c, "Continue", "", action("continue")), "Continue", continueIcon, "Where you left off")
	s.list.Draw(body, s.count(), 2, func(c ui.Canvas, i int, selected bool) {
		if i < len(s.tables) {
			s.drawTable(c, s.tables[i], selected)
			return
		}
		match := s.matches[i-len(s.tables)]
		c.Text(0, 0, ui.Truncate(playedName(match), c.W), emphasis(s.row.Game(match.Game.Name).Color, selected))
		c.Text(0, 1, "last move "+ago(match.LastMove, c.Now()), theme.Muted)
	})
}

// drawTable draws a waiting table on two lines of a list.
func (l *lobby) drawTable(c ui.Canvas, table play.TableState, selected bool) {
	drawPair(c, 0, tableName(table), emphasis(l.row.Game(table.Game.Name).Color, selected), table.Code, theme.Gold)
	host := ""
	if len(table.Members) > 0 {
		host = "with " + table.Members[0]
	}
	drawPair(c, 1, host, theme.Muted, fmt.Sprintf("%d of %d waiting", len(table.Members), table.Seats), theme.Muted)
}
