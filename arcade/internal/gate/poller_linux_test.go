package gate

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"example.com/keycade/arcade/internal/testkit/must"
)

// sockets returns what connects a client to one listener. Its poller must have ended by the end of the test.
func sockets(t *testing.T) func() (client *net.TCPConn, server net.Conn) {
	before := goleak.IgnoreCurrent()
	listener := Listener(must.Get(net.Listen("tcp", "127.0.0.1:0")))
	t.Cleanup(func() {
		must.Do(t, listener.Close())
		must.Eventually(t, "the poller has ended", func() bool { return goleak.Find(before) == nil })
	})
	return func() (*net.TCPConn, net.Conn) {
		client, server := must.Get(net.Dial("tcp", listener.Addr().String())), must.Get(listener.Accept())
		t.Cleanup(func() { _, _ = client.Close(), server.Close() })
		return client.(*net.TCPConn), server
	}
}

func move(t *testing.T, server net.Conn) {
	t.Helper()
	if batchReads(server); server.(*tcpConn).moved.Load() == nil {
		t.Error("the socket was not moved")
	}
}

func noise(size int) []byte {
	data := make([]byte, size)
	must.Get(rand.NewChaCha8([32]byte{byte(size)}).Read(data))
	return data
}

func TestNoInputIsLostAsSocketsMoveOrEnd(t *testing.T) {
	connect := sockets(t)
	var clients sync.WaitGroup
	// This is more than a batch on a small machine.
	for i := range 200 {
		client, server := connect()
		sent := noise(2000 + i)
		clients.Go(func() {
			heard := make(chan []byte)
			go func() { heard <- must.Get(io.ReadAll(server)) }()
			for piece := range 20 {
				if piece == i%20 {
					move(t, server)
				}
				must.Get(client.Write(sent[piece*len(sent)/20 : (piece+1)*len(sent)/20]))
			}
			if must.Do(t, client.CloseWrite()); !bytes.Equal(<-heard, sent) {
				t.Errorf("client %d was misread", i)
			}
		})
	}
	clients.Wait()
}

func TestAMovedSocketWritesMoreThanItsBuffersHold(t *testing.T) {
	client, server := sockets(t)()
	must.Do(t, server.(*tcpConn).tcp.SetWriteBuffer(64<<10))
	move(t, server)
	sent := noise(4 << 20)
	go func() {
		must.Get(server.Write(sent))
		must.Do(t, server.Close())
	}()
	if !bytes.Equal(must.Get(io.ReadAll(client)), sent) {
		t.Error("the client heard something else")
	}
}

func TestAMovedSocketsReaderAndWriterEndWithEitherSide(t *testing.T) {
	connect := sockets(t)
	for _, byServer := range []bool{true, false} {
		client, server := connect()
		move(t, server)
		ended := make(chan error)
		go func() { ended <- must.Err(server.Read(make([]byte, 1))) }()
		go func() { ended <- must.Err(server.Write(make([]byte, 32<<20))) }()
		must.Get(client.Read(make([]byte, 1)))
		if byServer {
			must.Do(t, server.Close())
		} else {
			must.Do(t, client.Close())
		}
		for range 2 {
			if err := <-ended; err == nil || errors.Is(err, net.ErrClosed) != byServer {
				t.Errorf("closed by the server %t: %v", byServer, err)
			}
		}
	}
}

func TestAClosedSocketIsNotMoved(t *testing.T) {
	client, server := sockets(t)()
	must.Do(t, server.Close())
	batchReads(server)
	must.Equal(t, "what the client reads", string(must.Get(io.ReadAll(client))), "")
}
