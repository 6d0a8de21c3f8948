package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// Config describes a server. Only ProxyFrom and Refuse may be left out.
type Config struct {
	Limits Limits
	// ProxyFrom lists the load balancers whose PROXY protocol headers are trusted.
	ProxyFrom []netip.Prefix
	Logger    *slog.Logger
	// Refuse may turn an address away before the handshake, by returning a reason. It must be quick.
	Refuse func(netip.Addr) (reason string)
	// Refusing is how many sockets may be open beyond MaxConnections, to tell their clients why they are refused.
	Refusing int
	// Admit is called once for each connection, at its first session, with a context that
	// ends with the connection. An error's text is shown to the client, and ends the connection.
	// A handler that comes with an error serves that session, to let it [Session.Linger].
	Admit func(context.Context, Client) (Handler, error)
}

// Server holds the connections of all transports to one set of limits.
type Server struct {
	config    Config
	admission *admission
	counters  *counters
	refusing  chan struct{} // holds a token for each refused client that is given time to read why

	// ctx ends at shutdown, and every connection with it.
	ctx     context.Context
	stop    context.CancelCauseFunc
	mu      sync.Mutex // orders running.Add before Shutdown's Wait
	running sync.WaitGroup
}

// NewServer returns a server that is ready to Serve.
func NewServer(config Config) *Server {
	s := &Server{config: config, admission: newAdmission(config.Limits), counters: newCounters(config.Logger)}
	s.refusing = make(chan struct{}, config.Refusing-1) // One socket is left for those who are given no time.
	s.ctx, s.stop = context.WithCancelCause(context.Background())
	return s
}

// Serve accepts connections for a transport until Shutdown, when it closes listener and returns nil.
func (s *Server) Serve(listener net.Listener, transport Transport) error {
	// Past this, clients wait in the kernel's queue, and take no descriptor from the store.
	sockets := semaphore.NewWeighted(int64(s.config.Limits.MaxConnections + s.config.Refusing))
	defer listener.Close()
	defer context.AfterFunc(s.ctx, func() { _ = listener.Close() })()
	for sockets.Acquire(s.ctx, 1) == nil {
		nc, err := listener.Accept()
		switch {
		case err == nil:
			go func() {
				defer sockets.Release(1)
				s.serve(nc, addressOf(nc.RemoteAddr()), transport, s.config.ProxyFrom)
			}()
		case s.ctx.Err() != nil:
			return nil
		case errors.Is(err, net.ErrClosed):
			return fmt.Errorf("accept connections: %w", err)
		default:
			// Most likely there are no file descriptors left, and will be when someone leaves.
			s.counters.note(acceptFailed, "error", err)
			time.Sleep(50 * time.Millisecond)
			sockets.Release(1)
		}
	}
	return nil
}

// ServeConn serves or refuses one connection from an address, and closes it.
// The address is the client's own, so nothing that it sends is taken for a PROXY header.
func (s *Server) ServeConn(nc net.Conn, address netip.Addr, transport Transport) {
	s.serve(nc, address, transport, nil)
}

func (s *Server) serve(nc net.Conn, address netip.Addr, transport Transport, balancers []netip.Prefix) {
	defer nc.Close()
	if !s.track() {
		return
	}
	defer s.running.Done()
	defer s.counters.catch(nil)
	if c := s.enter(nc, address, transport, balancers); c != nil {
		defer s.admission.leave(c.source)
		defer c.finish()
		transport.Serve(c)
	}
}

// enter applies the bans and the limits on connections, and returns nil if it refuses. It is apart from
// serve, whose frame lasts as long as the connection: a larger one would double that goroutine's stack.
func (s *Server) enter(socket net.Conn, address netip.Addr, transport Transport, balancers []netip.Prefix) *Conn {
	nc, client, err := s.readProxyHeader(socket, address, balancers)
	if err != nil {
		s.counters.note(badProxyHeader, "proxy", address, "error", err)
		return nil
	}
	if s.config.Refuse != nil {
		if reason := s.config.Refuse(client); reason != "" {
			s.refuse(nc, client, transport, banned, reason)
			return nil
		}
	}
	from, cause, reason := s.admission.enter(client, time.Now())
	if from == nil {
		s.refuse(nc, client, transport, cause, reason)
		return nil
	}
	return newConn(s, nc, socket, client, from)
}

// track adds a connection to those that Shutdown waits for, unless it has begun.
func (s *Server) track() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return false
	}
	s.running.Add(1)
	return true
}

// refuse tells a client why it may not connect, without paying for a handshake.
func (s *Server) refuse(nc net.Conn, address netip.Addr, transport Transport, cause event, reason string) {
	s.counters.note(cause, "address", address)
	_ = nc.SetDeadline(time.Now().Add(time.Second))
	if _, err := nc.Write(transport.Refusal(printable(reason), cause == banned)); err != nil {
		return
	}
	// Closing with the client's greeting unread would reset the connection, and the reason would be lost.
	select {
	case s.refusing <- struct{}{}:
		_, _ = io.CopyN(io.Discard, nc, 64<<10)
		<-s.refusing
	default:
	}
}

// Shutdown stops accepting, ends every session with reason, and waits until all have returned,
// or until ctx ends. Connections are closed after two seconds regardless, or five if they linger.
func (s *Server) Shutdown(ctx context.Context, reason string) error {
	s.mu.Lock()
	s.stop(&CloseError{ErrShutdown, reason})
	s.mu.Unlock()

	done := make(chan struct{})
	go func() {
		s.running.Wait()
		close(done)
	}()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("wait for sessions to end: %w", context.Cause(ctx))
	}
}
