package gate

import (
	"errors"
	"net"
	"sync"
	"sync/atomic"

	"golang.org/x/sys/unix"
)

// Listener returns a listener whose connections are tuned for OpenSSH.
func Listener(listener net.Listener) net.Listener { return tcpListener{listener, new(poller)} }

type tcpListener struct {
	net.Listener
	poller *poller
}

func (l tcpListener) Accept() (net.Conn, error) {
	nc, err := l.Listener.Accept()
	if tcp, ok := nc.(*net.TCPConn); ok {
		return &tcpConn{Conn: tcp, tcp: tcp, poller: l.poller}, nil
	}
	return nc, err
}

// tcpConn is an ordinary connection until [batchReads] moves its socket to the poller.
type tcpConn struct {
	net.Conn
	tcp    *net.TCPConn
	poller *poller
	reads  int

	moving sync.Mutex // orders the move against Close
	moved  atomic.Pointer[polledSocket]
}

// batchReads moves a connection to its listener's poller, where deadlines no longer apply.
// No write may be under way. If the move fails, as for lack of descriptors, the connection stays as it is.
func batchReads(nc net.Conn) {
	c, ok := nc.(*tcpConn)
	if !ok {
		return
	}
	c.moving.Lock()
	defer c.moving.Unlock()
	c.control(func(fd int) {
		if socket, err := c.poller.add(fd); err == nil {
			c.moved.Store(socket)
		}
	})
	if c.moved.Load() != nil {
		// Only closing its descriptor takes a socket from the runtime's poller.
		_ = c.tcp.Close()
	}
}

// control does nothing once the connection is closed.
func (c *tcpConn) control(do func(fd int)) {
	if raw, err := c.tcp.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { do(int(fd)) })
	}
}

func (c *tcpConn) Read(p []byte) (int, error) {
	if socket := c.moved.Load(); socket != nil {
		return socket.read(p)
	}
	c.quickAck()
	n, err := c.tcp.Read(p)
	if errors.Is(err, net.ErrClosed) && c.moved.Load() != nil {
		return c.Read(p)
	}
	return n, err
}

// quickAck acknowledges at once during the handshake. OpenSSH twice sends a packet that gets no
// answer, and holds the next until that is acknowledged, which Linux otherwise puts off for 40 ms.
// The kernel clears the option by itself, so it is set before each read. Failing to costs only time.
func (c *tcpConn) quickAck() {
	// This covers a handshake and the start of a session, with many keys tried.
	const quickReads = 32
	if c.reads < quickReads {
		c.reads++
		c.control(func(fd int) { _ = unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_QUICKACK, 1) })
	}
}

func (c *tcpConn) Write(p []byte) (int, error) {
	if socket := c.moved.Load(); socket != nil {
		return socket.write(p)
	}
	return c.tcp.Write(p)
}

func (c *tcpConn) Close() error {
	c.moving.Lock()
	defer c.moving.Unlock()
	if socket := c.moved.Load(); socket != nil {
		return socket.close()
	}
	return c.tcp.Close()
}
