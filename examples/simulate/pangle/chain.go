package pangle

import (
	"math/big"
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	blockSeconds = 12

	// remembered outlasts all that agents do about a transaction, and the network's checks of that.
	remembered = world.Day

	large = 1e18 // base units
	dust  = 1
)

var chains = []string{"Ethereum", "Base", "Arbitrum"}

type token struct{ chain, address string }

func (p *population) deployToken() token {
	t := token{world.Pick(p.World, chains), p.Address()}
	p.Can(simulation.Deployed(t.chain, t.address))
	return t
}

// transfer mines one, and returns its transaction.
func (p *population) transfer(t token, amount uint64) string {
	receipt := p.receipt(t, amount)
	p.CanFor(remembered, simulation.Mined(t.chain, receipt))
	return receipt.Tx
}

func (p *population) madeUpTransfer(t token) string {
	tx := p.Hash()
	p.CanFor(remembered, simulation.NeverMined(t.chain, tx))
	return tx
}

func (p *population) receipt(t token, amount uint64) abi.Receipt {
	from, to, minedAt := p.Address(), p.Address(), p.Now().Add(-time.Minute).Unix()
	return abi.Receipt{
		Tx: p.Hash(), Block: uint64(minedAt / blockSeconds), BlockHash: p.Hash(), BlockTime: minedAt, From: from, To: t.address,
		Logs: []abi.Log{world.Transfer(t.address, from, to, new(big.Int).SetUint64(amount))},
	}
}
