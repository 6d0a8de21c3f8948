package lobby

import (
	"slices"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// setting is a row of the settings page. Its texts are ASCII.
type setting struct {
	label, about string
	value        func(s *play.Settings) string
	turn         func(s *play.Settings, step int)
}

// toggle is a setting of two values, named for when its field is false and true.
func toggle(label, about, usual, changed string, field func(*play.Settings) *bool) setting {
	return setting{label, about,
		func(s *play.Settings) string {
			if *field(s) {
				return changed
			}
			return usual
		},
		func(s *play.Settings, _ int) { *field(s) = !*field(s) },
	}
}

// choice is a setting whose field holds one of stored, each shown by its name. The first is the default.
func choice(label, about string, stored, names []string, field func(*play.Settings) *string) setting {
	index := func(s *play.Settings) int { return max(0, slices.Index(stored, *field(s))) }
	return setting{label, about,
		func(s *play.Settings) string { return names[index(s)] },
		func(s *play.Settings, step int) { *field(s) = stored[turned(index(s), step, len(stored))] },
	}
}

func themeNames() (names []string) {
	for _, choice := range theme.Choices() {
		names = append(names, choice.Name)
	}
	return names
}

var allSettings = []setting{
	choice("Theme", "", themeNames(), themeNames(), func(s *play.Settings) *string { return &s.Theme }),
	choice("Colors", "If colors blink or are hard to read, try 16, or none.",
		[]string{"", string(theme.Full), string(theme.Basic), string(theme.Mono)}, []string{"auto", "256", "16", "none"},
		func(s *play.Settings) *string { return &s.Colors }),
	choice("Characters", "If the sample shows garbage or empty boxes, choose ASCII only.",
		[]string{"", string(theme.ASCII), string(theme.Unicode)}, []string{"auto", "ASCII only", "Unicode"},
		func(s *play.Settings) *string { return &s.Glyphs }),
	toggle("Motion", "Reduced motion leaves out confetti, blasts and the tumbling die.", "full", "reduced",
		func(s *play.Settings) *bool { return &s.ReducedMotion }),
	toggle("Bell", "It rings for a wrong key in Mastermind, and when a race starts.", "on", "off",
		func(s *play.Settings) *bool { return &s.NoBell }),
	toggle("Mouse", "With the mouse off, your terminal selects text as usual.", "on", "off",
		func(s *play.Settings) *bool { return &s.NoMouse }),
	toggle("Question marks", "In Minesweeper, whether a second mark turns a flag into a question mark.", "on", "off",
		func(s *play.Settings) *bool { return &s.NoQuestionMarks }),
	toggle("Fifteen's arrows", "Whether an arrow shows the way that a tile goes, or the gap.", "move a tile", "move the gap",
		func(s *play.Settings) *bool { return &s.ArrowsMoveGap }),
	toggle("Others may watch", "Watchers see what you see, and cannot say or do anything.", "yes", "no",
		func(s *play.Settings) *bool { return &s.Private }),
	toggle("List my Mulan", "Whether your new Mulan matches show among those to watch.", "no", "yes",
		func(s *play.Settings) *bool { return &s.ListFamilyGames }),
}

// settings must be readable when the guess about the terminal is wrong. So all
// but its last line is ASCII, and nothing on it rests on color.
type settings struct {
	*lobby
	form form
}

func (l *lobby) settings() ui.Screen { return l.page("Settings", settingsHelp, &settings{lobby: l}) }

func (*settings) load() error { return nil }

func (s *settings) input(app *ui.App, event ui.Event) error {
	step := s.form.update(event, len(allSettings))
	if ui.KeyOf(event) == ui.Enter {
		step = 1
	}
	if step != 0 {
		changed := s.visit.Settings()
		allSettings[s.form.cursor].turn(&changed, step)
		app.Fail(s.visit.SaveSettings(changed))
		app.Look = s.look()
	}
	return nil
}

func (s *settings) Draw(c ui.Canvas) {
	current := s.visit.Settings()
	rows := make([]formRow, len(allSettings))
	for i, setting := range allSettings {
		rows[i] = formRow{setting.label, setting.value(&current)}
	}
	about := allSettings[s.form.cursor].about
	if about == "" {
		chosen := theme.Choices()[slices.Index(themeNames(), rows[s.form.cursor].value)]
		about = ui.Sentence(chosen.Summary)
	}

	body, rowHeight := frame(c, "Settings", "", action("change")), 1
	if body.H >= 3*len(rows) {
		rowHeight = 2
	}
	body = body.Middle(52, rowHeight*len(rows)+7)
	s.form.draw(body, rows, rowHeight, 13)
	centerLines(body.Inset(1, 0), rowHeight*len(rows)+1, about, theme.Muted)

	sample := body.Sub(0, body.H-2, body.W, 2).Column(7 + 4*len(ui.Rainbow))
	sample.Text(0, 0, "Colors", theme.Muted)
	sample.Text(0, 1, "Sample", theme.Muted)
	for i, glyph := range []rune("●★◆✓►╭→") {
		color := ui.Rainbow[i%len(ui.Rainbow)]
		sample.Text(8+4*i, 0, " "+string(rune('1'+i))+" ", theme.Fill(color))
		sample.Set(9+4*i, 1, glyph, color)
	}
}
