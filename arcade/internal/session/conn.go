package session

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"example.com/keycade/arcade/internal/text"
)

const (
	// goodbyeTime is how long handlers have to restore the terminal once the server ends a connection.
	goodbyeTime = 2 * time.Second
	// hangUpTime lets a client whose sessions have ended hang up first; otherwise it reports a broken connection.
	hangUpTime = 200 * time.Millisecond
	// maxRejecting bounds the rejections that a client has not yet read.
	maxRejecting = 256
)

// Conn is one connection, from before its handshake until its last handler has returned.
// Reading it is held to the input rate, and writing to the write timeout.
type Conn struct {
	net.Conn
	socket  net.Conn
	server  *Server
	limits  *Limits
	address netip.Addr
	source  *source
	input   *rate.Limiter
	budget  *budget

	ctx context.Context
	end context.CancelCauseFunc

	// idle is restarted by what a player does, and silence by a byte of any kind.
	handshake, idle, silence, writing timeout

	peer      Peer // set before signedIn
	signedIn  atomic.Bool
	dropped   atomic.Bool
	received  atomic.Int64
	rejecting atomic.Int32
	typists   atomic.Int32
	trip      roundTrip
	language  atomic.Pointer[text.Language]

	admitting sync.Once
	handler   Handler

	mu              sync.Mutex
	closing         *time.Timer
	open, lingering int // sessions
	finished        bool
	sessions        sync.WaitGroup
}

func newConn(s *Server, nc, socket net.Conn, address netip.Addr, from *source) *Conn {
	limits := &s.config.Limits
	c := &Conn{Conn: nc, socket: socket, server: s, limits: limits, address: address, source: from, input: newBucket(limits.InputRate), budget: newBudget(from.turns)}
	c.ctx, c.end = context.WithCancelCause(s.ctx)
	c.handshake = timeout{limit: limits.HandshakeTimeout, expire: func() { _ = c.Close() }}
	c.idle = timeout{limit: limits.IdleTimeout, expire: c.endIdle}
	c.silence = timeout{limit: limits.Keepalive, expire: c.checkAlive}
	c.writing = timeout{limit: limits.WriteTimeout, expire: c.drop}
	c.handshake.restart()
	context.AfterFunc(c.ctx, func() { c.windDown(0) })
	return c
}

// Read slows a flood below the transport, where one rule covers keys, resizes and every other kind of message.
func (c *Conn) Read(p []byte) (int, error) { return c.read(c.Conn, p) }

func (c *Conn) read(from net.Conn, p []byte) (int, error) {
	n, err := from.Read(p[:min(len(p), c.limits.InputRate)])
	c.silence.restart()
	c.received.Add(int64(n))
	if !c.input.AllowN(time.Now(), n) {
		_ = c.input.WaitN(c.ctx, n) // A connection that is ending need not be slowed.
	}
	return n, err
}

// Talkative tells whether the client has sent a quarter of MaxUnread in all, which few players ever do.
func (c *Conn) Talkative() bool { return c.received.Load() > int64(c.limits.MaxUnread/4) }

// Write closes the connection if it fails. One goroutine may write at a time.
func (c *Conn) Write(p []byte) (int, error) {
	n, err := c.write(c.Conn, p)
	if err != nil {
		_ = c.Close()
	}
	return n, err
}

func (c *Conn) write(to net.Conn, p []byte) (int, error) {
	c.writing.restart()
	defer c.writing.pause()
	return to.Write(p)
}

// Over returns nc held to this connection's limits, for a transport that outlives its sockets.
// A failure of nc, or closing it, ends nothing else.
func (c *Conn) Over(nc net.Conn) net.Conn { return carrier{nc, c} }

type carrier struct {
	net.Conn
	limited *Conn
}

func (c carrier) Read(p []byte) (int, error)  { return c.limited.read(c.Conn, p) }
func (c carrier) Write(p []byte) (int, error) { return c.limited.write(c.Conn, p) }

// Socket is the connection as it was accepted, for a transport to tune. It is held to no limits.
func (c *Conn) Socket() net.Conn { return c.socket }

// Context ends when the connection begins to, with a cause as for a [Handler].
func (c *Conn) Context() context.Context { return c.ctx }

// Typing tells whether any of the connection's sessions is taking a name or a code, and not playing.
func (c *Conn) Typing() bool { return c.typists.Load() > 0 }

// Close ends the connection and its sessions at once.
func (c *Conn) Close() error {
	c.end(ErrHangUp)
	return c.Conn.Close()
}

// drop cuts off a client that has stopped reading or answering.
func (c *Conn) drop() {
	// The session's timeout and the connection's may expire together.
	if c.ctx.Err() == nil && !c.dropped.Swap(true) {
		c.note(stalled)
	}
	c.end(ErrStalled)
	_ = c.Close()
}

