// Package lobby is everything on screen around the matches: the menu, daily
// challenges, tables, the hall of fame, statistics, the account and settings.
package lobby

import (
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/term"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
)

// Start says which screen opens over the menu. The zero Start opens none.
type Start struct {
	Sitting *play.Sitting
	Table   *play.Table
	Replay  *play.Replay
	// Review shows Replay with the coach's remarks.
	Review bool
	// Recover asks for a link or recovery code.
	Recover bool
}

// lobby is what the screens of one visit share.
type lobby struct {
	visit    *play.Visit
	service  *play.Service
	terminal theme.Terminal
	row      cabinet.Row

	stopScores, stopCrowd func()
	// announcement stays on the menu, for those who missed it going by.
	announcement string
	// lastLevel is by game name, so that a game's page opens where it was left.
	lastLevel map[string]int
}

// New returns the model of a visit's screens, given a cabinet for each of the
// service's games, in their order. Close it once its program has ended.
func New(visit *play.Visit, terminal theme.Terminal, cabinets []cabinet.Game, start Start) *ui.App {
	l := &lobby{visit: visit, service: visit.Service(), terminal: terminal, lastLevel: map[string]int{}}
	l.row = cabinet.Row{Games: cabinets, Wait: l.waitingRoom, ReplayURL: l.service.ReplayURL}
	config := ui.Config{Look: l.look(), Wake: visit.Wake(), OnWake: l.wake, Ring: term.Bell, Now: l.service.Now}
	app := ui.NewApp(visit.Context(), config, l.menu())

	switch {
	case start.Sitting != nil:
		app.Push(l.row.Match(start.Sitting))
	case start.Table != nil:
		app.Push(l.waitingRoom(start.Table))
	case start.Replay != nil && start.Review:
		app.Push(l.row.Review(start.Replay))
	case start.Replay != nil:
		app.Push(l.row.Replay(start.Replay))
	case start.Recover:
		app.Push(l.codePrompt())
		return app
	default:
		return app
	}
	l.greet(app, start.Sitting)
	return app
}

// T words a message in the player's language.
func (l *lobby) T(id text.ID, args ...text.Argument) string { return l.visit.Language().T(id, args...) }

// keygen is the command that makes a key.
var keygen = text.Arg("command", "ssh-keygen")

// greet has a word with a stranger who skips the menu. The sitting may be nil.
func (l *lobby) greet(app *ui.App, sitting *play.Sitting) {
	switch me := l.visit.Me(); {
	case me.Fingerprint == "":
		// A puzzle that has not begun tells a guest itself.
		if sitting == nil || sitting.State().Status.Begun || !sitting.State().Game.IsPuzzle() {
			app.Aside(l.T("lobby.guest", keygen))
		}
	case me.New && !me.Named:
		app.Aside(l.T("lobby.new_key"))
	}
}

func (l *lobby) look() ui.Look { return look(l.visit.Settings(), l.terminal, l.visit.Language()) }

func look(s play.Settings, terminal theme.Terminal, language *text.Language) ui.Look {
	return ui.Look{
		Language: language,
		Theme:    theme.For(terminal, theme.Settings{Theme: s.Theme, Colors: s.Colors, Glyphs: s.Glyphs, Ambiguous: s.AmbiguousWidth}),
		Mouse:    terminal.Mouse && !s.NoMouse, Bell: !s.NoBell, Still: s.ReducedMotion,
	}
}

// wake sees to the news that matters on every screen. It reads nothing from the store.
func (l *lobby) wake(app *ui.App) {
	if l.visit.SignedOut() {
		app.Close()
		return
	}
	app.Look = l.look()
	if announcement, ok := l.visit.Announcement(); ok {
		l.announcement = announcement
		app.Toast(announcement, theme.Gold)
	}
}

// open shows a screen over the present one, which stops following the news meanwhile.
func (l *lobby) open(app *ui.App, screen ui.Screen) {
	if below, ok := app.Top().(*page); ok {
		below.cover()
	}
	app.Push(screen)
}

// replace shows a screen in place of the present one.
func (l *lobby) replace(app *ui.App, screen ui.Screen) {
	app.Pop()
	l.open(app, screen)
}

// sit returns what shows a sitting by way of open or replace, or says why there is none.
func (l *lobby) sit(app *ui.App, show func(*ui.App, ui.Screen)) func(*play.Sitting, error) {
	return func(sitting *play.Sitting, err error) {
		if !app.Fail(err) {
			show(app, l.row.Match(sitting))
		}
	}
}

// showReplay opens a match on the screen that as makes of it.
func (l *lobby) showReplay(app *ui.App, match string, as func(*play.Replay) ui.Screen) {
	if replay, err := l.visit.Replay(match); !app.Fail(err) {
		l.open(app, as(replay))
	}
}
