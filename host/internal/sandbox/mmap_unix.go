//go:build unix

package sandbox

import "golang.org/x/sys/unix"

// mapMemory gives zeroed memory that costs nothing until it is touched, and that
// the garbage collector does not count.
func mapMemory(size int) ([]byte, error) {
	return unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
}

func unmapMemory(mapping []byte) error { return unix.Munmap(mapping) }
