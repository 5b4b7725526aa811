package chain

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/skephost/skep/host/internal/evm"
)

const (
	// walletChecksInFlight is for each of two lanes, and leaves most of a chain's reads to evidence and payments.
	walletChecksInFlight = 3
	walletCheckPatience  = 2 * time.Second // for a turn
	walletCheckGas       = 1_000_000       // enough for a passkey that is verified without a precompile
)

var (
	// ErrNoWallet means that the address holds no code.
	ErrNoWallet = errors.New("no contract is deployed at the address")
	// ErrWalletRefuses means that the contract did anything but accept the signature.
	ErrWalletRefuses = errors.New("the contract does not accept the signature")

	errWalletChecksBusy = errors.New("timed out behind other wallets' signatures")
)

// isValidSignature returns its own selector for a yes.
var isValidSignature = evm.MustParse("isValidSignature(bytes32 hash, bytes signature)")

// Wallets puts signatures to one chain's smart wallets, by ERC-1271.
type Wallets struct {
	pool *pool
	// Anyone can fill the strangers' lane, so those who have signed in have another.
	strangers, members chan struct{}
}

// WalletsOn returns the wallets of each of the named chains that is served. Spellings of one chain share its limit.
func (c *Chains) WalletsOn(names []string) map[string]*Wallets {
	byName, byPool := map[string]*Wallets{}, map[*pool]*Wallets{}
	for _, name := range names {
		if p := c.find(name); p != nil {
			if byPool[p] == nil {
				byPool[p] = &Wallets{p, make(chan struct{}, walletChecksInFlight), make(chan struct{}, walletChecksInFlight)}
			}
			byName[name] = byPool[p]
		}
	}
	return byName
}

// Chain returns the chain's name.
func (w *Wallets) Chain() string { return w.pool.name }

// Check asks a wallet, in the latest block, whether it accepts a signature of a 32-byte digest.
// Any error but [ErrNoWallet] and [ErrWalletRefuses] means that it could not be asked.
func (w *Wallets) Check(ctx context.Context, wallet string, digest, signature []byte, signedIn bool) error {
	lane := w.strangers
	if signedIn {
		lane = w.members
	}
	select {
	case lane <- struct{}{}:
		defer func() { <-lane }()
	case <-time.After(walletCheckPatience):
		return errWalletChecksBusy
	case <-ctx.Done():
		return ctx.Err()
	}

	input, err := isValidSignature.Call(hexutil.Encode(digest), hexutil.Encode(signature))
	if err != nil {
		return err
	}
	var answer error
	err = w.pool.ask(ctx, func(ctx context.Context, n *node) error {
		err := askWallet(ctx, n, wallet, input)
		if errors.Is(err, ErrNoWallet) || errors.Is(err, ErrWalletRefuses) {
			answer = err
			return nil // a no is not the node's fault
		}
		return err
	})
	if err != nil {
		return err
	}
	return answer
}

func askWallet(ctx context.Context, n *node, wallet string, input []byte) error {
	var code, returned data
	// A precompile has no code, and yet answers.
	switch err := n.call(ctx, &code, "eth_getCode", wallet, "latest"); {
	case err != nil:
		return err
	case code == "":
		return malformed("eth_getCode")
	case code == "0x":
		return ErrNoWallet
	}
	call := map[string]string{"to": wallet, "data": hexutil.Encode(input), "gas": quantity(walletCheckGas).String()}
	switch err := n.rpc.CallContext(ctx, &returned, "eth_call", call, "latest"); {
	case revertOf(err) != nil:
		return ErrWalletRefuses
	case err != nil:
		return describe("eth_call", err)
	case returned == "":
		return malformed("eth_call")
	case string(returned) != hexutil.Encode(common.RightPadBytes(input[:4], 32)): // an echo of the input starts so too
		return ErrWalletRefuses
	}
	return nil
}
