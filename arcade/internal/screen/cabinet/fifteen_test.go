package cabinet_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games/fifteen"
)

func (p *player) tiles() []int { return slices.Concat(p.state().View.(fifteen.View).Tiles...) }

// arrowFor returns the arrow that slides a tile next to the gap.
func (p *player) arrowFor(tile string) ui.Key {
	tiles, side := p.tiles(), len(p.state().View.(fifteen.View).Tiles)
	way := slices.Index(tiles, 0) - slices.Index(tiles, must(strconv.Atoi(tile)))
	return map[int]ui.Key{1: ui.Right, -1: ui.Left, side: ui.Down, -side: ui.Up}[way]
}

func TestFifteenIsWonByArrowsAndToldAgainstPar(t *testing.T) {
	p := start(t, "fifteen", "3x3")
	p.Press(ui.Left)
	p.Sees("Space shuffle", "moves 0", "8")
	p.win()
	p.Pass(600 * time.Millisecond)
	p.Survey("fifteen-won", "Won in", "1st place", "is par")
}

func TestFifteenFitsEveryTerminal(t *testing.T) {
	for _, variant := range []string{"4x4", "5x5"} {
		p := start(t, "fifteen", variant)
		p.Survey("fifteen-new-"+variant, "shuffle")
		p.Press(ui.Space)
		p.Survey("fifteen-"+variant, "hint", "moves")
	}
}

func TestATapShufflesAndATapSlidesAWholeRow(t *testing.T) {
	p := start(t, "fifteen", "5x5")
	p.Resize(40, 20)
	p.Click("13")
	p.wantLast("shuffle")
	p.Press(ui.Right, ui.Right, ui.Right, ui.Right)
	gap, moves := slices.Index(p.tiles(), 0), p.state().Status.Moves
	for column := 4; ; column-- {
		if tile := p.tiles()[gap+column]; tile > 9 {
			if p.Click(strconv.Itoa(tile)); p.state().Status.Moves != moves+column {
				t.Errorf("%d moves, want %d", p.state().Status.Moves, moves+column)
			}
			return
		}
	}
}

func TestArrowsCanBeSetToMoveTheGap(t *testing.T) {
	p := start(t, "fifteen", "3x3")
	p.change(func(s *play.Settings) { s.ArrowsMoveGap = true })
	p.Press(ui.Enter, ui.Left, ui.Left, ui.Up, ui.Up)
	if p.tiles()[0] != 0 {
		t.Errorf("the gap is not in the top left corner: %v", p.tiles())
	}
}

func TestTheEndKeyAsksAndThenLeavesOneMove(t *testing.T) {
	p := start(t, "fifteen", "3x3")
	p.Press(ui.Space, ui.End)
	p.Survey("practice", "Make this practice?")
	p.Sees("counts as a loss")
	p.Press(ui.Enter)
	p.Sees("practice")
	p.Press("i")
	p.Survey("fifteen-hint", "solves the puzzle")
	p.win()
	p.Sees("Won in 1 move", "Practice does not rank")
}
