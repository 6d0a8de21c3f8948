package gate

import (
	"sync"
	"sync/atomic"
	"time"
)

// Since 9.5, OpenSSH hides the timing of keys by sending a ping every 20 ms for seconds after
// each one. x/crypto answers every ping, and those writes would be most of what a player costs.
// The client does not wait for the answers, so they are held back until the next real write.
//
// Packets are encrypted by the time they get here. A pong is known as a small packet that
// nothing here asked to send, and that repeats the size of the one just before it.
const (
	largestPong = 128
	pongsApart  = 200 * time.Millisecond
	// longestHold bounds the delay of anything that only looks like a pong.
	longestHold = time.Second
	// surePongs is more than any client causes that does not hide its keys.
	surePongs = 10
)

type pongBuffer [2 << 10]byte

var pongBuffers = sync.Pool{New: func() any { return new(pongBuffer) }}

// pongs is the state of a connection's writes.
type pongs struct {
	// started is set from the first session on, since a handshake's answers repeat too.
	started atomic.Bool
	// sending counts the calls under way whose packets must not wait.
	sending atomic.Int32

	mu       sync.Mutex
	held     []byte // in a pongBuffer, or nil
	timer    *time.Timer
	seen     int
	lastSize int
	lastAt   time.Time
	// rekeyedAt is the time of the last large packet that nothing here asked to send.
	// x/crypto queues real packets during a key exchange, and sends them when it ends.
	rekeyedAt time.Time
}

func (p *pongs) begin() { p.sending.Add(1) }
func (p *pongs) end()   { p.sending.Add(-1) }

func (p *pongs) isPong(packet []byte) bool {
	if !p.started.Load() || p.sending.Load() > 0 {
		return false
	}
	now := time.Now()
	repeats := len(packet) == p.lastSize && now.Sub(p.lastAt) < pongsApart
	p.lastSize, p.lastAt = len(packet), now
	if len(packet) > largestPong {
		p.rekeyedAt = now
	}
	return repeats && now.Sub(p.rekeyedAt) > longestHold
}

// Write holds a pong back. That shows an onlooker which keys were real, so it stops while text is typed.
func (c *conn) Write(packet []byte) (int, error) {
	p := &c.pongs
	p.mu.Lock()
	defer p.mu.Unlock()
	pong := p.isPong(packet)
	if pong && p.seen < surePongs {
		if p.seen++; p.seen == surePongs {
			c.NoteHeldKeys()
			batchReads(c.Socket())
		}
	}
	hold := pong && !c.Typing()
	if hold && p.held == nil {
		buffer, _ := pongBuffers.Get().(*pongBuffer)
		if p.held = buffer[:0]; p.timer == nil {
			p.timer = time.AfterFunc(longestHold, c.sendLate)
		} else {
			p.timer.Reset(longestHold)
		}
	}
	if len(packet) > cap(p.held)-len(p.held) {
		if err := c.sendHeld(); err != nil {
			return 0, err
		}
		return c.Conn.Write(packet)
	}
	if p.held = append(p.held, packet...); hold {
		return len(packet), nil
	}
	return len(packet), c.sendHeld()
}

func (c *conn) sendLate() {
	c.pongs.mu.Lock()
	defer c.pongs.mu.Unlock()
	_ = c.sendHeld() // A failure closes the connection.
}

func (c *conn) sendHeld() error {
	held := c.pongs.held
	if held == nil {
		return nil
	}
	c.pongs.held = nil
	defer pongBuffers.Put((*pongBuffer)(held[:cap(held)]))
	_, err := c.Conn.Write(held)
	return err
}
