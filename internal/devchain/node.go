package devchain

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
)

// poolSize is room for a whole payroll from one sender, in any order.
const poolSize = 8192

// startNode starts the node that ethclient/simulated does, but keeps hold of it. That package hides the
// miner and the pool, cannot fork while a transaction is pending, and adds a second to the clock per block.
func startNode(t testing.TB, genesis *core.Genesis) *eth.Ethereum {
	t.Helper()
	stack, err := node.New(&node.Config{P2P: p2p.Config{NoDiscovery: true, NoDial: true}})
	must(t, err)
	t.Cleanup(func() { _ = stack.Close() })

	backend, err := eth.New(stack, nodeConfig(genesis))
	must(t, err)
	must(t, stack.Start())
	return backend
}

func nodeConfig(genesis *core.Genesis) *ethconfig.Config {
	config := ethconfig.Defaults
	config.Genesis = genesis
	config.SyncMode = ethconfig.FullSync
	config.StateScheme, config.NoPruning = rawdb.HashScheme, true
	config.DatabaseCache, config.TrieCleanCache, config.TrieDirtyCache, config.SnapshotCache = 0, 0, 0, 0
	config.NoPrefetch, config.LogNoHistory = true, true
	config.Miner.GasPrice = big.NewInt(usualTip)
	config.Miner.Recommit = time.Minute // or a busy machine would cut blocks short
	config.RPCEVMTimeout = time.Minute
	config.TxPool.NoLocals = true
	config.TxPool.GlobalSlots, config.TxPool.GlobalQueue, config.TxPool.AccountQueue = poolSize, poolSize, poolSize
	config.BlobPool.Datadir = ""
	return &config
}

func genesis(faucet Account, accounts types.GenesisAlloc) *core.Genesis {
	rules := *params.AllDevChainProtocolChanges
	rules.BogotaTime = nil // its gas prices are not those of any live chain

	accounts[faucet.address()] = types.Account{Balance: new(big.Int).Lsh(big.NewInt(1), 200)}
	return &core.Genesis{
		Config:    &rules,
		GasLimit:  ethconfig.Defaults.Miner.GasCeil,
		Timestamp: uint64(time.Now().Unix()),
		Alloc:     accounts,
	}
}

// newRPCServer offers what a public provider does, without the node's admin and debug methods.
func newRPCServer(t testing.TB, backend *eth.Ethereum) *rpc.Server {
	t.Helper()
	server := rpc.NewServer()
	t.Cleanup(server.Stop)

	logs := filters.NewFilterAPI(filters.NewFilterSystem(backend.APIBackend, filters.Config{}))
	must(t, server.RegisterName("eth", logs))
	for _, api := range backend.APIs() {
		if api.Namespace == "eth" || api.Namespace == "net" {
			must(t, server.RegisterName(api.Namespace, api.Service))
		}
	}
	return server
}
