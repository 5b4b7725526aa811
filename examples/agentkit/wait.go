package agentkit

import (
	"context"
	"time"
)

// Sleep waits for so long, unless the context ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Await asks ever more rarely until something holds, or asking fails.
func Await(ctx context.Context, holds func() (bool, error)) error {
	for began := time.Now(); ; {
		if done, err := holds(); done || err != nil {
			return err
		}
		if err := Sleep(ctx, min(100*time.Millisecond+time.Since(began)/10, 5*time.Second)); err != nil {
			return err
		}
	}
}
