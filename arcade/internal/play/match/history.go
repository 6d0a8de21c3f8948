package match

import (
	"slices"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Played is a line in a list of a player's matches.
type Played struct {
	Match          string
	Game           *games.Game
	Variant        string
	Day, Table     string
	SharedKeyboard bool
	Created        time.Time
	LastMove       time.Time
	// Result is nil for a match without one.
	Result *matchlog.Result
}

const unfinishedListing = 200

// Unfinished lists the matches to continue, the last played first.
func (s *Service) Unfinished(v *account.Visit) ([]Played, error) {
	played, err := s.matches(v, persist.UnfinishedMatches, time.Time{}, unfinishedListing)
	slices.SortStableFunc(played, func(a, b Played) int { return b.LastMove.Compare(a.LastMove) })
	return played, err
}

// History lists up to limit finished matches, newest first, from those created
// before a time. The zero time starts from the newest.
func (s *Service) History(v *account.Visit, before time.Time, limit int) ([]Played, error) {
	return s.matches(v, persist.FinishedMatches, before, limit)
}

func (s *Service) matches(v *account.Visit, which persist.Which, before time.Time, limit int) ([]Played, error) {
	id := v.ID()
	if id == 0 {
		return nil, nil
	}
	rows, err := s.Store.Matches(v.Context(), id, which, before, limit)
	var list []Played
	for _, row := range rows {
		game, err := s.Game(row.Game)
		if err != nil || (!row.Begun && row.Day == "" && row.Table == "") {
			continue
		}
		played := Played{string(row.Match), game, row.Variant, row.Day, row.Table, strings.HasPrefix(row.Slot, matchlog.SharedPrefix), row.Created, row.LastMove, nil}
		if row.Outcome != "" {
			played.Result = matchlog.ResultOf(persist.Result{Outcome: row.Outcome, Moves: row.Moves, Time: row.Time, At: row.LastMove})
		}
		list = append(list, played)
	}
	return list, s.Fault(err)
}
