package utxo

import (
	"errors"
	"fmt"
	"strings"

	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	maxTransactionBytes = 128 << 10
	maxBoxes            = 100 // of each kind
)

type transactionForm struct {
	Inputs     []boxForm `json:"inputs"`
	DataInputs []struct {
		BoxID string `json:"boxId"`
	} `json:"dataInputs"`
	Outputs []boxForm `json:"outputs"`
}

var transactionCodec = wire.For[transactionForm]()

// ParseTransaction reads an unsigned one in the form of EIP-12. Each input must be the box
// that its id names, so what is spent is known with no need to ask a node.
func ParseTransaction(text []byte) (*Transaction, error) {
	var form transactionForm
	if len(text) > maxTransactionBytes {
		return nil, fmt.Errorf("is larger than %d KiB", maxTransactionBytes>>10)
	} else if err := transactionCodec.Decode(text, &form); err != nil {
		return nil, err
	} else if min(len(form.Inputs), len(form.Outputs)) == 0 || max(len(form.Inputs), len(form.DataInputs), len(form.Outputs)) > maxBoxes {
		return nil, fmt.Errorf("must have 1 to %d inputs and outputs, and no more dataInputs", maxBoxes)
	}
	t, spent := new(Transaction), map[string]bool{}
	for i, input := range form.Inputs {
		box, err := input.input(spent)
		if err != nil {
			return nil, fmt.Errorf("inputs.%d.%w", i, err)
		}
		t.Inputs = append(t.Inputs, box)
	}
	for i, input := range form.DataInputs {
		if t.DataInputs = append(t.DataInputs, strings.ToLower(input.BoxID)); !IsID(t.DataInputs[i]) {
			return nil, fmt.Errorf("dataInputs.%d.boxId: must be 64 hex digits", i)
		}
	}
	for i, output := range form.Outputs {
		box, err := output.wholeBox()
		if err != nil {
			return nil, fmt.Errorf("outputs.%d.%w", i, err)
		}
		t.Outputs = append(t.Outputs, box.Output)
	}
	return t, nil
}

// wholeBox insists on all that an id is made from.
func (f *boxForm) wholeBox() (Box, error) {
	box, err := f.box()
	switch {
	case err != nil:
		return box, err
	case box.Tree == "":
		return box, errors.New("ergoTree: is missing")
	case len(box.Registers.inUse()) != len(f.Registers):
		return box, errors.New("additionalRegisters: must start at R4 and skip none")
	}
	return box, nil
}

func (f *boxForm) input(spent map[string]bool) (Box, error) {
	box, err := f.wholeBox()
	id := strings.ToLower(f.BoxID)
	switch {
	case err != nil:
		return box, err
	case len(f.Extension) > 0:
		return box, errors.New("extension: must be empty")
	case !IsID(box.TxID):
		return box, errors.New("transactionId: must be 64 hex digits")
	case box.ID() != id:
		return box, errors.New("boxId: is not the hash of the box's other fields")
	case spent[id]:
		return box, errors.New("boxId: is spent twice")
	}
	spent[id] = true
	return box, nil
}
