package solver

import (
	"iter"
	"math/bits"
	"slices"
)

// code is a row of pegs as bits, so that scoring it is two population counts.
// Each color has maxPegs bits in either mask.
type code struct {
	// places has a bit for each place where the color stands.
	places uint64
	// counts has as many low bits as the color has pegs.
	counts uint64
}

// outcome numbers an answer, for use as an index.
type outcome uint8

// outcomes is a power of two, so a mask replaces the bounds check in the inner loop.
const outcomes = 64

func (a Answer) outcome() outcome { return outcome(a.Exact<<3 + a.Exact + a.Near) }

func (c code) answer(guess code) outcome {
	return outcome(bits.OnesCount64(c.places&guess.places)<<3+bits.OnesCount64(c.counts&guess.counts)) % outcomes
}

// with adds a peg. Places and colors count from 0.
func (c code) with(place, color int) code {
	shift := color * maxPegs
	c.places |= 1 << (shift + place)
	c.counts |= (c.counts>>shift&(1<<maxPegs-1) + 1) << shift
	return c
}

func pack(text string) code {
	var c code
	for place := range len(text) {
		c = c.with(place, int(text[place]-'1'))
	}
	return c
}

func (c code) String() string {
	text := make([]byte, bits.OnesCount64(c.places))
	for rest := c.places; rest != 0; rest &= rest - 1 {
		bit := bits.TrailingZeros64(rest)
		text[bit%maxPegs] = byte('1' + bit/maxPegs)
	}
	return string(text)
}

// palette is a set of colors, one bit each.
type palette uint8

func (c code) colors() palette {
	var colors palette
	for color := range maxColors {
		colors |= palette(c.counts>>(color*maxPegs)&1) << color
	}
	return colors
}

func (l Level) rowCount() int {
	count := 1
	for range l.Pegs {
		count *= l.Colors
	}
	return count
}

// rows yields rows of pegs in order. Given the colors of a row so far, next
// tells which may follow.
func (l Level) rows(next func(sofar palette) palette) iter.Seq[code] {
	return func(yield func(code) bool) {
		var extend func(row code, place int, sofar palette) bool
		extend = func(row code, place int, sofar palette) bool {
			if place == l.Pegs {
				return yield(row)
			}
			allowed := next(sofar)
			for color := range l.Colors {
				if allowed>>color&1 == 1 && !extend(row.with(place, color), place+1, sofar|1<<color) {
					return false
				}
			}
			return true
		}
		extend(code{}, 0, 0)
	}
}

func (l Level) codes() iter.Seq[code] {
	return l.rows(func(sofar palette) palette {
		if l.Repeats {
			return ^palette(0)
		}
		return ^sofar
	})
}

// split groups codes by their answer to guess, largest group first. The guess
// itself needs no more finding, and is left out.
func split(codes []code, guess code) [][]code {
	var groups [outcomes][]code
	for _, c := range codes {
		if c != guess {
			answer := c.answer(guess)
			groups[answer] = append(groups[answer], c)
		}
	}
	// The copy lets groups stay on the stack.
	parts := slices.Clone(slices.DeleteFunc(groups[:], func(group []code) bool { return group == nil }))
	slices.SortStableFunc(parts, func(a, b []code) int { return len(b) - len(a) })
	return parts
}
