package scenario

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/virtual"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// chainFacts is what a step cans for one chain.
type chainFacts struct {
	Receipts          map[string]canned[abi.Receipt]
	Code              map[string]canned[bool]
	Balances, Funders map[string]canned[string]
	Blocks            []abi.Block
	Reads             []struct {
		Address, Method string
		Args            []any
		Block           uint64
		Results         canned[[]any]
	}
}

// canned is a value, or a #NoFact.
type canned[T any] struct {
	value T
	none  string
}

// isWord tells a #NoFact from an amount or an address.
var isWord = regexp.MustCompile(`^"[a-z_]+"$`)

func (c *canned[T]) UnmarshalJSON(text []byte) error {
	if isWord.Match(text) {
		return json.Unmarshal(text, &c.none)
	}
	return decode(text, &c.value)
}

func (c canned[T]) or(present abi.FactAnswer) abi.FactAnswer {
	switch c.none {
	case "":
		return present
	case string(abi.FactAbsent):
		return abi.FactAnswer{State: abi.FactAbsent}
	}
	return virtual.Unavailable(c.none)
}

func (p *play) canFacts(_ context.Context, s *step) (_ virtual.Answer, err error) {
	block, readable := p.network.NewBlock(), p.network.Engine.Program().Charter.Chains
	for _, chain := range slices.Sorted(maps.Keys(s.Facts)) {
		if !slices.Contains(readable, chain) && chain != p.scenario.setup.DeployedOn {
			return virtual.Answer{}, fmt.Errorf("the charter does not let the network read %q; its chains are %q", chain, readable)
		}
		err = errors.Join(err, s.Facts[chain].can(p.network.Facts, chain, block))
	}
	return virtual.Answer{}, err
}

func (c chainFacts) can(facts *virtual.Facts, chain string, block uint64) (err error) {
	can := func(kind string, about abi.ChainQuery, answer abi.FactAnswer) {
		about.Chain = chain
		err = errors.Join(err, facts.Can(kind, about, answer))
	}
	facts.Serve(chain)
	for tx, receipt := range c.Receipts {
		receipt.value.Block = cmp.Or(receipt.value.Block, block)
		can(abi.FactChainReceipt, abi.ChainQuery{Tx: tx}, receipt.or(asNodesGive(tx, receipt.value)))
	}
	for address, code := range c.Code {
		can(abi.FactChainCode, abi.ChainQuery{Address: address}, code.or(virtual.Present(code.value)))
	}
	for address, balance := range c.Balances {
		can(abi.FactChainBalance, abi.ChainQuery{Address: address}, balance.or(virtual.Present(abi.Balance{Block: block, Amount: balance.value})))
	}
	for address, funder := range c.Funders {
		can(abi.FactChainFunder, abi.ChainQuery{Address: address}, funder.or(virtual.FundedBy(funder.value)))
	}
	for _, block := range c.Blocks {
		facts.AddBlock(chain, block)
	}
	for _, read := range c.Reads {
		reading := abi.Reading{Block: cmp.Or(read.Block, block), Results: lowerAddresses(read.Results.value)}
		about := abi.ChainQuery{Address: read.Address, Method: read.Method, Args: jsontree.Canonical(read.Args)}
		can(abi.FactChainRead, about, read.Results.or(virtual.Present(reading)))
	}
	return err
}

// asNodesGive completes a receipt, and puts its hex in lower case.
func asNodesGive(tx string, r abi.Receipt) abi.FactAnswer {
	r.Tx, r.BlockHash = tx, cmp.Or(r.BlockHash, fmt.Sprintf("0x%064x", r.Block))
	lower := []*string{&r.Tx, &r.BlockHash, &r.From, &r.To, &r.Created}
	for i, log := range r.Logs {
		lower = append(lower, &r.Logs[i].Address, &r.Logs[i].Data)
		for j := range log.Topics {
			lower = append(lower, &log.Topics[j])
		}
	}
	for _, hex := range lower {
		*hex = strings.ToLower(*hex)
	}
	return virtual.Present(r)
}

func lowerAddresses(results []any) []any {
	for i, result := range results {
		switch result := result.(type) {
		case string:
			results[i] = ledger.Account(result)
		case []any:
			lowerAddresses(result)
		}
	}
	return results
}
