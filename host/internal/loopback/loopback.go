// Package loopback tells this machine from all others.
package loopback

import "net/netip"

// Is goes by the host's name or address as written. It asks no DNS, whose answer may change.
func Is(host string) bool {
	address, _ := netip.ParseAddr(host)
	return address.IsLoopback() || host == "localhost"
}
