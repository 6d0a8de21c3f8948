package solver

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// proofsTried is how many safe cells compete for the shortest proof.
const proofsTried = 4

// satisfied looks for what players look for first: a number whose mines are
// all pinned down by numbers with no closed neighbor to spare.
func (z puzzle) satisfied() (best Advice, found bool) {
	// pinnedBy is 1 more than the cell of such a number, or 0.
	pinnedBy := make([]int32, z.Len())
	for _, c := range z.clues {
		if c.need == len(c.cells) {
			for _, cell := range c.cells {
				pinnedBy[cell] = int32(c.at + 1)
			}
		}
	}
	proof := make([]int, 0, 9)
	for _, c := range z.clues {
		proof = append(proof[:0], c.at)
		mines, spare := 0, 0
		for _, cell := range c.cells {
			pin := int(pinnedBy[cell]) - 1
			if pin < 0 {
				spare = cell
				continue
			}
			if mines++; !slices.Contains(proof, pin) {
				proof = append(proof, pin)
			}
		}
		if mines == c.need && mines < len(c.cells) && (!found || len(proof) < len(best.Proof)) {
			best, found = Advice{Cell: spare, Reason: Satisfied, Proof: slices.Clone(proof)}, true
		}
	}
	return best, found
}

// easiest picks, among safe cells, one that is simple to explain.
func (z puzzle) easiest(ctx context.Context, safe []int) Advice {
	var best Advice
	for i := 0; i < len(safe); i += 1 + (len(safe)-1)/proofsTried {
		next := z.prove(ctx, safe[i])
		if i == 0 || cmp.Or(cmp.Compare(next.Reason, best.Reason), len(next.Proof)-len(best.Proof)) < 0 {
			best = next
		}
		if len(best.Proof) <= 2 || ctx.Err() != nil {
			break
		}
	}
	return best
}

// prove finds numbers that show a safe cell to be safe, none of which can be
// spared. Out of time, it returns more than are needed.
func (z puzzle) prove(ctx context.Context, cell int) Advice {
	distance := func(c clue) int {
		dx, dy := c.at%z.Width-cell%z.Width, c.at/z.Width-cell/z.Width
		return dx*dx + dy*dy
	}
	clues := slices.Clone(z.clues)
	slices.SortStableFunc(clues, func(a, b clue) int { return distance(a) - distance(b) })

	advice := Advice{Cell: cell, Reason: Counted}
	for n := 4; advice.Reason == Counted && n < 2*max(len(clues), 4); n *= 2 {
		if nearest := clues[:min(n, len(clues))]; z.forbids(ctx, nearest, cell, Deduced) {
			clues, advice.Reason = nearest, Deduced
		}
	}
	for i := len(clues) - 1; i >= 0 && ctx.Err() == nil; i-- {
		if fewer := slices.Concat(clues[:i], clues[i+1:]); z.forbids(ctx, fewer, cell, advice.Reason) {
			clues = fewer
		}
	}
	for _, c := range clues {
		advice.Proof = append(advice.Proof, c.at)
	}
	slices.Sort(advice.Proof)
	return advice
}

// forbids tells whether some clues alone rule out a mine in a cell.
func (z puzzle) forbids(ctx context.Context, clues []clue, cell int, by Reason) bool {
	z.clues, z.uncounted = clues, by != Counted
	_, err := z.with(clue{cell, []int{cell}, 1}).countForward(ctx)
	return errors.Is(err, ErrImpossible)
}
