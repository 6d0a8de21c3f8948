package sshtest

import (
	"bytes"
	"fmt"
	"strings"
)

// Lines is a session without a terminal, used a line at a time.
type Lines struct {
	stream
	read int // how much of the output has been returned
}

// Lines starts a command, or a shell if that is empty, without a terminal.
func (c *Client) Lines(command string) *Lines {
	c.t.Helper()
	l := &Lines{stream: stream{client: c, session: c.newSession()}}
	l.seen = l.Raw
	l.begin(command, func([]byte) {})
	return l
}

// Send sends one line.
func (l *Lines) Send(line string) {
	l.client.t.Helper()
	l.Type(line + "\n")
}

// ReadLine waits for the next line of standard output, and returns it without its ending.
func (l *Lines) ReadLine() string {
	l.client.t.Helper()
	return strings.TrimRight(l.ReadUntil("\n"), "\r\n")
}

// Ask sends a line and returns the next.
func (l *Lines) Ask(line string) string {
	l.client.t.Helper()
	l.Send(line)
	return l.ReadLine()
}

// ReadUntil waits for text, and returns the unread output up to its end.
func (l *Lines) ReadUntil(text string) (output string) {
	l.client.t.Helper()
	l.await(fmt.Sprintf("%q", text), func() bool {
		l.mu.Lock()
		defer l.mu.Unlock()
		before, _, found := bytes.Cut(l.stdout[l.read:], []byte(text))
		if found {
			output = string(before) + text
			l.read += len(output)
		}
		return found
	})
	return output
}
