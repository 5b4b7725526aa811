package store

import (
	"cmp"
	"iter"
)

// UndoLog makes one transaction of many. Under this prefix it keeps what each key held before it was first written.
type UndoLog string

const (
	wasAbsent  = 0
	wasPresent = 1
)

func earlierValue(kept []byte) []byte {
	if kept[0] == wasAbsent {
		return nil
	}
	return kept[1:]
}

// Undoable writes in place, and notes in a log how to take it back. Look at Err afterwards.
type Undoable struct {
	Writer
	Log UndoLog
	Err error
}

// Put implements [Writer].
func (u *Undoable) Put(key string, value []byte) {
	u.keep(key)
	u.Writer.Put(key, value)
}

// Delete implements [Writer].
func (u *Undoable) Delete(key string) {
	u.keep(key)
	u.Writer.Delete(key)
}

func (u *Undoable) keep(key string) {
	kept, err := u.Get(string(u.Log) + key)
	if u.Err = cmp.Or(u.Err, err); kept != nil {
		return
	}
	value, err := u.Get(key)
	if u.Err, kept = cmp.Or(u.Err, err), []byte{wasAbsent}; value != nil {
		kept = append([]byte{wasPresent}, value...)
	}
	u.Writer.Put(string(u.Log)+key, kept)
}

// Undo takes back as many writes as fit in a step, and reports whether there were any.
func (log UndoLog) Undo(b *Batch) (bool, error) {
	return log.drain(b, func(key string, value []byte) {
		if value == nil {
			b.Delete(key)
		} else {
			b.Put(key, value)
		}
	})
}

// Forget is like [UndoLog.Undo], but lets the writes stand.
func (log UndoLog) Forget(b *Batch) (bool, error) { return log.drain(b, func(string, []byte) {}) }

func (log UndoLog) drain(b *Batch, use func(key string, earlier []byte)) (bool, error) {
	var taken []Write
	var size Size
	err := b.Scan(Range{Prefix: string(log)}, func(key string, kept []byte) bool {
		taken = append(taken, Write{Key: key, Value: earlierValue(kept)})
		size.add(taken[len(taken)-1])
		return size.Weight < MaxStepWeight/8 && size.Bytes < 1<<20
	})
	for _, w := range taken {
		use(w.Key, w.Value)
		b.Delete(string(log) + w.Key)
	}
	return len(taken) > 0, err
}

// Before returns the state as it is without the writes that the log can take back.
func (log UndoLog) Before(now *Snapshot) Reader { return before{now, string(log)} }

type before struct {
	now *Snapshot
	log string
}

func (b before) Get(key string) ([]byte, error) {
	if kept, err := b.now.Get(b.log + key); err != nil {
		return nil, err
	} else if kept != nil {
		return earlierValue(kept), nil
	}
	return b.now.Get(key)
}

func (b before) Scan(r Range, visit func(key string, value []byte) bool) error {
	var logErr error
	next, stop := iter.Pull2(func(yield func(string, []byte) bool) {
		logErr = b.now.Scan(Range{b.log + r.Prefix, r.After, r.Descending}, func(key string, kept []byte) bool { return yield(key, earlierValue(kept)) })
	})
	defer stop()
	err := overlay(next).over(func(visit func(string, []byte) bool) error { return b.now.Scan(r, visit) }, r.Descending, visit)
	return cmp.Or(err, logErr)
}
