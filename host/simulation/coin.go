package simulation

import (
	"cmp"
	"math/big"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/virtual"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Deposit has coin arrive in a wallet of the host's, named as in the charter. Its balance is known from then on.
func (n *Network) Deposit(wallet string, wei *big.Int) error {
	n.received[wallet] = new(big.Int).Add(cmp.Or(n.received[wallet], new(big.Int)), wei)
	return n.canBalances()
}

// Mine carries out each effect on the chain that waits and is not held, a transaction for this fee in wei.
// The protocol hears of them at the next [Network.Wait].
func (n *Network) Mine(fee *big.Int) error {
	waiting, err := n.virtual.Effects()
	if err != nil {
		return err
	}
	for _, e := range waiting {
		grant, err := n.virtual.Engine.GrantOf(e.Wallet)
		switch {
		case err != nil, grant.Access == abi.AccessSuspended, e.Kind == abi.EffectPost:
		case e.Kind == abi.EffectSign:
			err = n.virtual.End(e, virtual.Done, "")
		default:
			err = n.virtual.End(e, virtual.Done, fee.String())
		}
		if err != nil {
			return err
		}
	}
	return n.canBalances()
}

func (n *Network) canBalances() error {
	at, err := n.deployment()
	if err != nil {
		return err
	}
	state := n.virtual.Engine.Snapshot()
	defer state.Discard()
	block := n.virtual.NewBlock()
	for wallet, received := range n.received {
		spent, err := effect.SpentBy(state, wallet)
		if err != nil {
			return err
		}
		left := abi.Balance{Block: block, Amount: new(big.Int).Sub(received, spent.Amount).String()}
		if err := n.Can(Holds(at.Chain, at.Wallets[wallet], left)); err != nil {
			return err
		}
	}
	return nil
}
