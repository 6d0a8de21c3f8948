package cabinet

import (
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
)

func (m *match) askToLeave() ui.Screen {
	text := "The match is saved, and you can come back to it."
	switch {
	case m.state.Race:
		text = "The race goes on without you. Come back within a minute, or you have given up."
	case m.state.Table != "":
		text = "Your seat is kept. After a minute the computer plays for you until you return."
	case !m.state.Status.Begun && !m.isEvent():
		text = "The match has not begun, so nothing is lost."
	case m.state.AtStake() && !m.game.ForChildren:
		text += " The timer stops while you are away, but a result's time runs from beginning to end."
	}
	return confirm("Leave?", text, "leave", (*ui.App).Pop)
}

func confirm(title, text, action string, do func(*ui.App)) *ui.Dialog {
	dialog := ui.Confirm(title, text, action, do)
	dialog.Buttons[1].Label = "keep playing"
	return dialog
}

// ifUnchanged guards an answer: the match may have ended, or given way to
// another, on a second connection while the question was open.
func (m *match) ifUnchanged(do func(*ui.App)) func(*ui.App) {
	asked := m.state.Match
	return func(app *ui.App) {
		if m.state.Match == asked && !m.state.Over() {
			do(app)
		}
	}
}

func (m *match) askForNew(app *ui.App) {
	resign := m.ifUnchanged(func(app *ui.App) { m.move(app, games.Resign) })
	text := "This match will be given up."
	if m.state.AtStake() {
		text = "This match will count as a loss."
	}
	switch {
	case m.state.Day != "":
		app.Push(confirm("Give up?", "There is one try a day, and this one will count as a loss.", "give up", resign))
	case m.isEvent():
		app.Push(confirm("Give up?", "The others will play on without you.", "give up", resign))
	case !m.state.Status.Begun:
		m.startNew(app)
	default:
		dialog := confirm("Start a new match?", text, "new match", m.ifUnchanged(m.startNew))
		if answer := dialog.Answer; !m.game.ForChildren {
			dialog.Buttons = append(dialog.Buttons, ui.Button{Key: "r", Label: "resign"})
			dialog.Answer = func(app *ui.App, key ui.Key) {
				if answer(app, key); key == "r" {
					resign(app)
				}
			}
		}
		app.Push(dialog)
	}
}

func (m *match) startNew(app *ui.App) { m.change(app, m.sitting.New()) }

// asPractice does something that turns the match into practice, and asks first
// if that costs anything. Once it is practice there is nothing left to ask.
func (m *match) asPractice(app *ui.App, do func(*ui.App)) {
	if !m.state.AtStake() {
		do(app)
		return
	}
	app.Push(confirm("Make this practice?",
		"The match counts as a loss, and plays on as practice, which enters no hall of fame.", "practice", m.ifUnchanged(do)))
}
