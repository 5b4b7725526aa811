//go:build !unix

package sandbox

// Without mmap, guest memory is on the Go heap and the collector frees it.

func mapMemory(size int) ([]byte, error) { return make([]byte, size), nil }

func unmapMemory([]byte) error { return nil }
