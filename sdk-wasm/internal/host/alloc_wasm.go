package host

// arena is handed out and never given back, since every call starts again from the snapshot.
var arena = make([]byte, 64<<10)

// Alloc returns n zero bytes, at a fraction of the price of make while the arena lasts.
func Alloc(n int) []byte {
	if n > len(arena) {
		return make([]byte, n)
	}
	taken := arena[:n:n]
	arena = arena[n:]
	return taken
}
