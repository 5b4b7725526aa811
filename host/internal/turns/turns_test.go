//go:build unix && !aix && !solaris

package turns

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestAnEntryIsMadeOnce(t *testing.T) {
	dir := t.TempDir()
	var made atomic.Int32
	var users sync.WaitGroup
	for range 5 {
		users.Go(func() {
			defer Take(t.Context(), filepath.Join(dir, "entry"))()
			if made.Load() == 0 {
				time.Sleep(2 * retry)
				made.Add(1)
			}
		})
	}
	users.Wait()
	if left, _ := os.ReadDir(dir); made.Load() != 1 || len(left) != 0 {
		t.Errorf("it was made %d times, and %v is left", made.Load(), left)
	}
}

func TestNobodyWaitsInVain(t *testing.T) {
	dir := t.TempDir()
	defer Take(t.Context(), filepath.Join(dir, "held"))()
	impatient, cancel := context.WithTimeout(t.Context(), retry)
	defer cancel()

	began := time.Now()
	Take(impatient, filepath.Join(dir, "held"))()
	Take(t.Context(), filepath.Join(dir, "another"))()
	Take(t.Context(), filepath.Join(dir, "no directory", "entry"))()
	if waited := time.Since(began); waited >= patience {
		t.Errorf("waited %v", waited)
	}
}
