package solver

import (
	"context"
	"errors"
	"math"
	"slices"
)

// Advice is the guess to make next.
type Advice struct {
	Guess string
	// Remaining counts the codes that fit the clues.
	Remaining int
	// CanWin tells whether Guess is one of them. A guess that is not may still teach the most.
	CanWin bool
	// Worst is the most codes that can remain if Guess misses.
	Worst int
	// Estimate is set if the deadline cut the search short.
	Estimate bool
}

// Advise looks for the guess that leads to the fewest guesses on average. It
// takes a shortlist of promising ones, and plays each out against every code
// still possible. That comes close to perfect play, but does not prove it.
//
// The work is fixed by the clues, not by the clock, so the advice is too. Past
// ctx's deadline Advise returns its best so far as an estimate. If ctx is
// cancelled it returns that error.
func Advise(ctx context.Context, level Level, clues []Clue) (Advice, error) {
	codes, err := level.fitting(clues)
	if err != nil {
		return Advice{}, err
	}
	var tried palette
	for _, clue := range clues {
		tried |= pack(clue.Guess).colors()
	}
	s := newSearch(ctx, level)
	guess := s.best(codes, tried)
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return Advice{}, err
	}
	advice := Advice{Guess: guess.String(), Remaining: len(codes), CanWin: slices.Contains(codes, guess), Estimate: s.cut}
	if parts := split(codes, guess); len(parts) > 0 {
		advice.Worst = len(parts[0])
	}
	return advice, nil
}

// search is one call's working state. A cost is a number of guesses, summed
// over every code in a set.
type search struct {
	ctx   context.Context
	level Level
	// misses is how many answers a guess can get, short of a win.
	misses int
	// forecast estimates the cost of a set from its size, in units of 1/forecastUnit.
	forecast []int
	// distinct remembers the guesses worth trying under each symmetry.
	distinct map[symmetry][]code
	// scratch has room for every row, so that each list in distinct takes only its own size.
	scratch []code
	// cut is set once the search has noticed that ctx is done.
	cut bool
}

func newSearch(ctx context.Context, level Level) *search {
	misses := max(1, level.Pegs*(level.Pegs+3)/2-1)
	return &search{ctx: ctx, level: level, misses: misses, distinct: map[symmetry][]code{}}
}

func (s *search) stopped() bool {
	s.cut = s.cut || s.ctx.Err() != nil
	return s.cut
}

// Playing a guess out takes a few times as many steps as there are codes times
// rows of pegs, so the shortlist shrinks as that product grows.
const (
	longestShortlist = 30
	workBudget       = 50_000_000
)

func (s *search) best(codes []code, tried palette) code {
	s.forecast = forecasts(len(codes), s.misses)
	work := len(codes) * s.level.rowCount()
	shortlist := s.shortlist(codes, tried, max(1, min(workBudget/work, longestShortlist)))
	best, bestCost := shortlist[0].guess, math.MaxInt
	if len(shortlist) == 1 {
		return best
	}
	for _, option := range shortlist {
		cost := s.playOut(codes, tried, option.guess, bestCost)
		if s.cut {
			break
		}
		if cost < bestCost {
			best, bestCost = option.guess, cost
		}
	}
	return best
}

// playOut returns the cost of making guess and then always the most promising
// one. It gives up, with at least limit, once the cost is sure to reach that.
func (s *search) playOut(codes []code, tried palette, guess code, limit int) int {
	tried |= guess.colors()
	parts := split(codes, guess)
	cost := len(codes)
	for _, part := range parts {
		cost += s.floor(len(part))
	}
	for _, part := range parts {
		if len(part) <= 2 || cost >= limit || s.stopped() {
			break
		}
		cost -= s.floor(len(part))
		cost += s.playOut(part, tried, s.shortlist(part, tried, 1)[0].guess, limit-cost)
	}
	return cost
}

// floor is a cost that no set of n codes can beat: one code is found by the
// first guess, one for each other answer by the second, and the rest later.
func (s *search) floor(n int) int { return 2*n - 1 + max(0, n-1-s.misses) }
