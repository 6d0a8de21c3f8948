package cabinet

import (
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/text/phrase"
	"example.com/keycade/games"
)

// ending is what the end screen tells beyond the board.
type ending struct {
	// since is zero for a match that was already over when it was opened.
	since    time.Time
	placing  play.Placing
	share    text.Message
	recovery string
	// challengers wait for a rematch.
	challengers []string
	// name is set while the player is being asked for one.
	name *nameForm
}

func (m *match) checkEnd(app *ui.App) {
	actor, acts := m.board.(Actor)
	if !m.state.Over() || (acts && actor.Acting()) {
		m.end = nil
		return
	}
	if m.end != nil {
		return
	}
	m.end = &ending{since: app.Now(), share: phrase.Share(m.sitting), challengers: m.sitting.Challengers()}
	if m.state.Watching() {
		return
	}
	if m.place(app); m.end.placing.AskName && !m.state.Game.ForChildren {
		m.end.name = newNameForm(m.visit)
	}
	if m.state.Result != nil {
		code, err := m.visit.GuestCode()
		m.end.recovery = code
		app.Fail(err)
	}
	if m.state.Status.Begun && !m.state.Game.ForChildren {
		m.askForVerdict(app)
	}
}

func (m *match) place(app *ui.App) {
	var err error
	m.end.placing, err = m.sitting.Placing()
	app.Fail(err)
}

func (m *match) askForVerdict(app *ui.App) {
	m.coach = coaching{thinking: true}
	turn := m.turn
	// A verdict is an extra: without one, the end screen is complete.
	ui.Go(app, m.sitting.Verdict, func(verdict games.Remark, _ error) {
		if turn == m.turn {
			m.coach = coaching{Remark: verdict}
			m.read(app)
		}
	})
}

// endInput tells whether the end screen has used an event.
func (m *match) endInput(app *ui.App, event ui.Event) bool {
	key := ui.KeyOf(event)
	switch {
	case app.Now().Before(m.end.since.Add(KeyGuard)):
	case m.end.name != nil:
		m.answerName(app, event)
	case key == ui.Enter:
		app.Pop()
	case key == "n" && m.state.Watching():
		m.watch(app, app.Replace)(m.visit.Watch(m.state.Players[0].Name))
	case key == "n" && m.state.Table != "":
		if table, err := m.sitting.Rematch(); !app.Fail(err) {
			app.Replace(m.row.Wait(table))
		}
	case key == "n":
		m.startNew(app)
	case key == "r":
		if replay, err := m.visit.Replay(m.state.Match); !app.Fail(err) {
			app.Push(m.row.playback(replay, !m.state.Game.ForChildren))
		}
	case key == "v" && m.stillRacing() != "":
		m.watch(app, app.Push)(m.visit.WatchMatch(m.stillRacing()))
	default:
		return false
	}
	return true
}

// watch returns what opens a watcher's sitting, or says why there is none.
func (m *match) watch(app *ui.App, open func(ui.Screen)) func(*play.Sitting, error) {
	return func(sitting *play.Sitting, err error) {
		if !app.Fail(err) {
			open(m.row.Match(sitting))
		}
	}
}

// stillRacing returns the match of the leading rival who has not finished.
func (m *match) stillRacing() string {
	if at := slices.IndexFunc(m.racers, func(r play.Racer) bool { return r.Outcome == play.InPlay }); at >= 0 {
		return m.racers[at].Match
	}
	return ""
}

func (m *match) answerName(app *ui.App, event ui.Event) {
	done, named := m.end.name.update(event)
	if !done {
		return
	}
	if !named {
		settings := m.visit.Settings()
		settings.NameDeclined = true
		app.Fail(m.visit.SaveSettings(settings))
	}
	// The key that ended the question may still be held.
	m.end.name, m.end.since = nil, app.Now()
	m.place(app)
	m.read(app)
}

func (m *match) endButtons() []ui.Button {
	if m.end.name != nil {
		return []ui.Button{{Key: ui.Enter, Says: "cabinet.save_name", On: true}, {Key: ui.Back, Says: "cabinet.skip"}}
	}
	var buttons []ui.Button
	switch {
	case m.state.Day != "" || (m.state.Watching() && len(m.state.Players) > 1):
	case m.state.Watching():
		buttons = append(buttons, ui.Button{Key: "n", Says: "cabinet.watch_next"})
	case m.state.Table != "":
		buttons = append(buttons, ui.Button{Key: "n", Says: "cabinet.rematch", On: true})
	default:
		buttons = append(buttons, ui.Button{Key: "n", Says: "cabinet.again", On: true})
	}
	buttons = append(buttons, m.board.Buttons()...)
	if m.stillRacing() != "" {
		buttons = append(buttons, ui.Button{Key: "v", Says: "cabinet.watch"})
	}
	review := ui.Button{Key: "r", Says: "cabinet.review"}
	if m.state.Game.ForChildren {
		review.Says = "cabinet.replay"
	}
	return append(buttons, review, ui.Button{Key: ui.Enter, Says: "cabinet.menu"})
}

// drawShare gives a text the bottom of c to itself, so that it can be copied
// without bits of the board, and returns the rest.
func drawShare(c ui.Canvas, share string) ui.Canvas {
	if share == "" {
		return c
	}
	lines := ui.Wrap(share, c.W)
	rest, bottom := c.SplitY(c.H - len(lines))
	for y, line := range lines {
		bottom.Center(y, line, theme.Cyan)
	}
	return rest
}
