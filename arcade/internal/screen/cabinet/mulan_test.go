package cabinet_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/playtest"
	"example.com/keycade/games/mulan"
	"example.com/keycade/persist"
)

// waitForChild lets the screen act until it stands still.
func (p *player) waitForChild() {
	for !p.App.Due().IsZero() {
		p.Pass(100 * time.Millisecond)
	}
}

// raceToTheEnd takes each of the child's steps until the podium is on show.
func (p *player) raceToTheEnd(step func()) {
	p.t.Helper()
	for range 600 {
		if p.waitForChild(); p.Shows("wins!") {
			return
		}
		p.Pass(cabinet.KeyGuard)
		step()
	}
	p.t.Fatalf("the race does not end:\n%s", p.Text())
}

func TestOneKeyPlaysMulanAndItNeverRingsNorAsksAName(t *testing.T) {
	a := playtest.New(t)
	p := sit(t, a, a.Open(a.Visit("child", play.OnScreen), "mulan", "4"))
	unseen := map[string]string{"roll the die": "roll", "lit square": "lit", "dragon!": "dragon", "next horse": "horse"}
	p.raceToTheEnd(func() {
		for caption, name := range unseen {
			if p.Shows(caption) && (name != "lit" || p.state().Status.Moves > 8) {
				p.Survey("mulan-"+name, caption)
				delete(unseen, caption)
			}
		}
		p.Press("x", "i", ui.Space)
	})
	p.Survey("mulan-won", "wins!", "1st")
	if p.SeesNo("name"); p.Bells != 0 || len(unseen) > 1 {
		t.Errorf("%d bells; never seen: %v", p.Bells, unseen)
	}
	p.Pass(cabinet.KeyGuard)
	p.Press("r", ui.Right, ui.Right, ui.Right)
	p.Survey("mulan-replay", "replay")
	if p.SeesNo("horse"); !p.Shows("▄") {
		t.Errorf("the replay's bar cost the track its pictures:\n%s", p.Text())
	}
}

func TestTwoChildrenPlayMulanByTapsOnOnePhone(t *testing.T) {
	a := playtest.New(t)
	p := sit(t, a, must(named(a, "Ada").OpenShared(must(a.Game("mulan")), "3", 2)))
	p.SeesNo("1 Player 1")
	p.Resize(40, 20)
	p.raceToTheEnd(func() {
		switch {
		case p.Shows("dragon!"):
			p.ClickAt(4, 2)
			if !strings.Contains(fmt.Sprint(must(p.arcade.Store.Moves(t.Context(), persist.MatchID(p.state().Match), 0))), "flip") {
				t.Fatal("a tap on a face flipped nobody")
			}
		case p.Shows("roll the die"):
			p.ClickAt(35, 2)
		default:
			p.Click("▲")
		}
	})
}

func TestTheChildsMoveWaitsAndAWrongSquareCostsNothing(t *testing.T) {
	p := start(t, "mulan", "2")
	p.waitForChild()
	p.Survey("mulan-new", "roll the die")
	p.Pass(cabinet.KeyGuard)
	p.Press(ui.Space)
	p.Pass(time.Minute)
	var die int
	for _, step := range p.state().View.(mulan.View).Recent {
		if step.Seat == p.state().Mine[0] {
			die = step.Die
		}
	}
	p.Sees(fmt.Sprintf("Forward %d", die))
	before := p.App.View().Content
	if p.ClickAt(2, 20); p.App.View().Content == before {
		t.Error("no nudge")
	}
	if p.Pass(time.Minute); p.App.View().Content != before {
		t.Errorf("the wrong square changed something:\n%s", p.Text())
	}
}

func TestAHeldKeyDoesNotRollForTheNextChild(t *testing.T) {
	a := playtest.New(t)
	p := sit(t, a, must(named(a, "Ada").OpenShared(must(a.Game("mulan")), "2", 2)))
	for p.Press(ui.Space); !p.Shows("roll the die"); p.Press(ui.Space) {
		p.Pass(30 * time.Millisecond)
	}
	p.Pass(400 * time.Millisecond)
	if p.Press(ui.Space); p.state().Status.Moves != 1 {
		t.Fatal("the held key rolled")
	}
	p.Pass(100 * time.Millisecond)
	if p.Press(ui.Space); p.state().Status.Moves != 2 {
		t.Error("the guard lasts too long")
	}
}
