package export

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/store"
)

// Reader checks the hash chain and the checkpoints as it goes. Nothing that it gave is vouched for until it has ended with no error.
type Reader struct {
	Header
	Head     engine.Head // the last entry that it gave
	Signed   int         // checkpoints that have held
	OnBundle func(packed []byte) error

	decoder      *zstd.Decoder
	frames       *bufio.Reader
	buffer       []byte
	headerDigest string
}

// NewReader reads the header. Close it after use.
func NewReader(from io.Reader) (*Reader, error) {
	line := make([]byte, len(formatLine))
	if _, err := io.ReadFull(from, line); err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	} else if strings.HasPrefix(string(line), "skep export ") && string(line) != formatLine {
		return nil, errors.New("the export is in another format than 1, or its line ends were converted; use the skep that wrote it, or a later one")
	} else if string(line) != formatLine {
		return nil, errors.New("not a file that skep export wrote; one written with --jsonl is for other tools")
	}
	decoder, err := zstd.NewReader(from, zstd.WithDecoderMaxWindow(8*window), zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(false))
	if err != nil {
		return nil, err
	}
	r := &Reader{decoder: decoder, frames: bufio.NewReader(decoder)}
	kind, header, err := r.frame()
	if err == nil && (kind != frameHeader || json.Unmarshal(header, &r.Header) != nil || r.First == 0 || r.Last < r.First) {
		err = errors.New("the export has no header")
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	r.headerDigest, r.Head.Seq = bundle.Digest(header), r.First-1
	return r, nil
}

// Close frees the decoder.
func (r *Reader) Close() { r.decoder.Close() }

// frame returns a body that is good until the next.
func (r *Reader) frame() (kind byte, body []byte, err error) {
	var size uint64
	if kind, err = r.frames.ReadByte(); err == nil {
		size, err = binary.ReadUvarint(r.frames)
	}
	if err == nil && size > maxFrameSize {
		err = errors.New("a frame is too large")
	}
	if err == nil {
		if uint64(cap(r.buffer)) < size {
			r.buffer = make([]byte, size)
		}
		_, err = io.ReadFull(r.frames, r.buffer[:size])
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return 0, nil, fmt.Errorf("the export is cut short after entry %d", r.Head.Seq)
	} else if err != nil {
		return 0, nil, fmt.Errorf("the export is damaged after entry %d: %w", r.Head.Seq, err)
	}
	return kind, r.buffer[:size], nil
}

// Each visits every entry in order.
func (r *Reader) Each(visit func(*engine.Entry) error) error {
	for {
		kind, body, err := r.frame()
		if err != nil {
			return err
		}
		switch kind {
		case frameEntry:
			err = r.entry(body, visit)
		case frameBundle:
			if r.OnBundle != nil {
				err = r.OnBundle(append([]byte(nil), body...))
			}
		case frameCheckpoint:
			var isLast bool
			if isLast, err = r.checkpoint(body); err == nil && isLast {
				return r.end()
			}
		default:
			err = fmt.Errorf("the export is damaged after entry %d: no frame is of the kind %q", r.Head.Seq, kind)
		}
		if err != nil {
			return err
		}
	}
}

func (r *Reader) entry(stored []byte, visit func(*engine.Entry) error) error {
	entry, err := store.Decode[engine.Entry](stored)
	switch {
	case err != nil:
		return fmt.Errorf("entry %d: %w", r.Head.Seq+1, err)
	case entry.Seq != r.Head.Seq+1 || entry.Seq > r.Last:
		return fmt.Errorf("entry %d follows entry %d", entry.Seq, r.Head.Seq)
	case entry.Previous != r.Head.Hash && (entry.Seq > r.First || r.First == 1):
		return fmt.Errorf("the hash chain breaks: entry %d is not the one that entry %d follows", r.Head.Seq, entry.Seq)
	case entry.Seq == 1 && !r.isOwnInstall(entry):
		return errors.New("entry 1 is not the install of the network that the export's header names")
	}
	r.Head = engine.Head{Seq: entry.Seq, Hash: sha256.Sum256(stored), Time: int64(entry.Time)}
	return visit(entry)
}

func (r *Reader) isOwnInstall(entry *engine.Entry) bool {
	install := entry.Record()
	return install != nil && install.Network == r.Network && install.Instance == r.Instance && install.Checkpoints == r.Checkpoints
}

func (r *Reader) checkpoint(text []byte) (isLast bool, err error) {
	var c engine.Checkpoint
	if err := json.Unmarshal(text, &c); err != nil {
		return false, fmt.Errorf("the checkpoint after entry %d: %w", r.Head.Seq, err)
	}
	if err := r.Holds(c); err != nil {
		return false, err
	} else if c.Ends != "" && (c.Ends != r.headerDigest || c.Entry != r.Last) {
		return false, errors.New("the export's header is not the one that its last checkpoint signs")
	}
	r.Signed++
	return c.Ends != "", nil
}

// Holds fails unless the host signed the checkpoint, and it is of the entry last given.
func (r *Reader) Holds(c engine.Checkpoint) error {
	if c.Instance != r.Instance {
		return fmt.Errorf("the checkpoint is of the instance %.32q, and the export of %.32q", c.Instance, r.Instance)
	} else if err := c.Verify(r.Checkpoints); err != nil {
		return err
	} else if c.Entry != r.Head.Seq || c.Hash != fmt.Sprintf("%x", r.Head.Hash) {
		return fmt.Errorf("the history up to entry %d is not the one that the host signed", r.Head.Seq)
	}
	return nil
}

func (r *Reader) end() error {
	if _, err := r.frames.ReadByte(); err == nil {
		return errors.New("the export goes on after its last checkpoint")
	} else if !errors.Is(err, io.EOF) {
		return fmt.Errorf("the export is cut short or damaged at its very end: %w", err)
	}
	return nil
}

// ReadCheckpoints reads files of what a host has answered when asked for a checkpoint.
func ReadCheckpoints(paths []string) ([]engine.Checkpoint, error) {
	checkpoints := make([]engine.Checkpoint, len(paths))
	for i, path := range paths {
		text, err := bundle.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &checkpoints[i]) != nil || checkpoints[i].Entry == 0 {
			return nil, fmt.Errorf("%s is not a checkpoint, which is JSON in UTF-8 from /_skep/networks/NAME/checkpoint", path)
		}
	}
	return checkpoints, nil
}
