package cabinet

import (
	"cmp"
	"strings"

	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
)

// adviseOnKeyDelay tells a player once how to stop OpenSSH from holding keys. It waits for
// a timed match that has not begun, and leaves a newcomer's first one in peace.
func (m *match) adviseOnKeyDelay(app *ui.App) {
	timed := m.state.Game.Scoring == games.FastestWin || m.state.Game.RealTime()
	if !timed || m.state.Status.Begun || m.isEvent() || m.state.Watching() || m.settings.ToldKeyDelay || !m.visit.Me().Stored || !app.HoldsKeys() {
		return
	}
	m.settings.ToldKeyDelay = true
	if m.visit.SaveSettings(m.settings) == nil {
		// Without its first line, the option would apply to every host.
		connect := strings.Fields(cmp.Or(m.visit.Service().Connect(), "ssh HOST"))
		config := "Host " + connect[len(connect)-1] + "\nObscureKeystrokeTiming no"
		app.Push(CodeDialog(app.T("cabinet.key_delay_title"), app.T("cabinet.key_delay"), config, true))
	}
}
