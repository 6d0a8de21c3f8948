package gate

import (
	"context"
	"sync"
	"time"
)

// A connection works whenever it likes while it has credit, which it earns by
// being idle. One that has run out, or is at work in another session, is busy,
// and takes turns with the other busy connections of its address. So a person
// does not queue, even beside a flood; a lone bot finds every turn free; and a
// flood of any kind, in however many sessions, weighs as much as that one bot.
const (
	// idlePerWork is how much idleness earns one part of work.
	idlePerWork = 10
	// mostDebt keeps a slow disk or one long job from making a person busy for long.
	mostDebt    = 20 * time.Millisecond
	firstCredit = 20 * time.Millisecond
	mostCredit  = 100 * time.Millisecond

	// fairTurn is how long a session works on before its next output sends it to the back.
	fairTurn = 2 * time.Millisecond
	// longestTurn passes on the turn of one that is stuck on its client, a coach or the database.
	longestTurn = 200 * time.Millisecond
)

// meter keeps one connection's credit.
type meter struct {
	turns chan struct{} // the address's; it holds a token for each turn being had
	// place is the connection's one place in the queue for them.
	place chan struct{}

	mu        sync.Mutex
	credit    time.Duration
	active    int // sessions that work, or wait to
	idleSince time.Time
}

// shift is one session's stretch of work. Its meter's lock guards it.
type shift struct {
	active  bool
	began   time.Time   // zero while it waits for its turn
	overdue *time.Timer // set if it has a turn, which whoever stops this gives back
}

func newMeter(turns chan struct{}) *meter {
	return &meter{turns: turns, place: make(chan struct{}, 1), credit: firstCredit}
}

// begin waits, if the connection is busy, for a turn or for the end of ctx.
func (m *meter) begin(ctx context.Context, s *shift) {
	if !m.enter(s) {
		return
	}
	var overdue *time.Timer
	if take(ctx, m.place) {
		if take(ctx, m.turns) {
			overdue = time.AfterFunc(longestTurn, func() { <-m.turns })
		}
		<-m.place
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	s.began, s.overdue = time.Now(), overdue
}

func take(ctx context.Context, tokens chan<- struct{}) bool {
	select {
	case tokens <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (m *meter) enter(s *shift) (mustQueue bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if s.active {
		return false
	}
	now := time.Now()
	if m.active == 0 && !m.idleSince.IsZero() {
		m.credit = min(m.credit+now.Sub(m.idleSince)/idlePerWork, mostCredit)
	}
	mustQueue = m.credit <= 0 || m.active > 0
	m.active++
	if s.active = true; !mustQueue {
		s.began = now
	}
	return mustQueue
}

// end ends a shift that has lasted at least so long, and tells whether it did.
func (m *meter) end(s *shift, atLeast time.Duration) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if s.began.IsZero() || (atLeast > 0 && time.Since(s.began) < atLeast) {
		return false
	}
	m.idleSince = time.Now()
	m.credit = max(m.credit-m.idleSince.Sub(s.began), -mostDebt)
	m.active--
	if s.overdue != nil && s.overdue.Stop() {
		<-m.turns
	}
	*s = shift{}
	return true
}

// Rest says that the handler is about to wait, for input or for news. A handler starts at work.
func (s *Session) Rest() { s.conn.meter.end(&s.shift, 0) }

// Work ends a Rest. If the connection is busy, it waits for a turn.
func (s *Session) Work() { s.conn.meter.begin(s.ctx, &s.shift) }

// giveWay lets the address's other busy sessions in between the pieces of a long job.
func (s *Session) giveWay() {
	if s.conn.meter.end(&s.shift, fairTurn) {
		s.Work()
	}
}
