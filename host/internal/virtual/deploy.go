package virtual

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// chainID is that of development chains. Signatures are made for it.
const chainID = 1337

var errNotDeployed = errors.New("the network's contracts are on no chain; name one as deployedOn")

// hostWallet keeps the host's keys apart from those of agents.
func hostWallet(name string) string { return "host " + name }

// deploy makes up an address for each contract of the manifest, and for each wallet that the charter has sign.
func (n *Network) deploy(chain string) error {
	at := abi.Deployment{Chain: chain, ChainID: chainID, Contracts: map[string]string{}, Wallets: map[string]string{}}
	for name := range n.manifest().Contracts {
		at.Contracts[name] = cmp.Or(n.charter().Contracts[name].Address, n.Address("contract "+name))
	}
	for _, name := range append(slices.Collect(maps.Keys(n.charter().ContractsByWallet())), n.manifest().DerivedWallets...) {
		at.Wallets[name] = n.Address(hostWallet(name))
	}
	n.Facts.Serve(chain)
	err := n.Engine.Record(effect.Deployment{Deployment: at})
	for _, name := range slices.Sorted(maps.Keys(at.Wallets)) {
		err = errors.Join(err, n.Engine.Record(effect.Opened{Wallet: name, ChainID: chainID, Address: at.Wallets[name]}))
	}
	return err
}

func (n *Network) deployment() (*effect.Deployment, error) {
	at, err := n.Engine.Deployment()
	if at == nil {
		return nil, cmp.Or(err, errNotDeployed)
	}
	return at, err
}

// NewBlock returns the number of a block that is later than all that have been made up, on any chain.
func (n *Network) NewBlock() uint64 {
	n.block++
	return n.block
}

// madeUpHash stands for the hash of a block or a transaction.
func madeUpHash(of ...any) string { return crypto.Keccak256Hash(fmt.Appendln(nil, of...)).Hex() }
