package lobby

import (
	"slices"
	"strconv"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
)

// place is an entry of the menu that is not a game.
type place struct {
	key          ui.Key
	label, about string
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
	{continueKey, "Continue", "Every move is saved. Pick up a match where you left it.", continueIcon, (*lobby).unfinished},
	{dailyKey, "Daily", "The same puzzles for everyone, one try a day. Keep your streak alive.", dailyIcon, (*lobby).dailies},
	{togetherKey, "Together", "Race friends on one puzzle, or share a Mulan table.", togetherIcon, (*lobby).together},
	{watchKey, "Watch", "See who is playing, and look over their shoulder.", watchIcon, (*lobby).floor},
	{"f", "Hall of fame", "The top ten of every game, the champions, and their replays.", fameIcon, (*lobby).hallOfFame},
	{"m", "Statistics", "Your wins, your streaks and your ten best.", statsIcon, (*lobby).statistics},
	{"r", "History", "Your finished matches, with the coach's review.", historyIcon, (*lobby).history},
	{nameKey, "My name", "What the hall of fame calls you.", nameIcon, func(l *lobby) ui.Screen { return cabinet.NameDialog(l.visit) }},
	{accountKey, "Account", "Link your keys, get a recovery code, take your data.", accountIcon, (*lobby).account},
	{settingsKey, "Settings", "Themes, colors, plain ASCII, motion and more.", settingsIcon, (*lobby).settings},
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
	doings             int64
	playing, tables    int
	record             play.Record
	// trouble is told in passing, since the menu leads on without its counts.
	trouble error
}

func (l *lobby) menu() ui.Screen {
	return l.page("Keycade", menuHelp, &menu{lobby: l, gameColumns: 1, placeColumns: 1})
}

func (*menu) follows() news { return news{scores: true, floor: true} }

func (m *menu) load() error {
	m.me, m.day, m.saved, m.dailiesLeft = m.visit.Me(), m.service.Today(), 0, 0
	m.doings = m.visit.Doings()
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
	if m.doings != m.visit.Doings() {
		return m.load()
	}
	floor := m.service.Floor()
	m.playing, m.tables = floor.Playing, len(floor.Tables)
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
	switch key {
	case continueKey:
		n, words = m.saved, "saved"
	case dailyKey:
		n, words = m.dailiesLeft, "left today"
	case togetherKey:
		n, words = m.tables, "open"
	case watchKey:
		n, words = m.playing, "playing"
	case nameKey:
		return "", m.me.Name
	}
	if n == 0 {
		return "", ""
	}
	number = strconv.Itoa(n)
	return number, number + " " + words
}
