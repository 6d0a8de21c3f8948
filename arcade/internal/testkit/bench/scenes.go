package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// scene is one thing to measure, on a server of its own.
type scene struct {
	name, about string
	play        func(*stage) error
}

const (
	floorScene  = "floor"
	left, right = "\x1b[D", "\x1b[C"
	keysASecond = 2
)

var scenes = []scene{
	{floorScene, "Wish alone, echoing", floor},
	{"cursor", "everyone moves the cursor over Expert Minesweeper", cursor},
	{"menu", "everyone sits in the menu", menu},
	{"moves", "everyone slides Fifteen's tiles, and each move is stored", moves},
	{"crowd", "five times as many move the cursor", crowd},
	{"watchers", "one plays Fifteen for 500 watchers, of whom 100 never read", watchers},
	{"hints", "everyone moves the cursor while 50 more ask for hints without pause", hints},
}

func floor(st *stage) error {
	clients, err := st.gather(st.players, "")
	if err != nil {
		return err
	}
	st.floor = st.typing(clients, st.phase, keysASecond, right, left)
	show("KiB a connection", st.floor.kibEach)
	show("CPU ms a key", st.floor.cpuMSPerKey)
	show("median wait, ms", st.floor.medianMS)
	show("p99 wait, ms", st.floor.p99MS)
	return nil
}

func (st *stage) moveCursors(n int) (figures, error) {
	clients, err := st.gather(n, "minesweeper expert")
	if err != nil {
		return figures{}, err
	}
	return st.typing(clients, st.phase, keysASecond, right, left), nil
}

func cursor(st *stage) error {
	f, err := st.moveCursors(st.players)
	if err != nil {
		return err
	}
	st.within("KiB a connection", f.kibEach, st.floor.kibEach, 3.5)
	st.within("CPU ms a key", f.cpuMSPerKey, st.floor.cpuMSPerKey, 4)
	st.within("median wait, ms", f.medianMS, st.floor.medianMS, 3)
	show("p99 wait, ms", f.p99MS)
	st.atMost("bytes a key", f.bytesPerKey, 60)
	st.atMost("keys unanswered", f.unanswered, 0)
	return nil
}

func menu(st *stage) error {
	clients, err := st.gather(st.players, "")
	if err != nil {
		return err
	}
	st.pause(2 * time.Second)
	cpu, _, _ := st.resting(clients)
	st.atMost("CPU, % of a core", cpu, 1)
	return nil
}

// shuffle starts everyone's Fifteen at a moment of their own, as people would,
// and brings the gap to the left wall, from where left and right always move a tile.
func shuffle(clients []*client) {
	var group sync.WaitGroup
	for _, c := range clients {
		group.Go(func() {
			time.Sleep(rand.N(time.Second))
			for _, key := range []string{" ", right, right, right} {
				_, _ = io.WriteString(c.input, key)
				time.Sleep(time.Second)
			}
		})
	}
	group.Wait()
}

func moves(st *stage) error {
	clients, err := st.gather(st.players, "fifteen 4x4")
	if err != nil {
		return err
	}
	shuffle(clients)
	_, writes, bytes := st.resting(clients)
	// The p99 is made by the garbage collections, so the measurement has to span several.
	f := st.typing(clients, 6*st.phase, keysASecond, left, right)
	st.within("median wait, ms", f.medianMS, st.floor.medianMS, 10)
	st.atMost("p99 wait, ms", f.p99MS, 25)
	show("longest wait, ms", f.worstMS)
	st.atMost("keys unanswered", f.unanswered, 0)
	show("CPU ms a move, timers included", f.cpuMSPerKey)
	show("KiB a connection", f.kibEach)
	show("a timer's writes a second", writes)
	show("bytes in each", bytes)
	return nil
}

func crowd(st *stage) error {
	f, err := st.moveCursors(st.crowd)
	if err != nil {
		return err
	}
	st.atMost("keys unanswered", f.unanswered, 0)
	show("median wait, ms", f.medianMS)
	show("p99 wait, ms", f.p99MS)
	show("KiB a connection", f.kibEach)
	return nil
}

func watchers(st *stage) error {
	const audience, deaf, movesASecond = 500, 100, 8
	player, err := st.gather(1, "fifteen 4x4")
	if err != nil {
		return err
	}
	shuffle(player)
	name, err := player[0].name()
	if err != nil {
		return err
	}
	alone := st.typing(player, st.phase, movesASecond, left, right)
	crowd, err := st.gather(audience, "watch "+name)
	if err != nil {
		return err
	}
	for _, c := range crowd[:deaf] {
		c.conn.deaf.Store(true)
	}
	_, before := received(crowd[deaf:])
	watched := st.typing(player, st.phase, movesASecond, left, right)
	_, after := received(crowd[deaf:])
	if after == before {
		return errors.New("the watchers were shown nothing")
	}
	show("median wait alone, ms", alone.medianMS)
	show("median wait watched, ms", watched.medianMS)
	st.atMost("watched against alone", watched.medianMS/alone.medianMS, 2)
	show("a watcher's frames a second", (after-before)/(audience-deaf)/st.phase.Seconds())
	return nil
}

func (c *client) name() (string, error) {
	session, err := c.NewSession()
	if err != nil {
		return "", err
	}
	answer, err := session.Output("whoami --json")
	var me struct{ Name string }
	if err == nil {
		err = json.Unmarshal(answer, &me)
	}
	return me.Name, err
}

func hints(st *stage) error {
	const askers = 50
	puzzles := []string{"fifteen 4x4", "minesweeper expert", "mastermind 8", "fifteen 5x5"}
	clients, err := st.gather(st.players, "minesweeper expert")
	if err != nil {
		return err
	}
	var given atomic.Int64
	failed := make(chan error, askers)
	for i := range askers {
		c, err := st.dial()
		if err != nil {
			return err
		}
		go func() { failed <- c.followHints(puzzles[i%len(puzzles)], &given) }()
	}
	started := time.Now()
	f := st.typing(clients, st.phase, keysASecond, right, left)
	if len(failed) > 0 {
		return <-failed
	}
	st.atMost("p99 wait, ms", f.p99MS, 25)
	show("median wait, ms", f.medianMS)
	show("hints a second", float64(given.Load())/time.Since(started).Seconds())
	return nil
}

// followHints plays by the coach until the connection ends.
func (c *client) followHints(puzzle string, given *atomic.Int64) error {
	session, err := c.NewSession()
	if err != nil {
		return err
	}
	input, _ := session.StdinPipe()
	output, _ := session.StdoutPipe()
	if err := session.Start("play " + puzzle + " --json"); err != nil {
		return err
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		var answer struct {
			Status, Error string
			Hint          struct{ Move string }
		}
		if err := json.Unmarshal(lines.Bytes(), &answer); err != nil || answer.Error != "" {
			return fmt.Errorf("%s answered %s", puzzle, strings.TrimSpace(lines.Text()))
		}
		next := "hint"
		if answer.Status != "playing" {
			next = "new"
		} else if answer.Hint.Move != "" {
			next = answer.Hint.Move
			given.Add(1)
		}
		if _, err := fmt.Fprintln(input, next); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s ended early", puzzle)
}
