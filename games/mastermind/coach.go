package mastermind

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/keycade/games"
	"example.com/keycade/games/mastermind/solver"
)

// NewCoach returns Mastermind's coach.
func NewCoach() games.Coach { return &coach{} }

type coach struct{ adviser }

func (c *coach) Hint(ctx context.Context, shown games.View) (games.Hint, error) {
	p, err := study(ctx, shown)
	if err != nil {
		return games.Hint{}, err
	}
	if p.secret != "" {
		return games.Hint{}, games.ErrOver
	}
	advice, err := c.next(ctx, p)
	if err != nil {
		return games.Hint{}, err
	}
	return games.Hint{Move: guessMove + advice.Guess, Why: reason(p, advice), Estimate: advice.Estimate}, nil
}

// next is the solver's advice, except that a last guess has nothing to learn
// and must try to win.
func (c *coach) next(ctx context.Context, p puzzle) (solver.Advice, error) {
	if p.onLastGuess() {
		return solver.Advice{Guess: p.possible[0], Remaining: len(p.possible), CanWin: true}, nil
	}
	return c.advise(ctx, p.level, p.clues)
}

func reason(p puzzle, advice solver.Advice) string {
	fit := fmt.Sprintf("%s still fit", count(advice.Remaining, "code", "codes"))
	if len(p.clues) == 0 {
		fit = fmt.Sprintf("%s are possible", count(advice.Remaining, "code", "codes"))
	}
	switch {
	case advice.Remaining == 1:
		return fmt.Sprintf("Only 1 code fits every answer: %s.", advice.Guess)
	case p.onLastGuess():
		return fmt.Sprintf("%s, and %s is as likely as any.", fit, advice.Guess)
	case advice.CanWin:
		return fmt.Sprintf("%s; %s may win, and leaves at most %s.", fit, advice.Guess, number(advice.Worst))
	default:
		return fmt.Sprintf("%s; %s cannot win, but leaves at most %s.", fit, advice.Guess, number(advice.Worst))
	}
}

func (c *coach) Remark(ctx context.Context, step games.Step) (games.Remark, error) {
	before, err := study(ctx, step.Before)
	if err != nil {
		return games.Remark{}, err
	}
	if step.Move == games.Resign {
		return games.Remark{Text: fmt.Sprintf("Resigned with %s still possible.", count(len(before.possible), "code", "codes"))}, nil
	}
	guess, ok := strings.CutPrefix(step.Move, guessMove)
	if !ok {
		return games.Remark{}, nil
	}
	after, err := study(ctx, step.After)
	if err != nil {
		return games.Remark{}, err
	}
	remark := games.Remark{Text: narrowing(before, after)}
	if i := contradicted(before.clues, guess); i >= 0 {
		remark.Mistake = true
		remark.Text = fmt.Sprintf("Could not win: it contradicts the answer to guess %d (%s). %s", i+1, before.clues[i].Guess, remark.Text)
		// The coach's own pick can be such a guess, and must not read as a plain blunder.
		advice, err := c.next(ctx, before)
		if err != nil {
			return games.Remark{}, err
		}
		if advice.Guess == guess && !advice.Estimate {
			remark.Text += " Even so, it was the coach's choice, for what it reveals."
		}
	}
	if after.secret == "" && len(after.possible) > 1 {
		advice, err := c.next(ctx, after)
		if err != nil {
			return games.Remark{}, err
		}
		remark.Text += fmt.Sprintf(" Best next: %s.", advice.Guess)
		remark.Estimate = advice.Estimate
	}
	return remark, nil
}

// listed is how many remaining codes are few enough to name.
const listed = 3

func narrowing(before, after puzzle) string {
	had, left := len(before.possible), len(after.possible)
	switch {
	case after.won() && had == 1:
		return "Found it: the only code that was left."
	case after.won():
		return fmt.Sprintf("Found it, out of %s codes that were left.", number(had))
	}
	text := fmt.Sprintf("Ruled out %s; %s", count(had-left, "code", "codes"), count(left, "remains", "remain"))
	if left <= listed {
		text += ": " + strings.Join(after.possible, ", ")
	}
	return text + "."
}

// contradicted finds the first clue which shows that guess is not the code, or -1.
func contradicted(clues []solver.Clue, guess string) int {
	return slices.IndexFunc(clues, func(clue solver.Clue) bool { return solver.Score(guess, clue.Guess) != clue.Answer })
}

func (c *coach) Verdict(ctx context.Context, _ games.View, last games.Step) (games.Remark, error) {
	p, err := study(ctx, last.After)
	if err != nil {
		return games.Remark{}, err
	}
	if p.secret == "" {
		return games.Remark{}, errors.New("the match is not over yet")
	}
	if !p.won() {
		if len(p.possible) == 1 {
			return games.Remark{Text: fmt.Sprintf("Your answers left only one code: %s.", p.secret)}, nil
		}
		return games.Remark{Text: fmt.Sprintf("The code was %s, one of %s still possible.", p.secret, number(len(p.possible)))}, nil
	}
	par, estimate, err := c.par(ctx, p.level, p.secret)
	if err != nil {
		return games.Remark{}, err
	}
	text := fmt.Sprintf("Cracked in %s; the coach takes %d for this code.", count(len(p.clues), "guess", "guesses"), par)
	return games.Remark{Text: text, Estimate: estimate}, nil
}

// par counts the guesses that following every hint takes to find secret.
func (c *coach) par(ctx context.Context, level solver.Level, secret string) (guesses int, estimate bool, err error) {
	var clues []solver.Clue
	for {
		advice, err := c.advise(ctx, level, clues)
		if err != nil {
			return 0, false, err
		}
		clues = append(clues, solver.Clue{Guess: advice.Guess, Answer: solver.Score(secret, advice.Guess)})
		if estimate = estimate || advice.Estimate; advice.Guess == secret {
			return len(clues), estimate, nil
		}
	}
}
