package effect

import (
	"errors"
	"strings"

	"github.com/skephost/skep/host/internal/store"
)

// Cursor is how far a watcher has delivered. As a [Report], it passes blocks that had no events.
type Cursor struct {
	Watcher string `json:"watcher"`
	Source  string `json:"source"`                   // the chain's id and the contract's address
	Topics  string `json:"topics,omitempty" rlp:"-"` // of the events that it follows, between spaces

	// All is delivered up to this block, and of its logs those before Index.
	Block     uint64 `json:"block"`
	BlockHash string `json:"blockHash"`
	Index     uint64 `json:"index"`
}

func (c Cursor) key() string { return store.AreaCursors + c.Watcher + "/" + c.Source }

// A mark is a watcher's cursor for one kind of event. It outlives the watcher, so that another can take over.
func (c Cursor) markKey(topic string) string { return marksOf(topic) + c.Watcher + "/" + c.Source }

func marksOf(topic string) string { return store.AreaMarks + topic + "/" }

// Stored returns the cursor of the same watcher and source that was last committed, or nil.
func (c Cursor) Stored(r store.Reader) (*Cursor, error) { return store.Load[Cursor](r, c.key()) }

// Mark returns how far the watcher, or one that it took over from, has had one kind of event.
func (c Cursor) Mark(r store.Reader, topic string) (Cursor, error) {
	mark, err := store.Load[Cursor](r, c.markKey(topic))
	if mark == nil {
		return Cursor{}, err
	}
	return *mark, err
}

// Passed reports whether a log lies behind the cursor.
func (c Cursor) Passed(block, index uint64) bool {
	return block < c.Block || block == c.Block && index < c.Index
}

func (c Cursor) Apply(b Book) (err error) {
	b.store().Put(c.key(), store.Encode(c))
	for topic := range strings.FieldsSeq(c.Topics) {
		err = errors.Join(err, c.advanceMark(b.store(), topic))
	}
	return err
}

func (c Cursor) advanceMark(w store.Writer, topic string) error {
	mark, err := c.Mark(w, topic)
	if err == nil && c.Passed(mark.Block, mark.Index) {
		w.Put(c.markKey(topic), store.Encode(c))
	}
	return err
}

// TakeOver spares a watcher those events of one kind that watchers which are gone have had.
func TakeOver(w store.Writer, heir, topic string, isGone func(watcher string) bool) error {
	var marks [][]byte
	err := w.Scan(store.Range{Prefix: marksOf(topic)}, func(_ string, stored []byte) bool {
		marks = append(marks, []byte(string(stored)))
		return true
	})
	if err != nil {
		return err
	}
	for _, stored := range marks {
		mark, err := store.Decode[Cursor](stored)
		if err == nil && isGone(mark.Watcher) {
			mark.Watcher = heir
			err = mark.advanceMark(w, topic)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
