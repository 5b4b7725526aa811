package engine

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Founding is what a network is first installed from.
type Founding struct {
	Bundle   *bundle.Bundle
	Params   jsontree.Object // laid over the bundle's defaults
	Charter  jsontree.Object // if it names no signers, the operator is the one
	Operator *ecdsa.PrivateKey

	// Both are random if left empty, as they must be outside a simulation.
	Instance, Secret string
}

// Install admits a bundle, records its signed first version and runs it. Nothing is stored unless it starts.
func Install(s Services, f Founding) (*Network, error) {
	if err := policy.Admit(f.Bundle); err != nil {
		return nil, err
	}
	change, err := f.firstChange()
	if err != nil {
		return nil, err
	}
	program, err := startSigned(s, change, f.Bundle)
	if err != nil {
		return nil, err
	}
	if err := recordInstall(s, change, f.Bundle.Packed, cmp.Or(f.Secret, rand.Text()+rand.Text())); err != nil {
		return nil, errors.Join(err, program.Close())
	}
	return run(s, change, program)
}

func (f Founding) firstChange() (*Change, error) {
	b := f.Bundle
	params, err := b.Params(f.Params)
	if err != nil {
		return nil, err
	}
	operator, document := ethsig.Address(f.Operator), f.Charter
	if signers, _ := document["signers"].([]any); len(signers) == 0 {
		document = jsontree.Merge(document, jsontree.Object{"signers": []any{operator}})
	}
	charter, err := policy.ParseCharter(jsontree.Canonical(document))
	if err != nil {
		return nil, err
	}
	if !slices.Contains(charter.Signers, operator) {
		return nil, fmt.Errorf("charter: signers: must include the operator's key, %s, which signs the first install", operator)
	}
	change := &Change{
		Network: b.Manifest.Name, Instance: cmp.Or(f.Instance, strings.ToLower(rand.Text())), Number: 1,
		Bundle: b.Digest, Params: string(params), Charter: string(charter.Document),
	}
	return change, change.Sign(f.Operator)
}

// startSigned is the only way from a change to running code.
func startSigned(s Services, change *Change, b *bundle.Bundle) (*Program, error) {
	charter, err := policy.ParseCharter([]byte(change.Charter))
	switch {
	case err != nil:
		return nil, err
	case b.Digest != change.Bundle:
		return nil, fmt.Errorf("the stored bundle is %s, but %s was signed", b.Digest, change.Bundle)
	case !change.signedByOneOf(charter.Signers):
		return nil, errors.New("none of the charter's signers has signed this bundle with these params and this charter")
	}
	return cmp.Or(s.Like, new(Program)).next(s.Runtime, b, []byte(change.Params), charter)
}

// recordInstall writes the host's part first. A crash in between leaves a name
// with no version, which counts as not installed.
func recordInstall(s Services, change *Change, packed []byte, secret string) error {
	if existing, err := InstalledVersion(s.DB, change.Network); err != nil {
		return err
	} else if existing != nil {
		return fmt.Errorf("a network named %s is installed already", change.Network)
	}
	names, err := Installed(s.DB)
	if err != nil {
		return err
	}
	shared := s.DB.Host().Begin()
	defer shared.Discard()
	shared.Put(store.AreaBundles+change.Bundle, packed)
	shared.Put(store.KeyNetworks, []byte(strings.Join(append(names, change.Network), " ")))
	if err := shared.Commit(); err != nil {
		return err
	}

	batch := s.DB.Network(change.Network).Begin()
	defer batch.Discard()
	batch.Put(store.KeySecret, []byte(secret))
	batch.EndStep() // the secret is in no entry
	signed := wire.Marshal(change)
	batch.Put(store.KeyVersion, signed)
	batch.Put(store.KeyPaused, []byte("false")) // every call reads it, and only a key that exists stays in memory
	new(Head).append(batch, &Entry{Time: uint64(s.Clock.Now().UnixMilli()), Role: RoleChange, Input: signed})
	return batch.Commit()
}

// Installed returns the names of the installed networks, oldest first.
func Installed(db *store.DB) (names []string, err error) {
	listed, err := db.Host().Get(store.KeyNetworks)
	if err != nil {
		return nil, err
	}
	for name := range strings.FieldsSeq(string(listed)) {
		if version, err := InstalledVersion(db, name); err != nil {
			return nil, err
		} else if version != nil {
			names = append(names, name)
		}
	}
	return names, nil
}

// InstalledVersion returns the change in force on a network, or nil if there is no such network.
func InstalledVersion(db *store.DB, name string) (*Change, error) {
	stored, err := db.Network(name).Get(store.KeyVersion)
	if stored == nil {
		return nil, err
	}
	change := new(Change)
	return change, wire.Unmarshal(stored, change)
}

// StoredBundle returns the bundle of an installed version.
func StoredBundle(db *store.DB, version *Change) (*bundle.Bundle, error) {
	packed, err := db.Host().Get(store.AreaBundles + version.Bundle)
	if err != nil {
		return nil, err
	}
	b, err := bundle.Open(packed)
	if err != nil {
		return nil, fmt.Errorf("the stored bundle: %w", err)
	}
	return b, nil
}

// Resume runs an installed network, once its bundle and signature have been checked again.
func Resume(s Services, version *Change, b *bundle.Bundle) (*Network, error) {
	program, err := startSigned(s, version, b)
	if err != nil {
		return nil, err
	}
	return run(s, version, program)
}
