package change

import (
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/ethsig"
)

// Signature names its signer, so that an altered change can be told from a stranger's key.
type Signature struct {
	Signer    string `json:"signer"`
	Signature string `json:"signature"`
}

// Sign signs a statement or a cancellation.
func Sign(key *ecdsa.PrivateKey, text []byte) (Signature, error) {
	signature, err := ethsig.Sign(key, text)
	return Signature{ethsig.Address(key), signature}, err
}

// Pasted takes a signature of text that a wallet has made elsewhere.
func Pasted(signature string, text []byte) (Signature, error) {
	signature = "0x" + strings.TrimPrefix(strings.ToLower(strings.Join(strings.Fields(signature), "")), "0x")
	signer, err := ethsig.Signer(text, signature)
	if err != nil {
		return Signature{}, fmt.Errorf("the signature %w", err)
	}
	return Signature{signer, signature}, nil
}

// Signers returns who has signed the change.
func (c *Change) Signers() []string {
	signers := []string{}
	for _, signature := range c.Signatures {
		signers = append(signers, signature.Signer)
	}
	return signers
}

// Quorum is who may change a version.
type Quorum struct {
	Signers   []string
	Threshold int
}

// Quorum reads it from the charter. No CUE is evaluated, since the charter may be anyone's.
func (t *Terms) Quorum() (q Quorum, err error) {
	if err := json.Unmarshal([]byte(t.Charter), &q); err != nil {
		return q, fmt.Errorf("the charter of version %d: %w", t.Number, err)
	}
	for i, signer := range q.Signers {
		q.Signers[i] = strings.ToLower(signer)
	}
	q.Threshold = max(q.Threshold, 1)
	return q, nil
}

// Check fails unless each signature is of the text, by another of the signers. It does not count them.
func (q Quorum) Check(text []byte, signatures ...Signature) error {
	var seen []string
	for _, s := range signatures {
		switch {
		case ethsig.Verify(s.Signer, text, s.Signature) != nil:
			return Refuse("bad_signature", "the signature of %.42s does not fit the change: one or the other was altered after signing", s.Signer)
		case !slices.Contains(q.Signers, s.Signer):
			return Refuse("not_a_signer", "%s is not a signer: its key was retired, or never was one, or it signed another text; the signers are %s",
				s.Signer, strings.Join(q.Signers, ", "))
		case slices.Contains(seen, s.Signer):
			return Refuse("signed_twice", "%s has signed already, and a signer counts once", s.Signer)
		}
		seen = append(seen, s.Signer)
	}
	return nil
}

// CheckFollows fails unless the terms are for the very version in force.
func (t *Terms) CheckFollows(inForce *Terms) error {
	switch {
	case t.Network != inForce.Network:
		return Refuse("other_network", "the change is for the network %.32s, not for %s", t.Network, inForce.Network)
	case t.Instance != inForce.Instance:
		return Refuse("other_instance", "the change is for another instance of %s: %.32s, not %s", t.Network, t.Instance, inForce.Instance)
	case t.Number <= inForce.Number:
		return Refuse("outdated_change", "the change replaces version %d, but version %d is in force: it was applied or overtaken; propose it again", t.Number-1, inForce.Number)
	case t.Number != inForce.Number+1 || t.Replaces != inForce.Digest():
		return Refuse("outdated_change", "the change replaces a version %d that is not the one in force, version %d; propose it again", t.Number-1, inForce.Number)
	case t.Withdraws > inForce.Number:
		return Refuse("bad_change", "the change withdraws version %d, which does not exist", t.Withdraws)
	}
	return nil
}

// Verify fails unless the change follows the version in force, and enough of that version's signers have signed it.
func (c *Change) Verify(inForce *Terms) error {
	if err := c.CheckFollows(inForce); err != nil {
		return err
	}
	quorum, err := inForce.Quorum()
	if err != nil {
		return err
	}
	return c.signedBy(quorum)
}

// verifyInstall asks for one signature, that of whoever started the host.
func (c *Change) verifyInstall() error {
	quorum, err := c.Quorum()
	if err != nil {
		return err
	} else if c.Number != 1 || c.Replaces != "" {
		return fmt.Errorf("the history starts at version %d, and not with an install", c.Number)
	}
	return c.signedBy(Quorum{quorum.Signers, 1})
}

func (c *Change) signedBy(q Quorum) error {
	switch err := q.Check(c.Statement(), c.Signatures...); {
	case err != nil:
		return err
	case len(c.Signatures) == 0:
		return Refuse("unsigned", "the change has no signature, and needs %d; sign it with skep sign", q.Threshold)
	case len(c.Signatures) < q.Threshold:
		return Refuse("too_few_signatures", "the change has too few signatures: %d of the %d that it needs", len(c.Signatures), q.Threshold)
	}
	return nil
}
