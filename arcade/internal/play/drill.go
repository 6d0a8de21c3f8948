package play

import (
	"context"

	"example.com/keycade/arcade/internal/play/drill"
	"example.com/keycade/arcade/internal/play/lesson"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// The facts of training, each described where it is made.
//
//nolint:revive // A comment on each would repeat its name.
type (
	Course       = drill.Course
	Drill        = drill.Session
	DrillState   = drill.State
	DrillVerdict = drill.Verdict
	RushBoard    = drill.Board
)

// The measures of training.
const (
	DrillLevels = lesson.Levels
	RushTime    = drill.RushTime
	RushMisses  = drill.RushMisses
)

// Trained lists the games that have drills, in menu order.
func (s *Service) Trained() []*games.Game { return s.drills.Trained() }

// Drill opens a game's drills, or starts a rush of them.
func (v *Visit) Drill(game *games.Game, rush bool) (*Drill, error) {
	if rush {
		return v.service.drills.Rush(v.Visit, game)
	}
	return v.service.drills.Practise(v.Visit, game)
}

// Courses returns the player's standing in each game's drills, by the mistakes found so far.
func (v *Visit) Courses() ([]Course, error) { return v.service.drills.Courses(v.Visit) }

// Study looks for mistakes in the player's recent matches. It may take seconds.
func (v *Visit) Study(ctx context.Context) error { return v.service.drills.Study(ctx, v.Visit) }

// RushBoard returns a page of a game's best rushes, and the player's own place.
func (v *Visit) RushBoard(game *games.Game, typed bool, paging Paging) (RushBoard, error) {
	return v.service.drills.Board(v.Context(), game, typed, paging, v.ID())
}

// CheckRushes judges the answers of every stored rush again, and compares them with its score.
func CheckRushes(ctx context.Context, store *persist.Store, trainers map[string]lesson.Trainer, checked func(id string, problem error)) error {
	return drill.Check(ctx, store, trainers, checked)
}
