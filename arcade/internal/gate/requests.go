package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"example.com/keycade/arcade/internal/screen/term"
)

// The payloads of RFC 4254, section 6.
type (
	execRequest   struct{ Command string }
	envRequest    struct{ Name, Value string }
	windowRequest struct {
		Columns, Rows uint32
		Pixels        []byte `ssh:"rest"`
	}
	ptyRequest struct {
		Term          string
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	exitStatus struct{ Status uint32 }
)

// serve answers the channel's requests until it closes. It never waits for the
// handler meanwhile, since an unanswered request holds up the whole connection.
func (s *Session) serve(requests <-chan *gossh.Request) {
	var handler sync.WaitGroup
	defer handler.Wait()
	defer s.end(ErrHangUp)

	go s.pump()
	defer context.AfterFunc(s.conn.talkative, s.refuseStderr)()

	started := false
	for request := range requests {
		// Subsystems, agent and X11 forwarding, and whatever else is not named here, are refused.
		var ok, start bool
		switch kind := request.Type; {
		case kind == "window-change":
			ok = s.resize(request.Payload, started)
		case started:
		case kind == "env":
			ok = s.setEnv(request.Payload)
		case kind == "pty-req":
			ok = s.setTerminal(request.Payload)
		case kind == "shell":
			start = true
		case kind == "exec":
			var exec execRequest
			start = gossh.Unmarshal(request.Payload, &exec) == nil
			s.Command = exec.Command
		}
		_ = request.Reply(ok || start, nil)
		if start {
			started = true
			handler.Go(s.run)
		}
	}
}

func (s *Session) setEnv(payload []byte) bool {
	limits := s.conn.limits
	var env envRequest
	switch {
	case gossh.Unmarshal(payload, &env) != nil:
	case len(s.Environ) >= limits.MaxEnv:
		s.warning = fmt.Sprintf("Environment variables after the first %d were ignored.", limits.MaxEnv)
	case len(env.Name)+len(env.Value) > limits.MaxEnvSize:
		s.warning = fmt.Sprintf("An environment variable of over %d bytes was ignored.", limits.MaxEnvSize)
	default:
		s.Environ = append(s.Environ, env.Name+"="+env.Value)
		return true
	}
	return false
}

func (s *Session) setTerminal(payload []byte) bool {
	var pty ptyRequest
	if s.Terminal != nil || gossh.Unmarshal(payload, &pty) != nil {
		return false
	}
	if limit := s.conn.limits.MaxEnvSize; len(pty.Term) > limit {
		pty.Term, s.warning = "", fmt.Sprintf("A terminal name of over %d bytes was ignored.", limit)
	}
	s.Terminal = &Terminal{Name: pty.Term, Size: s.clamp(pty.Columns, pty.Rows)}
	return true
}

func (s *Session) resize(payload []byte, started bool) bool {
	var window windowRequest
	if s.Terminal == nil || gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	size := s.clamp(window.Columns, window.Rows)
	if !started {
		s.Terminal.Size = size
		return true
	}
	s.inbox.Resize(size)
	return true
}

func (s *Session) clamp(columns, rows uint32) term.Size {
	return term.Size{
		Width:  int(min(int64(cmp.Or(columns, 80)), int64(s.conn.limits.MaxWidth))),
		Height: int(min(int64(cmp.Or(rows, 24)), int64(s.conn.limits.MaxHeight))),
	}
}

// run is the session from its start to its exit status.
func (s *Session) run() {
	s.conn.server.tally.sessions.Add(1)
	defer s.conn.server.tally.sessions.Add(-1)
	s.conn.active.mark()

	s.tell(s.warning)
	status := s.handle()
	if farewell, ok := errors.AsType[*Farewell](context.Cause(s.ctx)); ok {
		s.tell(farewell.Reason)
		if !s.finished.Load() {
			status = cmp.Or(status, 1)
		}
	}
	s.end(ErrHangUp)
	// A write that the handler left running must not be overtaken by the end of the output.
	s.writing.Lock()
	defer s.writing.Unlock()
	s.watchdog.dismiss()
	_, _ = s.channel.SendRequest("exit-status", false, gossh.Marshal(exitStatus{uint32(status)}))
	_ = s.channel.CloseWrite()
	_ = s.channel.Close()
}

func (s *Session) handle() (status int) {
	defer s.conn.server.tally.catch(func() {
		s.say(apology)
		status = 1
	})
	if limit := s.conn.limits.MaxCommand; len(s.Command) > limit {
		s.tell(fmt.Sprintf("The command is too long: the limit is %d bytes.", limit))
		return 2
	}
	s.Work()
	defer s.Rest()
	if s.ctx.Err() != nil {
		return 1
	}
	handler := s.conn.admit()
	if handler == nil {
		return 1
	}
	return handler(s.ctx, s)
}
