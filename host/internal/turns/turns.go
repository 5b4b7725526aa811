// Package turns lets goroutines and processes that need the same cache entry wait for the one that is making it.
// A turn saves work and guards nothing: whoever cannot have one goes ahead without.
package turns

import (
	"context"
	"os"
	"time"
)

const (
	patience = 2 * time.Minute // with a process that has been suspended, say
	retry    = 20 * time.Millisecond
)

// Take waits until nobody else has the turn for the entry at path. The caller
// then looks for the entry again, makes it if it is still missing, and calls done.
func Take(ctx context.Context, path string) (done func()) {
	file, err := os.OpenFile(path+".turn", os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return func() {}
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for lockedByAnother(file) {
		select {
		case <-time.After(retry):
		case <-ctx.Done():
			return func() { _ = file.Close() }
		}
	}
	return func() {
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
}
