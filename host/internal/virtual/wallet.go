package virtual

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"net/http"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// The callers that are no wallet. Any other name is one.
const (
	Anyone   = "anyone"
	Operator = "operator"
)

// IsWallet reports whether a caller's name is a wallet's.
func IsWallet(name string) bool { return name != Anyone && name != Operator }

// key derives from the name alone, so anyone can have it: it must never hold anything real.
func (n *Network) key(name string) *ecdsa.PrivateKey {
	if n.keys[name] == nil {
		n.keys[name] = crypto.ToECDSAUnsafe(crypto.Keccak256([]byte("skep virtual wallet " + name)))
	}
	return n.keys[name]
}

// Address returns a wallet's address, in lower case. It is the same on every network.
func (n *Network) Address(name string) string { return ethsig.Address(n.key(name)) }

type session struct {
	Token     string `json:"token"`
	ExpiresAt int64  `json:"expiresAt"`
}

// SignIn signs a wallet in afresh. A call does so by itself if its wallet has no token, or an expired one.
func (n *Network) SignIn(ctx context.Context, name string) (Answer, error) {
	if n.manifest().SignIn == nil {
		return Answer{}, errors.New("the network has no signIn, so no wallet can call it")
	}
	address := n.Address(name)
	answer, err := n.serve(newRequest(ctx, http.MethodPost, "/auth/challenge", jsontree.Object{"address": address}))
	if err != nil || answer.Refused != "" {
		return answer, err
	}
	challenge, _ := answer.Body.(jsontree.Object)
	signature, err := ethsig.Sign(n.key(name), []byte(jsontree.Text(challenge["statement"])))
	if err != nil {
		return Answer{}, err
	}
	answer, err = n.serve(newRequest(ctx, http.MethodPost, "/auth/verify", jsontree.Object{"address": address, "nonce": challenge["nonce"], "signature": signature}))
	if err != nil || answer.Refused != "" {
		return answer, err
	}
	welcome, _ := answer.Body.(jsontree.Object)
	var opened session
	err = wire.Unmarshal(jsontree.Canonical(welcome), &opened)
	n.sessions[name] = opened
	delete(welcome, "token") // the one thing that differs from run to run
	return answer, err
}
