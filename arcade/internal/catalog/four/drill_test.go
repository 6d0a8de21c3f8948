package four_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/catalog/four"
	"example.com/keycade/arcade/internal/testkit/lessontest"
	"example.com/keycade/games"
	rules "example.com/keycade/games/four"
)

func TestDrillsAcceptExactlyTheRightAnswers(t *testing.T) {
	t.Parallel()
	lessontest.Drills(t, four.Descriptor.Trainer, sortAnswers)
}

func TestADamagedDrillIsRefused(t *testing.T) { lessontest.Damage(t, four.Descriptor.Trainer) }

func TestALosingDiscBecomesADrill(t *testing.T) {
	lessontest.Mistakes(t, four.Descriptor.Trainer, sortAnswers, func(*rand.Rand) games.Match {
		match, _ := rules.Game().Start("people")
		return match
	}, func(_ games.View, rng *rand.Rand) string { return rules.Drop(1 + rng.IntN(rules.Columns)) })
}

// plainGrid has a seat's number for each disc, by column and then from the bottom.
type plainGrid struct {
	cells   [rules.Columns][rules.Rows]int
	heights [rules.Columns]int
}

// after drops a disc, asks what comes of it, and takes it back.
func (g *plainGrid) after(x, seat int, then func(four bool) bool) bool {
	y, four := g.heights[x], false
	for _, way := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		line := 1
		for sign := -1; sign <= 1; sign += 2 {
			dx, dy := sign*way[0], sign*way[1]
			for i, j := x+dx, y+dy; i >= 0 && i < rules.Columns && j >= 0 && j < rules.Rows && g.cells[i][j] == seat; i, j = i+dx, j+dy {
				line++
			}
		}
		four = four || line >= 4
	}
	g.cells[x][y], g.heights[x] = seat, y+1
	result := then(four)
	g.cells[x][y], g.heights[x] = 0, y
	return result
}

func (g *plainGrid) some(holds func(x int) bool) bool {
	for x, height := range g.heights {
		if height < rules.Rows && holds(x) {
			return true
		}
	}
	return false
}

func (g *plainGrid) wins(x, seat, moves int) bool {
	return g.after(x, seat, func(four bool) bool {
		return four || (moves > 1 && g.some(func(int) bool { return true }) && !g.some(func(x int) bool { return g.holds(x, 3-seat, moves-1) }))
	})
}

func (g *plainGrid) holds(x, seat, moves int) bool {
	return g.after(x, seat, func(four bool) bool { return four || !g.some(func(x int) bool { return g.wins(x, 3-seat, moves) }) })
}

func sortAnswers(task string, shown games.View) (right, wrong []string) {
	view, g, moves := shown.(rules.View), &plainGrid{}, 1
	for _, disc := range view.Discs() {
		g.cells[disc.X-1][disc.Row()-1], g.heights[disc.X-1] = int(disc.Seat), disc.Row()
	}
	if at := strings.IndexAny(task, "23"); at >= 0 {
		moves = int(task[at] - '0')
	}
	meets := g.wins
	if strings.HasPrefix(task, "Do not") {
		meets = g.holds
	}
	g.some(func(x int) bool {
		if meets(x, int(view.You), moves) {
			right = append(right, rules.Drop(x+1))
		} else {
			wrong = append(wrong, rules.Drop(x+1))
		}
		return false
	})
	return right, wrong
}
