package chaintest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// recordedPath is relative to the module's root. The data is under other licences, so it stays outside.
const recordedPath = "../shared/chain-data/receipts.jsonl"

// Record is a receipt from a real chain.
type Record struct {
	Chain          string          `json:"chain"`
	BlockTimestamp int64           `json:"blockTimestamp"` // Unix seconds; 0 if it was not recorded
	Receipt        json.RawMessage `json:"receipt"`
}

// Recorded returns the real receipts kept beside the module, or skips the test if there are none.
func Recorded(t testing.TB) []Record {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(moduleRoot(t), recordedPath))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("needs recorded receipts at %s, which are not part of the project", recordedPath)
	}
	if err != nil {
		t.Fatal(err)
	}
	var records []Record
	for lines := json.NewDecoder(bytes.NewReader(text)); lines.More(); {
		var r Record
		if err := lines.Decode(&r); err != nil {
			t.Fatalf("%s, record %d: %v", recordedPath, len(records)+1, err)
		}
		records = append(records, r)
	}
	return records
}

func moduleRoot(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Skip("needs to run inside the module to find the recorded receipts")
	return ""
}
