package gate

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"example.com/keycade/arcade/internal/text"
)

const (
	// goodbyeTime is how long handlers have to restore the terminal once the server ends a connection.
	goodbyeTime = 2 * time.Second
	// lingerTime lets a client that has had its goodbye hang up first; otherwise it reports a broken connection.
	lingerTime = 200 * time.Millisecond
	// maxRefusing bounds the refusals of channels that a client has not yet read.
	maxRefusing = 256
)

// conn is one connection, from before its handshake until its last handler has returned.
type conn struct {
	net.Conn
	server  *Server
	limits  *Limits
	address netip.Addr
	early   []byte // read along with a PROXY header
	input   *rate.Limiter
	meter   *meter
	sshCtx  ssh.Context

	ctx context.Context
	end context.CancelCauseFunc

	// talkative ends once the client has sent more than most players ever do. Until then,
	// what it may have sent to standard error is not worth a goroutine to find.
	talkative     context.Context
	markTalkative context.CancelFunc

	heard, active moment // the last byte of any kind, and the last that a player caused
	deadlineSet   moment // for writing
	received      atomic.Int64
	signedIn      atomic.Bool
	trip          roundTrip
	language      atomic.Pointer[text.Language]

	admitting sync.Once
	handler   Handler

	mu                 sync.Mutex
	deadline, probe    *time.Timer // for the handshake, then for idleness; for keepalive
	closing            *time.Timer
	channels, refusing int
	held               int // by sessions that show their last words
	finished           bool
	sessions           sync.WaitGroup
}

// moment is a time that goroutines share, on the clock that never jumps.
type moment struct{ sinceStart atomic.Int64 }

var processStart = time.Now()

func (m *moment) mark()       { m.sinceStart.Store(int64(time.Since(processStart))) }
func (m *moment) never() bool { return m.sinceStart.Load() == 0 }
func (m *moment) age() time.Duration {
	return time.Since(processStart) - time.Duration(m.sinceStart.Load())
}

type connKey struct{}

func connOf(ctx ssh.Context) *conn { return ctx.Value(connKey{}).(*conn) }

func newConn(s *Server, nc net.Conn, address netip.Addr, early []byte) *conn {
	c := &conn{Conn: nc, server: s, limits: &s.config.Limits, address: address, early: early}
	c.input = newBucket(c.limits.InputRate)
	c.meter = newMeter(s.door.turnsOf(address))
	c.ctx, c.end = context.WithCancelCause(s.ctx)
	c.talkative, c.markTalkative = context.WithCancel(context.Background())
	c.schedule(&c.deadline, c.limits.HandshakeTimeout, func() { _ = c.Close() })
	context.AfterFunc(c.ctx, c.windDown)
	return c
}

func (c *conn) attach(ctx ssh.Context) {
	c.sshCtx = ctx
	ctx.SetValue(connKey{}, c)
}

// Read slows a flood here, below SSH, where one rule covers keys, resizes and every other kind of packet.
func (c *conn) Read(p []byte) (int, error) {
	if len(c.early) > 0 {
		n := copy(p, c.early)
		c.early = c.early[n:]
		return n, nil
	}
	n, err := c.Conn.Read(p[:min(len(p), c.limits.InputRate)])
	c.heard.mark()
	if c.received.Add(int64(n)) > int64(c.limits.MaxUnread/4) {
		c.markTalkative()
	}
	if !c.input.AllowN(time.Now(), n) {
		_ = c.input.WaitN(c.ctx, n) // A connection that is ending need not be slowed.
	}
	return n, err
}

func (c *conn) Write(p []byte) (int, error) {
	// Moving the deadline at every key is costly, so it is set a little late, and less often.
	if slack := c.limits.WriteTimeout / 4; c.deadlineSet.never() || c.deadlineSet.age() > slack {
		c.deadlineSet.mark()
		_ = c.SetWriteDeadline(time.Now().Add(c.limits.WriteTimeout + slack))
	}
	n, err := c.Conn.Write(p)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		c.drop()
	} else if err != nil {
		_ = c.Close()
	}
	return n, err
}

func (c *conn) Close() error {
	c.end(ErrHangUp)
	return c.Conn.Close()
}

// drop cuts off a client that would not hear a goodbye.
func (c *conn) drop() {
	if c.ctx.Err() == nil {
		c.server.tally.note(stalled, "address", c.address)
	}
	c.end(ErrStalled)
	_ = c.Close()
}

// schedule sets one of the connection's timers, in place of what it was set to.
func (c *conn) schedule(timer **time.Timer, wait time.Duration, f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.scheduleLocked(timer, wait, f)
}

func (c *conn) scheduleLocked(timer **time.Timer, wait time.Duration, f func()) {
	if *timer != nil {
		(*timer).Stop()
	}
	if !c.finished {
		*timer = time.AfterFunc(wait, f)
	}
}

