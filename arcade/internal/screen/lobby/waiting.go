package lobby

import (
	"fmt"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// waitingRoom shows a table until it starts. It opens only overlays, never a
// page, so that it hears of the start whatever the player is reading.
type waitingRoom struct {
	*lobby
	table *play.Table
	state play.TableState
}

func (l *lobby) waitingRoom(table *play.Table) ui.Screen {
	return &waitingRoom{lobby: l, table: table, state: table.State()}
}

// Close stops waiting, but keeps the seat.
func (s *waitingRoom) Close() { s.table.Close() }

func (s *waitingRoom) Update(app *ui.App, event ui.Event) {
	switch key := ui.KeyOf(event); {
	case event == ui.Refresh{}:
		_, err := s.table.Refresh()
		s.show(app, err)
	case key == ui.Enter && !s.state.Race && len(s.state.Members) == 1:
		app.Push(askFirst("Start alone?", "Nobody has come yet, so the computer would take every other seat.", "start",
			func(app *ui.App) { s.show(app, s.table.Start()) }))
	case key == ui.Enter:
		s.show(app, s.table.Start())
	case key == "p":
		s.show(app, s.table.SetListed(!s.state.Listed))
	case key == ui.Help:
		app.Push(ui.Notice("Waiting room help", waitingHelp))
	case key == ui.Back:
		app.Push(s.askToLeave())
	}
}

// show takes in the table's state, and goes to the match once there is one.
func (s *waitingRoom) show(app *ui.App, err error) {
	if s.state = s.table.State(); app.Fail(err) || !s.state.Started {
		return
	}
	sitting, err := s.table.Sit()
	if app.Fail(err) {
		return
	}
	app.Remove(s)
	s.open(app, s.row.Match(sitting))
	if !s.row.Game(s.state.Game.Name).ForChildren {
		app.Bell()
	}
}

func (s *waitingRoom) askToLeave() ui.Screen {
	return &ui.Dialog{
		Title:   "Leave the table?",
		Text:    "If you keep your seat, the table is under Continue, and may start while you are away.",
		Buttons: []ui.Button{action("leave"), {Key: "s", Label: "keep my seat"}, {Key: ui.Back, Label: "stay"}},
		Answer: func(app *ui.App, key ui.Key) {
			if key == ui.Enter {
				app.Fail(s.table.Leave())
			}
			if key == ui.Enter || key == "s" {
				app.Remove(s)
			}
		},
	}
}

func (s *waitingRoom) Draw(c ui.Canvas) {
	t, listing := s.state, "unlisted"
	list := ui.Button{Key: "p", Label: "list it"}
	if t.Listed {
		listing, list.Label = "listed", "unlist it"
	}
	buttons := []ui.Button{{Key: ui.Enter, Label: "start now", On: t.Host}}
	if t.Host {
		buttons = append(buttons, list)
	}
	body := frame(c, tableName(t), listing, buttons...)

	columns := min(2, (t.Seats+3)/4)
	seatLines, codeLines := (t.Seats+columns-1)/columns, 3
	switch {
	case body.H >= 32:
		codeLines = 10
	case body.H >= 20:
		codeLines = 5
	}
	advice := "Friends choose Together, Join by code, and type " + t.Code
	adviceLines := len(ui.Wrap(advice, body.W-2))
	body = body.Middle(body.W, codeLines+adviceLines+seatLines+7)
	body.Sub(0, 0, body.W, codeLines).Big(t.Code, theme.Gold)
	y := centerLines(body.Inset(1, 0), codeLines+1, advice, theme.Text)

	look := s.row.Game(t.Game.Name)
	box := body.Sub(0, y+1, body.W, seatLines+2).Column(56)
	s.drawSeats(box.Box(fmt.Sprintf("%d of %d here", len(t.Members), t.Seats), look.Color), columns, seatLines)
	centerLines(body.Inset(1, 0), y+seatLines+4, s.outlook(), theme.Muted)
}

func (s *waitingRoom) drawSeats(c ui.Canvas, columns, lines int) {
	width := c.W / columns
	for i := range s.state.Seats {
		seat := c.Sub(i/lines*width, i%lines, width, 1)
		if i >= len(s.state.Members) {
			seat.Text(0, 0, "○ waiting…", theme.Muted)
			continue
		}
		name := s.state.Members[i]
		if i == 0 && ui.Width(name)+9 < width {
			name += " (host)"
		}
		seat.Set(0, 0, '●', ui.Rainbow[i%len(ui.Rainbow)])
		seat.Text(2, 0, ui.Truncate(name, width-3), theme.Text|theme.Bold)
	}
}

func (s *waitingRoom) outlook() string {
	switch t := s.state; {
	case !t.Host:
		return "It starts when it is full, or when the host says so."
	case !t.Race:
		return "Start now, and the computer takes the empty seats."
	case len(t.Members) < fewestPeople:
		return "A race needs at least one rival."
	}
	return "Start now, or wait until it is full."
}
