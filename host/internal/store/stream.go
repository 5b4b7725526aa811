package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
)

// StreamFrom opens the database of a data directory on which no host is running, and returns what write makes of it.
func StreamFrom(ctx context.Context, dataDir string, write func(io.Writer, *DB) error) (io.ReadCloser, error) {
	dir := filepath.Join(dataDir, Directory)
	if _, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("%w; --data names a host's data directory", err)
	}
	db, err := Open(dir, slog.Default())
	if err != nil {
		return nil, err
	}
	stream, into := io.Pipe()
	closed := make(chan error, 1)
	go func() {
		defer context.AfterFunc(ctx, func() { into.CloseWithError(context.Cause(ctx)) })()
		into.CloseWithError(write(into, db))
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
