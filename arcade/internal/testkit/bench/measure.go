package main

import (
	"math"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

// figures are what a phase of key presses cost.
type figures struct {
	kibEach                  float64
	cpuMSPerKey, bytesPerKey float64
	medianMS, p99MS, worstMS float64
	unanswered               float64
}

// typing has every client press the keys in turn, at random moments that average perSecond.
func (st *stage) typing(clients []*client, length time.Duration, perSecond float64, keys ...string) figures {
	var (
		mu    sync.Mutex
		waits []time.Duration
		f     figures
		group sync.WaitGroup
	)
	// A collection in this process would be counted as the server's delay.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	cpu, end := st.cpuMS(), time.Now().Add(length)
	bytes, _ := received(clients)
	ticks, stolen := machineTicks()
	interval := time.Duration(float64(time.Second) / perSecond)
	for _, c := range clients {
		group.Go(func() {
			time.Sleep(rand.N(interval))
			for time.Now().Before(end) && st.ctx.Err() == nil {
				// Whole rounds leave every board as it was found.
				for _, key := range keys {
					wait, answered := c.press(key)
					mu.Lock()
					if answered {
						waits = append(waits, wait)
					} else {
						f.unanswered++
					}
					mu.Unlock()
					time.Sleep(interval/2 + rand.N(interval))
				}
			}
		})
	}
	group.Wait()

	ticksAfter, stolenAfter := machineTicks()
	st.stolenPercent = max(st.stolenPercent, 100*(stolenAfter-stolen)/(ticksAfter-ticks))
	presses := float64(len(waits)) + f.unanswered
	after, _ := received(clients)
	f.cpuMSPerKey, f.bytesPerKey = (st.cpuMS()-cpu)/presses, (after-bytes)/presses
	f.kibEach = (st.residentKiB() - st.emptyKiB) / float64(len(st.clients))
	slices.Sort(waits)
	f.medianMS, f.p99MS, f.worstMS = percentile(waits, 50), percentile(waits, 99), percentile(waits, 100)
	return f
}

func percentile(sorted []time.Duration, p int) (ms float64) {
	if len(sorted) == 0 {
		return math.Inf(1)
	}
	return sorted[min(len(sorted)*p/100, len(sorted)-1)].Seconds() * 1000
}

// resting measures a phase in which nobody types.
func (st *stage) resting(clients []*client) (cpuPercent, writesEachSecond, bytesPerWrite float64) {
	cpu := st.cpuMS()
	bytes, writes := received(clients)
	st.pause(st.phase)
	bytesAfter, writesAfter := received(clients)
	writes = writesAfter - writes
	return (st.cpuMS() - cpu) / st.phase.Seconds() / 10, writes / float64(len(clients)) / st.phase.Seconds(), (bytesAfter - bytes) / max(writes, 1)
}

func received(clients []*client) (bytes, writes float64) {
	for _, c := range clients {
		bytes, writes = bytes+float64(c.bytes.Load()), writes+float64(c.writes.Load())
	}
	return bytes, writes
}
