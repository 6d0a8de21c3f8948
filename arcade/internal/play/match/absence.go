package match

import (
	"slices"
	"sync"
	"time"

	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// AwayLimit is how long a table waits for someone who has dropped. Then the
// computer plays for them until they return, if their game allows; in a race, they give up.
const AwayLimit = time.Minute

// pollTicks is how often a shared match is read even without news, which may have been lost.
const pollTicks = 5

// Tend sees to the matches whose players may be absent or on another
// server. Every server that has one open does so, and the log's unique
// numbering lets only one of them move, so a dead server needs no successor.
func (s *Service) Tend() {
	var clocked sync.WaitGroup
	defer clocked.Wait()
	for _, l := range s.lives.all() {
		r := l.current.Load()
		l.mindComputer()
		l.mu.Lock()
		watched := l.watchers > 0
		l.mu.Unlock()
		if r.Stored && !r.Match.Status().Over && !r.Abandoned() && (r.Header.Table != "" || r.Terms.Race || r.Clocked() || watched) {
			// Side by side, their writes share a commit.
			if r.Clocked() {
				clocked.Go(func() { s.Guard(l.tend) })
			} else {
				s.Guard(l.tend)
			}
		} else if r.Abandoned() {
			l.letGo()
		}
	}
}

func (l *live) tend() {
	s := l.service
	if time.Since(l.polled) > pollTicks*s.Tick {
		l.polled = time.Now()
		l.outdated.Store(true)
	}
	before := l.current.Load()
	r := l.latest(s.Life)
	present, elsewhere, err := l.present(r)
	if s.Fault(err) != nil {
		l.stopClocks()
		return
	}
	changed := r != before
	l.attend(func() { changed, l.elsewhere = changed || l.elsewhere != elsewhere, elsewhere })
	if changed {
		l.publish(nil)
	}
	if r.Clocked() {
		l.tendClocks(present)
	}
	// With nobody at the table, the computer would play the match out to an empty room.
	if !r.Terms.Race && (r.Header.Table == "" || len(present) == 0) {
		l.absentSince = nil
		return
	}
	l.standIn(l.longAbsent(r, present))
}

// present returns the seats whose players have had the match open since the last tick.
func (l *live) present(r *matchlog.Snapshot) (seats []games.Seat, elsewhere bool, err error) {
	s := l.service
	l.mu.Lock()
	here := slices.Clone(l.players)
	for account := range l.cameBy {
		seats = append(seats, r.SeatsOf(account)...)
	}
	clear(l.cameBy)
	l.mu.Unlock()
	for _, visit := range here {
		seats = append(seats, r.SeatsOf(visit.ID())...)
	}
	all := true
	for i := range r.Header.Seats {
		all = all && (r.Automatic(games.Seat(i+1)) || slices.Contains(seats, games.Seat(i+1)))
	}
	var rows []persist.Presence
	if !all {
		rows, err = s.Store.PresentAt(s.Life, s.Now(), string(l.id))
	}
	for _, row := range rows {
		if row.Server != s.Server {
			seats, elsewhere = append(seats, r.SeatsOf(row.Account)...), true
		}
	}
	return slices.DeleteFunc(seats, r.Automatic), elsewhere, err
}

func (l *live) longAbsent(r *matchlog.Snapshot, present []games.Seat) (absent []games.Seat) {
	now := l.service.Now()
	since := map[games.Seat]time.Time{}
	for i := range r.Header.Seats {
		seat := games.Seat(i + 1)
		if slices.Contains(present, seat) || r.Automatic(seat) {
			continue
		}
		if since[seat] = l.absentSince[seat]; since[seat].IsZero() {
			since[seat] = now
		}
		if now.Sub(since[seat]) >= AwayLimit {
			absent = append(absent, seat)
		}
	}
	l.absentSince = since
	return absent
}

func (l *live) standIn(absent []games.Seat) {
	s := l.service
	l.advancing.Lock()
	defer l.advancing.Unlock()
	l.mu.Lock()
	returned := len(l.cameBy) > 0
	l.mu.Unlock()
	if returned {
		return
	}
	t := l.newTurn(l.current.Load(), s.Stamp())
	if t.StandIn(absent) == nil && len(t.Moves) > 0 {
		// If another server was first, or the store is away, the next tick looks again.
		_ = l.commit(s.Life, t, nil)
	}
}
