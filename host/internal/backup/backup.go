// Package backup copies a data directory to one file, whether or not a host is running on it, and back.
//
// The file is the line "skep backup 1" and a zstd stream of RLP records: a header, the key files, the
// database's keys in order, and an end. A host sends the same records, uncompressed and with no key file.
package backup

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/rlp"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/store"
)

const (
	kindName  = "skep backup "
	firstLine = kindName + "1\n"

	keyFileEnding = ".key"
)

type kind uint8

const (
	headerRecord kind = iota + 1
	keyFileRecord
	pairRecord
	endRecord
)

type record struct {
	Kind  kind
	Key   string
	Value []byte
}

// Header says what a backup is of.
type Header struct {
	Time     time.Time `json:"time"`
	Networks []string  `json:"networks"`

	// The directory's key files, each with its SHA-256. They never cross the network, so that the admin key leads to no other.
	KeyFiles map[string]string `json:"keyFiles"`
}

// Summary is what was written to a backup, or read from one.
type Summary struct {
	Time        time.Time `json:"time"`
	Networks    []string  `json:"networks"`
	Keys        []string  `json:"keys"`
	MissingKeys []string  `json:"missingKeys"`
}

func (h *Header) summary(held []string) *Summary {
	missing := slices.DeleteFunc(slices.Sorted(maps.Keys(h.KeyFiles)), func(name string) bool { return slices.Contains(held, name) })
	return &Summary{h.Time, h.Networks, append([]string{}, held...), append([]string{}, missing...)}
}

func (s *Summary) String() string {
	text := fmt.Sprintf("It holds %s as of %s, with all their secrets", strings.Join(s.Networks, ", "), s.Time.UTC().Format(time.RFC3339))
	if len(s.Keys) > 0 {
		text += ", and the keys " + strings.Join(s.Keys, ", ")
	}
	if len(s.MissingKeys) > 0 {
		text += ".\nIt lacks " + strings.Join(s.MissingKeys, ", ") + "; keep those by other means, and put them in the directory after a restore"
	}
	return text + "."
}

func digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// Write sends the records of a data directory whose database is open.
func Write(to io.Writer, db *store.DB, dataDir string, now time.Time) (err error) {
	header := Header{Time: now, KeyFiles: map[string]string{}}
	if header.Networks, err = engine.Installed(db); err != nil {
		return err
	}
	entries, err := os.ReadDir(dataDir)
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), keyFileEnding) {
			content, readErr := os.ReadFile(filepath.Join(dataDir, entry.Name()))
			header.KeyFiles[entry.Name()], err = digest(content), errors.Join(err, readErr)
		}
	}
	text, marshalErr := json.Marshal(header)
	buffered := bufio.NewWriterSize(to, 256<<10)
	if err := errors.Join(err, marshalErr, rlp.Encode(buffered, &record{Kind: headerRecord, Value: text})); err != nil {
		return err
	}
	if err := db.Each(func(key string, value []byte) error { return rlp.Encode(buffered, &record{pairRecord, key, value}) }); err != nil {
		return err
	}
	return errors.Join(rlp.Encode(buffered, &record{Kind: endRecord}), buffered.Flush())
}
