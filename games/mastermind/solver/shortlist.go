package solver

import (
	"math"
	"slices"
)

const (
	// forecastUnit keeps forecasts in whole numbers, so that ties are exact.
	forecastUnit = 1024
	smallSet     = 100
)

// forecasts estimates the cost of a set of each size up to most. A small set
// costs about two guesses a code, and a large one grows as n log n. The estimate
// only orders the shortlist, so it can be rough.
func forecasts(most, misses int) []int {
	knee, slope := 0.75*float64(misses), 1.35/math.Log(float64(misses+1))
	costs := make([]int, most+1)
	for size := 1; size <= most; size++ {
		n := float64(size)
		costs[size] = forecastUnit*(2*size-1) + int(forecastUnit*n*slope*max(0, math.Log((n+knee)/(2+knee))))
	}
	return costs
}

// option is a guess, the sizes of the groups that it splits a set into, and
// the forecast of what those cost.
type option struct {
	guess code
	sizes [outcomes]uint16
	cost  int
}

// shortlist returns the most promising guesses, best first, and at least one.
func (s *search) shortlist(codes []code, tried palette, length int) []option {
	var list []option
	// Guesses that can win go first, to take any tie. In a small set one of them
	// is often as good as telling all codes apart, and ends the search.
	if len(codes) <= smallSet {
		list = s.rank(list, length, codes, codes, forecastUnit*(len(codes)-1))
	}
	unbeatable := forecastUnit * len(codes)
	if len(list) > 0 && list[0].cost <= unbeatable {
		return list[:1]
	}
	return s.rank(list, length, codes, s.guesses(codes, tried), unbeatable)
}

// rank merges guesses into a sorted list of bounded length. A guess that costs
// no more than unbeatable is returned alone.
func (s *search) rank(list []option, length int, codes, guesses []code, unbeatable int) []option {
	for i, guess := range guesses {
		if i%256 == 255 && s.stopped() {
			break
		}
		var sizes [outcomes]uint16
		for _, c := range codes {
			sizes[c.answer(guess)]++
		}
		cost := s.forecastMisses(&sizes)
		if cost <= unbeatable {
			return []option{{guess, sizes, cost}}
		}
		if len(list) == length && cost >= list[length-1].cost {
			continue
		}
		// Equal sizes for every answer nearly always mean a mirror image of a listed guess.
		if slices.ContainsFunc(list, func(o option) bool { return o.sizes == sizes }) {
			continue
		}
		at, _ := slices.BinarySearchFunc(list, cost+1, func(o option, cost int) int { return o.cost - cost })
		list = slices.Insert(list, at, option{guess, sizes, cost})
		list = list[:min(len(list), length)]
	}
	return list
}

func (s *search) forecastMisses(sizes *[outcomes]uint16) int {
	cost, pegs := 0, s.level.Pegs
	for exact := range pegs {
		for _, size := range sizes[Answer{exact, 0}.outcome() : Answer{exact, pegs - exact}.outcome()+1] {
			cost += s.forecast[size]
		}
	}
	return cost
}

// symmetry holds the colors that a set of codes cannot tell apart.
type symmetry struct {
	// absent colors are in no code, so any one stands for all.
	absent palette
	// fresh colors were in no guess, so their order does not matter.
	fresh palette
}

// guesses lists the rows of pegs, less those that only swap such colors.
func (s *search) guesses(codes []code, tried palette) []code {
	var union code
	for _, c := range codes {
		union.counts |= c.counts
	}
	key := symmetry{absent: ^union.colors(), fresh: union.colors() &^ tried}
	guesses, ok := s.distinct[key]
	if !ok {
		rows := s.level.rows(func(sofar palette) palette {
			return ^(key.absent | key.fresh) | lowest(key.absent) | sofar | lowest(key.fresh&^sofar)
		})
		s.scratch = slices.AppendSeq(slices.Grow(s.scratch[:0], s.level.rowCount()), rows)
		guesses = slices.Clone(s.scratch)
		s.distinct[key] = guesses
	}
	return guesses
}

func lowest(colors palette) palette { return colors & -colors }
