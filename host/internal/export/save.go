package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/privatefile"
	"github.com/skephost/skep/host/internal/store"
)

// Save writes a stream to a file, as it is or as lines of JSON. The file appears only once the whole stream has been checked.
func Save(stream io.Reader, path string, asLines bool) (header Header, err error) {
	kind, start := "an export", formatLine
	if asLines {
		kind, start = "an export in lines of JSON", `{"seq":1,`
	}
	if err := privatefile.CheckReplaces(path, kind, start); err != nil {
		return header, err
	}
	err = privatefile.Stream(path, func(file io.Writer) error {
		if !asLines {
			stream = io.TeeReader(stream, file)
		}
		r, err := NewReader(stream)
		if err != nil {
			return err
		}
		defer r.Close()
		if header = r.Header; asLines {
			return r.WriteLines(file)
		}
		return r.Each(func(*engine.Entry) error { return nil })
	})
	return header, err
}

// FromDirectory streams a network's history from a data directory. It fails with [store.ErrInUse] while a host has that.
func FromDirectory(ctx context.Context, dataDir, network string, o Options) (io.ReadCloser, error) {
	dir := filepath.Join(dataDir, store.Directory)
	if _, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("%w; --data names a host's data directory", err)
	}
	db, err := store.Open(dir, slog.Default())
	if err != nil {
		return nil, err
	}
	books, err := engine.OpenBooks(db, network)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", dataDir, err), db.Close())
	}
	stream, into := io.Pipe()
	closed := make(chan error, 1)
	go func() {
		defer context.AfterFunc(ctx, func() { into.CloseWithError(context.Cause(ctx)) })()
		into.CloseWithError(Write(into, books, o))
		books.Close()
		closed <- db.Close()
	}()
	return directoryStream{stream, closed}, nil
}

type directoryStream struct {
	*io.PipeReader
	closed chan error
}

// Close waits for the database, which must not be left open when the process ends.
func (s directoryStream) Close() error { return errors.Join(s.PipeReader.Close(), <-s.closed) }
