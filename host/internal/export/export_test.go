package export

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/store"
)

var compressor, _ = zstd.NewWriter(nil, zstd.WithWindowSize(window))

func fileOf(frames []byte) []byte { return compressor.EncodeAll(frames, []byte(formatLine)) }

func frame(kind byte, body []byte) []byte {
	return append(binary.AppendUvarint([]byte{kind}, uint64(len(body))), body...)
}

// unsigned is an export that lacks only a checkpoint's signature.
var unsigned = bytes.Join([][]byte{
	frame(frameHeader, []byte(`{"first":2,"last":2,"checkpoints":"0x1111111111111111111111111111111111111111"}`)),
	frame(frameBundle, []byte("b")),
	frame(frameEntry, store.Encode(&engine.Entry{Seq: 2, Refusal: []byte("{}"), Writes: []store.Write{{Key: "l", Value: []byte{0xc0}}}})),
	frame(frameCheckpoint, []byte(`{"entry":2,"ends":"x"}`)),
}, nil)

// No fuzzer has the host's key, so nothing that it makes may pass.
func FuzzReader(f *testing.F) {
	f.Add(unsigned)
	f.Add(binary.AppendUvarint([]byte{frameHeader}, 1<<40))
	f.Fuzz(func(t *testing.T, frames []byte) {
		r, err := NewReader(bytes.NewReader(fileOf(frames)))
		if err != nil {
			return
		}
		defer r.Close()
		if r.WriteLines(io.Discard) == nil {
			t.Error("an export with no signature passes")
		}
	})
}

func TestSavingLeavesWhatWasThereUnlessItHasAWholeExport(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	for earlier, phrase := range map[string]string{formatLine + "earlier": "not signed by the network's host", "a key": "exists and is not an export"} {
		if err := os.WriteFile(path, []byte(earlier), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Save(bytes.NewReader(fileOf(unsigned)), path, false)
		if left, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), phrase) || string(left) != earlier {
			t.Errorf("saving over %q gives %v, and leaves %q", earlier, err, left)
		}
	}
}
