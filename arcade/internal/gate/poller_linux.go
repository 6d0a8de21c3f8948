package gate

import (
	"errors"
	"io"
	"net"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// batchEvery is short beside the 20 ms for which such a client holds a key itself.
	batchEvery = time.Millisecond
	// batchEach is a batch's size for each of GOMAXPROCS. That many reads take about a quarter of a millisecond.
	batchEach = 15
	// A late batch makes up for this many at most.
	mostLate = 8
	// emptyCheck is how soon the poller finds that its last socket has gone.
	emptyCheck = 100 * time.Millisecond
)

// poller wakes the readers of clients that ping, in batches.
//
// The runtime's poller wakes threads for each packet, which costs several times more than handling
// it. This one pauses after each batch, and bounds its size. Sockets that do not fit wait in epoll's
// queue, in order, so a crowded server reads several pings at once and keeps time for the games.
type poller struct {
	mu      sync.Mutex
	epoll   int
	sockets map[int32]*polledSocket // nil while no goroutine runs
}

// add watches a duplicate of a socket that does not block.
func (p *poller) add(original int) (*polledSocket, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.sockets == nil {
		epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
		if err != nil {
			return nil, err
		}
		p.epoll, p.sockets = epoll, map[int32]*polledSocket{}
		go p.run(epoll)
	}
	fd, err := unix.FcntlInt(uintptr(original), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	const events = unix.EPOLLIN | unix.EPOLLOUT | unix.EPOLLRDHUP | unix.EPOLLET
	if err := unix.EpollCtl(p.epoll, unix.EPOLL_CTL_ADD, fd, &unix.EpollEvent{Events: events, Fd: int32(fd)}); err != nil {
		return nil, errors.Join(err, unix.Close(fd))
	}
	s := &polledSocket{poller: p, fd: fd, readable: make(signal, 1), writable: make(signal, 1)}
	p.sockets[int32(fd)] = s
	return s, nil
}

func (p *poller) remove(fd int) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.sockets, int32(fd))
	return errors.Join(unix.EpollCtl(p.epoll, unix.EPOLL_CTL_DEL, fd, nil), unix.Close(fd))
}

// run ends when no socket is left.
func (p *poller) run(epoll int) {
	defer unix.Close(epoll)
	batch := runtime.GOMAXPROCS(0) * batchEach
	events := make([]unix.EpollEvent, mostLate*batch)
	for size := batch; ; {
		n, _ := unix.EpollWait(epoll, events[:size], int(emptyCheck/time.Millisecond)) // Only a signal fails it.
		began := time.Now()
		if !p.wake(events[:max(n, 0)]) {
			return
		}
		time.Sleep(batchEvery)
		size = int(time.Duration(batch) * min(time.Since(began), mostLate*batchEvery) / batchEvery)
	}
}

func (p *poller) wake(events []unix.EpollEvent) (socketsLeft bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, event := range events {
		// If the descriptor has been reused meanwhile, the new socket only tries in vain.
		if s := p.sockets[event.Fd]; s != nil {
			if event.Events&(unix.EPOLLRDHUP|unix.EPOLLHUP|unix.EPOLLERR) != 0 {
				s.ending.Store(true)
			}
			if s.readable.raise(); s.writing.Load() {
				s.writable.raise()
			}
		}
	}
	if len(p.sockets) == 0 {
		p.sockets = nil
	}
	return p.sockets != nil
}

// signal has room for one wake-up, so none is lost between a failed try and the wait.
type signal chan struct{}

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// polledSocket has one reader and one writer at a time.
type polledSocket struct {
	poller             *poller
	readable, writable signal
	// drained spares the read that would find nothing.
	drained bool
	// ending is set by the last event, which may stand for both data and its end.
	ending atomic.Bool
	// writing spares the poller a look at writable, which is seldom in the processor's cache.
	writing atomic.Bool

	mu sync.RWMutex // keeps the descriptor from being closed, and reused, during a call
	fd int          // -1 once closed
}

func (s *polledSocket) read(p []byte) (int, error) {
	if s.drained && !s.ending.Load() {
		<-s.readable
	}
	n, err := s.try(unix.Read, p, s.readable)
	if s.drained = n < len(p); n == 0 && len(p) > 0 && err == nil {
		err = io.EOF
	}
	return n, err
}

func (s *polledSocket) write(p []byte) (written int, err error) {
	s.writing.Store(true)
	defer s.writing.Store(false)
	for n := 0; written < len(p) && err == nil; written += n {
		n, err = s.try(unix.Write, p[written:], s.writable)
	}
	return written, err
}

// try repeats a call, each time that the socket is ready, until it would not block.
func (s *polledSocket) try(call func(int, []byte) (int, error), p []byte, ready signal) (int, error) {
	for {
		n, err := 0, net.ErrClosed
		if s.mu.RLock(); s.fd >= 0 {
			n, err = call(s.fd, p)
		}
		if s.mu.RUnlock(); !errors.Is(err, unix.EAGAIN) {
			return max(n, 0), err
		}
		<-ready
	}
}

func (s *polledSocket) close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	fd := s.fd
	if fd < 0 {
		return net.ErrClosed
	}
	s.fd = -1
	s.ending.Store(true)
	s.readable.raise()
	s.writable.raise()
	return s.poller.remove(fd)
}
