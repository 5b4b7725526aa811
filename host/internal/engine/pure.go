package engine

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const maxReplyBytes = 8 << 20

// prices is the fuel that a host function costs on top of the sandbox's own
// charge, set so that a loop of them ends about as soon as a loop of plain code.
var prices = map[string]int64{
	abi.FuncKeccak256:     100,
	abi.FuncRecover:       10_000,
	abi.FuncStateGet:      500,
	abi.FuncStatePut:      500,
	abi.FuncStateDelete:   500,
	abi.FuncStateScan:     5_000,
	abi.FuncRule:          20_000,
	abi.FuncFacts:         1_000,
	abi.FuncToolCheck:     100_000,
	abi.FuncCalldata:      20_000,
	abi.FuncSecretSet:     1_000,
	abi.FuncTimerSet:      1_000,
	abi.FuncTimerCancel:   1_000,
	abi.FuncLedgerPost:    5_000,
	abi.FuncLedgerReverse: 5_000,
	abi.FuncLedgerBalance: 500,
	abi.FuncEffectRequest: 20_000,
	abi.FuncEffectCancel:  5_000,
	abi.FuncDeploymentGet: 500,
	abi.FuncEventPublish:  2_000,
	abi.FuncSiteCommit:    500_000,
	abi.FuncAccessSet:     500,
	abi.FuncPauseGet:      500,
	abi.FuncPauseSet:      500,
}

// pureHost is all that a rule, or any module being set up, can reach.
type pureHost struct {
	module      string
	maxReply    int // if not maxReplyBytes
	reply, meta []byte
}

func (h *pureHost) Call(function string, a, b []byte) ([]byte, error) {
	switch function {
	case abi.FuncReply:
		if limit := cmp.Or(h.maxReply, maxReplyBytes); len(a)+len(b) > limit {
			return nil, &Failure{h.module, fmt.Errorf("its reply is larger than %d MiB", limit>>20)}
		}
		h.reply, h.meta = bytes.Clone(a), bytes.Clone(b)
		return nil, nil
	case abi.FuncKeccak256:
		return crypto.Keccak256(a), nil
	case abi.FuncSHA256:
		sum := sha256.Sum256(a)
		return sum[:], nil
	case abi.FuncRecover:
		address, _ := ethsig.Recover(a, b) // nothing, for a signature that is no good
		return address, nil
	}
	return nil, &Failure{h.module, fmt.Errorf("it may not call %s here", function)}
}
