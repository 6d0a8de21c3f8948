package solver

import "slices"

// box is cells that touch the same clues, and so are interchangeable.
type box struct {
	cells []int
	clues []int
}

// boxes groups the cells that clues touch, in an order that keeps few clues
// half-filled at once. The other unknown cells are inland.
func (z puzzle) boxes() (ordered []box, inland []int) {
	touching := z.cluesByCell()
	inland = make([]int, 0, len(z.unknown))
	for _, cell := range z.unknown {
		if len(touching.of(cell)) == 0 {
			inland = append(inland, cell)
		}
	}
	left := make([]int, len(z.clues))
	for i, c := range z.clues {
		left[i] = len(c.cells)
	}
	placed := make([]bool, z.Len())
	cells := make([]int, 0, len(z.unknown)-len(inland))
	ordered = make([]box, 0, cap(cells))
	var begun []int
	for seed := range z.clues {
		for begun = append(begun, seed); len(begun) > 0; {
			nearest := z.clues[slices.MinFunc(begun, func(a, b int) int { return left[a] - left[b] })]
			for _, cell := range nearest.cells {
				if placed[cell] {
					continue
				}
				clues, start := touching.of(cell), len(cells)
				for _, twin := range nearest.cells {
					if slices.Equal(touching.of(twin), clues) {
						cells, placed[twin] = append(cells, twin), true
					}
				}
				ordered = append(ordered, box{cells[start:], clues})
				for _, i := range clues {
					if left[i] == len(z.clues[i].cells) && i != seed {
						begun = append(begun, i)
					}
					left[i] -= len(cells) - start
				}
			}
			begun = slices.DeleteFunc(begun, func(i int) bool { return left[i] == 0 })
		}
	}
	return ordered, inland
}

// index lists the clues of each cell, in two allocations however many cells there are.
type index struct {
	start []int32
	clues []int
}

func (x index) of(cell int) []int { return x.clues[x.start[cell]:x.start[cell+1]] }

func (z puzzle) cluesByCell() index {
	start := make([]int32, z.Len()+1)
	for _, c := range z.clues {
		for _, cell := range c.cells {
			start[cell]++
		}
	}
	for cell := range z.Len() {
		start[cell+1] += start[cell]
	}
	clues := make([]int, start[z.Len()])
	for i, c := range z.clues {
		for _, cell := range c.cells {
			start[cell]--
			clues[start[cell]] = i
		}
	}
	return index{start, clues}
}
