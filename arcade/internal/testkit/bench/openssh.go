package main

import (
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"
)

// openSSH returns the command that connects the real client, with the client's key and address.
func (st *stage) openSSH(c *client, args ...string) (*exec.Cmd, error) {
	block, err := ssh.MarshalPrivateKey(c.private, "")
	if err != nil {
		return nil, err
	}
	key := filepath.Join(st.folder, "key-"+c.address.String())
	if err := os.WriteFile(key, pem.EncodeToMemory(block), 0o600); err != nil {
		return nil, err
	}
	host, port, _ := net.SplitHostPort(st.server.Address)
	command := exec.CommandContext(st.ctx, st.ssh, slices.Concat([]string{
		"-F", os.DevNull, "-i", key, "-b", c.address.String(), "-p", port, "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none",
		"-o", "LogLevel=ERROR", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=" + os.DevNull, host,
	}, args)...)
	command.Env = []string{"TERM=xterm-256color"}
	return command, nil
}

func (st *stage) openSSHScreen(c *client, command string) error {
	process, err := st.openSSH(c, "-tt", "-o", "SetEnv=LANG=en_US.UTF-8 LANGUAGE="+st.language, command)
	if err != nil {
		return err
	}
	process.Stdout, process.Stderr = c, os.Stderr
	if c.input, err = process.StdinPipe(); err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	go func() { _ = process.Wait() }() // It is killed with the stage.
	return nil
}

func realClients(st *stage) error {
	f, err := st.moveCursors()
	if err != nil {
		return err
	}
	st.within("CPU ms a key", f.cpuMSPerKey, st.floor.cpuMSPerKey, 1)
	st.within("median wait, ms", f.medianMS, st.floor.medianMS, 1.5)
	st.atMost("p99 wait, ms", f.p99MS, 100)
	show("the floor's p99 wait, ms", st.floor.p99MS)
	st.atMost("keys unanswered", f.unanswered, 0)
	return nil
}

// whoami times the whole process of the real client, once for each player.
func (st *stage) whoami() (figures, error) {
	var took []time.Duration
	for range st.players {
		process, err := st.openSSH(st.newClient(), "whoami")
		if err != nil {
			return figures{}, err
		}
		began := time.Now()
		if output, err := process.CombinedOutput(); err != nil {
			return figures{}, fmt.Errorf("%w: %s", err, output)
		}
		took = append(took, time.Since(began))
	}
	slices.Sort(took)
	return figures{medianMS: percentile(took, 50)}, nil
}

func connect(st *stage) error {
	f, err := st.whoami()
	if err == nil {
		st.within("median time, ms", f.medianMS, st.floor.medianMS, 0.25)
	}
	return err
}
