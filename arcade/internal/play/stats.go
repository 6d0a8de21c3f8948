package play

import (
	"cmp"
	"slices"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Stats are a player's figures for one variant, over ranked matches since their last reset.
type Stats struct {
	Game    string `json:"game"`
	Variant string `json:"variant"`
	Played  int    `json:"played"`
	Won     int    `json:"won"`
	// WinRate runs from 0 to 1.
	WinRate           float64 `json:"win_rate"`
	WinStreak         int     `json:"win_streak"`
	LossStreak        int     `json:"loss_streak"`
	LongestWinStreak  int     `json:"longest_win_streak"`
	LongestLossStreak int     `json:"longest_loss_streak"`
	// Best holds the ten best wins, ranked among the player's own.
	Best []Best `json:"best"`
}

// Best is one of a player's best wins.
type Best struct {
	// Score is guesses, moves, milliseconds or rolls.
	Score int64     `json:"score"`
	MS    int64     `json:"ms"`
	Match string    `json:"match"`
	At    time.Time `json:"at"`
	Typed bool      `json:"typed,omitempty"`
	// Text is the score in words.
	Text string `json:"-"`
}

// Stats returns the player's figures for each variant that they have played, in menu order.
func (v *Visit) Stats() ([]Stats, error) {
	s, id, all := v.service, v.id(), []Stats{}
	results, err := s.store.Results(v.ctx, id, persist.Standard)
	if err != nil {
		return nil, s.fault(err)
	}
	resets, err := s.store.Resets(v.ctx, id)
	if err != nil {
		return nil, s.fault(err)
	}
	bySlot := map[string][]persist.Result{}
	for _, r := range results {
		if slot := soloSlot(r.Game, r.Variant); r.At.After(resets[r.History]) {
			bySlot[slot] = append(bySlot[slot], r)
		}
	}
	for _, game := range s.config.Games {
		for _, variant := range game.Variants {
			if results := bySlot[soloSlot(game.Name, variant.Name)]; len(results) > 0 {
				all = append(all, statsOf(game, results))
			}
		}
	}
	return all, nil
}

// statsOf counts streaks within each history, so that a merge never joins two.
// The current one is that of the history last played in.
func statsOf(game *games.Game, results []persist.Result) Stats {
	stats := Stats{Game: game.Name, Variant: results[0].Variant, Played: len(results), Best: []Best{}}
	type streak struct{ wins, losses int }
	streaks := map[persist.AccountID]streak{}
	for _, r := range results {
		now := streak{losses: streaks[r.History].losses + 1}
		if r.Outcome != persist.Lost {
			stats.Won++
			now = streak{wins: streaks[r.History].wins + 1}
		}
		streaks[r.History] = now
		stats.WinStreak, stats.LossStreak = now.wins, now.losses
		stats.LongestWinStreak, stats.LongestLossStreak = max(stats.LongestWinStreak, now.wins), max(stats.LongestLossStreak, now.losses)

		if r.Outcome == persist.Won && !r.Struck {
			best := Best{int64(r.Moves), r.Time.Milliseconds(), string(r.Match), r.At.Truncate(time.Second), r.Typed, Score(game, float64(r.Moves), r.Time)}
			if game.Scoring == games.FastestWin {
				best.Score = best.MS
			}
			stats.Best = append(stats.Best, best)
		}
	}
	stats.WinRate = float64(stats.Won) / float64(stats.Played)
	slices.SortStableFunc(stats.Best, func(a, b Best) int { return cmp.Or(cmp.Compare(a.Score, b.Score), cmp.Compare(a.MS, b.MS)) })
	stats.Best = slices.Clone(stats.Best[:min(len(stats.Best), TopEntries)])
	return stats
}

// ResetStats makes the player's statistics count from now. It deletes nothing, and halls of fame ignore it.
func (v *Visit) ResetStats() error {
	id, err := v.current()
	if id == 0 || err != nil {
		return err
	}
	return v.service.fault(v.service.store.ResetStatistics(v.ctx, id, v.service.stamp()))
}
