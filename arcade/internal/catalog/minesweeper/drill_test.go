package minesweeper_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/catalog/minesweeper"
	"example.com/keycade/arcade/internal/testkit/lessontest"
	"example.com/keycade/games"
	rules "example.com/keycade/games/minesweeper"
)

func TestDrillsAcceptExactlyTheRightAnswers(t *testing.T) {
	t.Parallel()
	lessontest.Drills(t, minesweeper.Descriptor.Trainer, sortAnswers)
}

func TestADamagedDrillIsRefused(t *testing.T) { lessontest.Damage(t, minesweeper.Descriptor.Trainer) }

func TestANeedlessGuessBecomesADrill(t *testing.T) {
	lessontest.Mistakes(t, minesweeper.Descriptor.Trainer, sortAnswers, func(*rand.Rand) games.Match {
		match, _ := rules.Game().Start("beginner")
		return match
	}, func(_ games.View, rng *rand.Rand) string {
		return fmt.Sprintf("open %d %d", 1+rng.IntN(9), 1+rng.IntN(9))
	})
}

func TestTheFirstDrillsAreTheClassicPatterns(t *testing.T) {
	for i, pattern := range []string{"1-1", "1-2", "1-2-1", "1-2-2-1"} {
		trainer := minesweeper.Descriptor.Trainer
		drill, _ := trainer.Pose(trainer.Invent(i+1, rand.New(rand.NewPCG(1, 1))))
		if task := drill.Task().In(nil); !strings.HasSuffix(task, " "+pattern+".") {
			t.Errorf("level %d asks %q", i+1, task)
		}
	}
}

func TestAWrongAnswerIsShownThePatternThatWasAskedFor(t *testing.T) {
	for position, want := range map[string]string{
		"4 000000/112121/######/######/###### 1-1":  "open 3 3: [{1 2} {2 2}]",
		"4 000000/121211/######/######/###### 1-1":  "open 4 3: [{6 2} {5 2}]",
		"4 ###10/###10/###20/###10/###20/###10 1-1": "open 3 3: [{4 1} {4 2}]",
		"4 00000/12121/#####/#####/##### 1-2-1":     "open 2 3: [{1 2} {2 2} {3 2}]",
		"4 000000/112121/######/######/###### 1-2":  "open 1 3: [{2 2} {3 2}]",
		"4 0000/1221/####/####/#### 1-2-2-1":        "open 1 3: [{1 2} {2 2} {3 2} {4 2}]",
	} {
		drill, err := minesweeper.Descriptor.Trainer.Pose(position)
		if err != nil {
			t.Fatal(position, err)
		}
		shown, _ := drill.Show()
		_, wrong := sortAnswers(position, shown)
		if verdict, _ := drill.Try(wrong[0]); fmt.Sprintf("%s: %v", verdict.Better, verdict.Marks.Proof) != want {
			t.Errorf("%s is explained by %s and %v, want %s", position, verdict.Better, verdict.Marks.Proof, want)
		}
	}
}

func TestAFlagInADrillIsOnlyANoteAndTellsNothing(t *testing.T) {
	drill, _ := minesweeper.Descriptor.Trainer.Pose("4 00000/11211/#####/#####")
	for x := 1; x <= 5; x++ {
		if verdict, err := drill.Try(fmt.Sprintf("flag %d 3", x)); err != nil || !verdict.Noted || verdict.Better != "" {
			t.Errorf("a flag in column %d: %+v, %v", x, verdict, err)
		}
	}
	for _, move := range []string{"chord 3 2", "open 3 2", "open 3 3", "open 6 3", "open 3 0"} {
		if verdict, err := drill.Try(move); err == nil {
			t.Errorf("%s is judged: %+v", move, verdict)
		}
	}
	if view, _ := drill.Show(); view.(rules.View).Cells[2] != "FFFFF" {
		t.Errorf("the board is %+v", view)
	}
}

// layer lays mines by trial and error on the closed cells that touch a number.
type layer struct {
	// numbers lists those around each such cell. need and room are by number.
	numbers    [][]int
	need, room []int
	// inner counts the other closed cells.
	inner int
	laid  []bool
}

// fits tells whether the cells from one on can take the mines that are left, with a mine in the cell forced.
func (l *layer) fits(from, mines, forced int) bool {
	if from == len(l.numbers) || mines < 0 {
		return mines >= 0 && mines <= l.inner
	}
	for mine := range 2 {
		ok := mine == 1 || from != forced
		for _, n := range l.numbers[from] {
			l.need[n], l.room[n] = l.need[n]-mine, l.room[n]-1
			ok = ok && l.need[n] >= 0 && l.need[n] <= l.room[n]
		}
		ok = ok && l.fits(from+1, mines-mine, forced)
		for _, n := range l.numbers[from] {
			l.need[n], l.room[n] = l.need[n]+mine, l.room[n]+1
		}
		if ok {
			l.laid[from] = l.laid[from] || mine == 1
			return true
		}
	}
	return false
}

// sortAnswers calls a cell safe if no layout with a mine there fits the numbers and the total.
func sortAnswers(_ string, shown games.View) (right, wrong []string) {
	view := shown.(rules.View)
	face, width := strings.Join(view.Cells, ""), len(view.Cells[0])
	l := layer{need: make([]int, len(face)), room: make([]int, len(face))}
	var edge, inner []string
	for cell := range len(face) {
		if face[cell] != rules.Closed {
			continue
		}
		var numbers []int
		for n := max(0, cell-width-1); n < min(len(face), cell+width+2); n++ {
			if dx, dy := n%width-cell%width, n/width-cell/width; face[n] != rules.Closed && dx*dx <= 1 && dy*dy <= 1 {
				numbers, l.need[n], l.room[n] = append(numbers, n), int(face[n]-'0'), l.room[n]+1
			}
		}
		if move := fmt.Sprintf("open %d %d", cell%width+1, cell/width+1); numbers == nil {
			inner = append(inner, move)
		} else {
			edge, l.numbers = append(edge, move), append(l.numbers, numbers)
		}
	}
	l.inner, l.laid = len(inner), make([]bool, len(edge))
	for i, move := range edge {
		if l.laid[i] || l.fits(0, view.Mines, i) {
			wrong = append(wrong, move)
		} else {
			right = append(right, move)
		}
	}
	if l.inner--; l.fits(0, view.Mines-1, -1) {
		return right, slices.Concat(wrong, inner)
	}
	return slices.Concat(right, inner), wrong
}
