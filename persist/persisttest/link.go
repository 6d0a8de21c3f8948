package persisttest

import (
	"net"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// Link is a proxy on loopback that puts PostgreSQL at a distance.
type Link struct {
	// URL reaches the database through the link.
	URL string

	delay time.Duration
	trips atomic.Int64
	lose  atomic.Bool

	listener net.Listener
	serving  sync.WaitGroup
}

// NewLink is [OpenLink] for the length of a test.
func NewLink(t testing.TB, database string, delay time.Duration) *Link {
	t.Helper()
	l, err := OpenLink(database, delay)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	return l
}

// OpenLink returns a link to the database at a URL, which waits for delay in each direction.
func OpenLink(database string, delay time.Duration) (*Link, error) {
	config, err := pgconn.ParseConfig(database)
	if err != nil {
		return nil, err
	}
	address, err := url.Parse(database)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	near, _ := listener.Addr().(*net.TCPAddr)
	query := address.Query()
	query.Set("host", near.IP.String())
	query.Set("port", strconv.Itoa(near.Port))
	address.RawQuery = query.Encode()

	l := &Link{URL: address.String(), delay: delay, listener: listener}
	l.serving.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			l.serving.Go(func() { l.serve(client, config) })
		}
	})
	return l, nil
}

// Close takes no more connections, and waits for those that are open to end.
func (l *Link) Close() {
	_ = l.listener.Close()
	l.serving.Wait()
}

// RoundTrips counts the times that a client has spoken and then heard an answer.
func (l *Link) RoundTrips() int { return int(l.trips.Load()) }

// LoseAnswer cuts the connection on which the database next answers, before the answer gets through.
func (l *Link) LoseAnswer() { l.lose.Store(true) }

func (l *Link) serve(client net.Conn, config *pgconn.Config) {
	defer client.Close()
	server, err := net.Dial(pgconn.NetworkAddress(config.Host, config.Port)) //nolint:noctx // It ends with its client.
	if err != nil {
		return
	}
	var (
		asked  atomic.Bool
		asking sync.WaitGroup
	)
	asking.Go(func() {
		l.carry(client, server, func() bool { asked.Store(true); return true })
	})
	l.carry(server, client, func() bool {
		if asked.Swap(false) {
			l.trips.Add(1)
		}
		return !l.lose.Swap(false)
	})
	asking.Wait()
}

// carry delays each read by itself, as a wire does, for as long as passes agrees. Then it hangs up.
func (l *Link) carry(from, to net.Conn, passes func() bool) {
	type packet struct {
		data []byte
		due  time.Time
	}
	wire := make(chan packet, 256)
	go func() {
		defer close(wire)
		for buffer := make([]byte, 64<<10); ; {
			n, err := from.Read(buffer)
			if err != nil || !passes() {
				return
			}
			wire <- packet{append([]byte(nil), buffer[:n]...), time.Now().Add(l.delay)}
		}
	}()
	for p := range wire {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data)
	}
	_ = to.Close()
}
