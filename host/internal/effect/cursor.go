package effect

import "github.com/skephost/skep/host/internal/store"

// Cursor is how far a watcher has delivered. As a [Report], it passes blocks that had no events.
type Cursor struct {
	Watcher string `json:"watcher"`
	Source  string `json:"source"` // the chain's id and the contract's address

	// All is delivered up to this block, and of its logs those before Index.
	Block     uint64 `json:"block"`
	BlockHash string `json:"blockHash"`
	Index     uint64 `json:"index"`
}

func (c Cursor) key() string { return store.AreaCursors + c.Watcher + "/" + c.Source }

// Stored returns the cursor of the same watcher and source that was last committed, or nil.
func (c Cursor) Stored(r store.Reader) (*Cursor, error) { return store.Load[Cursor](r, c.key()) }

func (c Cursor) Apply(b Book) error {
	b.store().Put(c.key(), store.Encode(c))
	return nil
}
