package line

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
)

// setting is one of a player's settings, by the words for it. Its first value is the default.
type setting struct {
	name, meaning string
	values        []string
	get           func() string
	set           func(value string)
}

// toggle is a setting that is stored as whether it has its other value.
func toggle(name, meaning string, field *bool, usual, other string) setting {
	return setting{name, meaning, []string{usual, other},
		func() string { return cmp.Or(when(*field, other), usual) },
		func(value string) { *field = value == other }}
}

// oneOf is a setting that is stored as its value, or as nothing for the first.
func oneOf(name, meaning string, field *string, values ...string) setting {
	return setting{name, meaning, values,
		func() string { return cmp.Or(*field, values[0]) },
		func(value string) { *field = when(value != values[0], value) }}
}

func settingsOf(s *play.Settings) []setting {
	var themes []string
	for _, choice := range theme.Choices() {
		themes = append(themes, choice.Name)
	}
	return []setting{
		toggle("watching", "whether others may watch your matches", &s.Private, "on", "off"),
		toggle("list-mulan", "whether your Mulan matches are listed for all to see", &s.ListFamilyGames, "off", "on"),
		oneOf("theme", "the colors of the screens", &s.Theme, themes...),
		oneOf("colors", "how many colors your terminal shows", &s.Colors, "auto", "256", "16", "none"),
		oneOf("glyphs", "which characters your terminal shows", &s.Glyphs, "auto", "unicode", "ascii"),
		toggle("motion", "animations", &s.ReducedMotion, "on", "off"),
		toggle("bell", "the terminal's bell", &s.NoBell, "on", "off"),
		toggle("mouse", "clicks and taps", &s.NoMouse, "on", "off"),
		toggle("question-marks", "whether Minesweeper's screen has them", &s.NoQuestionMarks, "on", "off"),
		toggle("arrows", "what an arrow key moves in Fifteen", &s.ArrowsMoveGap, "tile", "gap"),
	}
}

func (c *console) settings(req request) error {
	stored := c.visit.Settings()
	all := settingsOf(&stored)
	shown := all
	if words := strings.Fields(strings.ReplaceAll(strings.Join(req.words(), " "), "=", " ")); len(words) > 0 {
		at := slices.IndexFunc(all, func(s setting) bool { return s.name == strings.ReplaceAll(words[0], "_", "-") })
		if at < 0 {
			return wrong("there is no setting %.40q: settings alone lists them", words[0])
		}
		shown = all[at : at+1]
		if value := strings.Join(words[1:], " "); value != "" {
			if !slices.Contains(all[at].values, value) {
				return wrong("%s cannot be %.40q: use %s", all[at].name, value, strings.Join(all[at].values, ", "))
			}
			all[at].set(value)
			if err := c.visit.SaveSettings(stored); err != nil {
				return err
			}
		}
	}
	values := map[string]string{}
	for _, s := range all {
		values[s.name] = s.get()
	}
	var lines []string
	for _, s := range shown {
		lines = append(lines, fmt.Sprintf("%s is %s: %s. Choices: %s.", s.name, s.get(), s.meaning, strings.Join(s.values, ", ")))
	}
	c.answer(map[string]map[string]string{"settings": values}, lines...)
	return nil
}
