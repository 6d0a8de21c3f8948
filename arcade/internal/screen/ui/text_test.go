package ui_test

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"pgregory.net/rapid"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/uitest"
)

var awkwardText = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"a", " ", "å", "e\u0301", "\u0301", "Ж", "花", "한", "🙂", "कि", "\x1b[31m", "\x1b]0;x\a", "\n", "\t", "\u009b", "\u202e", "\u200b", "\xff", "─",
}), 0, 30), func(parts []string) string { return strings.Join(parts, "") })

func TestAnyTextStaysTextAndStaysInItsPlace(t *testing.T) {
	screen := new(probe)
	p := uitest.Open(t, nil, screen)
	p.Resize(40, 20)
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOfN(awkwardText, 1, 4).Draw(t, "texts")
		columns := rapid.SliceOfN(rapid.IntRange(-5, 20), 4, 4).Draw(t, "columns")
		p.App.Look = uitest.Look(rapid.SampledFrom([]string{"tmux", "linux", "vt100"}).Draw(t, "term"), theme.Settings{})
		screen.draw = func(c ui.Canvas) {
			for i, text := range texts {
				c.Sub(1, 0, 20, 1).Text(columns[i], 0, text, theme.Text)
			}
			c.Set(21, 0, '|', theme.Text)
		}
		p.Wake()
		line, _, _ := strings.Cut(p.Text(), "\n")
		before, _, _ := strings.Cut(line, "|")
		if ui.Width(line) != 40 || ui.Width(before) != 21 || strings.Contains(p.App.View().Content, "\x1b[31m") {
			t.Fatalf("got %q", line)
		}
		if strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Fatalf("an invisible character got through: %q", line)
		}
	})
}

func TestWrappingKeepsEveryLetterWithinTheWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, width := awkwardText.Draw(t, "text"), rapid.IntRange(2, 20).Draw(t, "width")
		lines := ui.Wrap(text, width)
		for _, line := range lines {
			if ui.Width(line) > width {
				t.Fatalf("%q is too wide", line)
			}
		}
		letters := strings.NewReplacer(" ", "", "\n", "").Replace
		if letters(strings.Join(lines, "")) != letters(text) {
			t.Fatalf("got %q", lines)
		}
	})
}

func TestNumbersAreSpelledAsPeopleSayThem(t *testing.T) {
	for _, c := range [][2]string{
		{ui.Clock(67 * time.Second), "1:07"}, {ui.Clock(3723 * time.Second), "1:02:03"},
		{ui.Truncate("花花花", 4), "花…\u2060"}, {ui.Truncate("Маша", 4), "Маша"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
