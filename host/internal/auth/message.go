package auth

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"maps"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/jsontree"
)

// ErrOtherSigner means that a message is in another's name than the caller's.
var ErrOtherSigner = errors.New("must be the address that is signed in")

// SignedText returns the text that a message's signature covers: its canonical
// JSON, without the signature and with the signer in lower case.
func SignedText(form *bundle.Signed, message jsontree.Object) []byte {
	signed := make(jsontree.Object, len(message)+len(form.NullIfAbsent))
	for _, field := range form.NullIfAbsent {
		signed[field] = nil
	}
	maps.Copy(signed, message)
	delete(signed, form.Signature)
	signer, _ := message[form.Signer].(string)
	signed[form.Signer] = strings.ToLower(signer)
	return jsontree.Canonical(signed)
}

// SignMessage returns the message with its signer and its signature, where it lacks them.
func SignMessage(key *ecdsa.PrivateKey, form *bundle.Signed, message jsontree.Object) (jsontree.Object, error) {
	message = jsontree.Merge(jsontree.Object{form.Signer: ethsig.Address(key)}, message)
	signature, err := ethsig.Sign(key, SignedText(form, message))
	return jsontree.Merge(jsontree.Object{form.Signature: signature}, message), err
}

// CheckMessage fails unless the message is in the caller's name and signed by it. With nil wallets, only a key can sign.
func CheckMessage(ctx context.Context, wallets *chain.Wallets, form *bundle.Signed, message jsontree.Object, who Identity) error {
	if signer, _ := message[form.Signer].(string); strings.ToLower(signer) != who.Wallet {
		return ErrOtherSigner
	}
	signature, _ := message[form.Signature].(string)
	_, err := checkSignature(ctx, wallets, who, SignedText(form, message), signature)
	return err
}
