package backup

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"strings"

	"github.com/ethereum/go-ethereum/rlp"
)

// maxRecordBytes is above any entry or bundle, and keeps a damaged length from being allocated.
const maxRecordBytes = 512 << 20

type reader struct {
	Header
	first  record // that holds it
	stream *rlp.Stream
	err    error
}

func newReader(from io.Reader) (*reader, error) {
	r := &reader{stream: rlp.NewStream(bufio.NewReaderSize(from, 256<<10), 0)}
	if r.first = r.next(); r.err == nil && (r.first.Kind != headerRecord || json.Unmarshal(r.first.Value, &r.Header) != nil) {
		r.fail(errors.New("it has no header"))
	}
	for name := range r.KeyFiles {
		if name != filepath.Base(name) || !filepath.IsLocal(name) || !strings.HasSuffix(name, keyFileEnding) {
			r.fail(fmt.Errorf("%.60q is not the name of a key file", name))
		}
	}
	return r, r.err
}

func (r *reader) fail(cause error) {
	r.err = fmt.Errorf("the backup is damaged or cut short: %w", cause)
}

func (r *reader) next() (next record) {
	if _, size, err := r.stream.Kind(); err != nil {
		r.fail(err)
	} else if size > maxRecordBytes {
		r.fail(errors.New("a record is too long"))
	} else if err := r.stream.Decode(&next); err != nil {
		r.fail(err)
	}
	return next
}

// records yields those up to the end. Afterwards, r.err says whether that was reached.
func (r *reader) records() iter.Seq[record] {
	return func(yield func(record) bool) {
		for {
			switch next := r.next(); {
			case r.err != nil:
				return
			case next.Kind == endRecord:
				// Reading on has zstd check its sum.
				if _, _, err := r.stream.Kind(); !errors.Is(err, io.EOF) {
					r.fail(errors.Join(errors.New("it does not stop at its end"), err))
				}
				return
			case next.Kind != pairRecord && (next.Kind != keyFileRecord || r.KeyFiles[next.Key] != digest(next.Value)):
				r.fail(errors.New("a record is not one that its header has led to expect"))
				return
			case !yield(next):
				return
			}
		}
	}
}
