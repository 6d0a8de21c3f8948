package lobby

import (
	"cmp"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/settings"
	"example.com/keycade/arcade/internal/text"
)

// settingsPage must be readable when the guess about the terminal is wrong. So in
// English all but its last line is ASCII, and nothing on it rests on color.
type settingsPage struct {
	*lobby
	form form
}

func (l *lobby) settings() ui.Screen {
	return l.page(text.New("lobby_menu.settings"), text.New("lobby_help.settings"), &settingsPage{lobby: l})
}

func (*settingsPage) load() error { return nil }

func (s *settingsPage) input(app *ui.App, event ui.Event) error {
	step := s.form.update(event, len(settings.All()))
	if ui.KeyOf(event) == ui.Enter {
		step = 1
	}
	if step != 0 {
		changed := s.visit.Settings()
		settings.All()[s.form.cursor].Turn(&changed, step)
		app.Fail(s.visit.SaveSettings(changed))
		app.Look = s.look()
	}
	return nil
}

func (s *settingsPage) Draw(c ui.Canvas) {
	current, all := s.visit.Settings(), settings.All()
	rows := make([]formRow, len(all))
	for i, setting := range all {
		rows[i] = formRow{c.T(setting.Label), c.T(setting.Get(current).Label)}
	}
	chosen := all[s.form.cursor]
	about := c.T(cmp.Or(chosen.Get(current).About, chosen.About))

	body, rowHeight := frame(c, c.T("lobby_menu.settings"), "", action("lobby_account.change")).Column(56), 1
	if body.H >= 3*len(rows) {
		rowHeight = 2
	}
	// Below the form are a gap, the words about the chosen row, and the samples.
	below := 1 + max(4, len(ui.Wrap(about, body.W-2))) + 2
	body = body.Middle(body.W, formHeight(rows, body.W, rowHeight)+below)
	list, rest := body.SplitY(body.H - below)
	s.form.draw(list, rows, rowHeight, 13)
	centerLines(rest.Inset(1, 0), 1, about, theme.Muted)

	colors, glyphs := c.T("lobby_account.color_sample"), c.T("lobby_account.glyph_sample")
	indent := widest(colors, glyphs) + 1
	sample := rest.Sub(0, rest.H-2, rest.W, 2).Column(indent + 4*len(ui.Rainbow))
	sample.Text(0, 0, colors, theme.Muted)
	sample.Text(0, 1, glyphs, theme.Muted)
	for i, glyph := range []rune("●★◆✓►╭→") {
		color := ui.Rainbow[i%len(ui.Rainbow)]
		sample.Text(indent+1+4*i, 0, " "+string(rune('1'+i))+" ", theme.Fill(color))
		sample.Set(indent+2+4*i, 1, glyph, color)
	}
}
