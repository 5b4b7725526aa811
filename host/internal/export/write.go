package export

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
)

// Options says how much of a history to export.
type Options struct {
	Now     time.Time
	Running bool   // the network is, until now
	Secrets bool   // go on past what is still secret
	First   uint64 // if left out, 1
}

// Write streams the history.
func Write(to io.Writer, books *engine.Books, o Options) error {
	header, err := headerOf(books, o)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(to, formatLine); err != nil {
		return err
	}
	// One goroutine, since the host may be serving.
	compressed, err := zstd.NewWriter(to, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(window), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return err
	}
	w := &writer{frames: compressed, books: books}
	if err := w.writeAll(header); err != nil {
		return err // and no end, so that no reader takes it for whole
	}
	return compressed.Close()
}

func headerOf(books *engine.Books, o Options) (h Header, err error) {
	install := books.History[0]
	h = Header{
		Network: install.Network, Instance: install.Instance, Checkpoints: install.Checkpoints,
		ExportedAt: o.Now.UTC().Truncate(time.Second), First: max(o.First, 1), Last: books.Head.Seq,
	}
	running, err := engine.StoredBundle(books.DB, books.History.InForce().Bundle)
	if err != nil {
		return h, err
	}
	h.Params, h.Slots = json.RawMessage(books.History.InForce().Params), slices.Sorted(maps.Keys(running.Manifest.Rules))
	h.Private = slices.Concat(alwaysPrivate, running.Manifest.Private)
	switch secret, err := books.FirstSecret(o.Now); {
	case err != nil:
		return h, err
	case secret != 0 && o.Secrets:
		h.Private = append(h.Private, secretsIncluded)
	case secret != 0:
		h.Last, h.Withheld = secret-1, books.Head.Seq-secret+1
	}
	if o.Running && h.Withheld == 0 {
		h.RanUntil = h.ExportedAt
	}
	if h.First > h.Last {
		return h, fmt.Errorf("there is no entry %d to export", h.First)
	}
	return h, nil
}

type writer struct {
	frames io.Writer
	books  *engine.Books
}

func (w *writer) writeAll(h Header) error {
	header, err := json.Marshal(h)
	if err != nil {
		return err
	}
	if err := w.frame(frameHeader, header); err != nil {
		return err
	}
	bundleAt, named := map[uint64]string{}, map[string]bool{}
	for _, record := range w.books.History {
		if h.First == 1 && !named[record.Bundle] {
			bundleAt[record.Entry], named[record.Bundle] = record.Bundle, true
		}
	}
	return w.books.Entries(h.First, h.Last, func(seq uint64, stored []byte) error {
		if digest, isNew := bundleAt[seq]; isNew {
			if err := w.bundle(digest); err != nil {
				return err
			}
		}
		switch err := w.frame(frameEntry, stored); {
		case err != nil:
			return err
		case seq == h.Last:
			return w.checkpoint(seq, stored, bundle.Digest(header))
		case seq%entriesPerCheckpoint == 0:
			return w.checkpoint(seq, stored, "")
		}
		return nil
	})
}

func (w *writer) bundle(digest string) error {
	packed, err := engine.PackedBundle(w.books.DB, digest)
	if err != nil {
		return err
	}
	return w.frame(frameBundle, packed)
}

func (w *writer) checkpoint(seq uint64, stored []byte, ends string) error {
	checkpoint, err := w.books.Checkpoint(seq, sha256.Sum256(stored), ends)
	if err != nil {
		return err
	}
	text, err := json.Marshal(checkpoint)
	if err != nil {
		return err
	}
	return w.frame(frameCheckpoint, text)
}

func (w *writer) frame(kind byte, body []byte) error {
	if _, err := w.frames.Write(binary.AppendUvarint([]byte{kind}, uint64(len(body)))); err != nil {
		return err
	}
	_, err := w.frames.Write(body)
	return err
}
