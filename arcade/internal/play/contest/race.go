package contest

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Racer is how far one player of a race has come. It tells nothing of their board.
type Racer struct {
	Name string `json:"name"`
	You  bool   `json:"you,omitempty"`
	// Match can be watched by those who are done.
	Match    string           `json:"match"`
	Outcome  matchlog.Outcome `json:"status"`
	Progress int              `json:"progress"`
	Moves    int              `json:"moves"`
	// Place and Time are set for those who have solved the puzzle.
	Place int           `json:"place,omitempty"`
	Time  time.Duration `json:"-"`
}

// Standings lists a race's players as they stand now: those who have solved it
// in the order that they did, then the rest by progress. It is empty outside a race.
func (s *Service) Standings(v *account.Visit, sitting *match.Sitting) []Racer {
	if !sitting.State().Race {
		return nil
	}
	var racers []Racer
	for i, r := range s.matches.Field(sitting) {
		state := r.State(nil, v.Language())
		if r.Abandoned() && !state.Over() {
			state.Outcome = matchlog.Resigned
		}
		racer := Racer{Name: state.Players[0].Name, You: i == 0 && !sitting.State().Watching(), Match: state.Match, Outcome: state.Outcome}
		if !s.Now().Before(state.Starts) {
			racer.Progress, racer.Moves = state.Status.Progress, state.Status.Moves
		}
		if state.Result != nil && state.Result.Won {
			racer.Progress, racer.Time = 100, state.Result.Time
		}
		racers = append(racers, racer)
	}
	order := map[matchlog.Outcome]int{matchlog.Won: 0, matchlog.InPlay: 1, matchlog.Lost: 2, matchlog.Resigned: 2}
	slices.SortFunc(racers, func(a, b Racer) int {
		return cmp.Or(order[a.Outcome]-order[b.Outcome], cmp.Compare(a.Time, b.Time), b.Progress-a.Progress, cmp.Compare(a.Name, b.Name))
	})
	for i := range racers {
		if racers[i].Outcome == matchlog.Won {
			racers[i].Place = i + 1
		}
	}
	return racers
}

func uniqueMembers(members []persist.Member) (unique []persist.Member) {
	for _, member := range members {
		if !slices.ContainsFunc(unique, func(m persist.Member) bool { return m.Account == member.Account }) {
			unique = append(unique, member)
		}
	}
	return unique
}

// RaceCountdown is the time between a race's start and its first look at the board.
const RaceCountdown = 3 * time.Second

// StartRace deals a copy of one puzzle for every racer at a table.
func (s *Service) StartRace(race *persist.Table, game *games.Game) (changes []persist.Change, err error) {
	race.Starts = race.Starts.Add(RaceCountdown)
	// A merge can seat one account twice, and it races once.
	race.Members = uniqueMembers(race.Members)
	opening, err := game.Opening(race.Variant, s.Chance())
	if err != nil {
		return nil, err
	}
	for racer := range slices.Chunk(race.Members, 1) {
		change, err := s.tables.Deal(*race, racer, 1, opening)
		if err != nil {
			return nil, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}

// Rivals lists the other matches of a race.
func (s *Service) Rivals(ctx context.Context, r *matchlog.Snapshot) (rivals []persist.MatchID, err error) {
	if !r.Terms.Race {
		return nil, nil
	}
	race, err := s.Store.Table(ctx, r.Header.Table)
	for _, member := range race.Members {
		if member.Match != r.Header.ID {
			rivals = append(rivals, member.Match)
		}
	}
	return rivals, s.FaultOr(err, nil)
}
