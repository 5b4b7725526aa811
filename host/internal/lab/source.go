package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/host/internal/store"
)

// Lab runs histories.
type Lab struct {
	Runtime  *sandbox.Runtime
	Progress func(done, total uint64) // may be nil
}

// source is an export being read, with a scratch database for its bundles and whatever is made of it.
type source struct {
	*export.Reader
	Lab
	db *store.DB
}

var errPartial = errors.New("the export holds only the end of a history")

func (l Lab) open(from io.Reader) (*source, error) {
	reader, err := export.NewReader(from)
	if err != nil {
		return nil, err
	}
	db, err := store.OpenScratch(slog.Default())
	if err != nil {
		reader.Close()
		return nil, err
	}
	reader.OnBundle = func(packed []byte) error { return engine.KeepBundle(db, packed) }
	return &source{reader, l, db}, nil
}

func (l Lab) openWhole(from io.Reader) (*source, error) {
	s, err := l.open(from)
	if err == nil && s.First != 1 {
		s.close()
		return nil, errPartial
	}
	return s, err
}

func (s *source) close() {
	s.Close()
	_ = s.db.Close() // it is only thrown away
}

// each names the entry in whatever goes wrong with it.
func (s *source) each(ctx context.Context, visit func(*engine.Entry) error) error {
	return s.Each(func(e *engine.Entry) error {
		if s.Progress != nil {
			s.Progress(e.Seq-s.First+1, s.Last-s.First+1)
		}
		switch err := visit(e); {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case errors.As(err, new(misfit)):
			return err
		case err != nil:
			return fmt.Errorf("%s: %w", describe(e), err)
		}
		return nil
	})
}

func describe(e *engine.Entry) string {
	return fmt.Sprintf("entry %d (%.70q, by %.42q)", e.Seq, e.Handler, cmp.Or(e.Caller, string(e.Role)))
}

// Open opens an export's file.
func Open(path string) (*os.File, error) {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return nil, fmt.Errorf("%s is no file; skep export NETWORK -o FILE writes a history to one", path)
	}
	return os.Open(path)
}
