package solver

import (
	"sync"

	"example.com/keycade/games/fifteen/internal/board"
)

// path is a solution as the cells that the gap visits. It is never modified.
type path []uint8

// effort is how hard a solution was looked for.
type effort uint8

const (
	rushed effort = iota
	quick
	thorough
	proven
)

type route struct {
	path   path
	effort effort
}

// better returns the shorter route, with the greater effort.
func (r route) better(other route) route {
	if len(other.path) < len(r.path) {
		r.path = other.path
	}
	r.effort = max(r.effort, other.effort)
	return r
}

const memoGeneration = 1 << 14

// memo remembers the way home from every board along recent solutions. Two
// fresh estimates might each point at the other's board; with the memo, a
// move along a solution always leads to a shorter one.
type memo struct {
	mu sync.Mutex
	// When young is full it becomes old, which bounds the memory.
	young, old map[board.Board]route
}

func (m *memo) find(b board.Board) (route, bool) {
	if r, ok := m.young[b]; ok {
		return r, true
	}
	r, ok := m.old[b]
	return r, ok
}

// recall returns the best known route from a board, or by way of a board next to it.
func (m *memo) recall(b board.Board) (route, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	best, found := m.find(b)
	for _, cell := range b.Neighbors(b.Gap()) {
		next, _ := b.Slide(cell)
		if r, ok := m.find(next); ok && (!found || len(r.path)+1 < len(best.path)) {
			best.path, found = append(path{uint8(cell)}, r.path...), true
		}
	}
	return best, found
}

func (m *memo) keep(b board.Board, r route) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.young == nil || len(m.young) >= memoGeneration {
		m.young, m.old = map[board.Board]route{}, m.young
	}
	for i, cell := range r.path {
		rest := route{r.path[i:], r.effort}
		if known, ok := m.find(b); ok {
			rest = rest.better(known)
		}
		m.young[b] = rest
		b, _ = b.Slide(int(cell))
	}
}
