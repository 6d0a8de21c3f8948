package cabinet

import "example.com/keycade/arcade/internal/screen/ui"

// Runner is the board of a [games.Runner]. While it runs it gets every key, Esc included, since a
// page or a question over it would hide the game. It answers a tick with a move too, and is asked
// again after each move until it has none. It asks for its ticks with [ui.Canvas.StepAt].
type Runner interface {
	Running() bool
	// Interruption says why a run ended that its player neither finished nor gave up, or nothing.
	Interruption() string
}

func (m *match) running() bool {
	runner, ok := m.board.(Runner)
	return ok && runner.Running()
}

// run gives an event to a runner, and stores the moves that are due. It tells whether the board is one.
func (m *match) run(app *ui.App, event ui.Event) bool {
	if _, ok := m.board.(Runner); !ok {
		return false
	}
	for move := m.board.Update(app, event); move != ""; move = m.board.Update(app, ui.Tick{}) {
		m.move(app, move)
	}
	return true
}

// runFooter is that of a runner that runs.
func (m *match) runFooter() footer {
	f := footer{usual: m.board.Buttons()}
	if m.state.Run {
		f.last = ui.Button{Key: ui.Back, Says: "cabinet.end_run"}
	}
	return f
}
