package play

import (
	"context"
	"slices"
	"sync"
	"time"

	"example.com/keycade/persist"
)

// Mode is how a visit makes its moves.
type Mode int

// The ways of playing, which rank apart.
const (
	OnScreen Mode = iota
	LineMode
)

// Visit is one screen or one command of a player. It is safe for concurrent use.
type Visit struct {
	*Player
	ctx   context.Context
	mode  Mode
	since time.Time
	wake  chan struct{}

	mu sync.Mutex
	// holds is what the visit has open, oldest first.
	holds     []*hold
	closed    bool
	announced int64
	// farewell ends the connection once the visit has had its last word.
	farewell   error
	onWatching func(bool)
}

// hold is something that a visit has open, and must let go of when it closes.
type hold struct {
	release  func()
	activity persist.Activity
	subject  string
}

// Visit starts a visit that lasts until Close. Its work stops when ctx ends.
func (p *Player) Visit(ctx context.Context, mode Mode) *Visit {
	v := &Visit{Player: p, ctx: ctx, mode: mode, since: p.service.Now(), wake: make(chan struct{}, 1)}
	v.announced = p.service.orders.announcement().id
	p.mu.Lock()
	p.visits = append(p.visits, v)
	p.mu.Unlock()
	v.follow(topicAnnouncements)
	p.service.floor.note(v)
	return v
}

// Close ends the visit, and closes whatever it still has open.
func (v *Visit) Close() {
	v.mu.Lock()
	holds, farewell := slices.Clone(v.holds), v.farewell
	v.closed = true
	v.mu.Unlock()
	for _, h := range slices.Backward(holds) {
		v.release(h)
	}
	v.Player.mu.Lock()
	v.visits = slices.DeleteFunc(v.visits, func(other *Visit) bool { return other == v })
	v.Player.mu.Unlock()
	v.service.floor.note(v)
	if farewell != nil && v.client.End != nil {
		v.client.End(farewell)
	}
}

// Context ends when the visit's channel does.
func (v *Visit) Context() context.Context { return v.ctx }

// Wake receives a value when something that the visit has open or follows may have changed.
func (v *Visit) Wake() <-chan struct{} { return v.wake }

func (v *Visit) rouse() {
	select {
	case v.wake <- struct{}{}:
	default:
	}
}

// FollowScores wakes the visit when a hall of fame changes or a record is set, until stop is called.
func (v *Visit) FollowScores() (stop func()) { return v.follow(topicScores) }

// FollowFloor wakes the visit when the [Floor] changes, until stop is called.
func (v *Visit) FollowFloor() (stop func()) { return v.follow(topicFloor) }

func (v *Visit) follow(topic string) (stop func()) {
	h := v.hold(&hold{release: v.service.hub.follow(topic, v)})
	return func() { v.release(h) }
}

func (v *Visit) hold(h *hold) *hold {
	v.mu.Lock()
	closed := v.closed
	if !closed {
		v.holds = append(v.holds, h)
	}
	v.mu.Unlock()
	if closed {
		h.release()
	} else if h.activity != "" {
		v.noteActivity()
	}
	return h
}

func (v *Visit) holding(h *hold) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Contains(v.holds, h)
}

func (v *Visit) release(h *hold) {
	v.mu.Lock()
	at := slices.Index(v.holds, h)
	if at >= 0 {
		v.holds = slices.Delete(v.holds, at, at+1)
	}
	v.mu.Unlock()
	if at < 0 {
		return
	}
	h.release()
	if h.activity != "" {
		v.noteActivity()
	}
}

// OnWatching has report told, now and at every change, whether the visit is watching a match.
func (v *Visit) OnWatching(report func(watching bool)) {
	v.mu.Lock()
	v.onWatching = report
	v.mu.Unlock()
	v.noteActivity()
}

func (v *Visit) noteActivity() {
	v.service.floor.note(v)
	v.tellOwnVisits()
	row, _ := v.presence()
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.onWatching != nil {
		v.onWatching(row.Activity == persist.Watching)
	}
}

// Doings changes, and wakes the visit, when another of the account's visits on
// this server comes to or leaves a board or a table.
func (v *Visit) Doings() int64 { return v.doings.Load() }

func (v *Visit) tellOwnVisits() {
	for _, p := range v.service.players.under(v.topic()) {
		p.doings.Add(1)
		p.mu.Lock()
		for _, other := range p.visits {
			if other != v {
				other.rouse()
			}
		}
		p.mu.Unlock()
	}
}

// presence returns the visit's row. One who only looks around, and has no account, gets none.
func (v *Visit) presence() (row persist.Presence, present bool) {
	row = persist.Presence{Account: v.id(), Address: v.client.Address.String(), Since: v.since, Activity: persist.Browsing}
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, h := range v.holds {
		if h.activity != "" {
			row.Activity, row.Subject = h.activity, h.subject
		}
	}
	return row, !v.closed && (row.Account != 0 || row.Activity == persist.Watching)
}

// leaveAfter signs the player out now, and ends their connection when this visit closes.
func (v *Visit) leaveAfter(reason error) {
	if v.signOut(reason) {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.farewell = reason
	}
}

// SignedOut is true once the connection has lost its account. The visit should end.
func (v *Visit) SignedOut() bool {
	_, err := v.current()
	return err != nil
}
