package utxo

import (
	"errors"
	"strings"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// Sighting is a box as a node or an explorer reports it.
type Sighting struct {
	Output
	ID, TxID string
	SpentBy  string // the transaction, if there is one
}

type pageForm struct {
	Items *[]boxForm `json:"items"`
}

var (
	boxCodec  = wire.For[boxForm]()
	pageCodec = wire.For[pageForm]()
)

// ParseSighting reads the answer to a question about one box.
func ParseSighting(text []byte, id string) (*Sighting, error) {
	var form boxForm
	if err := boxCodec.Decode(text, &form); err != nil {
		return nil, err
	} else if form.BoxID != id {
		return nil, errors.New("boxId: is not the one that was asked for")
	}
	return form.sighting()
}

// FindSighting looks for a box on a page of an explorer's list. It returns nil if it is not there.
func FindSighting(text []byte, id string) (*Sighting, error) {
	var page pageForm
	if err := pageCodec.Decode(text, &page); err != nil {
		return nil, err
	} else if page.Items == nil {
		return nil, errors.New("items: is missing")
	}
	for _, form := range *page.Items {
		if form.BoxID == id {
			return form.sighting()
		}
	}
	return nil, nil
}

// sighting leaves the script empty if the address disagrees with it, as each from a mainnet explorer does.
func (f *boxForm) sighting() (*Sighting, error) {
	box, err := f.box()
	if err != nil {
		return nil, err
	}
	seen := &Sighting{box.Output, f.BoxID, box.TxID, strings.ToLower(f.SpentBy)}
	if !IsID(seen.TxID) || seen.SpentBy != "" && !IsID(seen.SpentBy) {
		return nil, errors.New("a transaction's id must be 64 hex digits")
	}
	if f.Address != "" {
		if seen.Tree, _ = TreeOf(f.Address); box.Tree != "" && box.Tree != seen.Tree {
			seen.Tree = ""
		}
	}
	return seen, nil
}
