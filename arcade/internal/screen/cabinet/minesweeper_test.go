package cabinet_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/ui"
)

// midgame opens a third of the safe cells, and flags some mines.
func (p *player) midgame() {
	p.Press(ui.Space)
	moves := p.winningMoves()
	for _, move := range moves[:len(moves)/3] {
		p.Pass(700 * time.Millisecond)
		p.enter(move)
	}
	mines := p.mines()
	for _, mine := range mines[:len(mines)/4] {
		p.enter("flag " + mine)
	}
}

func TestMinesweeperWinShowsItsFigures(t *testing.T) {
	p := start(t, "minesweeper", "")
	p.midgame()
	p.Survey("mines", "mines")
	p.win()
	p.Pass(900 * time.Millisecond)
	p.Survey("mines-won", "Won in", "3BV", "3BV/s", "1st place")
}

func TestExpertFitsWholeIn80x24(t *testing.T) {
	p := start(t, "minesweeper", "expert")
	if cells := strings.Count(p.Text(), "■"); cells != 30*16 {
		t.Errorf("%d cells on screen:\n%s", cells, p.Text())
	}
	p.midgame()
	p.Survey("mines-expert", "mines")
	p.enter("open " + p.mines()[0])
	p.Pass(time.Second)
	p.Survey("mines-expert-lost", "Lost.", "3BV")
}

func TestMarksCycleAndQuestionMarksCanBeTurnedOff(t *testing.T) {
	p := start(t, "minesweeper", "")
	cycle := func() (seen string) {
		for range 3 {
			p.Press("f")
			seen += p.cells()[4][4:5]
		}
		return seen
	}
	if got := cycle(); got != "F?#" {
		t.Errorf("got %s", got)
	}
	p.change(func(s *play.Settings) { s.NoQuestionMarks = true })
	if got := cycle(); got != "F#F" {
		t.Errorf("got %s", got)
	}
	if p.Press(ui.Space); p.state().Status.Begun {
		t.Error("a flagged cell opened")
	}
}

func TestAClickHitsTheCellUnderItAtEverySize(t *testing.T) {
	for _, size := range [][2]int{{40, 20}, {80, 24}, {120, 34}, {160, 48}} {
		for _, variant := range []string{"beginner", "expert"} {
			p := start(t, "minesweeper", variant)
			p.Resize(size[0], size[1])
			p.Press(ui.End, ui.PageDown)
			x, y := p.Find("[")
			right, _ := p.Find("]")
			p.Press(ui.Left, ui.Up)
			p.Send(tea.MouseClickMsg{X: (x + right) / 2, Y: y, Button: tea.MouseRight})
			p.wantLast(map[string]string{"beginner": "flag 9 9", "expert": "flag 30 16"}[variant])
		}
	}
}

func TestAPhoneReachesAndFlagsTheFarCornerByTaps(t *testing.T) {
	p := start(t, "minesweeper", "30x24x99")
	p.Resize(40, 20)
	for _, arrow := range []string{"►", "▼"} {
		for p.Shows(arrow) {
			p.Click(arrow)
		}
	}
	p.Click("flag mode")
	p.Click("■")
	p.wantLast("flag 30 24")
}

func TestOpeningANumberChords(t *testing.T) {
	p := start(t, "minesweeper", "")
	p.Press(ui.Space)
	for _, mine := range p.mines() {
		p.enter("flag " + mine)
	}
	before := p.cells()
	for y := range 9 {
		for x := range 9 {
			if before[y][x] > '0' && before[y][x] < '9' && slices.Equal(p.cells(), before) {
				p.enter("open " + string(rune('1'+x)) + " " + string(rune('1'+y)))
			}
		}
	}
	if !strings.HasPrefix(p.state().Last.Text, "chord") {
		t.Errorf("the last move is %q", p.state().Last.Text)
	}
}

func TestALossShowsTheChancesAndCanBeUndone(t *testing.T) {
	p := start(t, "minesweeper", "")
	p.midgame()
	p.enter("open " + p.mines()[0])
	p.Pass(100 * time.Millisecond)
	p.Survey("mines-blast")
	p.Pass(time.Second)
	p.Survey("mines-lost", "Lost.", "50", "undo")
	p.Press("c")
	p.Sees("!!")
	p.Press("u")
	p.Sees("practice", "hint")
	p.SeesNo("✓")
}

func TestAHintLightsASafeCellAndPutsTheCursorThere(t *testing.T) {
	p := start(t, "minesweeper", "intermediate-noguess")
	p.Press(ui.Space, "i", ui.Enter)
	p.Survey("mines-hint", "is safe")
	p.Sees("[◆]")
	before := p.cells()
	if p.Press(ui.Space); slices.Equal(p.cells(), before) || p.state().Over() {
		t.Error("the hinted cell did not open safely")
	}
	p.SeesNo("is safe")
}
