//go:build unix

package arcade_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"sync"
	"testing"

	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
)

func withOpenFiles(t *testing.T, limit int) *exec.Cmd {
	t.Helper()
	keycade := program(t, "--listen", "127.0.0.1:0", "--data", t.TempDir())
	command := exec.Command("sh", append([]string{"-c", fmt.Sprintf(`ulimit -n %d && exec "$@"`, limit), "sh"}, keycade.Args...)...)
	command.Env = keycade.Env
	return command
}

func TestWithFewDescriptorsNewcomersAreRefusedAndPlayersPlayOn(t *testing.T) {
	server := launch(t, withOpenFiles(t, 40))
	var players []*sshtest.Client
	for {
		client, err := sshtest.Connect(t, server.Address, sshtest.Login{Key: sshtest.NewKey(t)})
		if err != nil {
			must.Contain(t, err.Error(), "The arcade is full")
			break
		}
		players = append(players, client)
	}
	for range 50 {
		silent, err := net.Dial("tcp", server.Address)
		if err != nil {
			t.Fatal(err)
		}
		defer silent.Close()
	}
	var playing sync.WaitGroup
	for _, player := range players {
		playing.Go(func() {
			for _, command := range []string{"play mastermind", "scores mastermind", "stats"} {
				if result := player.Run(command, "1122\n"); result.Exit != 0 {
					t.Errorf("%s: %+v", command, result)
				}
			}
		})
	}
	playing.Wait()
	log, _ := server.Stop(os.Interrupt)
	must.Contain(t, log, "ulimit -n", fmt.Sprintf("max-connections=%d open-files=40", len(players)))
}

func TestWithNoDescriptorForAPlayerTheArcadeDoesNotOpen(t *testing.T) {
	said, _ := withOpenFiles(t, 24).CombinedOutput()
	must.Contain(t, string(said), "only 24 files", "ulimit -n")
}
