package gate

import (
	"cmp"
	"context"
	"fmt"
	"time"
)

const pumpSize = 512

// Read returns io.EOF after the last of the client's input, or the cause once the session's context has ended.
// One goroutine may read at a time.
func (s *Session) Read(p []byte) (int, error) {
	if s.ctx.Err() != nil {
		return 0, context.Cause(s.ctx)
	}
	if len(s.unread) == 0 {
		var open bool
		select {
		case s.unread, open = <-s.input:
			if !open { // If the session ended first, some input may have been thrown away.
				return 0, cmp.Or(context.Cause(s.ctx), s.inputErr)
			}
		case <-s.ctx.Done():
			return 0, context.Cause(s.ctx)
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

// pump exists because only closing a channel interrupts its Read, and a goodbye needs it open.
//
// It also bounds what waits in the channel. SSH's window counts data and not packets, so
// two million packets of one byte fit in it, and would hold a hundred megabytes.
func (s *Session) pump() {
	// One buffer is filled while the other is read.
	buf, other := make([]byte, pumpSize), make([]byte, pumpSize)
	// settled is how many of the connection's bytes are known not to wait in this channel.
	settled := s.conn.received.Load()
	for {
		before := s.conn.received.Load()
		n, err := s.channel.Read(buf)
		if err != nil {
			s.inputErr = err
			close(s.input)
			return
		}
		if now := s.conn.received.Load(); n < len(buf) {
			settled = now
		} else {
			settled = min(now, settled+now-before+int64(n))
		}
		if s.deliver(buf[:n], settled) {
			s.conn.active.mark()
			buf, other = other, buf
		}
	}
}

// deliver waits for the handler to take input. Once the session has ended, input is thrown away.
func (s *Session) deliver(input []byte, settled int64) (taken bool) {
	for s.ctx.Err() == nil {
		if limit := s.conn.limits.MaxUnread; s.conn.received.Load()-settled > int64(limit) {
			s.conn.server.tally.note(flooded, "address", s.conn.address)
			s.Disconnect(fmt.Sprintf("Too much input is waiting: the limit is %d bytes.", limit))
			return false
		}
		select {
		case s.input <- input:
			return true
		default: // Only a handler that is busy costs a timer.
		}
		select {
		case s.input <- input:
			return true
		case <-s.ctx.Done():
		case <-time.After(time.Second):
		}
	}
	return false
}

// refuseStderr ends a connection that sends standard error to the server, where it would pile up unread.
func (s *Session) refuseStderr() {
	if n, _ := s.channel.Stderr().Read(make([]byte, 1)); n > 0 {
		s.conn.server.tally.note(flooded, "address", s.conn.address)
		s.Disconnect("This server reads standard input only.")
	}
}
