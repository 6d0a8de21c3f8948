package minesweeper

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/keycade/games"
	"example.com/keycade/games/minesweeper/internal/grid"
	"example.com/keycade/games/minesweeper/solver"
)

// NewCoach returns the coach of Minesweeper. It trusts no flag, since a flag may be wrong.
func NewCoach() games.Coach { return coach{} }

type coach struct{}

// sight is a view as the coach reads it.
type sight struct {
	View
	grid.Grid
	face string
}

func look(shown games.View) (sight, error) {
	view, ok := shown.(View)
	if !ok || len(view.Cells) == 0 || view.Cells[0] == "" ||
		slices.ContainsFunc(view.Cells, func(row string) bool { return len(row) != len(view.Cells[0]) }) {
		return sight{}, errors.New("the view is not of a Minesweeper board")
	}
	return sight{view, grid.Grid{Width: len(view.Cells[0]), Height: len(view.Cells)}, strings.Join(view.Cells, "")}, nil
}

func (s sight) untouched() bool { return !s.Laid && !strings.ContainsAny(s.face, "012345678") }

func (s sight) exploded() bool { return strings.ContainsRune(s.face, HitMine) }

// position leaves out the mines that a loss shows: the player did not see them in time.
func (s sight) position() solver.Position {
	cells := make([]solver.Cell, len(s.face))
	for cell := range cells {
		cells[cell] = solver.Closed
		if isNumber(s.face[cell]) {
			cells[cell] = solver.Cell(s.face[cell] - '0')
		}
	}
	return solver.Position{Width: s.Width, Cells: cells, Mines: s.Mines}
}

func (s sight) cells(cells ...int) []games.Cell {
	var places []games.Cell
	for _, cell := range cells {
		x, y := s.XY(cell)
		places = append(places, games.Cell{X: x, Y: y})
	}
	return places
}

// name is short enough for a sentence with several cells to fit on a line.
func (s sight) name(cell int) string {
	x, y := s.XY(cell)
	return fmt.Sprintf("%d,%d", x, y)
}

func (coach) Hint(ctx context.Context, view games.View) (games.Hint, error) {
	s, err := look(view)
	if err != nil {
		return games.Hint{}, err
	}
	if s.ThreeBV > 0 || s.exploded() {
		return games.Hint{}, games.ErrOver
	}
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return games.Hint{}, err
	}
	if s.untouched() {
		return s.hint(solver.FirstCell(s.Width, s.Height, s.Mines), "The first open is always safe, and one near a corner wins most often"), nil
	}
	advice, err := solver.Advise(ctx, s.position())
	if err != nil {
		return games.Hint{}, err
	}
	hint := s.hint(advice.Cell, s.reason(advice))
	hint.Estimate, hint.Proof = advice.Estimate, s.cells(advice.Proof...)
	return hint, nil
}

func (s sight) hint(cell int, why string) games.Hint {
	action := open
	if s.face[cell] == Flag {
		action, why = unflag, why+", so take its flag off"
	}
	x, y := s.XY(cell)
	return games.Hint{Move: click{action, x, y}.String(), Why: why + ".", Marks: games.Marks{Targets: s.cells(cell)}}
}

// reason names its cells, for players who cannot see them lit.
func (s sight) reason(advice solver.Advice) string {
	cell, risk := s.name(advice.Cell), percent(advice.Chance)
	switch {
	case advice.Estimate:
		return fmt.Sprintf("No safe cell was found in time: %s has an estimated %s risk", cell, risk)
	case advice.Reason == solver.Satisfied && s.face[advice.Proof[0]] == '0':
		return fmt.Sprintf("Cell %s is safe: it touches %s", cell, s.numbers(advice.Proof[:1]))
	case advice.Reason == solver.Satisfied:
		mines := plural(int(s.face[advice.Proof[0]]-'0'), "certain mine")
		return fmt.Sprintf("Cell %s is safe: %s already touches %s", cell, s.numbers(advice.Proof[:1]), mines)
	case advice.Reason == solver.Deduced:
		return fmt.Sprintf("Cell %s is safe: a mine there cannot fit %s", cell, s.numbers(advice.Proof))
	case advice.Reason == solver.Counted:
		return fmt.Sprintf("Cell %s is safe: with a mine there, the total cannot come to %d", cell, s.Mines)
	case advice.Reason == solver.CoinToss:
		return fmt.Sprintf("No cell is safe, and %s is a 50-50 that nothing will ever settle", cell)
	case advice.Reason == solver.Endgame:
		return fmt.Sprintf("No cell is safe: %s risks %s for the best chance to win, %s", cell, risk, percent(advice.Wins))
	case advice.Reason == solver.Promising:
		return fmt.Sprintf("No cell is safe: %s risks %s, and tells more than safer cells", cell, risk)
	}
	return fmt.Sprintf("No cell is safe: %s has the lowest risk, %s", cell, risk)
}

func (s sight) numbers(proof []int) string {
	const spelledOut = 3
	if len(proof) > spelledOut {
		return fmt.Sprintf("%d numbers, from %s to %s", len(proof), s.name(proof[0]), s.name(proof[len(proof)-1]))
	}
	names := make([]string, len(proof))
	for i, cell := range proof {
		names[i] = fmt.Sprintf("the %c at %s", s.face[cell], s.name(cell))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// percent never rounds a doubt to a certainty.
func percent(chance float64) string {
	rounded := math.Round(100 * chance)
	if 0 < chance && chance < 1 {
		rounded = min(max(rounded, 1), 99)
	}
	return fmt.Sprintf("%.0f%%", rounded)
}
