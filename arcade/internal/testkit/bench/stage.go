package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"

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
	// stolenPercent tells a busy host from a slow server.
	stolenPercent float64

	mu      sync.Mutex
	clients []*client
}

// play measures the floor under a scene's load, unless another scene has, and then the scene.
func (r *run) play(ctx context.Context, s scene) error {
	s.players = r.scaled(s.players)
	fmt.Printf("%s: %d %s\n", s.name, s.players, s.about)
	if _, measured := r.floors[s.load]; !measured && !s.floorless {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		if err := r.stage(ctx, exec.Command(self, "-floor"), s.load, measureFloor); err != nil {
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
	st := &stage{run: r, load: l, floor: r.floors[l], ctx: ctx, server: server}
	defer func() {
		for _, c := range st.clients {
			c.hangUp()
		}
		_, _ = server.Stop(os.Interrupt)
	}()
	st.emptyKiB = st.residentKiB()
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

// procField returns a number from one of the server's files in /proc, counting
// from after its name, which may hold spaces.
func (st *stage) procField(file string, field int) float64 {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", st.server.PID(), file))
	fields := strings.Fields(string(text[strings.LastIndexByte(string(text), ')')+1:]))
	if err != nil || field >= len(fields) {
		panic(fmt.Sprintf("cannot read the server's %s in /proc: %v", file, err))
	}
	value, _ := strconv.ParseFloat(fields[field], 64)
	return value
}

func (st *stage) residentKiB() float64 {
	return st.procField("statm", 1) * float64(os.Getpagesize()>>10)
}

func (st *stage) cpuMS() float64 {
	const userTime, systemTime, msPerTick = 11, 12, 10
	return (st.procField("stat", userTime) + st.procField("stat", systemTime)) * msPerTick
}

// machineTicks is all the cores' time since boot, and how much of it the host
// of a virtual machine gave to others.
func machineTicks() (all, stolen float64) {
	const steal = 8
	text, _ := os.ReadFile("/proc/stat")
	fields := strings.Fields(string(text))
	for i := 1; i <= steal && i < len(fields); i++ {
		stolen, _ = strconv.ParseFloat(fields[i], 64)
		all += stolen
	}
	return all, stolen
}
