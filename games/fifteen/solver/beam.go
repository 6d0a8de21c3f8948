package solver

import (
	"context"
	"math/bits"

	"example.com/keycade/games/fifteen/internal/board"
)

// link is a move in a beam: the cell slid, and the place of the position that
// it was made from in the layer before.
type link struct {
	from uint16
	cell uint8
}

type candidate struct {
	link
	bounds bounds
}

// promise ranks candidates, lowest first. The sum tells more of them apart than the larger bound does.
func (c candidate) promise() int { return int(c.bounds.plain + c.bounds.mirrored) }

// beam searches breadth first, but keeps only the width most promising boards
// at each depth. It returns known unless it finds a shorter solution.
func (p *patterns) beam(ctx context.Context, b board.Board, width int, known path) path {
	var (
		layer      = []position{p.locate(b)}
		next       []position
		trail      [][]link
		candidates []candidate
		ranked     []candidate
		seen       = newRecent(16 * width)
	)
	for len(layer) > 0 && pause(ctx) == nil {
		candidates = candidates[:0]
		for i := range layer {
			for _, cell := range p.neighbors[layer[i].gap] {
				if after := p.peek(&layer[i], cell); len(trail)+1+after.best() < len(known) {
					candidates = append(candidates, candidate{link{uint16(i), uint8(cell)}, after})
				}
			}
		}
		ranked, next = rank(candidates, ranked), next[:0]
		links := make([]link, 0, min(width, len(ranked)))
		for _, c := range ranked {
			at := layer[c.from]
			p.slide(&at, int(c.cell), c.bounds)
			if c.promise() == 0 {
				return retrace(trail, c.link)
			}
			if seen.add(&at) {
				next, links = append(next, at), append(links, c.link)
			}
			if len(next) == width {
				break
			}
		}
		layer, next, trail = next, layer, append(trail, links)
	}
	return known
}

// rank is a counting sort by promise, into a slice that it reuses.
func rank(candidates, into []candidate) []candidate {
	var starts [512]int32
	for _, c := range candidates {
		starts[c.promise()+1]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	into = append(into[:0], candidates...)
	for _, c := range candidates {
		into[starts[c.promise()]] = c
		starts[c.promise()]++
	}
	return into
}

func retrace(trail [][]link, last link) path {
	found := make(path, len(trail)+1)
	for depth := len(trail); depth > 0; depth-- {
		found[depth], last = last.cell, trail[depth-1][last.from]
	}
	found[0] = last.cell
	return found
}

// recent is a set of positions in fixed memory: a new one may push out an old one.
type recent []uint64

func newRecent(size int) recent { return make(recent, 1<<bits.Len(uint(size))) }

// add tells whether a position is new.
func (r recent) add(at *position) bool {
	var hash uint64
	for _, index := range at.indexes[0] {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(index)) * 0x9e3779b97f4a7c15
	}
	slot := &r[hash>>bits.LeadingZeros64(uint64(len(r)-1))]
	fresh := *slot != hash
	*slot = hash
	return fresh
}
