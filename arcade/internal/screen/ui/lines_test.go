package ui_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/uitest"
)

func TestOnlyChangedLinesArePassedOn(t *testing.T) {
	words := map[int]string{}
	p := uitest.Open(t, nil, &probe{draw: func(c ui.Canvas) {
		for y, word := range words {
			c.Text(0, y, word, theme.Accent)
		}
	}})
	shown := make([]string, 24)
	passed := func() (rows []int) {
		t.Helper()
		want := p.App.View().Content
		p.App.Lines(func(y int, line []byte) { shown[y], rows = string(line), append(rows, y) })
		if got := strings.Join(shown, "\n"); got != want {
			t.Errorf("the lines add up to %q, want %q", got, want)
		}
		return rows
	}
	passed()

	words[3], words[5] = "three", "gone before it was sent"
	p.Wake()
	words[5], words[7] = "", "seven"
	p.Wake()
	if rows := passed(); !slices.Equal(rows, []int{3, 7}) {
		t.Errorf("two pictures changed rows %v, want 3 and 7", rows)
	}
	p.App.Lines(func(y int, _ []byte) { t.Errorf("row %d was passed on twice", y) })

	p.Resize(81, 24)
	if rows := passed(); len(rows) != len(shown) {
		t.Errorf("a wider window changed rows %v, want all", rows)
	}
	p.App.Look = uitest.Look("vt100", theme.Settings{})
	p.Wake()
	if rows := passed(); len(rows) != len(shown) {
		t.Errorf("another theme changed rows %v, want all", rows)
	}
}
