package engine

import (
	"bytes"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	maxStateKey  = 255
	maxScanRows  = 1000
	maxScanBytes = 1 << 20 // a scan stops at the row that passes this
)

func stateKey(key []byte) (string, error) {
	if len(key) > maxStateKey {
		return "", misuse("a key of %d bytes is longer than %d; hash long text before keying by it", len(key), maxStateKey)
	}
	return store.AreaState + string(key), nil
}

func (a *attempt) stateGet(key, _ []byte) ([]byte, error) {
	stored, err := stateKey(key)
	if err != nil {
		return nil, err
	}
	return a.state.Get(stored)
}

func (a *attempt) statePut(key, value []byte) ([]byte, error) {
	stored, err := stateKey(key)
	if err == nil {
		a.writes.Put(stored, bytes.Clone(value))
	}
	return nil, err
}

func (a *attempt) stateDelete(key, _ []byte) ([]byte, error) {
	stored, err := stateKey(key)
	if err == nil {
		a.writes.Delete(stored)
	}
	return nil, err
}

func (a *attempt) stateScan(prefix, options []byte) ([]byte, error) {
	stored, err := stateKey(prefix)
	if err != nil {
		return nil, err
	}
	scan, ok := abi.ParseScan(options)
	if !ok || scan.Limit > maxScanRows {
		return nil, misuse("%s: needs a direction and a limit of at most %d", abi.FuncStateScan, maxScanRows)
	}
	// A cursor comes from a caller. One longer than any key marks the same place when cut.
	after := scan.After[:min(len(scan.After), maxStateKey+1)]
	rows, room, more := make(abi.Rows, 0, 1024), scan.Limit, false
	err = a.state.Scan(store.Range{Prefix: stored, After: string(after), Descending: scan.Descending}, func(key string, value []byte) bool {
		if more = room == 0 || len(rows) > maxScanBytes; more {
			return false
		}
		rows = rows.Append([]byte(key), value)
		room--
		return true
	})
	return rows.Answer(more), err
}
