package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/keycade/arcade/internal/screen/term"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/uitest"
)

func TestAPasteThatWandersOntoAScreenCanBeDroppedThere(t *testing.T) {
	board := &probe{update: func(app *ui.App, event ui.Event) {
		if event == (ui.Paste{}) {
			app.DropPaste()
		}
	}}
	menu := &probe{update: func(app *ui.App, event ui.Event) {
		if press, _ := event.(ui.Press); press.Key == ui.Enter && press.Pasted {
			app.Push(board)
		}
	}}
	p := uitest.Open(t, nil, menu)
	p.Paste("1\n234")
	p.Type("5")
	if !slices.Equal(menu.keys(), []ui.Key{"1", ui.Enter}) || !slices.Equal(board.keys(), []ui.Key{"5"}) {
		t.Errorf("the menu got %v, and the board %v", menu.keys(), board.keys())
	}
	p.Send(term.PasteTooLongMsg(100))
	p.Sees("Paste ignored: over 100 bytes.")
}

func TestAPressCarriesTheTimeOfItsArrival(t *testing.T) {
	screen := new(probe)
	p := uitest.Open(t, nil, screen)
	p.Link.Backlog = 3 * time.Second
	p.Press("x")
	if press, _ := screen.events[1].(ui.Press); p.Clock.Now().Sub(press.At) != 3*time.Second {
		t.Errorf("got %+v", press)
	}
}

func TestAScreenGetsAsMuchOfTheMouseAsItAsksFor(t *testing.T) {
	left, right := tea.Mouse{X: 3, Button: tea.MouseLeft}, tea.Mouse{X: 4, Button: tea.MouseRight}
	for mode, want := range map[term.MouseMode]string{
		term.Clicks: "Click0@1 Click2@2 Click1@0",
		ui.Drags:    "Click0@1 Drag0@1 Click3@2 Release3@1 Click1@0 Release1@0",
		ui.Hovers:   "Hover0@3 Click0@1 Drag0@1 Click3@2 Release3@1 Click1@0 Release1@0",
	} {
		var got []string
		note := func(kind string, c ui.Click) { got = append(got, fmt.Sprintf("%s%d@%d", kind, c.Button, c.X)) }
		p := uitest.Open(t, nil, &probe{
			draw: func(c ui.Canvas) {
				c.Sub(2, 0, 9, 1).Zone(7)
				c.TrackMouse(mode)
			},
			update: func(_ *ui.App, event ui.Event) {
				switch event := event.(type) {
				case ui.Click:
					note("Click", event)
				case ui.Release:
					note("Release", ui.Click(event))
				case ui.Drag:
					note("Drag", ui.Click(event))
				case ui.Hover:
					note("Hover", ui.Click(event))
				}
			},
		})
		for _, msg := range []tea.Msg{
			tea.MouseMotionMsg{X: 5}, tea.MouseClickMsg(left), tea.MouseMotionMsg(left), tea.MouseClickMsg(right),
			tea.MouseReleaseMsg(left), tea.MouseMotionMsg(right), tea.MouseReleaseMsg(right),
		} {
			p.Send(msg)
		}
		if p.ClickWith(tea.MouseMiddle, 2, 0); strings.Join(got, " ") != want {
			t.Errorf("mode %d got %v, want %s", mode, got, want)
		}
	}
}
