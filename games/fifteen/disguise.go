package fifteen

import (
	"cmp"
	"math/rand/v2"
)

// Disguise reflects the board in its diagonal, and renames each tile after its
// reflected home. That is the puzzle's one symmetry, so nothing is left to chance.
func (r rules) Disguise(variant string, _ *rand.Rand) func(string) string {
	s, _ := r.Start(variant)
	side, cells := s.board.Side(), s.board.Cells()
	reflected := func(cell int) int { return cell%side*side + cell/side }
	renamed := func(tile int) int {
		if tile < 1 || tile >= cells {
			return tile
		}
		return reflected(tile-1) + 1
	}
	return func(move string) string {
		if tiles, ok := unspell(moveTiles, move); ok && len(tiles) == cells {
			dealt := make([]int, cells)
			for cell, tile := range tiles {
				dealt[reflected(cell)] = renamed(tile)
			}
			return spell(moveTiles, dealt...)
		}
		if tiles, ok := unspell(moveSlide, move); ok && len(tiles) == 1 {
			return slideMove(renamed(tiles[0]))
		}
		return cmp.Or(reflectedWays[move], move)
	}
}

var reflectedWays = map[string]string{"up": "left", "left": "up", "down": "right", "right": "down"}
