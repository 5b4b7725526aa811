package auth

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/ethsig"
)

const (
	maxSignatureBytes  = 4 << 10
	maxSignatureLength = len("0x") + 2*maxSignatureBytes
)

// ErrUnavailable means that a signature is neither right nor wrong yet.
var ErrUnavailable = errors.New("the signature is not the address's own key's, and the chain cannot be asked just now whether a smart wallet accepts it")

var errNotBytes = fmt.Errorf("must be 0x and at most %d bytes in hex", maxSignatureBytes)

// undeployedSuffix ends an ERC-6492 signature.
var undeployedSuffix = bytes.Repeat([]byte{0x64, 0x92}, 16)

// checkSignature checks who's signature of text, and reports whether it took a smart wallet to accept it.
// With nil wallets, only a key can sign.
func checkSignature(ctx context.Context, wallets *chain.Wallets, who Identity, text []byte, signature string) (smart bool, err error) {
	if len(signature) > maxSignatureLength {
		return false, errNotBytes
	}
	notByKey := ethsig.Verify(who.Wallet, text, signature)
	if notByKey == nil {
		return false, nil
	}
	decoded, err := hexutil.Decode(signature)
	undeployed := err == nil && bytes.HasSuffix(decoded, undeployedSuffix)
	switch {
	case wallets == nil && undeployed:
		return false, errors.New("is that of a smart wallet that is not deployed (ERC-6492), and " + noSmartWallets)
	case wallets == nil:
		return false, fmt.Errorf("%w; if the address is a smart wallet, %s", notByKey, noSmartWallets)
	case err != nil:
		return false, errNotBytes
	case undeployed:
		return false, fmt.Errorf("is that of a smart wallet that is not deployed (ERC-6492); deploy it on %s, and sign again", wallets.Chain())
	}

	switch err := wallets.Check(ctx, who.Wallet, accounts.TextHash(text), decoded, who.Smart); {
	case errors.Is(err, chain.ErrNoWallet):
		return false, fmt.Errorf("%w, and no smart wallet is deployed at the address on %s", notByKey, wallets.Chain())
	case errors.Is(err, chain.ErrWalletRefuses):
		return false, fmt.Errorf("is not accepted by the address's contract on %s (ERC-1271)", wallets.Chain())
	case err != nil:
		return false, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return true, nil
}

const noSmartWallets = "only keys can sign here, because the operator has named no chain for smart wallets (ERC-1271)"
