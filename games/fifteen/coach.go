package fifteen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/games/fifteen/internal/board"
	"example.com/keycade/games/fifteen/solver"
)

// budget bounds a search whose caller sets no earlier deadline.
const budget = 3 * time.Second

// NewCoach returns the coach. It builds its tables in the background at first
// need, and keeps them in cacheDir unless that is empty. It is also an
// [io.Closer], which stops that work.
func NewCoach(cacheDir string) games.Coach { return coach{solver.New(cacheDir)} }

type coach struct{ solver *solver.Solver }

func (c coach) Close() error { return c.solver.Close() }

// shown is a view and its board.
type shown struct {
	View
	board.Board
}

func read(view games.View) (shown, error) {
	v, ok := view.(View)
	if !ok {
		return shown{}, errors.New("this is not a Fifteen board")
	}
	b, err := board.New(slices.Concat(v.Tiles...))
	return shown{v, b}, err
}

func (c coach) solve(ctx context.Context, b board.Board) (solver.Solution, error) {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	return c.solver.Solve(ctx, b.Tiles())
}

func (c coach) Hint(ctx context.Context, view games.View) (games.Hint, error) {
	now, err := read(view)
	switch {
	case err != nil:
		return games.Hint{}, err
	case !now.Shuffled:
		return games.Hint{Move: moveShuffle, Why: "The match begins when you shuffle the tiles."}, nil
	case now.Solved():
		return games.Hint{}, games.ErrOver
	}
	solution, err := c.solve(ctx, now.Board)
	if err != nil {
		return games.Hint{}, err
	}
	tile := solution.Moves[0]
	hint := games.Hint{Move: slideMove(tile), Estimate: !solution.Optimal, Marks: now.mark(tile)}
	switch {
	case len(solution.Moves) == 1:
		hint.Why = fmt.Sprintf("Sliding %d solves the puzzle.", tile)
	case solution.Optimal:
		hint.Why = fmt.Sprintf("Sliding %d starts a shortest solution: %s.", tile, length(solution))
	default:
		hint.Why = fmt.Sprintf("Sliding %d starts a solution of %s.", tile, length(solution))
	}
	return hint, nil
}

func (s shown) mark(tile int) games.Marks {
	cell := s.Find(tile)
	return games.Marks{Targets: []games.Cell{{X: cell%s.Side() + 1, Y: cell/s.Side() + 1}}}
}

func (c coach) Remark(ctx context.Context, step games.Step) (games.Remark, error) {
	before, errBefore := read(step.Before)
	after, errAfter := read(step.After)
	switch err := errors.Join(errBefore, errAfter); {
	case err != nil:
		return games.Remark{}, err
	case step.Move == moveAlmost:
		return games.Remark{Text: "Skipped to one move from solved."}, nil
	case before.Board == after.Board:
		return games.Remark{}, nil
	case after.Solved():
		return games.Remark{Text: "Solved."}, nil
	case !before.Shuffled:
		par, err := c.solve(ctx, after.Board)
		return games.Remark{Text: fmt.Sprintf("Par is %s.", length(par)), Estimate: !par.Optimal}, err
	case after.Side() == board.MaxSide:
		left, err := c.solver.Estimate(ctx, after.Board.Tiles())
		return guessAt(before, after, left), err
	}
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	was, errBefore := c.solve(ctx, before.Board)
	left, errAfter := c.solve(ctx, after.Board)
	if err := cmp.Or(errBefore, errAfter); err != nil || !was.Optimal || !left.Optimal {
		return guessAt(before, after, left), err
	}
	gained := len(was.Moves) - len(left.Moves)
	if gained == after.Moves-before.Moves {
		return games.Remark{Text: fmt.Sprintf("Closer: %s to go.", length(left))}, nil
	}
	best := firstSlide(before, was)
	text := fmt.Sprintf("%s: %s to go. Best was to slide %d.", trend(gained, "Too far", "No closer", "Further"), length(left), best)
	return games.Remark{Text: text, Mistake: true, Marks: after.mark(best)}, nil
}

// firstSlide returns the tile that makes a solution's first straight run of
// moves at once, since a player may have pushed the right way, but too far.
func firstSlide(before shown, best solver.Solution) int {
	tile := best.Moves[0]
	stride := before.Find(tile) - before.Gap()
	for _, next := range best.Moves[1:] {
		if _, moved := before.Slide(before.Find(next)); moved == 0 || before.Find(next) != before.Find(tile)+stride {
			break
		}
		tile = next
	}
	return tile
}

// guessAt calls no move a mistake, because two estimates may differ by more
// than a move does. It goes by the tiles' distance from home, which is a fact.
func guessAt(before, after shown, left solver.Solution) games.Remark {
	nearer := trend(before.Distance()-after.Distance(), "closer to", "no closer to", "further from")
	return games.Remark{Text: fmt.Sprintf("The tiles are %s home; %s to go.", nearer, length(left)), Estimate: true}
}

func trend(gained int, closer, same, further string) string {
	switch {
	case gained > 0:
		return closer
	case gained < 0:
		return further
	}
	return same
}

func (c coach) Verdict(ctx context.Context, dealt games.View, last games.Step) (games.Remark, error) {
	start, errStart := read(dealt)
	end, errEnd := read(last.After)
	if err := errors.Join(errStart, errEnd); err != nil {
		return games.Remark{}, err
	}
	if !start.Shuffled || start.Skipped {
		return games.Remark{Text: "The board was not shuffled, so there is no par."}, nil
	}
	par, err := c.solve(ctx, start.Board)
	if err != nil {
		return games.Remark{}, err
	}
	verdict, over := games.Remark{Estimate: !par.Optimal}, end.Moves-len(par.Moves)
	switch {
	case end.Skipped:
		verdict.Text = fmt.Sprintf("Skipped to the end. Par was %s.", length(par))
	case !end.Solved():
		verdict.Text = fmt.Sprintf("Stopped after %s. Par was %s.", moves(end.Moves), length(par))
	case par.Optimal && over == 0:
		verdict.Text = fmt.Sprintf("%s is par: nobody can do better.", moves(end.Moves))
	case par.Optimal:
		verdict.Text = fmt.Sprintf("%s against a par of %d: %d over.", moves(end.Moves), len(par.Moves), over)
	case over > 0:
		verdict.Text = fmt.Sprintf("%s against a par of at most %d.", moves(end.Moves), len(par.Moves))
	default:
		verdict.Text = fmt.Sprintf("%s, and the coach's estimate of par is no better: %d.", moves(end.Moves), len(par.Moves))
	}
	return verdict, nil
}

func length(solution solver.Solution) string {
	if solution.Optimal {
		return moves(len(solution.Moves))
	}
	return "at most " + moves(len(solution.Moves))
}

func moves(count int) string {
	if count == 1 {
		return "1 move"
	}
	return fmt.Sprint(count, " moves")
}
