package gate

import (
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"net"
	"net/netip"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"example.com/keycade/arcade/internal/addresses"
)

const (
	version = "Keycade"
	// A refused client is given a moment to read why, but only so many at once.
	refusalLinger = time.Second
)

type refusal struct {
	event  event
	reason string
}

// door counts connections, and decides before any cryptography whether one more may come in.
type door struct {
	limits    Limits
	lingering chan struct{}

	mu       sync.Mutex
	open     int
	arrivals *rate.Limiter
	sources  map[netip.Prefix]*source
	sweptAt  time.Time
}

type source struct {
	open     int
	arrivals *rate.Limiter
	turns    chan struct{}
}

func newDoor(limits Limits, refusing int) *door {
	return &door{
		limits:    limits,
		lingering: make(chan struct{}, refusing-1), // One is left for those who get no moment.
		arrivals:  newBucket(limits.ConnectRate),
		sources:   map[netip.Prefix]*source{},
	}
}

func newBucket(perSecond int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(perSecond), perSecond*burstSeconds)
}

func (d *door) enter(address netip.Addr, now time.Time) (no refusal, ok bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.sweep(now)
	from := d.sources[addresses.Network(address)]
	if from == nil {
		from = &source{arrivals: newBucket(d.limits.AddressConnectRate), turns: make(chan struct{}, d.limits.AddressTurns)}
	}
	// The shared rate comes last, so that an address over its own limits takes nothing from it.
	switch {
	case from.open >= d.limits.MaxAddressConnections:
		return refusal{addressFull, fmt.Sprintf("Too many connections from your address: the limit is %d. Close one and try again.", d.limits.MaxAddressConnections)}, false
	case d.open >= d.limits.MaxConnections:
		return refusal{serverFull, "The arcade is full. Try again in a few minutes."}, false
	case !from.arrivals.AllowN(now, 1):
		return refusal{addressTooFast, "Your address is connecting too often. Try again in a few seconds."}, false
	case !d.arrivals.AllowN(now, 1):
		return refusal{serverTooBusy, "Too many people are arriving at once. Try again in a few seconds."}, false
	}
	d.sources[addresses.Network(address)] = from
	from.open++
	d.open++
	return refusal{}, true
}

// turnsOf returns the turns of an address that has entered.
func (d *door) turnsOf(address netip.Addr) chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.sources[addresses.Network(address)].turns
}

func (d *door) leave(address netip.Addr) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.sources[addresses.Network(address)].open--
	d.open--
}

// sweep forgets the addresses that are no different from one never seen.
func (d *door) sweep(now time.Time) {
	if now.Sub(d.sweptAt) < burstSeconds*time.Second {
		return
	}
	d.sweptAt = now
	maps.DeleteFunc(d.sources, func(_ netip.Prefix, s *source) bool {
		return s.open == 0 && s.arrivals.TokensAt(now) >= float64(s.arrivals.Burst())
	})
}

// turnAway tells a client why it may not come in, without paying for a key exchange.
func (s *Server) turnAway(nc net.Conn, address netip.Addr, no refusal) {
	s.tally.note(no.event, "address", address)
	_ = nc.SetDeadline(time.Now().Add(refusalLinger))
	if _, err := nc.Write(disconnectGreeting(no)); err != nil {
		return
	}
	// Closing with the client's greeting unread would reset the connection, and the reason with it.
	select {
	case s.door.lingering <- struct{}{}:
		_, _ = io.CopyN(io.Discard, nc, 64<<10)
		<-s.door.lingering
	default:
	}
}

// disconnectGreeting returns a version line and an unencrypted SSH_MSG_DISCONNECT (RFC 4253, 6 and 11.1).
func disconnectGreeting(no refusal) []byte {
	const hostNotAllowed, tooManyConnections = 1, 12
	message := struct {
		Code             uint32 `sshtype:"1"`
		Reason, Language string
	}{Code: tooManyConnections, Reason: printable(no.reason)}
	if no.event == banned {
		message.Code = hostNotAllowed
	}
	payload := gossh.Marshal(message)
	padding := 4 + (8-(4+1+len(payload)+4)%8)%8

	out := []byte("SSH-2.0-" + version + "\r\n")
	out = binary.BigEndian.AppendUint32(out, uint32(1+len(payload)+padding))
	out = append(append(out, byte(padding)), payload...)
	return append(out, make([]byte, padding)...)
}
