package lobby

import (
	"slices"
	"strconv"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
)

// place is an entry of the menu that is not a game.
type place struct {
	key          ui.Key
	label, about text.ID
	icon         icon
	screen       func(*lobby) ui.Screen
}

const (
	continueKey ui.Key = "c"
	dailyKey    ui.Key = "d"
	togetherKey ui.Key = "t"
	watchKey    ui.Key = "w"
	nameKey     ui.Key = "n"
	accountKey  ui.Key = "a"
	settingsKey ui.Key = "s"
	recordKey   ui.Key = "v"
)

var places = []place{
	{continueKey, "lobby_menu.continue", "lobby_menu.continue_about", continueIcon, (*lobby).unfinished},
	{dailyKey, "lobby_menu.daily", "lobby_menu.daily_about", dailyIcon, (*lobby).dailies},
	{togetherKey, "lobby_menu.together", "lobby_menu.together_about", togetherIcon, (*lobby).together},
	{watchKey, "lobby_menu.watch", "lobby_menu.watch_about", watchIcon, (*lobby).watchList},
	{"f", "lobby_menu.hall_of_fame", "lobby_menu.hall_of_fame_about", fameIcon, (*lobby).hallOfFame},
	{"m", "lobby_menu.statistics", "lobby_menu.statistics_about", statsIcon, (*lobby).statistics},
	{"r", "lobby_menu.history", "lobby_menu.history_about", historyIcon, (*lobby).history},
	{nameKey, "lobby_menu.name", "lobby_menu.name_about", nameIcon, func(l *lobby) ui.Screen { return cabinet.NameDialog(l.visit) }},
	{accountKey, "lobby_menu.account", "lobby_menu.account_about", accountIcon, (*lobby).account},
	{settingsKey, "lobby_menu.settings", "lobby_menu.settings_about", settingsIcon, (*lobby).settings},
}

// menu is the first screen. Its entries are the games and then the places.
type menu struct {
	*lobby
	cursor int
	// gameColumns and placeColumns are as last drawn, for the arrows to follow.
	gameColumns, placeColumns int

	me play.Identity
	// saved counts what there is to continue, and dailiesLeft the challenges not yet finished on day.
	saved, dailiesLeft int
	day                string
	activity           int64
	playing, tables    int
	record             play.Record
	// trouble is told in passing, since the menu leads on without its counts.
	trouble error
}

func (l *lobby) menu() ui.Screen {
	help := text.New("lobby_help.menu", text.Arg("games", len(l.row.Games)), text.Arg("command", "help"))
	return l.page(text.New("lobby_menu.title"), help, &menu{lobby: l, gameColumns: 1, placeColumns: 1})
}

func (*menu) follows() news { return news{scores: true, crowd: true} }

func (m *menu) load() error {
	m.me, m.day, m.saved, m.dailiesLeft = m.visit.Me(), m.service.Today(), 0, 0
	m.activity = m.visit.ActivityCount()
	if m.trouble = nil; m.me.Stored {
		m.trouble = m.count()
	}
	return m.catchUp()
}

func (m *menu) count() error {
	tables, matches, err := m.toContinue()
	if err != nil {
		return err
	}
	m.saved = len(tables) + len(matches)
	dailies, err := m.visit.Dailies()
	for _, daily := range dailies {
		if !daily.Finished {
			m.dailiesLeft++
		}
	}
	return err
}

// catchUp reads only what the service holds in memory for everyone, unless the
// player has been at a board on another connection.
func (m *menu) catchUp() error {
	if m.activity != m.visit.ActivityCount() {
		return m.load()
	}
	crowd := m.service.Crowd()
	m.playing, m.tables = crowd.Playing, len(crowd.Tables)
	m.record, _ = m.service.LatestRecord()
	return nil
}

func (m *menu) entries() int { return len(m.row.Games) + len(places) }

func (m *menu) input(app *ui.App, event ui.Event) error {
	switch event := event.(type) {
	case ui.Click:
		if event.Zone >= 0 {
			m.choose(app, event.Zone)
		}
	case ui.Scroll:
		m.cursor = min(max(m.cursor+event.Lines, 0), m.entries()-1)
	case ui.Press:
		m.press(app, event.Key)
	}
	// A menu left open overnight has no timer to tell it of the new day.
	if m.day != m.service.Today() {
		return m.load()
	}
	return nil
}

func (m *menu) press(app *ui.App, key ui.Key) {
	number, _ := key.Digit()
	place := slices.IndexFunc(places, func(p place) bool { return p.key == key })
	switch {
	case number >= 1 && number <= len(m.row.Games):
		m.choose(app, number-1)
	case place >= 0:
		m.choose(app, len(m.row.Games)+place)
	case key == ui.Enter || key == ui.Space:
		m.choose(app, m.cursor)
	case key == recordKey && m.record.Match != "":
		m.showReplay(app, m.record.Match, m.row.Replay)
	case key == ui.Tab:
		m.cursor = turned(m.cursor, 1, m.entries())
	case key == ui.BackTab:
		m.cursor = turned(m.cursor, -1, m.entries())
	case key == ui.Home:
		m.cursor = 0
	case key == ui.End:
		m.cursor = m.entries() - 1
	default:
		m.move(key.Arrow())
	}
}

func (m *menu) choose(app *ui.App, entry int) {
	m.cursor = entry
	if games := m.service.Games(); entry < len(games) {
		m.open(app, m.levels(games[entry]))
	} else {
		m.open(app, places[entry-len(games)].screen(m.lobby))
	}
}

// move steps through the entries as they are laid out, and wraps at the edges.
func (m *menu) move(dx, dy int) {
	entries := make([]int, m.entries())
	for i := range entries {
		entries[i] = i
	}
	games := len(m.row.Games)
	rows := slices.AppendSeq(slices.Collect(slices.Chunk(entries[:games], m.gameColumns)), slices.Chunk(entries[games:], m.placeColumns))
	y := slices.IndexFunc(rows, func(row []int) bool { return slices.Contains(row, m.cursor) })
	from, to := rows[y], rows[turned(y, dy, len(rows))]
	x := min(m.cursor-from[0], len(to)-1)
	m.cursor = to[turned(x, dx, len(to))]
}

// badge returns what waits behind a place, as a number and in words.
func (m *menu) badge(key ui.Key) (number, words string) {
	var n int
	var id text.ID
	switch key {
	case continueKey:
		n, id = m.saved, "lobby_menu.saved"
	case dailyKey:
		n, id = m.dailiesLeft, "lobby_menu.dailies_left"
	case togetherKey:
		n, id = m.tables, "lobby_menu.tables_open"
	case watchKey:
		n, id = m.playing, "lobby_menu.playing"
	case nameKey:
		return "", m.me.Name
	}
	if n == 0 {
		return "", ""
	}
	return strconv.Itoa(n), m.T(id, text.Arg("n", n))
}
