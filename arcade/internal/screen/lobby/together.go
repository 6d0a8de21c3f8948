package lobby

import (
	"slices"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
)

// together offers the ways to a table, and then the tables that are listed.
type together struct {
	*lobby
	tables []play.TableState
	list   ui.List
}

var waysToATable = options[*lobby]{
	{"r", "lobby_tables.start_race", "lobby_tables.start_race_about", func(l *lobby, app *ui.App) { l.open(app, l.tableForm(true, nil)) }},
	{"o", "lobby_tables.open_table", "lobby_tables.open_table_about", func(l *lobby, app *ui.App) { l.open(app, l.tableForm(false, nil)) }},
	{"c", "lobby_tables.join_by_code", "lobby_tables.join_about", func(l *lobby, app *ui.App) { l.open(app, l.joinPrompt()) }},
}

func (l *lobby) together() ui.Screen {
	return l.page(text.New("lobby_tables.title"), text.New("lobby_help.together"), &together{lobby: l})
}

func (*together) follows() news    { return news{crowd: true} }
func (s *together) catchUp() error { return s.load() }

func (s *together) load() error {
	tables := s.service.Crowd().Tables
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
	return newPrompt(l.T("lobby_tables.join_by_code"), l.T("lobby_tables.join_question"), "lobby_tables.join", l.join)
}

func (s *together) Draw(c ui.Canvas) {
	note := c.T("lobby_tables.listed_count", text.Arg("n", len(s.tables)))
	body := shelf(frame(c, c.T("lobby_tables.title"), note, action("lobby.choose")), c.T("lobby_menu.together"), togetherIcon, c.T("lobby_tables.list"))
	lines := waysToATable.draw(body, &s.list, len(s.tables), func(c ui.Canvas, table int, selected bool) { s.drawTable(c, s.tables[table], selected) })
	if len(s.tables) == 0 {
		_, rest := body.SplitY(lines + 1)
		drawMessage(rest, c.T("lobby_tables.nobody"), theme.Muted)
	}
}
