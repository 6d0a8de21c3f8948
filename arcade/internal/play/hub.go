package play

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"
)

// hub wakes the visits that follow a topic. A wake-up says only "look again",
// so several fold into one, and a visit that never looks holds up nobody.
type hub struct {
	ctx    context.Context
	rounds sync.WaitGroup

	mu     sync.Mutex
	topics map[string]*audience
}

type audience struct {
	visits map[*Visit]int
	// waking is true while a goroutine does rounds, and again if it owes another.
	waking, again bool
}

// A crowd woken at once would fill the run queue ahead of the players' keys.
// So it is woken a few at a time, after the player's own answer has left, with
// a rest between rounds that grows with its size.
const (
	smallAudience = 8
	crowdDelay    = 10 * time.Millisecond
	crowdStep     = 2
	crowdPause    = time.Millisecond

	watcherRest = 200 * time.Microsecond
	lobbyRest   = 2 * time.Millisecond
)

func (h *hub) follow(topic string, visit *Visit) (stop func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.topics == nil {
		h.topics = map[string]*audience{}
	}
	followers := h.topics[topic]
	if followers == nil {
		followers = &audience{visits: map[*Visit]int{}}
		h.topics[topic] = followers
	}
	followers.visits[visit]++
	return sync.OnceFunc(func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if followers.visits[visit]--; followers.visits[visit] == 0 {
			delete(followers.visits, visit)
		}
		if len(followers.visits) == 0 {
			delete(h.topics, topic)
		}
	})
}

func (h *hub) followed(topic string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.topics[topic] != nil
}

// publish never blocks. The visit that made the news, if any, need not be woken.
func (h *hub) publish(topic string, rest time.Duration, source *Visit) {
	h.mu.Lock()
	defer h.mu.Unlock()
	followers := h.topics[topic]
	switch {
	case followers == nil || h.ctx.Err() != nil:
	case len(followers.visits) <= smallAudience:
		for visit := range followers.visits {
			if visit != source {
				visit.rouse()
			}
		}
	case followers.waking:
		followers.again = true
	default:
		followers.waking, followers.again = true, true
		h.rounds.Go(func() { h.wakeCrowd(followers, rest) })
	}
}

func (h *hub) wakeCrowd(followers *audience, rest time.Duration) {
	for h.pause(crowdDelay) {
		h.mu.Lock()
		if followers.waking = followers.again; !followers.waking {
			h.mu.Unlock()
			return
		}
		followers.again = false
		crowd := slices.Collect(maps.Keys(followers.visits))
		h.mu.Unlock()

		for few := range slices.Chunk(crowd, crowdStep) {
			for _, visit := range few {
				visit.rouse()
			}
			h.pause(crowdPause)
		}
		h.pause(rest * time.Duration(len(crowd)))
	}
}

func (h *hub) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-h.ctx.Done():
		return false
	}
}

// wait returns when the rounds have ended, which they do once ctx has.
func (h *hub) wait() {
	h.mu.Lock()
	h.topics = nil
	h.mu.Unlock()
	h.rounds.Wait()
}
