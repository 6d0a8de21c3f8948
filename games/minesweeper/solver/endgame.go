package solver

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// An endgame is searched if it has so few layouts and cells, and given up
// after so many looks at a cell of a layout. None of these is a time, so the
// advice is the same on any machine.
const (
	endgameLayouts = 1000
	endgameCells   = 64
	endgameLooks   = 10_000_000
)

// layout is one way that an endgame's mines may lie.
type layout struct {
	// mines has a bit for each cell in doubt.
	mines uint64
	// tag is random, so that a sum of tags identifies a set of layouts.
	tag uint64
}

// search plays an endgame perfectly.
type search struct {
	// around holds the neighbors of each cell in doubt.
	around []uint64
	known  map[uint64]int
	looks  int
}

// endgame finds the guess that wins the most layouts, if the position is small enough.
func (t tally) endgame(ctx context.Context) (Advice, bool) {
	cells := slices.DeleteFunc(slices.Clone(t.unknown), func(cell int) bool { return !t.inDoubt(cell) })
	if t.logLayouts > math.Log(endgameLayouts) || len(cells) > endgameCells {
		return Advice{}, false
	}
	s := search{around: make([]uint64, len(cells)), known: map[uint64]int{}}
	for i, cell := range cells {
		for j, other := range cells {
			if i != j && t.Near(cell, other) {
				s.around[i] |= 1 << j
			}
		}
	}
	layouts := t.layouts(cells)
	best, wins := s.bestMove(ctx, layouts)
	if s.looks > endgameLooks || ctx.Err() != nil {
		return Advice{}, false
	}
	return Advice{Cell: cells[best], Reason: Endgame, Wins: float64(wins) / float64(len(layouts))}, true
}

// layouts lists every layout by walking the sweep back from its end.
func (t tally) layouts(cells []int) []layout {
	var all []layout
	tags := rand.NewPCG(0, 0)
	// spread calls then with each way to put some mines in a group of cells.
	var spread func(group []int, count int, mines uint64, then func(uint64))
	spread = func(group []int, count int, mines uint64, then func(uint64)) {
		if count == 0 {
			then(mines)
			return
		}
		for i, cell := range group[:len(group)-count+1] {
			var bit uint64
			if at := slices.Index(cells, cell); at >= 0 {
				bit = 1 << at
			}
			spread(group[i+1:], count-1, mines|bit, then)
		}
	}
	var walk func(step int, at, count int32, mines uint64)
	walk = func(step int, at, count int32, mines uint64) {
		if step < 0 {
			all = append(all, layout{mines, tags.Uint64()})
			return
		}
		for _, e := range t.edges[step] {
			from, before := t.nodes[e.from], count-e.mines
			if e.to == at && from.least <= before && before <= from.most && from.row(t.reach)[before-from.least] > 0 {
				spread(t.boxes[step].cells, int(e.mines), mines, func(more uint64) { walk(step-1, e.from, before, more) })
			}
		}
	}
	for k := range t.end().row(t.reach) {
		if left, fits := t.leftInland(k); fits {
			spread(t.inland, left, 0, func(mines uint64) {
				walk(len(t.boxes)-1, int32(len(t.nodes)-1), t.end().least+int32(k), mines)
			})
		}
	}
	return all
}

// wins returns how many of the layouts perfect play wins.
func (s *search) wins(ctx context.Context, layouts []layout) int {
	if len(layouts) <= 1 {
		return len(layouts)
	}
	var key uint64
	for _, l := range layouts {
		key += l.tag
	}
	wins, ok := s.known[key]
	if !ok && s.looks <= endgameLooks && ctx.Err() == nil {
		_, wins = s.bestMove(ctx, layouts)
		s.known[key] = wins
	}
	return wins
}

// option is a cell that may be opened, and the layouts that survive it.
type option struct{ cell, survivors int }

func (s *search) bestMove(ctx context.Context, layouts []layout) (best, most int) {
	options, safest := s.options(layouts)
	// With nothing to learn from any cell, one layout is picked blindly.
	best, most = safest, 0
	for _, o := range options {
		if o.survivors <= most {
			break
		}
		hope := o.survivors
		for _, group := range s.split(layouts, o.cell) {
			if hope -= len(group) - s.wins(ctx, group); hope <= most {
				break
			}
		}
		if hope > most {
			best, most = o.cell, hope
		}
		if o.survivors == len(layouts) {
			break // A safe cell costs nothing, so no other move is better.
		}
	}
	return best, max(most, 1)
}

// options lists the cells whose number is in doubt, safest first, and the safest cell of all.
func (s *search) options(layouts []layout) (options []option, safest int) {
	s.looks += len(layouts) * len(s.around)
	most := 0
	for cell, around := range s.around {
		survivors, numbers := 0, uint(0)
		for _, l := range layouts {
			if l.mines>>cell&1 == 0 {
				survivors++
				numbers |= 1 << bits.OnesCount64(l.mines&around)
			}
		}
		if survivors > most {
			safest, most = cell, survivors
		}
		if bits.OnesCount(numbers) > 1 {
			options = append(options, option{cell, survivors})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return b.survivors - a.survivors })
	return options, safest
}

// split groups the layouts that survive opening a cell by the number that it shows.
func (s *search) split(layouts []layout, cell int) (groups [9][]layout) {
	s.looks += len(layouts)
	for _, l := range layouts {
		if l.mines>>cell&1 == 0 {
			number := bits.OnesCount64(l.mines & s.around[cell])
			groups[number] = append(groups[number], l)
		}
	}
	return groups
}
