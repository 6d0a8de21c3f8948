package lobby

import (
	"slices"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// together offers the ways to a table, and then the tables that are listed.
type together struct {
	*lobby
	tables []play.TableState
	list   ui.List
}

var waysToATable = options[*lobby]{
	{"r", "Start a race", "One puzzle for all: first home wins", func(l *lobby, app *ui.App) { l.open(app, l.tableForm(true)) }},
	{"o", "Open a Mulan table", "People and computers take turns", func(l *lobby, app *ui.App) { l.open(app, l.tableForm(false)) }},
	{"c", "Join by code", "The host sees it while waiting", func(l *lobby, app *ui.App) { l.open(app, l.joinPrompt()) }},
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
	if table, chosen := waysToATable.update(s.lobby, app, event, &s.list, len(s.tables)); chosen {
		app.Fail(s.join(app, s.tables[table].Code))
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
	note := speech.Count(len(s.tables), "tables") + " listed"
	body := shelf(frame(c, "Play together", note, action("choose")), "Together", togetherIcon, "Races and tables")
	waysToATable.draw(body, &s.list, len(s.tables), func(c ui.Canvas, table int, selected bool) { s.drawTable(c, s.tables[table], selected) })
	if len(s.tables) == 0 {
		_, rest := body.SplitY(2*len(waysToATable) + 1)
		drawMessage(rest, "Nobody is waiting just now. List a table of your own, and it shows here for everyone.", theme.Muted)
	}
}
