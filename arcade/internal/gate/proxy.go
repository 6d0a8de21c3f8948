package gate

import (
	"bufio"
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
)

// proxyHeaderTimeout is short because a load balancer writes its header as soon as it has connected.
const proxyHeaderTimeout = 5 * time.Second

// clientAddress returns where a connection comes from, and any bytes read past a PROXY header to learn it.
func (s *Server) clientAddress(nc net.Conn) (address netip.Addr, early []byte, err error) {
	address = addressOf(nc.RemoteAddr())
	if !slices.ContainsFunc(s.config.ProxyFrom, func(p netip.Prefix) bool { return p.Contains(address) }) {
		return address, nil, nil
	}
	defer context.AfterFunc(s.ctx, func() { _ = nc.Close() })()
	_ = nc.SetReadDeadline(time.Now().Add(min(proxyHeaderTimeout, s.config.Limits.HandshakeTimeout)))
	reader := bufio.NewReader(nc)
	header, err := proxyproto.Read(reader)
	switch {
	case errors.Is(err, proxyproto.ErrNoProxyProtocol):
		// A health check, or the operator on the balancer's own machine.
	case err != nil:
		return address, nil, err
	case header.Command.IsProxy() && addressOf(header.SourceAddr).IsValid():
		address = addressOf(header.SourceAddr)
	}
	early, _ = reader.Peek(reader.Buffered())
	return address, slices.Clone(early), nc.SetReadDeadline(time.Time{})
}

func addressOf(addr net.Addr) netip.Addr {
	tcp, _ := addr.(*net.TCPAddr)
	return tcp.AddrPort().Addr().Unmap().WithZone("")
}
