package engine

import (
	"crypto/ecdsa"
	"fmt"
	"slices"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/ethsig"
)

// Change is a signed statement of what a network runs. The first is its install.
type Change struct {
	Network  string `json:"network"`
	Instance string `json:"instance"` // random, so that a signature fits no other network of this name
	Number   uint64 `json:"number"`   // from 1
	Bundle   string `json:"bundle"`   // its digest

	// Params and Charter are JSON, kept as text because their bytes are what is signed.
	Params  string `json:"params"`
	Charter string `json:"charter"`

	Signatures []string `json:"signatures"`
}

// Statement is the text that signers sign, by EIP-191.
func (c *Change) Statement() []byte {
	return fmt.Appendf(nil, "skep: run this as version %d of the network %s\n\nInstance: %s\nBundle: sha256:%s\nParams: sha256:%s\nCharter: sha256:%s",
		c.Number, c.Network, c.Instance, c.Bundle, bundle.Digest([]byte(c.Params)), bundle.Digest([]byte(c.Charter)))
}

// Sign adds a key's signature.
func (c *Change) Sign(key *ecdsa.PrivateKey) error {
	signature, err := ethsig.Sign(key, c.Statement())
	c.Signatures = append(c.Signatures, signature)
	return err
}

// signedByOneOf reports whether any of the signers has signed the change as it stands.
func (c *Change) signedByOneOf(signers []string) bool {
	return slices.ContainsFunc(c.Signatures, func(signature string) bool {
		signer, err := ethsig.Signer(c.Statement(), signature)
		return err == nil && slices.Contains(signers, signer)
	})
}
