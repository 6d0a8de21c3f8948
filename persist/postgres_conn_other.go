//go:build !unix

package persist

import (
	"net"
	"time"
)

// mayBeClosed goes by the time that a socket has been idle, where it cannot be peeked at.
func mayBeClosed(_ net.Conn, idle time.Duration) bool { return idle > time.Second }
