package solver

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var classic = Level{Pegs: 4, Colors: 6, Repeats: true}

func possible(t testing.TB, level Level, clues ...Clue) []string {
	t.Helper()
	codes, err := Possible(level, clues)
	if err != nil {
		t.Fatal(err)
	}
	return codes
}

func TestEachPegCountsOnceAndExactFirst(t *testing.T) {
	for _, c := range []struct {
		code, guess string
		want        Answer
	}{
		{"1234", "1122", Answer{1, 1}}, {"1234", "4321", Answer{0, 4}}, {"1234", "2222", Answer{1, 0}},
		{"1122", "2211", Answer{0, 4}}, {"1112", "2111", Answer{2, 2}}, {"1234", "5656", Answer{0, 0}},
	} {
		if got := Score(c.code, c.guess); got != c.want {
			t.Errorf("code %s, guess %s: got %v, want %v", c.code, c.guess, got, c.want)
		}
	}
}

func TestPackedCodesScoreAsTextDoes(t *testing.T) {
	codes, rng := possible(t, Level{maxPegs, maxColors, true}), rand.New(rand.NewPCG(1, 2))
	for _, code := range codes {
		for _, guess := range []string{code, codes[rng.IntN(len(codes))], codes[rng.IntN(len(codes))]} {
			if got, want := pack(code).answer(pack(guess)), Score(code, guess).outcome(); got != want {
				t.Fatalf("code %s, guess %s: got %o, want %o", code, guess, got, want)
			}
		}
	}
}

func TestTheCodesThatRemain(t *testing.T) {
	for want, got := range map[int][]string{
		208:   possible(t, classic, Clue{"1122", Answer{1, 1}}),
		1296:  possible(t, classic),
		2520:  possible(t, Level{5, 7, false}),
		16807: possible(t, Level{5, 7, true}),
	} {
		if !slices.IsSorted(got) || len(slices.Compact(got)) != want {
			t.Errorf("got %d codes, want %d in order", len(got), want)
		}
	}
}

func TestTheFirstFalseClueIsNamed(t *testing.T) {
	for clue, contradiction := range map[Clue]bool{
		{"1111", Answer{1, 0}}: true, {"3456", Answer{3, 1}}: false, {"345", Answer{}}: false,
		{"3456", Answer{-1, 9}}: false, {"3456", Answer{0, 8}}: false, {"3456", Answer{math.MaxInt, math.MaxInt}}: false,
	} {
		_, err := Advise(t.Context(), classic, []Clue{{"1122", Answer{}}, clue, {"9", Answer{}}})
		var fault *ClueError
		if !errors.As(err, &fault) || fault.Index != 1 || errors.Is(err, ErrContradiction) != contradiction {
			t.Errorf("%s %v: got %v", clue.Guess, clue.Answer, err)
		}
	}
}

func TestEveryLevelIsSolvedOrRefused(t *testing.T) {
	for level, valid := range map[Level]bool{
		{1, 1, true}: true, {1, 7, false}: true, {5, 1, true}: true, {5, 5, false}: true, {5, 7, true}: true,
		{}: false, {6, 7, true}: false, {5, 8, true}: false, {4, 3, false}: false,
	} {
		advice, err := Advise(t.Context(), level, nil)
		if (err == nil) != valid || (level.CheckGuess(advice.Guess) == nil) != valid {
			t.Errorf("%+v: got %+v, %v", level, advice, err)
		}
	}
}

// fewestGuesses is perfect play by brute force, with none of the search's shortcuts.
func fewestGuesses(codes, guesses []string) int {
	if len(codes) == 1 {
		return 1
	}
	best := math.MaxInt
	for _, guess := range guesses {
		best = min(best, fewestAfter(guess, codes, guesses))
	}
	return best
}

func fewestAfter(guess string, codes, guesses []string) int {
	groups := map[Answer][]string{}
	for _, code := range codes {
		if code != guess {
			groups[Score(code, guess)] = append(groups[Score(code, guess)], code)
		}
	}
	cost := len(codes)
	for _, group := range groups {
		if len(group) == len(codes) {
			return math.MaxInt
		}
		cost += fewestGuesses(group, guesses)
	}
	return cost
}

func TestAdviceIsPerfectOnASmallLevel(t *testing.T) {
	level := Level{3, 3, true}
	all := possible(t, level)
	for _, guess := range []string{"111", "112", "123"} {
		seen := map[Answer]bool{}
		for _, secret := range all {
			clue := Clue{guess, Score(secret, guess)}
			if seen[clue.Answer] {
				continue
			}
			seen[clue.Answer] = true
			advice, err := Advise(t.Context(), level, []Clue{clue})
			if err != nil {
				t.Fatal(err)
			}
			codes := possible(t, level, clue)
			if got, want := fewestAfter(advice.Guess, codes, all), fewestGuesses(codes, all); got != want {
				t.Errorf("after %s %v, %s costs %d guesses; the best costs %d", guess, clue.Answer, advice.Guess, got, want)
			}
		}
	}
}

// fuse is a context that ends after it has been asked a number of times.
type fuse struct {
	context.Context
	left  int
	cause error
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return f.cause
	}
	return nil
}

func TestASearchStopsWhereverItIsCut(t *testing.T) {
	clues := []Clue{{"1122", Answer{1, 1}}}
	for left := range 40 {
		late := &fuse{t.Context(), left, context.DeadlineExceeded}
		advice, err := Advise(late, classic, clues)
		if err != nil || !advice.Estimate || advice.Remaining != 208 || advice.Worst >= 208 || late.left < -2 {
			t.Errorf("a deadline at check %d: got %+v, %v, after %d more checks", left, advice, err, -late.left)
		}
		if _, err := Advise(&fuse{t.Context(), left, context.Canceled}, classic, clues); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at check %d: got %v", left, err)
		}
	}
}

// BenchmarkAdvise takes a second guess on the largest level, where the search is dearest.
func BenchmarkAdvise(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Advise(b.Context(), Level{5, 7, true}, []Clue{{"11234", Answer{1, 0}}}); err != nil {
			b.Fatal(err)
		}
	}
}
