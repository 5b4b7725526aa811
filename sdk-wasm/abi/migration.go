package abi

import "strconv"

// MigrationFrom names the handler that brings the state from a layout to that of its own bundle.
func MigrationFrom(layout int) string { return "migrate." + strconv.Itoa(layout) }

// Progress is both the input and the reply of a migration's step. The first
// step is given no cursor, and the last replies with none.
type Progress struct {
	Cursor []byte `json:"cursor,omitempty"`
}
