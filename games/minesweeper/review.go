package minesweeper

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/keycade/games"
	"example.com/keycade/games/minesweeper/solver"
)

// rashMargin is how much more risk than the coach's own guess makes a forced guess a mistake.
const rashMargin = 0.10

// study is a position with its odds.
type study struct {
	sight
	solver.Odds
}

func examine(ctx context.Context, view games.View) (study, error) {
	s, err := look(view)
	if err != nil {
		return study{}, err
	}
	odds, err := solver.Chances(ctx, s.position())
	return study{s, odds}, err
}

func (s study) remark(format string, args ...any) games.Remark {
	remark := games.Remark{Text: fmt.Sprintf(format, args...), Estimate: s.Estimate}
	if !s.untouched() {
		remark.Chance = slices.Collect(slices.Chunk(s.Chance, s.Width))
	}
	return remark
}

// pointAt adds the move that the coach would have made.
func (s study) pointAt(remark games.Remark, advice solver.Advice) games.Remark {
	remark.Targets, remark.Proof = s.cells(advice.Cell), s.cells(advice.Proof...)
	return remark
}

func (coach) Remark(ctx context.Context, step games.Step) (games.Remark, error) {
	s, err := examine(ctx, step.Before)
	if err != nil {
		return games.Remark{}, err
	}
	action, cell, unreadable := readClick(step.Move, s.Grid)
	switch {
	case unreadable != nil || action == unflag:
		return s.remark(""), nil //nolint:nilerr // Moves that all games share need no remark.
	case action == flag:
		return s.onFlag(cell), nil
	case s.untouched():
		return s.remark("The first open is always safe."), nil
	}
	after, err := look(step.After)
	if err != nil {
		return games.Remark{}, err
	}
	return s.onOpen(ctx, cell, after)
}

func (s study) onFlag(cell int) games.Remark {
	switch {
	case s.face[cell] != Closed || s.untouched():
		return s.remark("")
	case s.Chance[cell] == 1:
		return s.remark("A certain mine.")
	case s.Chance[cell] == 0:
		remark := s.remark("A wrong flag: logic shows that %s is safe.", s.name(cell))
		remark.Mistake, remark.Targets = true, s.cells(cell)
		return remark
	}
	return s.remark("A flag on a hunch: the chance of a mine was %s.", s.risk(cell))
}

func (s study) risk(cell int) string {
	if s.Estimate {
		return "about " + percent(s.Chance[cell])
	}
	return percent(s.Chance[cell])
}

// staked returns the cell by which a move is judged. Of those that a chord
// opens it is the mine that was hit, or else the riskiest.
func (s study) staked(clicked int, after sight) int {
	if !isNumber(s.face[clicked]) {
		return clicked
	}
	stake := func(cell int) float64 {
		switch {
		case !opens(s.face[cell]):
			return -1
		case after.Grid == s.Grid && after.face[cell] == HitMine:
			return 1 + s.Chance[cell]
		}
		return s.Chance[cell]
	}
	cells := slices.AppendSeq([]int{clicked}, s.Around(clicked))
	return slices.MaxFunc(cells, func(a, b int) int { return cmp.Compare(stake(a), stake(b)) })
}

func (s study) onOpen(ctx context.Context, clicked int, after sight) (games.Remark, error) {
	cell := s.staked(clicked, after)
	if s.Chance[cell] == 0 {
		return s.remark("Safe by logic."), nil
	}
	advice, err := solver.Advise(ctx, s.position())
	if err != nil {
		return games.Remark{}, err
	}
	move := "guess"
	if cell != clicked {
		move = "chord"
	}
	played, better := s.name(cell), s.name(advice.Cell)
	var remark games.Remark
	switch {
	case s.Chance[cell] == 1 && advice.Chance == 0:
		remark = s.remark("The %s opened %s, a certain mine, while %s was safe.", move, played, better)
	case s.Chance[cell] == 1:
		remark = s.remark("No cell was safe, but the %s opened %s, a certain mine.", move, played)
	case advice.Chance == 0:
		remark = s.remark("A needless %s: %s risked %s while %s was safe.", move, played, s.risk(cell), better)
	case s.Estimate:
		return s.remark("No safe cell was found in time: %s risked %s.", played, s.risk(cell)), nil
	case s.Chance[cell] > s.Chance[advice.Cell]+rashMargin:
		remark = s.remark("A guess was forced, but %s risked %s and %s only %s.", played, s.risk(cell), better, s.risk(advice.Cell))
	default:
		return s.remark("A forced guess: no cell was safe, and %s risked %s.", played, s.risk(cell)), nil
	}
	remark.Mistake = true
	return s.pointAt(remark, advice), nil
}

func (c coach) Verdict(ctx context.Context, _ games.View, last games.Step) (games.Remark, error) {
	after, err := look(last.After)
	switch {
	case err != nil:
		return games.Remark{}, err
	case after.exploded():
		return c.Remark(ctx, last)
	case after.ThreeBV > 0 && last.Move != games.Resign:
		return games.Remark{Text: fmt.Sprintf("Cleared. Without chords, this board takes at least %s.", plural(after.ThreeBV, "click"))}, nil
	}
	s, err := examine(ctx, last.After)
	if err != nil {
		return games.Remark{}, err
	}
	if s.untouched() {
		return s.remark("The match ended before the first open."), nil
	}
	return s.wayOn(ctx)
}

// wayOn tells how a match that was given up could have gone on.
func (s study) wayOn(ctx context.Context) (games.Remark, error) {
	advice, err := solver.Advise(ctx, s.position())
	if err != nil {
		return games.Remark{}, err
	}
	cell := s.name(advice.Cell)
	remark := s.remark("There was a way on: %s was safe.", cell)
	switch {
	case advice.Chance > 0 && s.Estimate:
		remark = s.remark("No safe cell was found in time: %s risked %s.", cell, s.risk(advice.Cell))
	case advice.Chance > 0:
		remark = s.remark("A guess was forced: no cell was safe, and %s risked %s.", cell, s.risk(advice.Cell))
	}
	return s.pointAt(remark, advice), nil
}
