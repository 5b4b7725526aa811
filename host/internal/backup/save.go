package backup

import (
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/rlp"
	"github.com/klauspost/compress/zstd"

	"github.com/skephost/skep/host/internal/privatefile"
)

// Save makes a file of the records that [Write] sent. It adds those of the host's key files that keysDir has, and with no keysDir none.
func Save(from io.Reader, path, keysDir string) (*Summary, error) {
	if err := privatefile.CheckReplaces(path, "a backup", kindName); err != nil {
		return nil, err
	}
	r, err := newReader(from)
	if err != nil {
		return nil, err
	}
	var held []string
	err = privatefile.Stream(path, func(file io.Writer) error {
		_, err := io.WriteString(file, firstLine)
		compressed, _ := zstd.NewWriter(file, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1)) // the options are valid
		add := func(next record) bool {
			err = errors.Join(err, rlp.Encode(compressed, &next))
			return err == nil
		}
		add(r.first)
		for _, name := range slices.Sorted(maps.Keys(r.KeyFiles)) {
			// The directory at hand may be another host's.
			if content, _ := os.ReadFile(filepath.Join(keysDir, name)); keysDir != "" && digest(content) == r.KeyFiles[name] {
				held = append(held, name)
				add(record{keyFileRecord, name, content})
			}
		}
		r.records()(add)
		add(record{Kind: endRecord})
		return errors.Join(r.err, err, compressed.Close())
	})
	return r.summary(held), err
}
