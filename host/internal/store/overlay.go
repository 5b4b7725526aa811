package store

// overlay is some keys that hide those of a scan below them. It yields them in the scan's order; a nil value is a deletion.
type overlay func() (key string, value []byte, ok bool)

func (next overlay) over(below func(visit func(string, []byte) bool) error, descending bool, visit func(key string, value []byte) bool) error {
	going := true
	offer := func(key string, value []byte) bool {
		going = value == nil || visit(key, value)
		return going
	}
	topKey, topValue, more := next()
	err := below(func(key string, value []byte) bool {
		for ; more && topKey != key && (topKey < key) != descending; topKey, topValue, more = next() {
			if !offer(topKey, topValue) {
				return false
			}
		}
		if more && topKey == key {
			value = topValue
			topKey, topValue, more = next()
		}
		return offer(key, value)
	})
	for ; err == nil && going && more; topKey, topValue, more = next() {
		offer(topKey, topValue)
	}
	return err
}
