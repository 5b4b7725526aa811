package auth

import (
	"errors"
	"maps"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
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

// CheckMessage fails unless the message is in the wallet's name and signed by it.
func CheckMessage(form *bundle.Signed, message jsontree.Object, wallet string) error {
	if signer, _ := message[form.Signer].(string); strings.ToLower(signer) != wallet {
		return ErrOtherSigner
	}
	signature, _ := message[form.Signature].(string)
	return ethsig.Verify(wallet, SignedText(form, message), signature)
}
