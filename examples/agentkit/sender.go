package agentkit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
)

// Sender sends a key's transactions through the agent's own node. None of them carries any coin.
type Sender struct {
	ChainID uint64 // as the node tells it

	key  Key
	node *ethclient.Client
}

// Dial connects to a JSON-RPC node.
func Dial(ctx context.Context, url string, key Key) (*Sender, error) {
	client, err := rpc.DialOptions(ctx, url, rpc.WithHTTPClient(HTTPClient))
	if err != nil {
		return nil, err
	}
	node := ethclient.NewClient(client)
	id, err := node.ChainID(ctx)
	if err != nil {
		node.Close()
		return nil, err
	}
	return &Sender{id.Uint64(), key, node}, nil
}

// Close drops the connection.
func (s *Sender) Close() { s.node.Close() }

// Send returns once the transaction is mined and has succeeded. One that would revert is not sent.
func (s *Sender) Send(ctx context.Context, to common.Address, data []byte) (common.Hash, error) {
	// An earlier run may have left one waiting, and the estimate must see what that does.
	if err := Await(ctx, func() (bool, error) { return s.isIdle(ctx) }); err != nil {
		return common.Hash{}, err
	}
	gas, err := s.node.EstimateGas(ctx, ethereum.CallMsg{From: s.key.Address, To: &to, Data: data})
	if err != nil {
		return common.Hash{}, err
	}
	options := bind.NewKeyedTransactor(s.key.private, new(big.Int).SetUint64(s.ChainID))
	options.Context, options.GasLimit = ctx, gas+gas/2 // others' transactions may get in first, and make it dearer
	tx, err := bind.NewBoundContract(to, abi.ABI{}, s.node, s.node, s.node).RawTransact(options, data)
	if err != nil {
		return common.Hash{}, err
	}
	return tx.Hash(), Await(ctx, func() (bool, error) { return s.isMined(ctx, tx.Hash()) })
}

func (s *Sender) isIdle(ctx context.Context) (bool, error) {
	sent, sentErr := s.node.PendingNonceAt(ctx, s.key.Address)
	mined, minedErr := s.node.NonceAt(ctx, s.key.Address, nil)
	return mined >= sent, errors.Join(sentErr, minedErr)
}

func (s *Sender) isMined(ctx context.Context, tx common.Hash) (bool, error) {
	switch receipt, err := s.node.TransactionReceipt(ctx, tx); {
	case errors.Is(err, ethereum.NotFound):
		return false, nil
	case err != nil:
		return false, fmt.Errorf("%s was sent, but its receipt cannot be read: %w", tx, err)
	case receipt.Status != types.ReceiptStatusSuccessful:
		return false, fmt.Errorf("%s reverted", tx)
	}
	return true, nil
}

// Selector returns the four bytes that stand for a method or an error, such as "approve(address,uint256)".
func Selector(signature string) []byte { return crypto.Keccak256([]byte(signature))[:4] }

// WouldRevertWith reports whether [Sender.Send] foresaw this error of a contract's.
func WouldRevertWith(err error, signature string) bool {
	for ; err != nil; err = errors.Unwrap(err) {
		if data, reverted := ethclient.RevertErrorData(err); reverted {
			return bytes.HasPrefix(data, Selector(signature))
		}
	}
	return false
}
