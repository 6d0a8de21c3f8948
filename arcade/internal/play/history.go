package play

import (
	"slices"
	"strings"
	"time"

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
	Result *Result
}

const unfinishedListing = 200

// Unfinished lists the matches to continue, the last played first.
func (v *Visit) Unfinished() ([]Played, error) {
	played, err := v.matches(persist.UnfinishedMatches, time.Time{}, unfinishedListing)
	slices.SortStableFunc(played, func(a, b Played) int { return b.LastMove.Compare(a.LastMove) })
	return played, err
}

// History lists up to limit finished matches, newest first, from those created
// before a time. The zero time starts from the newest.
func (v *Visit) History(before time.Time, limit int) ([]Played, error) {
	return v.matches(persist.FinishedMatches, before, limit)
}

func (v *Visit) matches(which persist.Which, before time.Time, limit int) ([]Played, error) {
	id := v.id()
	if id == 0 {
		return nil, nil
	}
	rows, err := v.service.store.Matches(v.ctx, id, which, before, limit)
	var list []Played
	for _, row := range rows {
		game, err := v.service.Game(row.Game)
		if err != nil || (!row.Begun && row.Day == "" && row.Table == "") {
			continue
		}
		played := Played{string(row.Match), game, row.Variant, row.Day, row.Table, strings.HasPrefix(row.Slot, sharedPrefix), row.Created, row.LastMove, nil}
		if row.Outcome != "" {
			played.Result = resultOf(persist.Result{Outcome: row.Outcome, Moves: row.Moves, Time: row.Time, At: row.LastMove})
		}
		list = append(list, played)
	}
	return list, v.service.fault(err)
}
