package solver

import (
	"math/rand/v2"

	"example.com/keycade/games/minesweeper/internal/grid"
)

// Layout is where the mines lie.
type Layout struct {
	Width int
	// Mines has an entry for each cell.
	Mines []bool
}

// Random lays mines uniformly, on none of the first cell and its neighbors.
// It panics if they do not fit.
func Random(rng *rand.Rand, width, height, mines, first int) Layout {
	board := grid.Grid{Width: width, Height: height}
	layout := Layout{width, make([]bool, board.Len())}
	layout.scatter(rng, mines, awayFrom(board, first))
	return layout
}

// ThreeBV returns the fewest clicks that clear the layout without chords: its
// regions of zeros, plus the numbers that touch no zero.
func (l Layout) ThreeBV() int {
	board, numbers := l.grid(), l.numbers()
	opened := make([]bool, len(l.Mines))
	clicks := 0
	var zeros []int
	for cell, mine := range l.Mines {
		if mine || opened[cell] || numbers[cell] != 0 {
			continue
		}
		clicks++
		opened[cell] = true
		for zeros = append(zeros, cell); len(zeros) > 0; {
			zero := pop(&zeros)
			for next := range board.Around(zero) {
				if !opened[next] && numbers[next] == 0 {
					zeros = append(zeros, next)
				}
				opened[next] = true
			}
		}
	}
	for cell, mine := range l.Mines {
		if !mine && !opened[cell] {
			clicks++
		}
	}
	return clicks
}

func (l Layout) grid() grid.Grid {
	return grid.Grid{Width: l.Width, Height: len(l.Mines) / max(l.Width, 1)}
}

// numbers counts the mines around each cell.
func (l Layout) numbers() []int8 {
	board, numbers := l.grid(), make([]int8, len(l.Mines))
	for cell, mine := range l.Mines {
		if mine {
			for next := range board.Around(cell) {
				numbers[next]++
			}
		}
	}
	return numbers
}

// scatter lays the mines afresh on some of the free cells, which it reorders.
func (l Layout) scatter(rng *rand.Rand, mines int, free []int) {
	clear(l.Mines)
	for i := range mines {
		j := i + rng.IntN(len(free)-i)
		free[i], free[j] = free[j], free[i]
		l.Mines[free[i]] = true
	}
}

func awayFrom(board grid.Grid, first int) []int {
	free := make([]int, 0, board.Len())
	for cell := range board.Len() {
		if !board.Near(cell, first) {
			free = append(free, cell)
		}
	}
	return free
}

func pop(stack *[]int) int {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
