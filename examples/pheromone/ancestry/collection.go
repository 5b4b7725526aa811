package main

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/skephost/skep/contracts/pheromone"
)

var ants = pheromone.NewAnts()

// collection is the Ants contract, and the node through which it is reached.
type collection struct {
	node     *ethclient.Client
	contract *bind.BoundContract
	sender   bind.TransactOpts
}

func dial(ctx context.Context, url string, address common.Address, key *ecdsa.PrivateKey) (*collection, error) {
	node, err := ethclient.DialContext(ctx, url)
	if err != nil {
		return nil, err
	}
	chainID, err := node.ChainID(ctx)
	if err != nil {
		node.Close()
		return nil, err
	}
	return &collection{node, ants.Instance(node, address), *bind.NewKeyedTransactor(key, chainID)}, nil
}

func read[T any](ctx context.Context, c *collection, call []byte, unpack func([]byte) (T, error)) (T, error) {
	return bind.Call(c.contract, &bind.CallOpts{Context: ctx}, call, unpack)
}

// waiting gives the first and last unrevealed tickets. If there are none, first is past last.
func (c *collection) waiting(ctx context.Context) (first, last uint64, err error) {
	revealed, err := read(ctx, c, ants.PackRevealed(), ants.UnpackRevealed)
	if err != nil {
		return 0, 0, err
	}
	committed, err := read(ctx, c, ants.PackCommitted(), ants.UnpackCommitted)
	if err != nil {
		return 0, 0, err
	}
	return revealed.Uint64() + 1, committed.Uint64(), nil
}

func (c *collection) drawBlock(ctx context.Context, ticket uint64) (uint64, error) {
	found, err := read(ctx, c, ants.PackTickets(toBig(ticket)), ants.UnpackTickets)
	return found.DrawBlock, err
}

// hashOf is zero if the contract cannot get the block's hash.
func (c *collection) hashOf(ctx context.Context, block uint64) (common.Hash, error) {
	return read(ctx, c, ants.PackHashOf(toBig(block)), ants.UnpackHashOf)
}

func (c *collection) provedHash(ctx context.Context, block uint64) (common.Hash, error) {
	return read(ctx, c, ants.PackProvedHash(toBig(block)), ants.UnpackProvedHash)
}

// headers gives the RLP of blocks newest down to oldest, each checked as the contract will check it.
func (c *collection) headers(ctx context.Context, newest, oldest uint64) (raw [][]byte, err error) {
	want, err := c.hashOf(ctx, newest)
	if err != nil {
		return nil, err
	}
	for number := newest; number >= oldest; number-- {
		header, err := c.node.HeaderByNumber(ctx, toBig(number))
		if err != nil {
			return nil, fmt.Errorf("block %d: %w", number, err)
		}
		encoded, err := rlp.EncodeToBytes(header)
		if err != nil {
			return nil, fmt.Errorf("block %d: %w", number, err)
		}
		if got := crypto.Keccak256Hash(encoded); got != want {
			return nil, fmt.Errorf("block %d hashes to %s, not %s: the node is wrong, or this chain's headers are not in Ethereum's form", number, got, want)
		}
		raw, want = append(raw, encoded), header.ParentHash
	}
	return raw, nil
}

// send returns once the call is mined.
func (c *collection) send(ctx context.Context, call []byte) (gas uint64, err error) {
	sender := c.sender
	sender.Context = ctx
	tx, err := bind.Transact(c.contract, &sender, call)
	if err != nil {
		return 0, err
	}
	receipt, err := bind.WaitMined(ctx, c.node, tx.Hash())
	if err != nil {
		return 0, fmt.Errorf("waiting for %s: %w", tx.Hash(), err)
	}
	if receipt.Status != types.ReceiptStatusSuccessful {
		return 0, fmt.Errorf("%s reverted", tx.Hash())
	}
	return receipt.GasUsed, nil
}

func toBig(n uint64) *big.Int { return new(big.Int).SetUint64(n) }
