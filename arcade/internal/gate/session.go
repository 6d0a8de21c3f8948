package gate

import (
	"context"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	gossh "golang.org/x/crypto/ssh"

	"example.com/keycade/arcade/internal/screen/term"
	"example.com/keycade/arcade/internal/text"
)

// Session is one shell or command. Its bytes pass unchanged both ways, so with
// a Terminal a line must end in "\r\n", and nothing is echoed.
type Session struct {
	Command  string    // as the client sent it; empty for a shell
	Environ  []string  // NAME=value
	Terminal *Terminal // nil unless the client asked for one

	conn    *conn
	channel gossh.Channel
	ctx     context.Context
	end     context.CancelCauseFunc
	warning string // about the requests that set the session up
	shift   shift

	inbox    term.Inbox
	readable chan struct{} // made by the first Read

	writing  sync.Mutex
	watchdog watchdog
	watching atomic.Bool
	finished atomic.Bool
}

// Terminal is the client's terminal. Sizes are within the limits, and never zero.
type Terminal struct {
	Name string
	Size term.Size // when the session started
}

func newSession(c *conn, channel gossh.Channel) *Session {
	s := &Session{conn: c, channel: channel, watchdog: watchdog{timeout: c.limits.WriteTimeout, bite: c.drop}}
	s.ctx, s.end = context.WithCancelCause(c.ctx)
	return s
}

// Getenv returns a variable that the client sent, or "".
func (s *Session) Getenv(name string) (value string) {
	for _, variable := range s.Environ {
		if v, ok := strings.CutPrefix(variable, name+"="); ok {
			value = v
		}
	}
	return value
}

// Disconnect ends the whole connection with a reason for the player.
func (s *Session) Disconnect(reason string) { s.conn.disconnect(reason) }

// SetWatching says whether output keeps the connection from being idle, as it should for a spectator.
func (s *Session) SetWatching(watching bool) { s.watching.Store(watching) }

// Finish says that the session has done its work, so a farewell from now on leaves its exit status alone.
func (s *Session) Finish() { s.finished.Store(s.ctx.Err() == nil) }

// Speak has the server's own words to this connection said in a language from now on.
func (s *Session) Speak(language *text.Language) { s.conn.language.Store(language) }

// Write sends standard output. It still works after a farewell has ended the context.
// A client that does not take it within the write timeout loses its connection.
func (s *Session) Write(p []byte) (int, error) { return s.write(s.channel, p) }

// Stderr returns standard error, which behaves as Write does.
func (s *Session) Stderr() io.Writer { return stderr{s} }

type stderr struct{ session *Session }

func (e stderr) Write(p []byte) (int, error) { return e.session.write(e.session.channel.Stderr(), p) }

func (s *Session) write(w io.Writer, p []byte) (written int, err error) {
	if s.watching.Load() {
		s.conn.active.mark()
	}
	defer s.giveWay()
	s.writing.Lock()
	defer s.writing.Unlock()
	defer s.watchdog.rest()
	// The timeout is for each piece, so a long export to a slow reader is not cut off.
	const piece = 32 << 10
	for written < len(p) && err == nil {
		s.watchdog.watch()
		var n int
		n, err = w.Write(p[written:min(len(p), written+piece)])
		written += n
	}
	return written, err
}

func (s *Session) say(m text.Message) { s.tell(m.In(s.conn.language.Load())) }

// tell writes a line of the server's own on standard error.
func (s *Session) tell(line string) {
	if line = printable(line); line == "" {
		return
	}
	line += "\n"
	if s.Terminal != nil {
		line = strings.ReplaceAll(line, "\n", "\r\n")
	}
	_, _ = io.WriteString(s.Stderr(), line)
}
