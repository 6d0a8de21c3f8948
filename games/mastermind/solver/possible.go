package solver

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// ErrContradiction is the cause of a [ClueError] for an answer that is possible
// alone, but not after those before it.
var ErrContradiction = errors.New("no code fits this answer and those before it")

// ClueError tells which clue is the first that cannot be true.
type ClueError struct {
	// Index counts the clues from 0.
	Index int
	Err   error
}

func (e *ClueError) Error() string { return fmt.Sprintf("guess %d: %v", e.Index+1, e.Err) }

func (e *ClueError) Unwrap() error { return e.Err }

// Possible lists, in order, the codes that fit every clue. If there is none,
// the error is a [ClueError].
func Possible(level Level, clues []Clue) ([]string, error) {
	codes, err := level.fitting(clues)
	if err != nil {
		return nil, err
	}
	texts := make([]string, len(codes))
	for i, c := range codes {
		texts[i] = c.String()
	}
	return texts, nil
}

func (l Level) fitting(clues []Clue) ([]code, error) {
	if err := l.check(); err != nil {
		return nil, err
	}
	codes := l.codes()
	for i, clue := range clues {
		if err := l.checkClue(clue); err != nil {
			return nil, &ClueError{i, err}
		}
		if kept := clue.keep(codes); len(kept) > 0 {
			codes = slices.Values(kept)
			continue
		}
		if len(clue.keep(l.codes())) > 0 {
			return nil, &ClueError{i, ErrContradiction}
		}
		return nil, &ClueError{i, fmt.Errorf("no code on this level answers %s with %v", clue.Guess, clue.Answer)}
	}
	return slices.Collect(codes), nil
}

func (clue Clue) keep(codes iter.Seq[code]) (fitting []code) {
	guess, answer := pack(clue.Guess), clue.outcome()
	for c := range codes {
		if c.answer(guess) == answer {
			fitting = append(fitting, c)
		}
	}
	return fitting
}

func (l Level) checkClue(clue Clue) error {
	if err := l.CheckGuess(clue.Guess); err != nil {
		return err
	}
	if clue.Exact < 0 || clue.Near < 0 || clue.Near > l.Pegs-clue.Exact {
		return fmt.Errorf("%v is impossible: together they count 0 to %d pegs", clue.Answer, l.Pegs)
	}
	return nil
}
