package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
)

const (
	// How many cells beside numbers, and how many inland, are looked into.
	borderTried = 16
	inlandTried = 10
	// progressBonus is the worth of a guess that leads to a safe cell, beyond surviving it.
	progressBonus = 0.05
	// runnerUpShare blends in the second-best next guess, since having a choice is worth something.
	runnerUpShare = 0.2
	// tolerance is the difference between chances that rounding can cause.
	tolerance = 1e-9
)

// guess chooses a cell where none is safe.
func (z puzzle) guess(ctx context.Context, t tally) Advice {
	safest := slices.MinFunc(z.unknown, t.byChance)
	advice := Advice{Cell: safest, Reason: Safest, Estimate: t.Estimate}
	if !t.Estimate {
		advice = t.bestGuess(ctx, safest)
	}
	advice.Chance = t.Chance[advice.Cell]
	return advice
}

func (t tally) bestGuess(ctx context.Context, safest int) Advice {
	if cell, ok := t.coinToss(); ok {
		return Advice{Cell: cell, Reason: CoinToss}
	}
	if advice, ok := t.endgame(ctx); ok {
		return advice
	}
	advice, best := Advice{Cell: safest, Reason: Safest}, 0.0
	for _, cell := range t.candidates() {
		worth, err := t.worth(ctx, cell, best)
		if err != nil {
			advice.Estimate = true
			break
		}
		if worth > best+tolerance {
			advice.Cell, best = cell, worth
		}
	}
	if t.Chance[advice.Cell] > t.Chance[safest]+tolerance {
		advice.Reason = Promising
	}
	return advice
}

func (t tally) byChance(a, b int) int {
	if math.Abs(t.Chance[a]-t.Chance[b]) < tolerance {
		return 0
	}
	return cmp.Compare(t.Chance[a], t.Chance[b])
}

// inDoubt is false of open cells too, as no closed cell is safe when guessing.
func (t tally) inDoubt(cell int) bool { return t.Chance[cell] > 0 && t.Chance[cell] < 1 }

// coinToss finds two cells with one mine between them, where each cell that
// could tell them apart is a mine. That risk must be run some time, and what it
// uncovers may spare another.
func (t tally) coinToss() (int, bool) {
	tells := func(a, b int) bool {
		for next := range t.Around(a) {
			if t.inDoubt(next) && !t.Near(next, b) && next != b {
				return true
			}
		}
		return false
	}
	for _, b := range t.boxes {
		if len(b.cells) != 2 || tells(b.cells[0], b.cells[1]) || tells(b.cells[1], b.cells[0]) {
			continue
		}
		if slices.ContainsFunc(b.clues, func(i int) bool { return len(t.clues[i].cells) == 2 }) {
			return b.cells[0], true
		}
	}
	return 0, false
}

// candidates returns the cells worth a closer look, safest first. Inland cells
// are all as safe, and those with the fewest inland neighbors tell the most.
func (t tally) candidates() []int {
	var border []int
	for _, b := range t.boxes {
		border = append(border, b.cells...)
	}
	border = slices.DeleteFunc(border, func(cell int) bool { return !t.inDoubt(cell) })
	slices.SortStableFunc(border, t.byChance)

	crowd := make([]int, t.Len())
	for _, cell := range t.inland {
		for next := range t.Around(cell) {
			crowd[next]++
		}
	}
	inland := slices.DeleteFunc(slices.Clone(t.inland), func(cell int) bool { return !t.inDoubt(cell) })
	slices.SortStableFunc(inland, func(a, b int) int { return crowd[a] - crowd[b] })

	cells := slices.Concat(border[:min(len(border), borderTried)], inland[:min(len(inland), inlandTried)])
	slices.SortStableFunc(cells, t.byChance)
	return cells
}

// worth is about the chance of surviving both a guess and the move after it,
// over every number that the cell may show. It is 0 for a guess that cannot
// beat the best so far, or that can show only one number and so tells nothing.
func (t tally) worth(ctx context.Context, cell int, best float64) (float64, error) {
	var around []int
	for next := range t.Around(cell) {
		if t.Chance[next] > 0 && t.facts[next] == undecided {
			around = append(around, next)
		}
	}
	worth, unseen, outcomes := 0.0, 1-t.Chance[cell], 0
	for need := 0; need <= len(around) && unseen > tolerance; need++ {
		if worth+unseen*(1+progressBonus) <= best {
			return 0, nil
		}
		after, err := t.with(clue{cell, []int{cell}, 0}, clue{cell, around, need}).count(ctx)
		if errors.Is(err, ErrImpossible) {
			continue
		} else if err != nil {
			return 0, err
		}
		likelihood := math.Exp(after.logLayouts - t.logLayouts)
		worth += likelihood * outlook(after.Chance, t.unknown, cell)
		unseen -= likelihood
		outcomes++
	}
	if outcomes == 1 {
		return 0, nil
	}
	return worth, nil
}

// outlook rates the next move after a cell has been opened.
func outlook(chance []float64, unknown []int, opened int) float64 {
	lowest, second := 1.0, 1.0
	for _, cell := range unknown {
		if cell != opened && chance[cell] < second {
			lowest, second = min(lowest, chance[cell]), max(lowest, chance[cell])
		}
	}
	if lowest == 0 || lowest == 1 {
		return 1 + progressBonus
	}
	return 1 - (1-runnerUpShare)*lowest - runnerUpShare*second
}
