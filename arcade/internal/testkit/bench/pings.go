package main

import (
	"math/rand/v2"
	"sync/atomic"
	"time"
)

// OpenSSH's defaults: after a key it pings every 20 ms, for one to three seconds.
const (
	pingEvery              = 20 * time.Millisecond
	leastChaff, chaffRange = 1024 * time.Millisecond, 2048 * time.Millisecond
)

// pinger counts the turns of the goroutines that ping for all clients. One for each client would take the cores.
type pinger struct{ turns atomic.Int64 }

const (
	// pingTurn is how often each of them wakes, each time for another part of the clients.
	pingTurn = time.Millisecond
	// pingers is more than one, since the pings of 2,500 clients take more than a core to send.
	pingers = 2
)

func (c *client) startPinging() {
	c.pingUntil.Store(time.Now().Add(leastChaff + rand.N(chaffRange)).UnixNano())
}

// ping runs until the stage ends. If it falls behind by more than an interval, pings are left out.
func (st *stage) ping(share int) {
	const parts = int(pingEvery / pingTurn)
	for part, due := 0, time.Now(); st.ctx.Err() == nil; part = (part + 1) % parts {
		if due = due.Add(pingTurn); time.Since(due) > pingEvery {
			due = time.Now().Add(-pingEvery)
		}
		time.Sleep(time.Until(due))
		st.mu.Lock()
		clients := st.clients
		st.mu.Unlock()
		for i, now := part*pingers+share, time.Now().UnixNano(); i < len(clients); i += parts * pingers {
			if c := clients[i]; c.pingUntil.Load() > now {
				_ = c.pinging.Ping() // A dead connection shows as unanswered keys.
			}
		}
		st.pinger.turns.Add(1)
	}
}

// watch returns what gives the percentage of the pings due from now on that were sent.
func (p *pinger) watch() func() float64 {
	turns, began := p.turns.Load(), time.Now()
	return func() float64 {
		return min(100, 100*float64(p.turns.Load()-turns)/pingers/float64(time.Since(began)/pingTurn))
	}
}

func pings(st *stage) error {
	f, err := st.moveCursors()
	if err != nil {
		return err
	}
	st.atMost("pings not sent, %", 100-f.pingsPercent, 5)
	st.atMost("p99 wait, ms", f.p99MS, 100)
	st.atMost("keys unanswered", f.unanswered, 0)
	show("median wait, ms", f.medianMS)
	show("CPU ms a key", f.cpuMSPerKey)
	show("KiB a connection", f.kibEach)
	show("CPU, % of a core", f.cpuPercent)
	show("the clients' CPU, % of a core", f.clientsPercent)
	show("the floor's pings not sent, %", 100-st.floor.pingsPercent)
	show("the floor's p99 wait, ms", st.floor.p99MS)
	return nil
}
