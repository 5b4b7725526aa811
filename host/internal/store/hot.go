package store

// hotKeys spares the writer its repeated reads. Counters and totals are
// rewritten in every batch, so Badger finds a version of them in each of its
// tables, which makes them its slowest keys.
//
// It keeps two generations and drops the older when the newer is full, which
// approximates least-recently-used with no work on a hit.
type hotKeys struct{ newer, older map[string][]byte }

const (
	hotGeneration = 4096
	maxHotValue   = 1 << 10
)

func newHotKeys() *hotKeys { return &hotKeys{newer: map[string][]byte{}} }

func (h *hotKeys) get(key string) ([]byte, bool) {
	if value, ok := h.newer[key]; ok {
		return value, true
	}
	value, ok := h.older[key]
	if ok {
		h.noteRead(key, value)
	}
	return value, ok
}

// noteRead leaves absent keys out: most are checks that a new id is new.
func (h *hotKeys) noteRead(key string, value []byte) {
	if value == nil || len(value) > maxHotValue {
		return
	}
	if len(h.newer) >= hotGeneration {
		h.newer, h.older = make(map[string][]byte, hotGeneration), h.newer
	}
	h.newer[key] = value
}

func (h *hotKeys) noteWrite(key string, value []byte) {
	if _, known := h.get(key); known {
		delete(h.newer, key)
		delete(h.older, key)
		h.noteRead(key, value)
	}
}
