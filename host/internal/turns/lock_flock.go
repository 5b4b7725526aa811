//go:build unix && !aix && !solaris

package turns

import (
	"errors"
	"os"
	"syscall"
)

// lockedByAnother locks the file if it can. The lock ends when the file is closed, or the process dies.
func lockedByAnother(file *os.File) bool {
	return errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
