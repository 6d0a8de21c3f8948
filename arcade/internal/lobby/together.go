package lobby

import (
	"slices"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/theme"
	"example.com/keycade/arcade/internal/ui"
)

// together offers the ways to a table, and then the tables that are listed.
type together struct {
	*lobby
	tables []play.TableState
	list   ui.List
}

var waysToATable = []struct {
	key          ui.Key
	label, about string
	screen       func(*lobby) ui.Screen
}{
	{"r", "Start a race", "One puzzle for all: first home wins", func(l *lobby) ui.Screen { return l.tableForm(true) }},
	{"o", "Open a Mulan table", "People and computers take turns", func(l *lobby) ui.Screen { return l.tableForm(false) }},
	{"c", "Join by code", "The host sees it while waiting", (*lobby).joinPrompt},
}

func (l *lobby) together() ui.Screen {
	return l.page("Play together", togetherHelp, &together{lobby: l})
}

func (*together) follows() news    { return news{floor: true} }
func (s *together) catchUp() error { return s.load() }

func (s *together) load() error {
	tables := s.service.Floor().Tables
	if at := s.list.Cursor - len(waysToATable); at >= 0 {
		s.list.Cursor = len(waysToATable) + keepPlace(at, s.tables, tables, func(t play.TableState) string { return t.Code })
	}
	s.tables = tables
	return nil
}

// keepPlace returns where a cursor goes when its list changes, so that it stays on the same thing.
func keepPlace[T any](cursor int, before, after []T, id func(T) string) int {
	if cursor < len(before) {
		if at := slices.IndexFunc(after, func(t T) bool { return id(t) == id(before[cursor]) }); at >= 0 {
			return at
		}
	}
	return max(0, min(cursor, len(after)-1))
}

func (s *together) input(app *ui.App, event ui.Event) error {
	chosen := s.list.Update(event, len(waysToATable)+len(s.tables))
	for i, way := range waysToATable {
		if way.key == ui.KeyOf(event) {
			s.list.Cursor, chosen = i, true
		}
	}
	switch at := s.list.Cursor; {
	case !chosen:
	case at < len(waysToATable):
		s.open(app, waysToATable[at].screen(s.lobby))
	default:
		app.Fail(s.join(app, s.tables[at-len(waysToATable)].Code))
	}
	return nil
}

// join takes a seat at a table, and waits there in place of the present page.
func (l *lobby) join(app *ui.App, code string) error {
	table, err := l.visit.JoinTable(code)
	if err == nil {
		l.replace(app, l.waitingRoom(table))
	}
	return err
}

func (l *lobby) joinPrompt() ui.Screen {
	return newPrompt("Join by code", "Type the code that the host sees in the waiting room.", "join", l.join)
}

func (s *together) Draw(c ui.Canvas) {
	note := counted(len(s.tables), "table listed", "tables listed")
	body := shelf(frame(c, "Play together", note, action("choose")), "Together", togetherIcon, "Races and tables")
	s.list.Draw(body, len(waysToATable)+len(s.tables), 2, func(c ui.Canvas, i int, selected bool) {
		if i >= len(waysToATable) {
			c.Set(0, 0, '◆', theme.Gold)
			s.drawTable(c.Sub(2, 0, c.W-2, c.H), s.tables[i-len(waysToATable)], selected)
			return
		}
		way := waysToATable[i]
		drawOption(c, way.key, way.label, way.about, selected)
	})
	if len(s.tables) == 0 {
		_, rest := body.SplitY(2*len(waysToATable) + 1)
		drawMessage(rest, "Nobody is waiting just now. List a table of your own, and it shows here for everyone.", theme.Muted)
	}
}
