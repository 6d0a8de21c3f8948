package nonogram_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/games/nonogram"
)

// placements lists every way to lay a clue over some cells. It is the plain solver that the real one is held against.
func placements(clue []int, cells string) (all []string) {
	if len(clue) == 0 {
		if strings.Contains(cells, "#") {
			return nil
		}
		return []string{strings.Repeat("x", len(cells))}
	}
	for start := 0; start+clue[0] <= len(cells) && !strings.Contains(cells[:start], "#"); start++ {
		end := min(start+clue[0]+1, len(cells))
		head := (strings.Repeat("x", start) + strings.Repeat("#", clue[0]) + "x")[:end]
		if !strings.Contains(cells[start:start+clue[0]], "x") && cells[start+clue[0]:end] != "#" {
			for _, tail := range placements(clue[1:], cells[end:]) {
				all = append(all, head+tail)
			}
		}
	}
	return all
}

// agreed returns the cells on which all placements agree.
func agreed(clue []int, cells string) string {
	all := placements(clue, cells)
	if len(all) == 0 {
		return cells
	}
	common := []byte(all[0])
	for _, placement := range all {
		for i := range common {
			if common[i] != placement[i] {
				common[i] = '.'
			}
		}
	}
	return string(common)
}

// solvePlainly marks only what every placement agrees on. So if it leaves no blank, there is no second solution.
func solvePlainly(view nonogram.View) []string {
	for before := ""; before != fmt.Sprint(view.Cells); {
		before = fmt.Sprint(view.Cells)
		for y, clue := range view.Rows {
			view.Cells[y] = agreed(clue, view.Cells[y])
		}
		for x, clue := range view.Columns {
			for y, cell := range agreed(clue, view.Column(x).Cells) {
				view.Cells[y] = view.Cells[y][:x] + string(cell) + view.Cells[y][x+1:]
			}
		}
	}
	return view.Cells
}

func dealt(t testing.TB, variant string, seed uint64) games.Match {
	t.Helper()
	start, _ := nonogram.Game().Start(variant)
	match, _, err := start.Play(t.Context(), games.Move{Seat: games.Solo, Text: "deal"}, rand.New(rand.NewPCG(seed, 1)))
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestEveryDealFollowsLineByLineAndHintsAloneWinIt(t *testing.T) {
	deals, err := strconv.Atoi(os.Getenv("KEYCADE_TEST_DEALS"))
	if err != nil {
		if deals = 40; testing.Short() {
			deals = 4
		}
	}
	for _, variant := range nonogram.Game().Variants {
		distinct, hints := map[string]bool{}, 0
		for seed := range uint64(deals) {
			match := dealt(t, variant.Name, seed)
			solution := solvePlainly(viewOf(match))
			if strings.Contains(strings.Join(solution, ""), ".") {
				t.Fatalf("%s, seed %d: lines reach only %q", variant.Name, seed, solution)
			}
			for distinct[fmt.Sprint(solution)] = true; !match.Status().Over; hints++ {
				match = followHint(t, match)
			}
			end := viewOf(match)
			for y, row := range end.Picture {
				for x := range len(row) {
					if filled := solution[y][x] == '#'; filled != (row[x] != '.') || filled != (end.Cells[y][x] == '#') {
						t.Fatalf("%s, seed %d: the picture is %q, the hints led to %q, and the solution is %q", variant.Name, seed, end.Picture, end.Cells, solution)
					}
				}
			}
			equal(t, "the winner", match.Status().Winner, games.Solo)
		}
		if t.Logf("%s: %d deals, %d distinct, %d hints", variant.Name, deals, len(distinct), hints); len(distinct) < deals/2 {
			t.Errorf("%s: only %d of %d deals differ", variant.Name, len(distinct), deals)
		}
	}
}

// followHint checks that all of a hint's cells follow from the one line that it names.
func followHint(t *testing.T, match games.Match) games.Match {
	t.Helper()
	before := viewOf(match)
	hint, err := nonogram.Coach{}.Hint(t.Context(), before)
	if err == nil {
		match, err = match.Apply(games.Move{Seat: games.Solo, Text: hint.Move})
	}
	if err != nil {
		t.Fatalf("%+v: %v", before, err)
	}
	var kind string
	var number int
	if _, err := fmt.Sscanf(hint.Reason.Error(), "%s %d", &kind, &number); err != nil {
		t.Fatalf("%q names no line", hint.Reason)
	}
	after, was := viewOf(match), before.Row(number-1)
	is := after.Row(number - 1)
	if kind == "Column" {
		was, is = before.Column(number-1), after.Column(number-1)
	}
	var changed []games.Cell
	follows := agreed(was.Clue, was.Cells)
	for i := range len(follows) {
		if at := was.At(i); is.Cells[i] != was.Cells[i] && is.Cells[i] == follows[i] {
			changed = append(changed, games.Cell{X: at.X + 1, Y: at.Y + 1})
		}
	}
	blanks := func(view nonogram.View) int { return strings.Count(strings.Join(view.Cells, ""), ".") }
	if !slices.Equal(changed, hint.Targets) || len(changed) != blanks(before)-blanks(after) || len(changed) == 0 {
		t.Fatalf("%q, %q does not follow from %+v", hint.Move, hint.Reason, was)
	}
	if strings.HasPrefix(hint.Move, nonogram.Cross) {
		wantNeeded(t, before, hint)
	}
	return match
}

// wantNeeded checks a hint of crosses: no line has a cell to fill, and crosses alone give one to the line that it promises.
func wantNeeded(t *testing.T, view nonogram.View, hint games.Hint) {
	t.Helper()
	promised := ""
	for round := 0; promised == ""; round++ {
		before := view.Cells
		for _, line := range view.Lines() {
			for _, d := range line.Deductions() {
				switch stroke := d.Stroke(); {
				case stroke.Verb == nonogram.Cross:
					if cells, err := stroke.Paint(view.Cells); err == nil {
						view.Cells = cells
					}
				case round == 0:
					t.Fatalf("%q, though %s follows", hint.Reason, stroke)
				case strings.HasSuffix(hint.Reason.Error(), line.Name().Error()+" needs that for its next fill."):
					promised = stroke.String()
				}
			}
		}
		if promised == "" && slices.Equal(before, view.Cells) {
			t.Fatalf("%q leads to no fill there", hint.Reason)
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, variant := range nonogram.Game().Variants {
		b.Run(variant.Name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				dealt(b, variant.Name, uint64(len(times)))
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)*99/100].Microseconds())/1000, "p99-ms")
		})
	}
}
