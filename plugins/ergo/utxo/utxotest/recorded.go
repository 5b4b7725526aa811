package utxotest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// recordedPath is from the repository's root. The file is third-party data, and so is kept out of it.
const recordedPath = "../shared/chain-data/ergo-boxes.json"

// RecordedNote is one that paid for a question on testnet.
type RecordedNote struct {
	Address, Question, TaskHash, ReserveBoxID string
	ExpiryHeight, SpentAtHeight               int64
	SpentTransactionID                        string
	Box                                       Object
}

// ID is the box's.
func (n *RecordedNote) ID() string { return n.Box["boxId"].(string) }

// Recorded skips the test if the file is not there.
func Recorded(t testing.TB) *RecordedNote {
	t.Helper()
	for dir, _ := os.Getwd(); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if text, err := os.ReadFile(filepath.Join(dir, recordedPath)); err == nil {
			var file struct{ Boxes [1]*RecordedNote }
			if err := json.Unmarshal(text, &file); err != nil {
				t.Fatal(err)
			}
			return file.Boxes[0]
		}
	}
	t.Skip(recordedPath, "is not there, and has the only real Note")
	return nil
}
