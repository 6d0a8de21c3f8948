//go:build !linux

package gate

import "net"

// Listener returns the listener as it is, since only Linux has TCP_QUICKACK and epoll.
func Listener(listener net.Listener) net.Listener { return listener }

func batchReads(net.Conn) {}