func (c *conn) signIn() {
	c.signedIn.Store(true)
	c.server.tally.signIns.Add(1)
	c.active.mark()
	c.schedule(&c.deadline, c.limits.IdleTimeout, c.checkIdle)
	c.schedule(&c.probe, c.limits.Keepalive, c.checkAlive)
}

func (c *conn) checkIdle() {
	if left := c.limits.IdleTimeout - c.active.age(); left > 0 {
		c.schedule(&c.deadline, left, c.checkIdle)
		return
	}
	c.server.tally.note(idled, "address", c.address)
	c.dismiss(ErrIdle, idleFor(c.limits.IdleTimeout))
}

func (c *conn) checkAlive() {
	if c.heard.age() >= c.limits.Keepalive {
		c.schedule(&c.probe, 2*c.limits.Keepalive, c.drop)
		if c.ping() != nil {
			return
		}
	}
	c.schedule(&c.probe, max(c.limits.Keepalive-c.heard.age(), c.limits.Keepalive/10), c.checkAlive)
}

// windDown closes a connection whose context has ended, once its sessions have had time to say goodbye.
func (c *conn) windDown() {
	c.mu.Lock()
	defer c.mu.Unlock()
	wait := goodbyeTime
	if c.channels == 0 {
		wait = 0
	} else if c.held > 0 {
		wait += lastWordsTime
	}
	c.scheduleLocked(&c.closing, wait, func() { _ = c.Close() })
}

// holdOpen counts the sessions that keep a connection from being wound down.
func (c *conn) holdOpen(more int) {
	c.mu.Lock()
	c.held += more
	open := c.channels > 0
	c.mu.Unlock()
	if open && c.ctx.Err() != nil {
		c.windDown()
	}
}

func (c *conn) finish() {
	c.mu.Lock()
	c.finished = true
	for _, timer := range []*time.Timer{c.deadline, c.probe, c.closing} {
		if timer != nil {
			timer.Stop()
		}
	}
	c.mu.Unlock()
	_ = c.Close()
	if !c.signedIn.Load() {
		c.server.tally.note(handshakeFailed, "address", c.address)
	}
	// The connection keeps its place until then, or hanging up would be a way around the limits.
	c.sessions.Wait()
}

func (c *conn) serveChannel(request gossh.NewChannel) {
	if request.ChannelType() != "session" {
		c.refuseChannel(request, gossh.Prohibited, "This server forwards nothing.")
		return
	}
	if reason := c.openChannel(); reason != "" {
		c.refuseChannel(request, gossh.ResourceShortage, reason)
		return
	}
	defer c.closeChannel()
	// Opening is work too, or sessions that close before their turn would never wait for one.
	var opening shift
	c.meter.begin(c.ctx, &opening)
	channel, requests, err := request.Accept()
	c.meter.end(&opening, 0)
	if err == nil {
		newSession(c, channel).serve(requests)
	}
}

func (c *conn) openChannel() (reason string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.finished || c.ctx.Err() != nil:
		return "This connection is closing."
	case c.channels >= c.limits.MaxChannels:
		return fmt.Sprintf("Too many sessions on one connection: the limit is %d.", c.limits.MaxChannels)
	}
	c.channels++
	c.sessions.Add(1)
	return ""
}

func (c *conn) closeChannel() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.channels--; c.channels == 0 && c.ctx.Err() != nil {
		c.scheduleLocked(&c.closing, lingerTime, func() { _ = c.Close() })
	}
	c.sessions.Done()
}

func (c *conn) refuseChannel(request gossh.NewChannel, code gossh.RejectionReason, reason string) {
	c.server.tally.note(channelRefused, "address", c.address)
	if c.addRefusing(1) > maxRefusing {
		c.drop()
	}
	_ = request.Reject(code, reason)
	c.addRefusing(-1)
}

func (c *conn) addRefusing(n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.refusing += n
	return c.refusing
}

// admit returns the connection's handler. If there is none, the connection has ended with the reason.
func (c *conn) admit() Handler {
	c.admitting.Do(func() {
		defer c.server.tally.catch(func() { c.dismiss(ErrDisconnected, apology) })
		client := Client{Address: c.address, Disconnect: c.disconnect}
		if key := provedKey(c.sshCtx); key != nil {
			client.Fingerprint, client.KeyType = gossh.FingerprintSHA256(key), key.Type()
		}
		handler, err := c.server.config.Admit(c.ctx, client)
		if err != nil {
			c.server.tally.note(notAdmitted, "address", c.address, "key", client.Fingerprint)
			c.disconnect(err.Error())
			c.handler = handler
			return
		}
		c.server.tally.log.Debug("client admitted", "address", c.address, "key", client.Fingerprint)
		c.handler = handler
	})
	return c.handler
}

func (c *conn) disconnect(reason string) { c.end(&Farewell{ErrDisconnected, reason}) }

func (c *conn) dismiss(kind error, reason text.Message) {
	c.end(&Farewell{kind, reason.In(c.language.Load())})
}
