package mulan

import (
	"slices"
	"strings"

	"example.com/keycade/games"
)

// recentSteps bounds [View.Recent], so that a move costs the same however long the match.
const recentSteps = 32

type phase int

const (
	painting phase = iota // the dealer owes the colors
	waiting               // a seat owes a roll
	rolling               // the dealer owes a die
	choosing              // a seat is on a dragon
	won
)

type piece struct {
	square  int
	soldier bool
	color   int
	// face is 0 until the seat chooses one.
	face   int
	rolled bool
}

type state struct {
	seats  int
	pieces [maxSeats]piece
	phase  phase
	// turn stays with a seat while the dealer answers it, and with the winner.
	turn    games.Seat
	die     int
	rolls   int
	steps   int
	recent  []Step
	stopped bool
}

// advance moves the piece whose turn it is, and lets the square act.
func (s state) advance(die int) state {
	p := &s.pieces[s.turn-1]
	step := Step{Die: die, From: p.square, WasSoldier: p.soldier}
	if p.soldier {
		p.square = min(p.square+die, len(Track))
	} else {
		p.square = max(p.square-die, 1)
	}
	step.Landed, s.die, s.phase = p.square, die, waiting
	switch Track[p.square-1] {
	case Start, Soldier:
		p.soldier = true
	case Civilian:
		p.soldier = false
	case Horse:
		// With no horse ahead the index is -1, and the piece stays.
		p.square += 1 + strings.IndexByte(Track[p.square:], Horse)
	case Dragon:
		s.phase = choosing
	case Goal:
		s.phase = won
	}
	step.To, step.Soldier = p.square, p.soldier
	return s.finish(step)
}

// flip makes the choice at a dragon. Seat 0 is nobody.
func (s state) flip(seat games.Seat) state {
	own := s.pieces[s.turn-1]
	step := Step{From: own.square, Landed: own.square, To: own.square, WasSoldier: own.soldier, Soldier: own.soldier}
	if seat != 0 {
		p := &s.pieces[seat-1]
		p.soldier = !p.soldier
		step.Flipped, step.WasSoldier, step.Soldier = seat, !p.soldier, p.soldier
	}
	s.phase = waiting
	return s.finish(step)
}

// finish records a step, and passes the turn if the seat owes nothing more.
func (s state) finish(step Step) state {
	s.steps++
	step.Number, step.Seat = s.steps, s.turn
	s.recent = slices.Concat(s.recent[max(0, len(s.recent)-recentSteps+1):], []Step{step})
	if s.phase == waiting {
		s.turn = s.turn%games.Seat(s.seats) + 1
	}
	return s
}

// place ranks a piece by its square. Equal squares share a place.
func (s state) place(p piece) int {
	place := 1
	for _, other := range s.pieces[:s.seats] {
		if other.square > p.square {
			place++
		}
	}
	return place
}
