package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"example.com/keycade/games/minesweeper/solver"
)

func TestChancesEqualBruteForce(t *testing.T) {
	possible, impossible := 0, 0
	for seed := range uint64(3000) {
		rng := seeded(seed)
		p := small(rng)
		switch seed % 4 {
		case 0:
			p.Mines = rng.IntN(len(p.Cells) + 1)
		case 1:
			p.Cells[rng.IntN(len(p.Cells))] = solver.Cell(rng.IntN(6) - 2)
		}
		layouts := bruteForce(p)
		odds, err := solver.Chances(t.Context(), p)
		if len(layouts) == 0 {
			if impossible++; !errors.Is(err, solver.ErrImpossible) {
				t.Fatalf("%v has no layout, but got %v, %v", p, odds, err)
			}
			continue
		}
		if possible++; err != nil || odds.Estimate {
			t.Fatalf("%v: got %v, %v", p, odds, err)
		}
		for cell, got := range odds.Chance {
			want := share(layouts, cell)
			if !(math.Abs(got-want) < 1e-12) || (got == 0) != (want == 0) || (got == 1) != (want == 1) {
				t.Fatalf("%v, cell %d: got %v, want %v", p, cell, got, want)
			}
		}
	}
	if possible < 1000 || impossible < 300 {
		t.Errorf("only %d possible and %d impossible positions were tried", possible, impossible)
	}
}

func TestChancesOnLargeBoardsSumToEveryNumberAndTheTotal(t *testing.T) {
	for _, size := range [][3]int{{30, 16, 99}, {30, 24, 666}, {100, 100, 2000}} {
		for _, opened := range []float64{0.02, 0.8} {
			p, layout := scattered(seeded(1), size[0], size[1], size[2], opened)
			odds, err := solver.Chances(t.Context(), p)
			if err != nil || odds.Estimate {
				t.Fatalf("%v, %v open: estimate %t, %v", size, opened, odds.Estimate, err)
			}
			checkOdds(t, p, layout, odds, 1e-6)
		}
	}
}

// checkOdds holds odds to the numbers, and their certainties to the real layout.
func checkOdds(t *testing.T, p solver.Position, layout solver.Layout, odds solver.Odds, slack float64) {
	t.Helper()
	total := 0.0
	for cell, chance := range odds.Chance {
		total += chance
		if (chance == 0 && layout.Mines[cell]) || (chance == 1 && !layout.Mines[cell]) {
			t.Fatalf("cell %d is wrongly certain: %v", cell, chance)
		}
		sum := 0.0
		for _, next := range neighbors(p.Width, len(p.Cells), cell) {
			sum += odds.Chance[next]
		}
		if p.Cells[cell] >= 0 && !(math.Abs(sum-float64(p.Cells[cell])) < slack) {
			t.Fatalf("the chances around the %d in cell %d sum to %v", p.Cells[cell], cell, sum)
		}
	}
	if !(math.Abs(total/float64(p.Mines)-1) < slack/10) {
		t.Fatalf("the chances sum to %v, not %d", total, p.Mines)
	}
}

func TestPastItsBudgetTheAnswerIsAMarkedEstimate(t *testing.T) {
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	for name, c := range map[string]struct {
		ctx  context.Context
		side int
	}{"time": {late, 16}, "memory": {t.Context(), 60}} {
		t.Run(name, func(t *testing.T) {
			p, layout := scattered(seeded(1), c.side, c.side, c.side*c.side*2/5, 0.4)
			odds, err := solver.Chances(c.ctx, p)
			if err != nil || !odds.Estimate {
				t.Fatalf("estimate %t, %v", odds.Estimate, err)
			}
			checkOdds(t, p, layout, odds, 0.2)
		})
	}
	advice, err := solver.Advise(late, position(3, "1### #### ####"))
	if err != nil || !advice.Estimate || advice.Chance == 0 {
		t.Errorf("got %+v, %v", advice, err)
	}
}

func TestCancellingGivesTheContextsError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := position(3, "1### #### ####")
	_, chancesErr := solver.Chances(ctx, p)
	_, adviseErr := solver.Advise(ctx, p)
	if !errors.Is(chancesErr, context.Canceled) || !errors.Is(adviseErr, context.Canceled) {
		t.Errorf("got %v and %v", chancesErr, adviseErr)
	}
}

func TestAnImpossiblePositionIsExplained(t *testing.T) {
	for want, p := range map[string]solver.Position{
		"the 2 at column 1, row 1 has too few closed": position(1, "2#"),
		"the 1 at column 2, row 1 touches more mines": position(2, "*1*"),
		"cannot hold together":                        position(2, "1# 2#"),
		"need at least 3 mines, not 2":                position(2, "#2##1#"),
		"allow at most 1 mine, not 2":                 position(2, "#1#"),
		"allow at most 2 mines, not 3":                position(3, "#1##"),
		"room for 1 to 3 mines, not 0":                position(0, "*##"),
		"3 cells do not make rows of 2":               {Width: 2, Cells: make([]solver.Cell, 3)},
		"holds 9":                                     position(0, "9"),
	} {
		if _, err := solver.Chances(t.Context(), p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkChances opens cells at random, which tangles a board far more than play does.
func BenchmarkChances(b *testing.B) {
	for _, percent := range []int{10, 20, 30, 40, 60} {
		b.Run(fmt.Sprintf("expert-%d%%-open", percent), func(b *testing.B) {
			rng, exact := seeded(1), 0.0
			b.ReportAllocs()
			for b.Loop() {
				p, _ := scattered(rng, 30, 16, 99, float64(percent)/100)
				odds, err := solver.Chances(b.Context(), p)
				if err != nil {
					b.Fatal(err)
				}
				if !odds.Estimate {
					exact++
				}
			}
			b.ReportMetric(100*exact/float64(b.N), "%exact")
		})
	}
}
