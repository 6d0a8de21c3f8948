package main

import (
	"fmt"
	"sync"
)

// part is what some of an evening's players do.
type part struct {
	percent int
	command string
	// first is pressed once, and then keys in turn.
	first, keys []string
	keysASecond float64
}

const up, down, enter = "\x1b[A", "\x1b[B", "\r"

// parts leave the rest of the players to watch those of the first.
var parts = []part{
	{15, "fifteen 4x4", gapToWall, []string{left, right}, 0.5},
	{15, "", nil, []string{down, up}, 0.2},
	{15, "minesweeper expert", []string{enter}, []string{right, right, down, left, left, up}, 1},
	{10, "mastermind", []string{"1122" + enter}, []string{"1", "2", "\x7f", "\x7f"}, 0.5},
	{10, "mulan", nil, []string{enter}, 0.3},
	{10, "four easy", []string{enter}, []string{left, right}, 0.5},
	{10, "quick minesweeper", nil, []string{left, right}, 1},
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
		everyone = append(everyone, typists(clients, p.keysASecond, p.keys...)...)
		preparing.Go(func() { prepare(clients, p.first...) })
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
	f := st.measure(everyone)
	st.waits(f, 15, 50)
	show("KiB a connection", f.kibEach)
	show("CPU, % of a core", f.cpuPercent)
	return nil
}
