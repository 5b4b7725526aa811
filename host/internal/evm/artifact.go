package evm

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// Artifact is a compiled contract.
type Artifact struct {
	ABI      abi.ABI
	Bytecode hexutil.Bytes
}

// ParseArtifact reads {"abi": […], "bytecode": "0x…"}, which is also how Hardhat writes one.
func ParseArtifact(text []byte) (*Artifact, error) {
	artifact := new(Artifact)
	err := json.Unmarshal(text, artifact)
	if err == nil && len(artifact.Bytecode) == 0 {
		err = errors.New("it has no bytecode")
	}
	if err != nil {
		return nil, fmt.Errorf(`not of the form {"abi": […], "bytecode": "0x…"}: %w`, err)
	}
	return artifact, nil
}

// Creation returns the data that deploys the contract.
func (a *Artifact) Creation(args ...any) ([]byte, error) {
	packed, err := pack(a.ABI.Constructor.Inputs, args)
	return slices.Concat(a.Bytecode, packed), err
}
