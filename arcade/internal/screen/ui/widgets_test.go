package ui_test

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/uitest"
)

func TestAListScrollsToItsCursorAndTakesClicks(t *testing.T) {
	var list ui.List
	chosen := -1
	p := uitest.Open(t, nil, &probe{
		update: func(_ *ui.App, event ui.Event) {
			if list.Update(event, 50) {
				chosen = list.Cursor
			}
		},
		draw: func(c ui.Canvas) {
			list.Draw(c, 50, 2, func(row ui.Canvas, i int, _ bool) { row.Text(0, 0, fmt.Sprint("row ", i), theme.Text) })
		},
	})
	p.Press(ui.Up)
	p.Sees("► row 49")
	p.Send(tea.MouseWheelMsg{Button: tea.MouseWheelUp})
	p.Sees("► row 48")
	if p.Click("row 41"); chosen != 41 {
		t.Errorf("chose %d", chosen)
	}
	p.Click("▲")
	p.Sees("► row 29")
}

func TestTabsThatDoNotFitStillWorkByTaps(t *testing.T) {
	var tabs ui.Tabs
	labels := []string{"beginner", "intermediate", "expert", "beginner-noguess"}
	p := uitest.Open(t, nil, &probe{
		update: func(_ *ui.App, event ui.Event) { tabs.Update(event, len(labels)) },
		draw:   func(c ui.Canvas) { tabs.Draw(c, labels...) },
	})
	p.Click("expert")
	p.Resize(40, 20)
	p.Sees("◄ expert ►")
	p.Click("►")
	p.Click("►")
	p.Sees("◄ beginner ►")
}

func TestAFieldTakesRawTextUpToItsLimit(t *testing.T) {
	field := ui.Field{Limit: 8}
	p := uitest.Open(t, nil, &probe{update: func(_ *ui.App, event ui.Event) { field.Update(event) }, draw: field.Draw})
	p.Type("Qй e\u0301花")
	p.Press(ui.Left, ui.Backspace, ui.Home, ui.Delete)
	p.Type("hjkl?n")
	if field.Value() != "hjklй 花" {
		t.Errorf("got %q", field.Value())
	}
	p.Sees(field.Value())
}

func TestALongPageCanBeReadToItsEndByTaps(t *testing.T) {
	p := uitest.Open(t, nil, ui.NewReader("Help", "# Keys\na very long key name\tdoes this\n"+strings.Repeat("filler\n", 30)+"the end"))
	p.Survey("reader", "a very long key name", "does this")
	p.Resize(40, 20)
	p.Click("more")
	p.Click("more")
	p.Sees("the end")
}
