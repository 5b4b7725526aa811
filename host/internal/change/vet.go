package change

import (
	"errors"
	"fmt"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
)

// Vet is all that can be held against a new version without running its code.
func (t *Terms) Vet(b *bundle.Bundle) error {
	if b.Manifest.Name != t.Network {
		return fmt.Errorf("the bundle is of the network %.32q, not of %s", b.Manifest.Name, t.Network)
	}
	if err := policy.Admit(b); err != nil {
		return err
	}
	given, paramsErr := jsontree.ParseObject([]byte(t.Params))
	document, charterErr := jsontree.ParseObject([]byte(t.Charter))
	if err := errors.Join(paramsErr, charterErr); err != nil {
		return err
	}
	params, err := b.Params(given)
	if err != nil {
		return err
	}
	// Otherwise a signer's parser and the host's could read two things in one text.
	if string(params) != t.Params || string(jsontree.Canonical(document)) != t.Charter {
		return errors.New("the params must be complete, and they and the charter canonical JSON")
	}
	charter, err := policy.ParseCharter([]byte(t.Charter))
	if err == nil && len(charter.Signers) == 0 {
		return errors.New("charter: signers: with none, the network could never be changed again")
	}
	return err
}
