package sdk

// Whatever the Go runtime sets up lazily would be set up again by every call,
// since each starts from the snapshot. warmUp gets it done before the snapshot.
func warmUp() {
	growStack(24)
	for size := 8; size <= 8192; size += max(8, size/16) {
		_, _ = allocate(size)
	}
}

//go:noinline
func allocate(size int) ([]byte, []*byte) { return make([]byte, size), make([]*byte, size/8) }

//go:noinline
func growStack(kibibytes int) byte {
	var frame [1024]byte
	if kibibytes > 0 {
		frame[kibibytes] = growStack(kibibytes - 1)
	}
	return frame[kibibytes]
}
