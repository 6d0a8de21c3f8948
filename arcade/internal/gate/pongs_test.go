package gate_test

import (
	"context"
	"io"
	"net"
	"net/netip"
	"strconv"
	"sync/atomic"
	"testing"

	"example.com/keycade/arcade/internal/gate"
	"example.com/keycade/arcade/internal/session"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/pingssh"
	"example.com/keycade/arcade/internal/testkit/sshtest"
)

// countedConn counts the server's writes.
type countedConn struct {
	net.Conn
	writes atomic.Int64
}

func (c *countedConn) Write(p []byte) (int, error) {
	c.writes.Add(1)
	return c.Conn.Write(p)
}

// pinger is a client whose server answers each key by saying whether it has seen pings.
func pinger(t *testing.T, typing bool) (client *pingssh.Client, server *countedConn, holdsKeys func() bool) {
	s := start(t, func(c *session.Config) {
		c.Admit = func(context.Context, session.Client) (session.Handler, error) {
			return func(_ context.Context, s *session.Session) int {
				s.SetTyping(typing)
				for key := make([]byte, 1); must.Err(s.Read(key)) == nil; {
					_, _ = io.WriteString(s, strconv.FormatBool(s.HoldsKeys())[:1])
				}
				return 0
			}, nil
		}
	})
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	conn := must.Get(net.Dial("tcp", listener.Addr().String()))
	server = &countedConn{Conn: must.Get(gate.Listener(listener).Accept())}
	go s.ServeConn(server, netip.MustParseAddr("127.0.0.1"), s.transport)
	output, out := io.Pipe()
	t.Cleanup(func() { _, _ = conn.Close(), output.Close() })
	client = must.Get(pingssh.Open(conn, sshtest.NewKey(t), "", nil, out))
	holdsKeys = func() bool {
		answer := make([]byte, 1)
		must.Get(client.Write([]byte("k")))
		must.Get(output.Read(answer))
		return string(answer) == "t"
	}
	wantEqual(t, holdsKeys(), false)
	return client, server, holdsKeys
}

func TestPongsRideWithTheNextRealWriteUnlessTextIsTyped(t *testing.T) {
	const pings = 200
	for _, typing := range []bool{false, true} {
		client, server, holdsKeys := pinger(t, typing)
		before := server.writes.Load()
		for range pings {
			must.Do(t, client.Ping())
		}
		wantEqual(t, holdsKeys(), true)
		wantEqual(t, client.Pongs(), pings)
		if writes := server.writes.Load() - before; (writes > pings) != typing || (!typing && writes > pings/4) {
			t.Errorf("typing %t: %d pings and a key took %d writes", typing, pings, writes)
		}
	}
}

func TestAHeldPongIsSentWithNoKeyToFollow(t *testing.T) {
	client, _, _ := pinger(t, false)
	for range 3 {
		must.Do(t, client.Ping())
	}
	must.Eventually(t, "all pongs", func() bool { return client.Pongs() == 3 })
}
