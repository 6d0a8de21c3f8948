package analyze

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/keycade/games/fifteen/solver"
)

type fifteenCommand struct {
	Cache  string        `env:"KEYCADE_CACHE" placeholder:"DIR" help:"The folder for the solver's tables. Default: keycade in your cache folder."`
	Budget time.Duration `default:"5m" help:"How long to search each board before settling for the best solution so far."`
	console
}

// Help is the long help that kong shows.
func (*fifteenCommand) Help() string {
	return "Write 3x3, 4x4 or 5x5 boards one a line or as grids. The gap is 0, _, . or the number of cells."
}

func (c *fifteenCommand) Run(ctx context.Context) error {
	if c.Budget <= 0 {
		return errors.New("--budget must be above zero, such as 10s")
	}
	lines, err := c.read(ctx, "boards")
	if err != nil {
		return err
	}
	boards, err := readFifteenBoards(lines)
	if err != nil {
		return err
	}
	s := solver.New(c.cacheDir())
	defer s.Close()
	if slices.ContainsFunc(boards, func(tiles []int) bool { return len(tiles) == 16 && solver.Check(tiles) == nil }) {
		if err := c.prepare(ctx, s); err != nil {
			return err
		}
	}
	for i, tiles := range boards {
		stop := c.progress(func() string { return fmt.Sprintf("Solving board %d of %d", i+1, len(boards)) })
		result, err := c.solve(ctx, s, tiles)
		stop()
		if err != nil {
			return err
		}
		if err := c.answer(result); err != nil {
			return err
		}
	}
	return nil
}

// cacheDir is empty for a user without a home, whose tables then stay in memory.
func (c *fifteenCommand) cacheDir() string {
	if base, err := os.UserCacheDir(); err == nil && c.Cache == "" {
		return filepath.Join(base, "keycade")
	}
	return c.Cache
}

func (c *fifteenCommand) prepare(ctx context.Context, s *solver.Solver) error {
	stop := c.progress(func() string { return "Building the tables for 4x4" })
	err := s.Prepare(ctx)
	stop()
	if errors.Is(err, solver.ErrNotCached) {
		fmt.Fprintf(c.note(), "keycade: %v; name a folder with --cache to start faster\n", err)
		return nil
	}
	return err
}

func (c *fifteenCommand) solve(ctx context.Context, s *solver.Solver, tiles []int) (fifteenAnswer, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Budget)
	defer cancel()
	found, err := s.Solve(ctx, tiles)
	if errors.Is(err, solver.ErrUnsolvable) {
		return fifteenAnswer{}, nil
	}
	return fifteenAnswer{true, &fifteenSolution{len(found.Moves), found.Optimal, found.Moves}}, err
}

type fifteenAnswer struct {
	Solvable bool `json:"solvable"`
	*fifteenSolution
}

type fifteenSolution struct {
	Length  int   `json:"length"`
	Optimal bool  `json:"optimal"`
	Moves   []int `json:"moves"`
}

func (a fifteenAnswer) String() string {
	switch {
	case !a.Solvable:
		return "Unsolvable: swap any two tiles to make it solvable."
	case a.Length == 0:
		return "Already solved."
	}
	count, tiles := fmt.Sprint(a.Length, " moves"), strings.Trim(fmt.Sprint(a.Moves), "[]")
	if a.Length == 1 {
		count = "1 move"
	}
	if a.Optimal {
		return fmt.Sprintf("%s, optimal: slide %s", count, tiles)
	}
	return fmt.Sprintf("At most %s, not proven optimal: slide %s", count, tiles)
}
