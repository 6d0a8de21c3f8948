package fifteen_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/cabinettest"
	"example.com/keycade/games/fifteen"
)

func tiles(p *cabinettest.Player) []int { return slices.Concat(p.State().View.(fifteen.View).Tiles...) }

func TestFifteenIsWonByArrowsAndToldAgainstPar(t *testing.T) {
	p := cabinettest.Start(t, "fifteen", "3x3")
	p.Press(ui.Left)
	p.Sees("Space shuffle", "moves 0", "8")
	p.Win()
	p.Pass(600 * time.Millisecond)
	p.Survey("fifteen-won", "Won in", "1st place", "is par")
}

func TestFifteenFitsEveryTerminal(t *testing.T) {
	for _, variant := range []string{"4x4", "5x5"} {
		p := cabinettest.Start(t, "fifteen", variant)
		p.Survey("fifteen-new-"+variant, "shuffle")
		p.Press(ui.Space)
		p.Survey("fifteen-"+variant, "hint", "moves")
	}
}

func TestATapShufflesAndATapSlidesAWholeRow(t *testing.T) {
	p := cabinettest.Start(t, "fifteen", "5x5")
	p.Resize(40, 20)
	p.Click("13")
	p.WantLast("shuffle")
	p.Press(ui.Right, ui.Right, ui.Right, ui.Right)
	gap, moves := slices.Index(tiles(p), 0), p.State().Status.Moves
	for column := 4; ; column-- {
		if tile := tiles(p)[gap+column]; tile > 9 {
			if p.Click(strconv.Itoa(tile)); p.State().Status.Moves != moves+column {
				t.Errorf("%d moves, want %d", p.State().Status.Moves, moves+column)
			}
			return
		}
	}
}

func TestArrowsCanBeSetToMoveTheGap(t *testing.T) {
	p := cabinettest.Start(t, "fifteen", "3x3")
	p.Change(func(s *play.Settings) { s.ArrowsMoveGap = true })
	p.Press(ui.Enter, ui.Left, ui.Left, ui.Up, ui.Up)
	if tiles(p)[0] != 0 {
		t.Errorf("the gap is not in the top left corner: %v", tiles(p))
	}
}

func TestTheEndKeyAsksAndThenLeavesOneMove(t *testing.T) {
	p := cabinettest.Start(t, "fifteen", "3x3")
	p.Press(ui.Space, ui.End)
	p.Survey("practice", "Make this practice?")
	p.Sees("counts as a loss")
	p.Press(ui.Enter)
	p.Sees("practice")
	p.Press("i")
	p.Survey("fifteen-hint", "solves the puzzle")
	p.Win()
	p.Sees("Won in 1 move", "Practice does not rank")
}

func TestFifteenHoldsOtherLanguages(t *testing.T) {
	p := cabinettest.Start(t, "fifteen", "5x5")
	p.HoldsOtherLanguages()
	p.Press(ui.Space)
	p.HoldsOtherLanguages()
}
