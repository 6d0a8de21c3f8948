// Package addresses says which clients count as one, for limits and bans alike.
package addresses

import "net/netip"

// Network returns what counts as one address: itself for IPv4, and for IPv6 its /64, which one household has to itself.
func Network(address netip.Addr) netip.Prefix {
	address = address.Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}
