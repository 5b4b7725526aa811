package store

import (
	"strings"

	"github.com/tidwall/btree"
)

// Writer reads its own writes.
type Writer interface {
	Reader
	// Put keeps value, which the caller must not change afterwards.
	Put(key string, value []byte)
	Delete(key string)
}

// Write is the new content of one key.
type Write struct {
	Key     string
	Value   []byte
	Deleted bool
}

// MaxStepWeight is the most that one step of a batch may weigh. A batch that
// is not yet [Batch.Full] always has room for such a step in one Badger
// transaction, which holds 15% of a memtable.
const MaxStepWeight = 1 << 20

// Batch gathers steps that commit together, atomically and synced. The step in
// progress can be undone without harm to those before it.
type Batch struct {
	space   *Space
	base    *Snapshot
	pending btree.Map[string, []byte] // nil stands for a deletion
	step    []replaced
	ended   Size // of the steps that have ended
	current Size
}

// Size measures some writes.
type Size struct {
	Weight int // what they take up in a Badger transaction, where a large value is only a pointer
	Bytes  int
}

func (s *Size) add(w Write) {
	const overhead = 128
	s.Bytes += len(w.Value)
	s.Weight += overhead + len(w.Key)
	if len(w.Value) < valueLogThreshold {
		s.Weight += len(w.Value)
	}
}

// replaced is a write of the current step, with what it takes to undo it.
type replaced struct {
	Write
	previous   []byte
	wasPending bool
}

// Begin starts a batch. A space may have only one at a time.
func (s *Space) Begin() *Batch { return &Batch{space: s, base: s.Snapshot()} }

// Get implements [Reader].
func (b *Batch) Get(key string) ([]byte, error) {
	if value, ok := b.pending.Get(key); ok {
		return value, nil
	}
	if value, ok := b.space.hot.get(key); ok {
		return value, nil
	} else if b.space.draft.lacks(key) {
		return nil, nil
	}
	value, err := b.base.Get(key)
	if err == nil {
		b.space.hot.noteRead(key, value)
	}
	return value, err
}

// Scan implements [Reader]. visit must not write.
func (b *Batch) Scan(r Range, visit func(key string, value []byte) bool) error {
	return overlay(b.pendingIn(r).next).over(func(visit func(string, []byte) bool) error {
		if b.space.draft.lacksAll(r.Prefix) {
			return nil
		} else if r.After != "" || r.Descending {
			return b.base.Scan(r, visit)
		}
		dead, err := b.base.scan(Range{Prefix: r.Prefix, After: b.space.floors[r.Prefix]}, visit)
		b.space.floors.noteScan(r.Prefix, dead)
		return err
	}, r.Descending, visit)
}

// pendingCursor walks the uncommitted writes in a range.
type pendingCursor struct {
	Range
	iter  btree.MapIter[string, []byte]
	ok    bool
	key   string
	value []byte
}

func (b *Batch) pendingIn(r Range) *pendingCursor {
	c := &pendingCursor{Range: r, iter: b.pending.Iter()}
	switch found := c.iter.Seek(r.start()); {
	case r.Descending && !found:
		c.settle(c.iter.Last())
	case r.Descending, found && r.After != "" && c.iter.Key() == r.start():
		c.advance()
	default:
		c.settle(found)
	}
	return c
}

func (c *pendingCursor) next() (key string, value []byte, ok bool) {
	if key, value, ok = c.key, c.value, c.ok; ok {
		c.advance()
	}
	return key, value, ok
}

func (c *pendingCursor) advance() {
	if c.Descending {
		c.settle(c.iter.Prev())
	} else {
		c.settle(c.iter.Next())
	}
}

func (c *pendingCursor) settle(moved bool) {
	if c.ok = moved; moved {
		c.key, c.ok = strings.CutPrefix(c.iter.Key(), c.Prefix)
		c.value = c.iter.Value()
	}
}

// Put implements [Writer].
func (b *Batch) Put(key string, value []byte) {
	if value == nil {
		value = []byte{}
	}
	b.write(Write{Key: key, Value: value})
}

// Delete implements [Writer].
func (b *Batch) Delete(key string) { b.write(Write{Key: key, Deleted: true}) }

func (b *Batch) write(w Write) {
	previous, wasPending := b.pending.Set(w.Key, w.Value)
	b.step = append(b.step, replaced{w, previous, wasPending})
	b.current.add(w)
}

// StepSize returns the size of the current step so far.
func (b *Batch) StepSize() Size { return b.current }

// EndStep keeps the current step and returns its writes in the order they were made.
func (b *Batch) EndStep() []Write {
	writes := make([]Write, len(b.step))
	for i, r := range b.step {
		if writes[i] = r.Write; r.Deleted && b.space.draft.lacks(r.Key) {
			b.forgetDeletion(r.Key)
		}
	}
	b.ended = Size{b.ended.Weight + b.current.Weight, b.ended.Bytes + b.current.Bytes}
	b.step, b.current = b.step[:0], Size{}
	return writes
}

// forgetDeletion is for a key that no commit has held.
func (b *Batch) forgetDeletion(key string) {
	if value, _ := b.pending.Get(key); value == nil {
		b.pending.Delete(key)
	}
}

// UndoStep drops the writes of the current step.
func (b *Batch) UndoStep() {
	for i := len(b.step) - 1; i >= 0; i-- {
		r := b.step[i]
		if r.wasPending {
			b.pending.Set(r.Key, r.previous)
		} else {
			b.pending.Delete(r.Key)
		}
	}
	b.step, b.current = b.step[:0], Size{}
}

// Full reports that the batch should be committed before it takes another step.
func (b *Batch) Full() bool {
	return b.ended.Weight > b.space.draft.batchWeight() || b.ended.Bytes > 16<<20
}

// Commit writes the batch and returns once it is on the disk.
func (b *Batch) Commit() (err error) {
	txn, keys := b.space.db.NewTransaction(true), 0
	b.pending.Scan(func(key string, value []byte) bool {
		b.space.hot.noteWrite(key, value)
		if stored := []byte(b.space.prefix + key); value == nil {
			err = txn.Delete(stored)
		} else {
			b.space.floors.notePut(key)
			b.space.draft.notePut(key)
			err = txn.Set(stored, value)
		}
		if keys++; err == nil && b.space.draft.splitsAfter(keys) {
			err = txn.Commit()
			txn = b.space.db.NewTransaction(true)
		}
		return err == nil
	})
	defer txn.Discard()
	if err == nil {
		err = txn.Commit()
	}
	if err != nil {
		b.space.hot = newHotKeys()
	}
	return err
}

// Discard releases the batch, committed or not.
func (b *Batch) Discard() { b.base.Discard() }
