package play

import (
	"example.com/keycade/arcade/internal/play/contest"
	"example.com/keycade/games"
)

// What the fronts see of contests.
type (
	// Daily is [contest.Daily].
	Daily = contest.Daily
	// Racer is [contest.Racer].
	Racer = contest.Racer
)

// RaceCountdown is the time between a race's start and its first look at the board.
const RaceCountdown = contest.RaceCountdown

// OpenDaily sits down at the player's one try of today's challenge, finished or not.
func (v *Visit) OpenDaily(game *games.Game) (*Sitting, error) {
	return v.seated(v.service.contests.OpenDaily(v.Visit, game))
}

// Dailies lists today's challenges. It starts none.
func (v *Visit) Dailies() ([]Daily, error) { return v.service.contests.Dailies(v.Visit) }

// Standings lists a race's players as they stand now. It is empty outside a race.
func (s *Sitting) Standings() []Racer {
	return s.visit.service.contests.Standings(s.visit.Visit, s.Sitting)
}

// Streak counts the days in a row that the player has won this daily challenge.
func (s *Sitting) Streak() int {
	state := s.State()
	return s.visit.service.contests.Streak(s.visit.Visit, state.Game, state.Day)
}
