package search

import (
	_ "embed"
	"encoding/binary"

	"example.com/keycade/games/four/internal/board"
)

// The order in which moves are tried decides the size of a search, though
// never its answer. A move's promise is a sum of weights: one for the state of
// each line through its cell and through the cell that it uncovers, and one for
// each of a few facts about threats. A [Learner] fits them.

const (
	lineCount  = 69
	lineStates = 81 // four cells, each empty or one player's
	// lineWeights has room for each line once for each of its cells, as the
	// cell taken and as the cell uncovered.
	lineWeights = 2 * 4 * lineCount * lineStates
	factCount   = 6
	factValues  = 64
	weightCount = lineWeights + factCount*factValues
	// roles tell apart the first player from the second, and the one who must
	// win from the one who need only hold out.
	roles = 4
)

//go:embed order.bin
var learned string

// lines holds the state of every line, as a number in base three.
type lines [72]uint8

// term is a line that bears on a move, and where its weights begin.
type term struct{ line, weights uint16 }

var (
	// marks is what a disc of each player, in each cell, adds to lines.
	marks [2][64]lines
	terms [64][]term
)

func init() {
	var line, weights uint16
	for _, step := range []int{board.Up, board.Across, board.Rising, board.Falling} {
		for start := range board.All.Starts(step).Each() {
			digit := uint8(1)
			for cell := range board.Line(start, step).Each() {
				at := cell.Index()
				marks[0][at][line], marks[1][at][line] = digit, 2*digit
				digit *= 3
				// Of the upright lines only the lowest through a cell tells anything.
				if step != board.Up || cell == start<<3 || start.Row() == 0 {
					terms[at] = append(terms[at], term{line, weights})
				}
				if step != board.Up && cell.Row() > 0 {
					terms[at-1] = append(terms[at-1], term{line, weights + lineStates})
				}
				weights += 2 * lineStates
			}
			line++
		}
	}
}

func linesOf(p board.Position) (l lines) {
	mover := p.Discs() % 2
	for cell := range p.Mover.Each() {
		l.add(&l, &marks[mover][cell.Index()])
	}
	for cell := range p.Rival.Each() {
		l.add(&l, &marks[1-mover][cell.Index()])
	}
	return l
}

// add sets l to a sum, eight lines at a time: no state overflows its byte.
func (l *lines) add(a, b *lines) {
	for i := 0; i <= len(l)-8; i += 8 {
		binary.LittleEndian.PutUint64(l[i:], binary.LittleEndian.Uint64(a[i:])+binary.LittleEndian.Uint64(b[i:]))
	}
}

func role(discs, alpha int) int {
	if alpha >= 0 {
		return discs%2 + 2
	}
	return discs % 2
}

// facts returns a value below factValues for each fact about the move from n to c.
func facts(n *node, c *child) [factCount]int {
	empty := n.empty &^ c.drop
	floor := empty.Floor()
	// A threat over one of the rival's seldom comes to anything.
	sound := c.threats &^ floor &^ n.rivalThreats.Above()
	fresh := sound &^ n.threats
	mine := n.mover | c.drop
	hopes := n.rival | empty&(board.OddRows|floor)
	claims := mine | empty&board.EvenRows&^floor
	if n.discs%2 == 0 {
		hopes, claims = n.rival|empty&(board.EvenRows|floor), mine|empty&board.OddRows&^floor
	}
	forcing := some(c.threats&floor) + 2*some(n.threats&floor)
	return [factCount]int{
		forcing + 4*some(fresh&board.OddRows) + 8*some(fresh&board.EvenRows) + 16*some(n.threats&board.OddRows) + 32*some(n.threats&board.EvenRows),
		c.replies.Count() + 8*(n.discs/6),
		min(slants(hopes), 7) + 8*min(slants(claims), 3) + 32*some(c.drop&board.OddRows),
		(floor & board.EvenRows).Count() + 8*c.drop.Row(),
		some(sound&(sound>>1)) + 2*some(c.drop.Above()&sound&board.OddRows) + 4*some(c.drop.Above()&sound&board.EvenRows) +
			8*some(c.drop.Above()&n.rivalThreats&board.OddRows) + 16*some(c.drop.Above()&n.rivalThreats&board.EvenRows) + 32*some(c.drop&board.OddRows),
		c.drop.Row() + 8*(n.discs/6),
	}
}

func some(c board.Cells) int {
	if c != 0 {
		return 1
	}
	return 0
}

// slants counts, roughly, the fours of c that are not upright.
func slants(c board.Cells) int {
	return (c.Starts(board.Across) | c.Starts(board.Rising)<<32 | c.Starts(board.Falling)<<1).Count()
}

// promise says how likely the move from n to c is to settle n, and cheaply.
func promise(weights string, l *lines, n *node, c *child) int {
	sum := 0
	for _, t := range terms[c.drop.Index()&63] {
		sum += int(int8(weights[int(t.weights)+int(l[t.line])]))
	}
	for i, value := range facts(n, c) {
		sum += int(int8(weights[lineWeights+i*factValues+value]))
	}
	return sum
}

// centered leans every position the same way, so that more of them meet.
var centered = [8]int8{0, 10, 20, 30, 20, 10, 0}

// sort puts the most promising children first. It turns each index in order
// into a rank, which has that index in its low bits.
func (s *Search) sort(n *node, children []child, order []int, alpha int) {
	weights := s.weights[role(n.discs, alpha)*weightCount:][:weightCount]
	for i, index := range order {
		c := &children[index]
		rank := promise(weights, &s.lines[n.discs], n, c) + int(centered[c.drop.Column()&7]) + int(s.history[n.discs&1][c.drop.Index()&63])/26
		rank = rank<<3 | index
		for ; i > 0 && order[i-1] < rank; i-- {
			order[i] = order[i-1]
		}
		order[i] = rank
	}
}

// reward notes which move in order settled n. Favoring it from now on is also
// a way of being consistent, which leads to positions that the table knows.
func (s *Search) reward(n *node, children []child, order []int, settled int) {
	const most = 1 << 10
	for i, rank := range order {
		h := &s.history[n.discs&1][children[rank&7].drop.Index()&63]
		switch {
		case i < settled:
			*h += (-most - *h) >> 5
		case i == settled:
			*h += (most - *h) >> 5
		default:
			*h -= *h >> 6
		}
	}
}
