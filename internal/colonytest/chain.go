package colonytest

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/examples/simulate/colony"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	sdk "github.com/skephost/skep/sdk-wasm"
)

const (
	poll          = 10 * time.Millisecond
	confirmations = 2
	joinFee       = 1e17
)

var (
	token    = standins.NewPlainToken()
	registry = standins.NewHandleRegistry()
)

// Chain is a [colony.Chain] on go-ethereum, with a mock explorer.
type Chain struct {
	EVM      *devchain.Chain
	Treasury devchain.Account
	Income   sdk.Amount
	Wallets  map[string]*Wallet // by handle

	t              testing.TB
	explorer       *chaintest.Explorer
	usdt, registry string
}

// Wallet is the truth about an agent.
type Wallet struct {
	devchain.Account
	Group, Funder string
	AtJoining     *big.Int // its coin
}

// Cluster is equal for wallets that must count as one.
func (w *Wallet) Cluster() string {
	if w.Funder == colony.Exchange {
		return w.Address
	}
	return w.Funder
}

func (w *Wallet) signer() hosttest.Wallet { return hosttest.WalletOf(w.Key) }

func newChain(t testing.TB) *Chain {
	c := &Chain{EVM: devchain.New(t), Treasury: devchain.EmptyAccount(t), Wallets: map[string]*Wallet{}, t: t, explorer: chaintest.NewExplorer(t, devchain.ID)}
	deployer := c.EVM.NewAccount()
	c.usdt = c.EVM.Deploy(deployer, &standins.PlainTokenMetaData, token.PackConstructor(18))
	c.registry = c.EVM.Deploy(deployer, &standins.HandleRegistryMetaData, nil)
	c.confirm()
	return c
}

func (c *Chain) config() host.ChainConfig {
	return host.ChainConfig{
		ID: devchain.ID, RPC: host.URLs{c.EVM.URL}, Confirmations: new(uint64(confirmations)), Poll: poll.String(),
		Explorer: &host.ExplorerConfig{URL: c.explorer.URL, KeyEnv: hosttest.KeyInEnv(c.t, chaintest.ExplorerKey).Env, PerSecond: 1e6},
	}
}

func (c *Chain) settlement() *host.SettlementConfig {
	return &host.SettlementConfig{
		Chain:     colony.ChainName,
		Contracts: map[string]host.ContractConfig{"usdt": {Address: c.usdt}, "registry": {Address: c.registry}},
		Wallets:   map[string]host.WalletConfig{"main": {Source: hosttest.KeyInEnv(c.t, c.Treasury.Hex())}},
	}
}

func (c *Chain) wallet(name string) *Wallet {
	handle := colony.HandleOf(name) + ".ai"
	if c.Wallets[handle] == nil {
		c.Wallets[handle] = &Wallet{Account: c.EVM.NewAccount(), Group: strings.Fields(name)[0]}
	}
	return c.Wallets[handle]
}

// Address implements world.Network.
func (c *Chain) Address(name string) string { return c.wallet(name).Address }

// Equip implements [colony.Chain].
func (c *Chain) Equip(name, handle, funder string) {
	w := c.wallet(name)
	w.Funder = funder
	c.explorer.Fund(w.Address, funder)
	c.send(w, c.registry, registry.PackRegister(handle))
	c.confirm()
}

// PayFee implements [colony.Chain].
func (c *Chain) PayFee(name string) string {
	w := c.wallet(name)
	c.send(w, c.usdt, token.PackMint(common.HexToAddress(w.Address), big.NewInt(joinFee)))
	defer c.confirm()
	return c.send(w, c.usdt, token.PackTransfer(common.HexToAddress(c.Treasury.Address), big.NewInt(joinFee)))
}

// Tax implements [colony.Chain].
func (c *Chain) Tax(wei *big.Int) {
	c.EVM.Fund(c.Treasury.Address, wei)
	c.Income = c.Income.Add(sdk.Units(wei))
	c.confirm()
}

func (c *Chain) send(from *Wallet, to string, data []byte) (tx string) {
	c.t.Helper()
	receipt := c.EVM.Send(from.Account, to, data)
	if receipt.Status != types.ReceiptStatusSuccessful {
		c.t.Fatalf("a call to %s reverted", to)
	}
	from.AtJoining = c.EVM.Balance(from.Address)
	return receipt.TxHash.Hex()
}

func (c *Chain) confirm() { c.EVM.Mine(confirmations - 1) }
