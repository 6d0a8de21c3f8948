package play

import (
	"fmt"

	"example.com/keycade/arcade/internal/play/ranking"
	"example.com/keycade/games"
)

// Board and Floor are former names.
type (
	Board = Hall
	Floor = Crowd
)

// ChampionsRule is in English.
const ChampionsRule = ranking.ChampionsRule

// These word in English.
var (
	Duration, Score, Ordinal = ranking.Duration, ranking.Score, ranking.Ordinal
)

// Floor is Crowd.
func (s *Service) Floor() Crowd { return s.Crowd() }

// FollowFloor is FollowCrowd.
func (v *Visit) FollowFloor() (stop func()) { return v.FollowCrowd() }

// Doings is ActivityCount.
func (v *Visit) Doings() int64 { return v.ActivityCount() }

// LatestRecord returns the last record set since this server started, if it still stands.
func (s *Service) LatestRecord() (Record, bool) {
	record, ok := s.rankings.LatestRecord()
	if ok {
		record.Text = fmt.Sprintf("New record: %s, %s %s, %s", record.Entry.Player, record.Hall.Game.Title, record.Hall.Variant, record.Entry.Text)
		if record.Hall.Typed {
			record.Text += " (typed)"
		}
	}
	return record, ok
}

// Share returns a line about a finished daily challenge that gives nothing away, or else "".
func (s *Sitting) Share() string {
	state := s.State()
	if state.Day == "" || !state.Over() || state.Watching() {
		return ""
	}
	line := fmt.Sprintf("Keycade daily %s, %s: ", state.Day, state.Game.Title)
	if state.Result == nil || !state.Result.Won {
		return line + "not this time"
	}
	line += "solved in " + Score(state.Game, float64(state.Result.Moves), state.Result.Time)
	if streak := s.Streak(); streak > 1 {
		line += fmt.Sprintf(", %d days in a row", streak)
	}
	return line
}

func sayPlacing(p Placing) string {
	hall := "in the hall of fame"
	if p.Hall.Day != "" {
		hall = "on the day's board"
	}
	if p.Hall.Typed {
		hall += " for typed play"
	}
	switch {
	case p.Kind != Placed:
		return []string{"", "This board was too easy for the hall of fame.", "That day's board has closed.", "Take a name to enter the hall of fame."}[p.Kind]
	case p.Hall.Game.Scoring == games.MostWins:
		return fmt.Sprintf("With %s you are %s %s.", p.Entry.Text, Ordinal(p.Rank), hall)
	case p.Best:
		return fmt.Sprintf("That takes %s place %s.", Ordinal(p.Rank), hall)
	}
	return fmt.Sprintf("Your best, %s, keeps %s place %s.", p.Entry.Text, Ordinal(p.Rank), hall)
}
