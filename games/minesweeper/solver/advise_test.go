package solver_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"example.com/keycade/games/minesweeper/solver"
)

func TestAdviceHoldsUpToBruteForce(t *testing.T) {
	seen := map[solver.Reason]int{}
	for seed := range uint64(2000) {
		p := small(seeded(seed))
		layouts := bruteForce(p)
		lowest := 1.0
		for cell, shown := range p.Cells {
			if shown == solver.Closed {
				lowest = min(lowest, share(layouts, cell))
			}
		}
		advice, err := solver.Advise(t.Context(), p)
		if lowest == 1 && errors.Is(err, solver.ErrCleared) {
			continue
		}
		if err != nil || p.Cells[advice.Cell] != solver.Closed || advice.Chance == 1 ||
			math.Abs(advice.Chance-share(layouts, advice.Cell)) > 1e-12 || (lowest == 0) != (advice.Chance == 0) {
			t.Fatalf("%v: got %+v, %v; the lowest chance is %v", p, advice, err, lowest)
		}
		seen[advice.Reason]++
		if advice.Chance == 0 && !proves(p, advice, advice.Proof) {
			t.Fatalf("%v: %+v proves nothing", p, advice)
		}
		for i := range advice.Proof {
			if advice.Reason != solver.Satisfied && proves(p, advice, slices.Concat(advice.Proof[:i], advice.Proof[i+1:])) {
				t.Fatalf("%v: %+v holds a needless number", p, advice)
			}
		}
		if len(layouts) > 12 || advice.Reason < solver.CoinToss {
			continue
		}
		best, got := perfectWins(p, layouts), winsAfter(p, layouts, advice.Cell)
		if got != best || (advice.Reason == solver.Endgame && advice.Wins != float64(best)/float64(len(layouts))) {
			t.Fatalf("%v: %+v wins %d of %d layouts, and perfect play %d", p, advice, got, len(layouts), best)
		}
	}
	for _, reason := range []solver.Reason{solver.Satisfied, solver.Deduced, solver.Counted, solver.CoinToss, solver.Endgame} {
		if seen[reason] < 10 {
			t.Errorf("reason %d came up only %d times", reason, seen[reason])
		}
	}
}

// proves tells whether the advised cell is safe with all other numbers hidden.
func proves(p solver.Position, advice solver.Advice, proof []int) bool {
	var closed []int
	for cell, shown := range p.Cells {
		if shown == solver.Closed && cell != advice.Cell {
			closed = append(closed, cell)
		}
	}
	layout := solver.Layout{Width: p.Width, Mines: make([]bool, len(p.Cells))}
	layout.Mines[advice.Cell] = true
	for set := range 1 << len(closed) {
		mines := 1
		for i, cell := range closed {
			layout.Mines[cell] = set>>i&1 == 1
			mines += set >> i & 1
		}
		broken := func(cell int) bool { return number(layout, cell) != p.Cells[cell] }
		if (advice.Reason != solver.Counted || mines == p.Mines) && !slices.ContainsFunc(proof, broken) {
			return false
		}
	}
	return true
}

// perfectWins tries every order of opening cells.
func perfectWins(p solver.Position, layouts []solver.Layout) int {
	best := 1
	for cell, shown := range p.Cells {
		if shown != solver.Closed || best == len(layouts) {
			continue
		}
		chance := share(layouts, cell)
		if chance == 0 {
			return winsAfter(p, layouts, cell)
		}
		best = max(best, winsAfter(p, layouts, cell))
	}
	return best
}

func winsAfter(p solver.Position, layouts []solver.Layout, cell int) int {
	byNumber := map[solver.Cell][]solver.Layout{}
	for _, layout := range layouts {
		if n := number(layout, cell); !layout.Mines[cell] {
			byNumber[n] = append(byNumber[n], layout)
		}
	}
	wins := 0
	p.Cells = slices.Clone(p.Cells)
	for p.Cells[cell] = range byNumber {
		wins += perfectWins(p, byNumber[p.Cells[cell]])
	}
	return wins
}

func TestAmongEqualRisksACornerIsGuessed(t *testing.T) {
	p, _ := scattered(seeded(1), 9, 9, 10, 0)
	advice, err := solver.Advise(t.Context(), p)
	if err != nil || advice.Reason != solver.Safest || !slices.Contains([]int{0, 8, 72, 80}, advice.Cell) {
		t.Errorf("got %+v, %v", advice, err)
	}
}
