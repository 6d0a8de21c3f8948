package arcade_test

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
	"example.com/keycade/persist/persisttest"
)

// witness plays at random, and remembers all that it is shown.
type witness struct {
	key  ssh.Signer
	game string
	rng  *rand.Rand
	// shown holds each match's answers to accepted moves, in order.
	shown map[string][]string
}

func (a answer) position() string { return fmt.Sprint(a.Status, a.Moves, string(a.Board)) }

func (w *witness) move(last answer) string {
	n := func(most int) int { return 1 + w.rng.IntN(most) }
	switch {
	case last.Status != "playing":
		return "new"
	case n(40) == 1:
		return "resign"
	case w.game == "mastermind":
		return fmt.Sprint("guess ", n(6), n(6), n(6), n(6))
	case w.game == "fifteen":
		return []string{"up", "down", "left", "right"}[n(4)-1]
	case w.game == "minesweeper":
		return fmt.Sprint("open ", n(9), n(9))
	case strings.Contains(string(last.Board), `"awaits":"flip"`):
		return "pass"
	}
	return "roll"
}

// play goes on until the server is gone.
func (w *witness) play(client *ssh.Client, moved func()) {
	session, err := client.NewSession()
	if err != nil {
		return
	}
	input, _ := session.StdinPipe()
	output, _ := session.StdoutPipe()
	_ = session.Start("play " + w.game + " --json")
	sent := "new"
	for lines := bufio.NewScanner(output); lines.Scan(); {
		var a answer
		if json.Unmarshal(lines.Bytes(), &a) != nil {
			return
		}
		if sent != "new" && a.Error == "" {
			w.shown[a.Match] = append(w.shown[a.Match], a.position())
			moved()
		}
		sent = w.move(a)
		_, _ = fmt.Fprintln(input, sent)
	}
}

// KEYCADE_TEST_CRASHES sets the number of kills.
func TestEveryMoveShownSurvivesKillNine(t *testing.T) {
	kills, err := strconv.Atoi(cmp.Or(os.Getenv("KEYCADE_TEST_CRASHES"), "4"))
	must.Do(t, err)
	data, database := t.TempDir(), persisttest.Postgres(t)
	witnesses := make([]*witness, 50)
	for i := range witnesses {
		game := []string{"mastermind", "fifteen", "minesweeper", "mulan"}[i%4]
		witnesses[i] = &witness{sshtest.NewKey(t), game, rand.New(rand.NewPCG(1, uint64(i))), map[string][]string{}}
	}
	rng := rand.New(rand.NewPCG(2, 2))
	for range kills {
		// With a turn each, their moves share transactions, as those of many addresses do.
		server := launch(t, program(t, "--listen", "127.0.0.1:0", "--data", data, "--database", database, "--address-turns", "50"))
		var clients []*sshtest.Client
		for _, w := range witnesses {
			clients = append(clients, sshtest.Dial(t, server.Address, w.key))
		}
		var moves atomic.Int64
		var playing sync.WaitGroup
		fatal := 1 + rng.Int64N(600)
		for i, w := range witnesses {
			playing.Go(func() {
				w.play(clients[i].SSH, func() {
					if moves.Add(1) == fatal {
						server.Kill()
					}
				})
			})
		}
		playing.Wait()
		if moves.Load() < fatal {
			t.Fatalf("play stopped after %d moves, before the kill", moves.Load())
		}
	}

	server, total := serveOn(t, data, database), 0
	for _, w := range witnesses {
		client := sshtest.Dial(t, server.Address, w.key)
		for match, shown := range w.shown {
			var stored []string
			for line := range strings.Lines(client.Output("replay "+match+" --json", "")) {
				stored = append(stored, parse[answer](t, line).position())
			}
			for _, position := range shown {
				at := slices.Index(stored, position)
				if at < 0 {
					t.Fatalf("match %s was shown as %s, which its log never reaches", match, position)
				}
				stored, total = stored[at+1:], total+1
			}
		}
	}
	report, err := program(t, "check", "--data", data, "--database", database).CombinedOutput()
	if err != nil {
		t.Errorf("a result disagrees with its log: %v\n%s", err, report)
	}
	t.Logf("%d kills, %d moves shown and found; %s", kills, total, report)
}
