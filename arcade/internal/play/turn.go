package play

import (
	"math/rand/v2"
	"slices"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// turn builds one commit: a move, with the dealer's and the computer's answers.
type turn struct {
	before *record
	// after outlives the turn. Held by value, it would keep the turn alive, and so every record before it.
	after *record
	moves []persist.Move
	at    time.Time
	clock time.Duration
	rng   *rand.Rand
}

func (s *Service) newTurn(before *record, at time.Time, clock time.Duration) *turn {
	return &turn{before: before, after: new(*before), at: at, clock: clock.Round(time.Millisecond), rng: s.rng()}
}

func (t *turn) add(move games.Move, typed bool) error {
	logged := persist.Move{Seat: int(move.Seat), Text: move.Text, Typed: typed, Clock: t.clock, At: t.at}
	t.moves = append(t.moves, logged)
	return t.after.fold(logged)
}

// settle makes the moves that wait for no person: the dealer's, the
// computer's, and those of the seats that it stands in for.
func (t *turn) settle(absent ...games.Seat) error {
	for {
		_, due, err := t.after.match.Deal(t.rng)
		if err != nil {
			return err
		}
		if seat := t.after.match.Status().Turn; len(due) == 0 {
			move, ok := t.after.match.Choose()
			if !ok || (!t.after.automatic(seat) && !slices.Contains(absent, seat)) {
				return nil
			}
			due = append(due, move)
		}
		for _, move := range due {
			if err := t.add(move, false); err != nil {
				return err
			}
		}
	}
}

// postpone returns the record with the turn's moves kept for a later commit.
func (t *turn) postpone() *record {
	t.after.unsaved = slices.Concat(t.before.unsaved, t.moves)
	return t.after
}

// change returns what to commit, and the record as it will then stand.
func (t *turn) change() (persist.Change, *record) {
	before, after := t.before, t.after
	was, now := before.match.Status(), after.match.Status()
	change := persist.Change{
		Match: after.header, New: !before.stored, After: before.length - len(before.unsaved),
		Moves: slices.Concat(before.unsaved, t.moves), Results: after.results[len(before.results):],
		Begins: now.Begun && (!was.Begun || !before.stored), Reopens: was.Over && !now.Over,
	}
	for i := range after.header.Seats {
		seat := games.Seat(i + 1)
		if now.Over || after.match.HasLeft(seat) != before.match.HasLeft(seat) {
			change.Finished = append(change.Finished, int(seat))
		}
	}
	after.stored, after.unsaved = true, nil
	return change, after
}
