package export

import (
	"context"
	"fmt"
	"io"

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
	return store.StreamFrom(ctx, dataDir, func(to io.Writer, db *store.DB) error {
		books, err := engine.OpenBooks(db, network)
		if err != nil {
			return fmt.Errorf("%s: %w", dataDir, err)
		}
		defer books.Close()
		return Write(to, books, o)
	})
}
