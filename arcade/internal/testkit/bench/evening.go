package main

import (
	"fmt"
	"sync"
	"time"
)

// part is what some of an evening's players do.
type part struct {
	percent int
	command string
	// first is pressed once, and then keys in turn.
	first, keys []string
	keysASecond float64
	stillFor    time.Duration
}

const up, down, enter = "\x1b[A", "\x1b[B", "\r"

// parts leave the rest of the players to watch those of the first.
var parts = []part{
	{percent: 15, command: "fifteen 4x4", first: gapToWall, keys: []string{left, right}, keysASecond: 0.5},
	{percent: 15, keys: []string{down, up}, keysASecond: 0.2},
	{percent: 15, command: "minesweeper expert", first: []string{enter}, keys: []string{right, right, down, left, left, up}, keysASecond: 1},
	{percent: 10, command: "mastermind", first: []string{"1122" + enter}, keys: []string{"1", "2", "\x7f", "\x7f"}, keysASecond: 0.5},
	// Mulan ignores keys while it acts out a move, which a busy server does slowly.
	{percent: 10, command: "mulan", keys: []string{enter}, keysASecond: 0.5, stillFor: 6 * time.Second},
	{percent: 10, command: "four easy", first: []string{enter}, keys: []string{right, left}, keysASecond: 0.5},
	{percent: 10, command: "quick minesweeper", keys: []string{left, right}, keysASecond: 1},
}

func evening(st *stage) error {
	var (
		everyone  []typist
		watched   []*client
		preparing sync.WaitGroup
	)
	defer preparing.Wait()
	for i, p := range parts {
		clients, err := st.gather(max(1, st.players*p.percent/100), p.command)
		if err != nil {
			return fmt.Errorf("%q: %w", p.command, err)
		}
		if i == 0 {
			watched = clients[:max(1, len(clients)/10)]
		}
		for _, c := range clients {
			everyone = append(everyone, typist{c, p.keys, p.keysASecond, p.stillFor})
		}
		preparing.Go(func() { st.prepare(clients, p.first...) })
	}
	preparing.Wait()
	names := make([]string, len(watched))
	for i, c := range watched {
		var err error
		if names[i], err = c.name(); err != nil {
			return err
		}
	}
	if _, err := st.gatherEach(max(0, st.players-len(everyone)), func(i int) string { return "watch " + names[i%len(names)] }); err != nil {
		return err
	}
	_, before := received(st.clients)
	began := time.Now()
	f := st.measure(everyone)
	_, after := received(st.clients)
	st.atMost("keys unanswered", f.unanswered, 0)
	show("median wait, ms", f.medianMS)
	show("p99 wait, ms", f.p99MS)
	show("longest wait, ms", f.worstMS)
	show("frames a second", (after-before)/time.Since(began).Seconds())
	show("KiB a connection", f.kibEach)
	show("CPU, % of a core", f.cpuPercent)
	return nil
}
