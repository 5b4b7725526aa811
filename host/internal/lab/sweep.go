package lab

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// maxParallelRuns bounds a sweep's memory, since each run has a store of its own.
const maxParallelRuns = 4

// Run is [Lab.Replay] or [Lab.Rescore].
type Run func(Lab, context.Context, io.Reader, Variant) (*Result, error)

// RunAll runs the export in a file under each variant.
func (l Lab) RunAll(ctx context.Context, path string, run Run, variants []Variant) ([]*Result, error) {
	results := make([]*Result, len(variants))
	running, ctx := errgroup.WithContext(ctx)
	running.SetLimit(min(runtime.GOMAXPROCS(0), maxParallelRuns))
	var done atomic.Uint64
	each := Lab{Runtime: l.Runtime}
	if l.Progress != nil {
		each.Progress = func(_, total uint64) { l.Progress(done.Add(1), total*uint64(len(variants))) }
	}
	for i, variant := range variants {
		running.Go(func() error {
			file, err := Open(path)
			if err != nil {
				return err
			}
			defer file.Close()
			if results[i], err = run(each, ctx, file, variant); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			return nil
		})
	}
	return results, running.Wait()
}
