package minesweeper

import (
	"strings"

	"example.com/keycade/games"
	"example.com/keycade/games/message"
)

// none stands for no cell.
const none = -1

// state is a match. Its methods return a changed copy.
type state struct {
	*level
	// face is what the player sees, in the letters of [View.Cells].
	face string
	// first is the cell that the first open chose, or none.
	first int
	// mined is nil until the dealer has moved, and never changes afterwards.
	mined   []bool
	threeBV int

	opened, clicks int
	lost           bool
}

func (s state) won() bool { return !s.lost && s.opened == s.safeCells() }

func isNumber(letter byte) bool { return '0' <= letter && letter <= '8' }

// opens tells whether a cell gives way to a click, a chord or a flood.
func opens(letter byte) bool { return letter == Closed || letter == Question }

func (s state) noEffect(cell int, why message.ID, args ...message.Argument) (state, error) {
	x, y := s.XY(cell)
	return s, games.Harmless(message.New(why, append(args, message.Arg("column", x), message.Arg("row", y))...))
}

func (s state) open(cell int) (state, error) {
	switch letter := s.face[cell]; {
	case letter == Flag:
		return s.noEffect(cell, "minesweeper.flagged")
	case letter == '0' && len(s.closedAround(cell)) == 0:
		return s.noEffect(cell, "minesweeper.already_open")
	case isNumber(letter):
		return s.chord(cell)
	case s.mined == nil:
		s.first = cell
		return s, nil
	}
	return s.uncover(cell), nil
}

// chord works on a zero too, whose flood may have stopped at a flag that is now gone.
func (s state) chord(cell int) (state, error) {
	if !isNumber(s.face[cell]) {
		return s.noEffect(cell, "minesweeper.cannot_chord-closed")
	}
	number, flags, others := int(s.face[cell]-'0'), 0, s.closedAround(cell)
	for next := range s.Around(cell) {
		if s.face[next] == Flag {
			flags++
		}
	}
	switch {
	case flags != number:
		return s.noEffect(cell, "minesweeper.cannot_chord-flags", message.Arg("number", number), message.Arg("flags", flags))
	case len(others) == 0:
		return s.noEffect(cell, "minesweeper.cannot_chord-done")
	}
	return s.uncover(others...), nil
}

// closedAround returns the neighbors that a chord would open.
func (s state) closedAround(cell int) (closed []int) {
	for next := range s.Around(cell) {
		if opens(s.face[next]) {
			closed = append(closed, next)
		}
	}
	return closed
}

// uncover opens cells and floods on from the zeros.
func (s state) uncover(cells ...int) state {
	face := []byte(s.face)
	for i := 0; i < len(cells); i++ {
		cell := cells[i]
		if !opens(face[cell]) {
			continue
		}
		if s.mined[cell] {
			face[cell], s.lost = HitMine, true
			continue
		}
		s.opened++
		face[cell] = '0'
		for next := range s.Around(cell) {
			if s.mined[next] {
				face[cell]++
			}
		}
		for next := range s.Around(cell) {
			if face[cell] == '0' && opens(face[next]) {
				cells = append(cells, next)
			}
		}
	}
	s.face = string(face)
	return s
}

func (s state) cycleMark(cell int) (state, error) {
	switch s.face[cell] {
	case Closed:
		return s.mark(cell, Flag), nil
	case Flag:
		return s.mark(cell, Question), nil
	case Question:
		return s.mark(cell, Closed), nil
	}
	return s.noEffect(cell, "minesweeper.cannot_mark")
}

func (s state) clearMark(cell int) (state, error) {
	if s.face[cell] != Flag && s.face[cell] != Question {
		return s.noEffect(cell, "minesweeper.no_mark")
	}
	return s.mark(cell, Closed), nil
}

func (s state) mark(cell int, letter rune) state {
	s.face = s.face[:cell] + string(letter) + s.face[cell+1:]
	return s
}

// exposed returns the face with the mines and the wrong flags shown.
func (s state) exposed() string {
	face := []byte(s.face)
	for cell, mine := range s.mined {
		if mine && opens(face[cell]) {
			face[cell] = Mine
		} else if !mine && face[cell] == Flag {
			face[cell] = WrongFlag
		}
	}
	return string(face)
}

func (s state) flags() int { return strings.Count(s.face, string(Flag)) }
