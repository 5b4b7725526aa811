package store

import "strings"

// floors lets the writer take the head of a queue in constant time. What has left the
// queue stays in Badger as deleted keys until a compaction, and a scan would step over them all.
//
// It maps a prefix to a key under it, up to which no committed key is live.
type floors map[string]string

const (
	minDeadKeys = 16 // fewer are not worth a floor, which every write is compared with
	maxFloors   = 32
)

// deadRun is the deleted keys that a scan met before its first live one.
type deadRun struct {
	count int
	last  string
}

func (f floors) noteScan(prefix string, dead deadRun) {
	if _, known := f[prefix]; dead.count == 0 || dead.count < minDeadKeys && !known {
		return
	} else if !known && len(f) == maxFloors {
		clear(f)
	}
	f[prefix] = dead.last
}

func (f floors) notePut(key string) {
	for prefix, floor := range f {
		if rest, under := strings.CutPrefix(key, prefix); under && rest <= floor {
			f[prefix] = rest[:max(len(rest), 1)-1] // sorts just before it
		}
	}
}
