package minesweeper

import (
	"math/rand/v2"
	"strconv"
	"strings"
)

// The three reflections that, together, give every symmetry of a square.
const (
	mirrorColumns = 1 << iota
	mirrorRows
	transpose
)

// Disguise mirrors the field, and may turn a square one. It never leaves it as it is.
func (rules) Disguise(variant string, rng *rand.Rand) func(string) string {
	l, _ := findLevel(variant)
	symmetries := mirrorColumns | mirrorRows
	if l.Width == l.Height {
		symmetries |= transpose
	}
	symmetry := 1 + rng.IntN(symmetries)
	moved := func(cell int) (x, y int) {
		x, y = l.XY(cell)
		if symmetry&mirrorColumns != 0 {
			x = l.Width + 1 - x
		}
		if symmetry&mirrorRows != 0 {
			y = l.Height + 1 - y
		}
		if symmetry&transpose != 0 {
			return y, x
		}
		return x, y
	}
	return func(move string) string {
		if action, cell, err := readClick(move, l.Grid); err == nil {
			x, y := moved(cell)
			return click{action, x, y}.String()
		}
		cells, ok := strings.CutPrefix(move, dealWord+" ")
		if !ok {
			return move
		}
		mined := make([]bool, l.Len())
		for word := range strings.FieldsSeq(cells) {
			cell, err := strconv.Atoi(word)
			if err != nil || cell < 0 || cell >= l.Len() {
				return move
			}
			mined[l.At(moved(cell))] = true
		}
		return spellDeal(mined)
	}
}
