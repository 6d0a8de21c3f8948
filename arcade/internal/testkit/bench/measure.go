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
	kibEach, cpuPercent      float64
	cpuMSPerKey, bytesPerKey float64
	medianMS, p99MS, worstMS float64
	unanswered               float64
}

// typist is a client with the keys that it presses in turn. Each must change its screen.
type typist struct {
	*client
	keys        []string
	keysASecond float64
	// stillFor, if set, is how long the screen must have stood still before each key.
	stillFor time.Duration
}

// typing measures a phase in which every client presses the same keys, at the scene's pace.
func (st *stage) typing(clients []*client, keys ...string) figures {
	var everyone []typist
	for _, c := range clients {
		everyone = append(everyone, typist{client: c, keys: keys, keysASecond: st.keysASecond})
	}
	return st.measure(everyone)
}

// measure has everyone type at random moments for a phase.
func (st *stage) measure(everyone []typist) figures {
	var (
		mu    sync.Mutex
		waits []time.Duration
		f     figures
		group sync.WaitGroup
	)
	// A collection in this process would be counted as the server's delay.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	cpu, began := st.cpuMS(), time.Now()
	end := began.Add(st.phase)
	ticks, stolen := machineTicks()
	var bytes int64
	for _, t := range everyone {
		interval := time.Duration(float64(time.Second) / t.keysASecond)
		group.Go(func() {
			time.Sleep(rand.N(interval))
			before := t.bytes.Load()
			for time.Now().Before(end) && st.ctx.Err() == nil {
				// Whole rounds leave every board as it was found.
				for _, key := range t.keys {
					for moving := t.stillFor > 0; moving && time.Now().Before(end); {
						_, moving = t.await(t.stillFor)
					}
					if t.stillFor > 0 && !time.Now().Before(end) {
						break
					}
					wait, answered := t.press(key)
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
			mu.Lock()
			defer mu.Unlock()
			bytes += t.bytes.Load() - before
		})
	}
	st.pause(st.phase)
	f.cpuPercent = (st.cpuMS() - cpu) / time.Since(began).Seconds() / 10
	group.Wait()

	ticksAfter, stolenAfter := machineTicks()
	st.stolenPercent = max(st.stolenPercent, 100*(stolenAfter-stolen)/(ticksAfter-ticks))
	presses := float64(len(waits)) + f.unanswered
	f.cpuMSPerKey, f.bytesPerKey = (st.cpuMS()-cpu)/presses, float64(bytes)/presses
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
