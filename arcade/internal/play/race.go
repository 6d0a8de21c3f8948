package play

import (
	"cmp"
	"errors"
	"slices"
	"time"
)

// Racer is how far one player of a race has come. It tells nothing of their board.
type Racer struct {
	Name string `json:"name"`
	You  bool   `json:"you,omitempty"`
	// Match can be watched by those who are done.
	Match    string  `json:"match"`
	Outcome  Outcome `json:"status"`
	Progress int     `json:"progress"`
	Moves    int     `json:"moves"`
	// Place and Time are set for those who have solved the puzzle.
	Place int           `json:"place,omitempty"`
	Time  time.Duration `json:"-"`
}

// rivalsOf holds the other matches of a race. It returns those that it got even with an error.
func (v *Visit) rivalsOf(r *record) (rivals []*live, err error) {
	if !r.race() {
		return nil, nil
	}
	table, err := v.service.store.Table(v.ctx, r.header.Table)
	if err != nil {
		return nil, v.service.faultOr(err, nil)
	}
	for _, member := range table.Members {
		if member.Match == r.header.ID {
			continue
		}
		if rival, err := v.service.acquire(v.ctx, member.Match, v.client.Address); err == nil {
			rivals = append(rivals, rival)
		} else if !errors.Is(err, ErrNoMatch) {
			return rivals, err
		}
	}
	return rivals, nil
}

// Standings lists a race's players as they stand now: those who have solved it
// in the order that they did, then the rest by progress. It is empty outside a race.
func (s *Sitting) Standings() []Racer {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.state.Race {
		return nil
	}
	var racers []Racer
	for _, l := range append([]*live{s.live}, s.rivals...) {
		r := l.latest(s.visit.ctx)
		state := r.state(nil)
		if r.abandoned() && !state.Over() {
			state.Outcome = Resigned
		}
		racer := Racer{Name: state.Players[0].Name, You: l == s.live && len(s.mine) > 0, Match: state.Match, Outcome: state.Outcome}
		if !s.visit.service.Now().Before(state.Starts) {
			racer.Progress, racer.Moves = state.Status.Progress, state.Status.Moves
		}
		if state.Result != nil && state.Result.Won {
			racer.Progress, racer.Time = 100, state.Result.Time
		}
		racers = append(racers, racer)
	}
	order := map[Outcome]int{Won: 0, InPlay: 1, Lost: 2, Resigned: 2}
	slices.SortFunc(racers, func(a, b Racer) int {
		return cmp.Or(order[a.Outcome]-order[b.Outcome], cmp.Compare(a.Time, b.Time), b.Progress-a.Progress, cmp.Compare(a.Name, b.Name))
	})
	for i := range racers {
		if racers[i].Outcome == Won {
			racers[i].Place = i + 1
		}
	}
	return racers
}