func (c *Conn) note(e event) { c.server.counters.note(e, "address", c.address) }

// SignIn ends the handshake. It is called once, before Open.
func (c *Conn) SignIn(peer Peer) {
	c.peer = peer
	c.signedIn.Store(true)
	c.server.counters.signIns.Add(1)
	c.handshake.stop()
	c.idle.restart()
	c.silence.restart()
}

func (c *Conn) endIdle() {
	c.note(idled)
	reason := text.New("gate.idle-minutes", text.Arg("minutes", int(c.idle.limit/time.Minute)))
	if c.idle.limit <= time.Minute || c.idle.limit%time.Minute != 0 {
		reason = text.New("gate.idle-seconds", text.Arg("seconds", int((c.idle.limit+time.Second-1)/time.Second)))
	}
	c.dismiss(ErrIdle, reason)
}

func (c *Conn) checkAlive() {
	if c.signedIn.Load() {
		defer time.AfterFunc(2*c.limits.Keepalive, c.drop).Stop()
		_ = c.peer.Ping() // It fails only with the connection.
		c.silence.restart()
	}
}

// windDown times the closing of a connection whose context has ended. With no session open, that comes after wait.
func (c *Conn) windDown(wait time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.finished || c.ctx.Err() == nil:
		return
	case c.open > 0 && c.lingering > 0:
		wait = goodbyeTime + lingerTime
	case c.open > 0:
		wait = goodbyeTime
	}
	if c.closing != nil {
		c.closing.Stop()
	}
	c.closing = time.AfterFunc(wait, func() { _ = c.Close() })
}

// add changes one of the counts of sessions, and returns its new value.
func (c *Conn) add(count *int, n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	*count += n
	return *count
}

func (c *Conn) finish() {
	c.mu.Lock()
	c.finished = true
	if c.closing != nil {
		c.closing.Stop()
	}
	c.mu.Unlock()
	for _, t := range []*timeout{&c.handshake, &c.idle, &c.silence, &c.writing} {
		t.stop()
	}
	_ = c.Close()
	if !c.signedIn.Load() {
		c.note(handshakeFailed)
	}
	// The connection is counted until then, or hanging up would be a way around the limits.
	c.sessions.Wait()
}

// Open starts a session on the stream that accept returns, if the connection may have one more.
// An error's text is for the client. The caller must [Session.Close] the session.
func (c *Conn) Open(accept func() (Stream, error)) (*Session, error) {
	if err := c.reserve(); err != nil {
		return nil, err
	}
	s := &Session{conn: c, stall: timeout{limit: c.limits.WriteTimeout, expire: c.drop}}
	s.ctx, s.end = context.WithCancelCause(c.ctx)
	// Opening is work too, or sessions that close before their turn would never wait for one.
	s.Work()
	stream, err := accept()
	s.Rest()
	if err != nil {
		s.Close()
		return nil, err
	}
	s.stream = stream
	go s.pump()
	return s, nil
}

// rejection is an error that is a sentence for the client.
type rejection string

func (r rejection) Error() string { return string(r) }

func (c *Conn) reserve() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.finished || c.ctx.Err() != nil:
		return rejection("This connection is closing.")
	case c.open >= c.limits.MaxChannels:
		return rejection(fmt.Sprintf("Too many sessions on one connection: the limit is %d.", c.limits.MaxChannels))
	}
	c.open++
	c.sessions.Add(1)
	return nil
}

// Reject counts a request for a session that is refused, and calls answer to say so.
// A client that leaves too many answers unread is dropped.
func (c *Conn) Reject(answer func()) {
	c.note(channelRefused)
	defer c.rejecting.Add(-1)
	if c.rejecting.Add(1) > maxRejecting {
		c.drop()
	}
	answer()
}

// admit returns the connection's handler. If there is none, the connection has ended with the reason.
func (c *Conn) admit() Handler {
	c.admitting.Do(func() {
		counters := c.server.counters
		defer counters.catch(func() { c.dismiss(ErrDisconnected, apology) })
		client := Client{Address: c.address, Disconnect: func(reason string) { c.end(&CloseError{ErrDisconnected, reason}) }}
		client.Fingerprint, client.KeyType = c.peer.Key()
		var err error
		if c.handler, err = c.server.config.Admit(c.ctx, client); err != nil {
			counters.note(notAdmitted, "address", c.address, "key", client.Fingerprint)
			client.Disconnect(err.Error())
			return
		}
		counters.log.Debug("client admitted", "address", c.address, "key", client.Fingerprint)
	})
	return c.handler
}

// Flooded ends a connection for sending input that nothing reads.
func (c *Conn) Flooded(reason text.Message) {
	c.note(flooded)
	c.dismiss(ErrDisconnected, reason)
}

func (c *Conn) dismiss(kind error, reason text.Message) {
	c.end(&CloseError{kind, reason.In(c.language.Load())})
}
