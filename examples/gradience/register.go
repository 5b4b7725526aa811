package gradience

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/contracts"
)

// Register returns the agent's id in a registry. If its wallet has none yet it registers, which takes coin for gas.
func (a *Agent) Register(ctx context.Context, address common.Address) (*big.Int, error) {
	methods := contracts.NewIdentityRegistry()
	registry := methods.Instance(a.node, address)
	ownID := func() (*big.Int, error) {
		return bind.Call(registry, &bind.CallOpts{Context: ctx}, methods.PackGetAgentByAddress(a.Address), methods.UnpackGetAgentByAddress)
	}
	if id, err := ownID(); err != nil || id.Sign() > 0 {
		return id, err
	}

	var capabilities [][32]byte
	for _, name := range a.service.Capabilities {
		capabilities = append(capabilities, crypto.Keccak256Hash([]byte(name)))
	}
	sender := bind.NewKeyedTransactor(a.key, a.chainID)
	sender.Context = ctx
	tx, err := bind.Transact(registry, sender, methods.PackRegisterAgent(a.service.Name, a.config.Endpoint+metadataPath, capabilities))
	if err != nil {
		return nil, fmt.Errorf("register from %s, which needs coin for gas: %w", a.Address, err)
	}
	if receipt, err := bind.WaitMined(ctx, a.node, tx.Hash()); err != nil {
		return nil, err
	} else if receipt.Status != types.ReceiptStatusSuccessful {
		return nil, fmt.Errorf("the registration %s reverted", tx.Hash())
	}
	return ownID()
}
