//go:build unix

package arcade_test

import (
	"crypto/ed25519"
	"encoding/pem"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
)

// console is a real program on a terminal of 80x24.
type console struct {
	*sshtest.Display
	t      *testing.T
	pty    *os.File
	output chan []byte
}

func installed(t *testing.T, name string, args ...string) *exec.Cmd {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skip(name, "is not installed")
	}
	command := exec.CommandContext(t.Context(), name, args...)
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "TERM=xterm-256color", "LANG=C.UTF-8"}
	return command
}

func openConsole(t *testing.T, command *exec.Cmd) *console {
	t.Helper()
	terminal, err := pty.StartWithSize(command, &pty.Winsize{Cols: 80, Rows: 24})
	must.Do(t, err)
	c := &console{sshtest.NewDisplay(80, 24), t, terminal, make(chan []byte)}
	go func() {
		defer close(c.output)
		for {
			buffer := make([]byte, 4096)
			n, err := terminal.Read(buffer)
			if err != nil {
				return
			}
			c.output <- buffer[:n]
		}
	}()
	t.Cleanup(func() {
		_ = terminal.Close()
		for range c.output { //nolint:revive // It only lets the reader end.
		}
		_ = command.Wait()
	})
	return c
}

func (c *console) Type(text string) {
	_, err := io.WriteString(c.pty, text)
	must.Do(c.t, err)
}

// WaitUntil calls done after each output, and once more when the program has ended.
func (c *console) WaitUntil(what string, done func() bool) {
	c.t.Helper()
	for limit := time.After(sshtest.Patience); !done(); {
		select {
		case data, open := <-c.output:
			if !open {
				c.t.Fatalf("the client ended before %q:\n%s", what, c.Text())
			}
			_, _ = c.Write(data)
		case <-limit:
			c.t.Fatalf("no %q:\n%s", what, c.Text())
		}
	}
}

func (c *console) leave() {
	c.t.Helper()
	c.Type(sshtest.CtrlC)
	c.WaitUntil("the terminal as it was", func() bool {
		modes := c.Modes()
		return !modes.AltScreen && !modes.CursorHidden && !modes.Mouse && !modes.Paste
	})
}

// withKeyFile returns a regular whose key is also in a file, in OpenSSH's form.
func withKeyFile(t *testing.T, a *arcadetest.Arcade, name string) (regular, string) {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	must.Do(t, err)
	key, err := ssh.NewSignerFromKey(private)
	must.Do(t, err)
	block, err := ssh.MarshalPrivateKey(private, "")
	must.Do(t, err)
	file := filepath.Join(t.TempDir(), "key")
	must.Do(t, os.WriteFile(file, pem.EncodeToMemory(block), 0o600))
	return newRegular(t, a, key, name), file
}

func openSSH(a *arcadetest.Arcade, keyFile string, rest ...string) []string {
	_, port, _ := net.SplitHostPort(a.Address())
	return append([]string{"-F", "/dev/null", "-p", port, "-i", keyFile, "-o", "IdentitiesOnly=yes", "-o", "LogLevel=ERROR",
		"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null", "127.0.0.1"}, rest...)
}

func TestEachGameIsWonThroughOpenSSHInTmux(t *testing.T) {
	installed(t, "ssh")
	a := arcadetest.Start(t)
	ada, keyFile := withKeyFile(t, a, "Ada")
	inTmux := func(command string) *console {
		// A socket's path must be short.
		folder, err := os.MkdirTemp("", "tmux") //nolint:usetesting // As above.
		must.Do(t, err)
		socket := []string{"-S", filepath.Join(folder, "socket"), "-f", "/dev/null", "-u"}
		c := openConsole(t, installed(t, "tmux", slices.Concat(socket,
			[]string{"set", "-g", "status", "off", ";", "new-session", "ssh"}, openSSH(a, keyFile, "-t", command))...))
		t.Cleanup(func() {
			_ = exec.Command("tmux", append(socket, "kill-server")...).Run()
			_ = os.RemoveAll(folder)
		})
		return c
	}
	for _, puzzle := range puzzles {
		ada.solve(inTmux(puzzle), puzzle)
	}
	ada.nearlyWonMulan()
	finishMulan(inTmux("mulan"))
}

func TestAGameIsWonThroughEachClient(t *testing.T) {
	const puzzle = "fifteen 3x3"
	a := arcadetest.Start(t)
	_, port, _ := net.SplitHostPort(a.Address())
	convert := func(t *testing.T, name string, args ...string) {
		if output, err := installed(t, name, args...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", name, err, output)
		}
	}
	for name, client := range map[string]func(t *testing.T, keyFile string) *exec.Cmd{
		"OpenSSH": func(t *testing.T, keyFile string) *exec.Cmd {
			return installed(t, "ssh", openSSH(a, keyFile, "-t", puzzle)...)
		},
		"compressed": func(t *testing.T, keyFile string) *exec.Cmd {
			return installed(t, "ssh", openSSH(a, keyFile, "-C", "-t", puzzle)...)
		},
		"PuTTY": func(t *testing.T, keyFile string) *exec.Cmd {
			convert(t, "puttygen", keyFile, "-o", keyFile+".ppk")
			return installed(t, "plink", "-batch", "-no-antispoof", "-t", "-P", port, "-hostkey", a.Fingerprint(), "-i", keyFile+".ppk", "player@127.0.0.1", puzzle)
		},
		"Dropbear": func(t *testing.T, keyFile string) *exec.Cmd {
			convert(t, "dropbearconvert", "openssh", "dropbear", keyFile, keyFile+".db")
			return installed(t, "dbclient", "-y", "-y", "-t", "-p", port, "-i", keyFile+".db", "player@127.0.0.1", puzzle)
		},
	} {
		t.Run(name, func(t *testing.T) {
			player, keyFile := withKeyFile(t, a, name)
			c := openConsole(t, client(t, keyFile))
			player.solve(c, puzzle)
			c.leave()
		})
	}
}

func TestAGameIsWonThroughOpenSSHWithoutATerminal(t *testing.T) {
	a := arcadetest.Start(t)
	ada, keyFile := withKeyFile(t, a, "Ada")
	run := func(input string) string {
		command := installed(t, "ssh", openSSH(a, keyFile, "-T")...)
		command.Stdin = strings.NewReader(input)
		output, err := command.CombinedOutput()
		must.Do(t, err)
		return string(output)
	}
	must.Contain(t, run("play fifteen 3x3\n"), "ssh -t")
	match, _ := ada.latest("fifteen")
	run("play fifteen 3x3\r\n" + strings.Join(a.WinningMoves(string(match)), "\r\n"))
	must.Contain(t, run("scores fifteen 3x3 --typed\n"), "Ada")
}
