package engine

import (
	"bytes"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const maxCheckedBytes = 64 << 10

// toolCheck lends the protocol a tool's schema, so that it need not keep a second copy as code.
func (a *attempt) toolCheck(name, text []byte) ([]byte, error) {
	tool, declared := a.program.Manifest.Tools[string(name)]
	if !declared || tool.Input == nil || len(text) > maxCheckedBytes {
		return nil, misuse("%s: needs a tool that has a schema, and at most %d KiB", abi.FuncToolCheck, maxCheckedBytes>>10)
	}
	input, err := jsontree.Parse(bytes.Clone(text))
	if err == nil {
		err = tool.Input.Validate(input)
	}
	if err != nil {
		return []byte(err.Error()), nil
	}
	return nil, nil
}
