package fifteen_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/keycade/arcade/internal/catalog/fifteen"
	"example.com/keycade/arcade/internal/testkit/lessontest"
	"example.com/keycade/games"
	rules "example.com/keycade/games/fifteen"
)

func TestDrillsAcceptExactlyTheRightAnswers(t *testing.T) {
	t.Parallel()
	lessontest.Drills(t, fifteen.Descriptor.Trainer, sortAnswers)
}

func TestADamagedDrillIsRefused(t *testing.T) { lessontest.Damage(t, fifteen.Descriptor.Trainer) }

func TestADetourNearTheEndBecomesADrill(t *testing.T) {
	lessontest.Mistakes(t, fifteen.Descriptor.Trainer, sortAnswers, func(rng *rand.Rand) games.Match {
		match, _ := rules.Game().Replay("4x4", []games.Move{{Seat: games.Solo, Text: "shuffle"}, {Text: fifteen.Descriptor.Trainer.Invent(3, rng)}})
		return match
	}, func(_ games.View, rng *rand.Rand) string { return fmt.Sprint("slide ", 1+rng.IntN(15)) })
}

// flood counts the moves from a board, which has a byte for each tile, to all within reach, or until found says so.
func flood(from string, side, reach int, found func(board string) bool) (moves map[string]int, last string) {
	moves = map[string]int{from: 0}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		board := queue[0]
		if found(board) {
			return moves, board
		}
		gap := strings.IndexByte(board, 0)
		for _, cell := range []int{gap - side, gap + side, gap - 1, gap + 1} {
			if moves[board] < reach && cell >= 0 && cell < len(board) && (cell/side == gap/side || cell%side == gap%side) {
				next := []byte(board)
				next[gap], next[cell] = next[cell], 0
				if _, seen := moves[string(next)]; !seen {
					moves[string(next)], queue = moves[board]+1, append(queue, string(next))
				}
			}
		}
	}
	return moves, ""
}

const nearGoal = 13

var nearGoals = sync.OnceValue(func() map[int]map[string]int {
	all := map[int]map[string]int{}
	for _, side := range []int{3, 4} {
		goal := make([]byte, side*side)
		for cell := range len(goal) - 1 {
			goal[cell] = byte(cell + 1)
		}
		all[side], _ = flood(string(goal), side, nearGoal, func(string) bool { return false })
	}
	return all
})

// distance floods from a board until that meets the flood from the goal.
func distance(board string, side int) int {
	near := nearGoals()[side]
	moves, met := flood(board, side, 99, func(board string) bool { _, ok := near[board]; return ok })
	return moves[met] + near[met]
}

// sortAnswers tries every tile in the gap's row and column. The task must tell the true distance.
func sortAnswers(task string, shown games.View) (right, wrong []string) {
	tiles := shown.(rules.View).Tiles
	side := len(tiles)
	var board []byte
	for _, tile := range slices.Concat(tiles...) {
		board = append(board, byte(tile))
	}
	whole := distance(string(board), side)
	if !strings.Contains(task, fmt.Sprintf(" %d moves", whole)) {
		return nil, nil
	}
	for _, step := range []int{-side, side, -1, 1} {
		next, gap := slices.Clone(board), slices.Index(board, 0)
		for slid, cell := 1, gap+step; cell >= 0 && cell < len(board) && (cell/side == gap/side || step*step > 1); slid, cell = slid+1, cell+step {
			move := fmt.Sprint("slide ", next[cell])
			if next[cell-step], next[cell] = next[cell], 0; slid+distance(string(next), side) == whole {
				right = append(right, move)
			} else {
				wrong = append(wrong, move)
			}
		}
	}
	return right, wrong
}
