package solver

import (
	"context"
	"errors"
	"slices"
)

// Reason is why a cell is the one to open.
type Reason int

// The reasons for safe cells, and then those for guesses.
const (
	// Satisfied means that the first number of the proof touches all its
	// mines already, as the other numbers show.
	Satisfied Reason = iota + 1
	// Deduced means that a mine would contradict the numbers of the proof.
	Deduced
	// Counted is like Deduced, but needs the total of mines too.
	Counted
	// Safest is a guess with the lowest chance of a mine.
	Safest
	// Promising is a guess that takes a little more risk for a better next move.
	Promising
	// CoinToss is one of two cells that nothing will ever tell apart.
	CoinToss
	// Endgame is the guess that wins most often, with every continuation tried.
	Endgame
)

// Advice is a cell to open.
type Advice struct {
	Cell   int
	Reason Reason
	// Chance is that of a mine in the cell. It is 0 only for a safe cell.
	Chance float64
	// Proof holds the numbers that show a safe cell to be safe.
	Proof []int
	// Wins is the chance of winning the match, for an [Endgame].
	Wins float64
	// Estimate marks a guess that was chosen before the work was done.
	Estimate bool
}

// ErrCleared is the answer for a position whose closed cells are all mines.
var ErrCleared = errors.New("every safe cell is already open")

// Advise finds a safe cell with a short proof, or else the best guess. Within
// its budget it gives the same position the same advice. It stops at the first
// proof, so only [Chances] is sure to notice an impossible position.
func Advise(ctx context.Context, position Position) (Advice, error) {
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return Advice{}, err
	}
	whole, err := position.puzzle()
	if err != nil {
		return Advice{}, err
	}
	if whole.mines == len(whole.unknown) {
		return Advice{}, ErrCleared
	}
	if advice, ok := whole.satisfied(); ok {
		return advice, nil
	}
	counted, err := whole.odds(ctx)
	if err != nil {
		return Advice{}, err
	}
	var advice Advice
	if safe := slices.DeleteFunc(slices.Clone(whole.unknown), func(cell int) bool { return counted.Chance[cell] > 0 }); len(safe) > 0 {
		advice = whole.easiest(ctx, safe)
	} else {
		advice = whole.guess(ctx, counted)
	}
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return Advice{}, err
	}
	return advice, nil
}

// FirstCell returns the best first open where that is sure to be a zero: near
// a corner, which is the hardest part to reach later, yet far enough in for the
// opening to spread. Dense boards need more room.
func FirstCell(width, height, mines int) int {
	inset := 2
	if 6*mines > width*height {
		inset = 3
	}
	return min(inset, height/2)*width + min(inset, width/2)
}
