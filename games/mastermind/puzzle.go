package mastermind

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"example.com/keycade/games"
	"example.com/keycade/games/mastermind/solver"
)

// puzzle is a view in the solver's terms.
type puzzle struct {
	level    solver.Level
	clues    []solver.Clue
	possible []string
	secret   string
	sealed   bool
}

func study(ctx context.Context, shown games.View) (puzzle, error) {
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return puzzle{}, err
	}
	view, ok := shown.(View)
	if !ok {
		return puzzle{}, fmt.Errorf("the Mastermind coach cannot read a %T", shown)
	}
	p := puzzle{level: solver.Level{Pegs: view.Pegs, Colors: view.Colors, Repeats: view.Repeats}, secret: view.Secret, sealed: view.Sealed}
	for _, guess := range view.Guesses {
		p.clues = append(p.clues, solver.Clue{Guess: guess.Code, Answer: solver.Answer{Exact: guess.Exact, Near: guess.Near}})
	}
	var err error
	p.possible, err = solver.Possible(p.level, p.clues)
	return p, err
}

func (p puzzle) won() bool { return len(p.clues) > 0 && p.clues[len(p.clues)-1].Exact == p.level.Pegs }

func (p puzzle) onLastGuess() bool { return len(p.clues) == MaxGuesses-1 }

// remembered bounds an adviser's memory to a few hundred kilobytes.
const remembered = 2048

// adviser remembers the solver's advice. The dearest searches are the early
// ones, and those are the same for many players.
type adviser struct {
	mu    sync.Mutex
	known map[string]solver.Advice
}

func (a *adviser) advise(ctx context.Context, level solver.Level, clues []solver.Clue) (solver.Advice, error) {
	key := fmt.Sprint(level)
	for _, clue := range clues {
		key += fmt.Sprintf(" %s%d%d", clue.Guess, clue.Exact, clue.Near)
	}
	a.mu.Lock()
	advice, ok := a.known[key]
	a.mu.Unlock()
	if ok {
		return advice, nil
	}
	advice, err := solver.Advise(ctx, level, clues)
	if err != nil || advice.Estimate {
		return advice, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.known == nil || len(a.known) == remembered {
		a.known = map[string]solver.Advice{}
	}
	a.known[key] = advice
	return advice, nil
}
