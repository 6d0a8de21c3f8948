package solver_test

import (
	"math/rand/v2"
	"strings"

	"example.com/keycade/games/minesweeper/solver"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// position reads rows parted by spaces: digits are open, * is a known mine.
func position(mines int, rows string) solver.Position {
	p := solver.Position{Width: len(strings.Fields(rows)[0]), Mines: mines}
	for _, letter := range strings.ReplaceAll(rows, " ", "") {
		switch letter {
		case '#':
			p.Cells = append(p.Cells, solver.Closed)
		case '*':
			p.Cells = append(p.Cells, solver.Mine)
		default:
			p.Cells = append(p.Cells, solver.Cell(letter-'0'))
		}
	}
	return p
}

// neighbors is written afresh, so that the checks share no code with what they check.
func neighbors(width, size, cell int) []int {
	var cells []int
	for _, dy := range []int{-1, 0, 1} {
		for _, dx := range []int{-1, 0, 1} {
			if x, next := cell%width+dx, cell+dy*width+dx; x >= 0 && x < width && next >= 0 && next < size && (dx != 0 || dy != 0) {
				cells = append(cells, next)
			}
		}
	}
	return cells
}

func number(layout solver.Layout, cell int) solver.Cell {
	var n solver.Cell
	for _, next := range neighbors(layout.Width, len(layout.Mines), cell) {
		if layout.Mines[next] {
			n++
		}
	}
	return n
}

// scattered lays mines anywhere, and opens about a share of the safe cells, without floods.
func scattered(rng *rand.Rand, width, height, mines int, share float64) (solver.Position, solver.Layout) {
	layout := solver.Layout{Width: width, Mines: make([]bool, width*height)}
	for _, cell := range rng.Perm(width * height)[:mines] {
		layout.Mines[cell] = true
	}
	p := solver.Position{Width: width, Mines: mines, Cells: make([]solver.Cell, width*height)}
	for cell, mine := range layout.Mines {
		p.Cells[cell] = solver.Closed
		if !mine && rng.Float64() < share {
			p.Cells[cell] = number(layout, cell)
		}
	}
	return p, layout
}

// small returns a position of at most 16 cells.
func small(rng *rand.Rand) solver.Position {
	width := 1 + rng.IntN(8)
	height := 1 + rng.IntN(16/width)
	p, _ := scattered(rng, width, height, rng.IntN(width*height/2+2), 0.2+0.6*rng.Float64())
	return p
}

// bruteForce tries every set of closed cells. A negative total allows any number of mines.
func bruteForce(p solver.Position) []solver.Layout {
	var fitting []solver.Layout
	layout := solver.Layout{Width: p.Width, Mines: make([]bool, len(p.Cells))}
	var try func(cell, left int)
	try = func(cell, left int) {
		if cell < len(p.Cells) {
			if p.Cells[cell] != solver.Mine {
				try(cell+1, left)
			}
			if p.Cells[cell] < 0 && left != 0 {
				layout.Mines[cell] = true
				try(cell+1, left-1)
				layout.Mines[cell] = false
			}
			return
		}
		if left > 0 {
			return
		}
		for cell, shown := range p.Cells {
			if shown >= 0 && shown != number(layout, cell) {
				return
			}
		}
		fitting = append(fitting, solver.Layout{Width: p.Width, Mines: append([]bool(nil), layout.Mines...)})
	}
	try(0, p.Mines)
	return fitting
}

func share(layouts []solver.Layout, cell int) float64 {
	mined := 0.0
	for _, layout := range layouts {
		if layout.Mines[cell] {
			mined++
		}
	}
	return mined / float64(len(layouts))
}
