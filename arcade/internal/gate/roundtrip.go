package gate

import (
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

const (
	roundTripLasts = time.Minute
	// A round trip is the least of a few tries, so that one delay, the server's too, is not blamed on the link.
	roundTripTries = 3
	// shortRoundTrip bothers nobody, and is not worth another try.
	shortRoundTrip = 30 * time.Millisecond
)

// roundTrip is the time to the client and back. It is asked of the SSH client, since
// the kernel's own figure ends at a load balancer.
type roundTrip struct {
	took      atomic.Int64
	measuring atomic.Bool
	measured  moment
}

// roundTrip returns the last figure, or 0, and has it measured anew if it is old.
func (c *conn) roundTrip() time.Duration {
	took := c.trip.took.Load()
	if (took == 0 || c.trip.measured.age() > roundTripLasts) && c.trip.measuring.CompareAndSwap(false, true) {
		go c.measureRoundTrip()
	}
	return time.Duration(took)
}

func (c *conn) measureRoundTrip() {
	least := time.Hour
	for try := 0; try < roundTripTries && least > shortRoundTrip; try++ {
		began := time.Now()
		if c.ping() != nil {
			return
		}
		least = min(least, time.Since(began))
	}
	c.trip.measured.mark()
	c.trip.took.Store(max(int64(least), 1))
	c.trip.measuring.Store(false)
}

// ping waits for any answer: clients say that they do not know the request.
func (c *conn) ping() error {
	peer, ready := c.sshCtx.Value(ssh.ContextKeyConn).(*gossh.ServerConn)
	if !ready {
		return nil
	}
	_, _, err := peer.SendRequest("keepalive@openssh.com", true, nil)
	return err
}
