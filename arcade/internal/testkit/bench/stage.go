package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/procfs"

	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/process"
)

// stage is a fresh server with the clients connected to it.
type stage struct {
	*run
	load
	// floor is what the bare server costs under the same load.
	floor    figures
	ctx      context.Context
	server   *process.Server
	emptyKiB float64
	// stolenPercent is the most of any phase.
	stolenPercent float64
	pinger        pinger
	// open, if set, starts a client's screen in place of SSH.
	open func(c *client, command string) error

	mu      sync.Mutex
	clients []*client
}

// play measures the floor under a scene's load, unless another scene has, and then the scene.
func (r *run) play(ctx context.Context, s scene) error {
	if s.players = r.scaled(s.players); r.quiet && s.kind == likeOpenSSH {
		s.kind = pingless
	}
	fmt.Printf("%s: %d %s\n", s.name, s.players, s.about)
	if _, measured := r.floors[s.load]; !measured && !s.floorless {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		if err := r.stage(ctx, exec.Command(self, "-floor"), s.load, s.measureFloor); err != nil {
			return fmt.Errorf("the floor: %w", err)
		}
	}
	return r.stage(ctx, exec.Command(r.keycade, "--listen", "127.0.0.1:0", "--data", ".", "--database", r.database), s.load, s.play)
}

func (r *run) scaled(connections int) int { return max(1, int(float64(connections)*r.scale)) }

func (r *run) stage(ctx context.Context, command *exec.Cmd, l load, play func(*stage) error) error {
	data, err := os.MkdirTemp(r.folder, "data")
	if err != nil {
		return err
	}
	command.Dir = data
	server, err := process.Start(command)
	if err != nil {
		return err
	}
	ctx, end := context.WithCancel(ctx)
	st := &stage{run: r, load: l, floor: r.floors[l], ctx: ctx, server: server}
	defer func() {
		end()
		_, _ = server.Stop(os.Interrupt)
	}()
	if st.emptyKiB = st.residentKiB(); l.kind == likeOpenSSH {
		for share := range pingers {
			go st.ping(share)
		}
	}
	if err := play(st); err != nil {
		return err
	}
	if st.stolenPercent >= 1 {
		show("CPU stolen by the host, %", st.stolenPercent)
	}
	return ctx.Err()
}

func (st *stage) pause(d time.Duration) {
	select {
	case <-time.After(d):
	case <-st.ctx.Done():
	}
}

func (st *stage) proc() procfs.Proc { return must.Get(procfs.NewProc(st.server.PID())) }

func (st *stage) residentKiB() float64 {
	return float64(must.Get(st.proc().Statm()).ResidentBytes() >> 10)
}

func (st *stage) cpuMS() float64 { return 1000 * must.Get(st.proc().Stat()).CPUTime() }

func ownMS() float64 { return 1000 * must.Get(must.Get(procfs.Self()).Stat()).CPUTime() }

// figures are what a phase of key presses cost.
type figures struct {
	kibEach, cpuPercent      float64
	cpuMSPerKey, bytesPerKey float64
	medianMS, p99MS, worstMS float64
	unanswered, pingsPercent float64
	// clientsPercent is the CPU that the benchmark itself took.
	clientsPercent float64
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
	cpu, ownCPU, began := st.cpuMS(), ownMS(), time.Now()
	end := began.Add(st.phase)
	stolen := process.WatchSteal()
	pingsSent := st.pinger.watch()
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
	f.clientsPercent = (ownMS() - ownCPU) / time.Since(began).Seconds() / 10
	f.pingsPercent = pingsSent()
	group.Wait()

	st.stolenPercent = max(st.stolenPercent, stolen())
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
