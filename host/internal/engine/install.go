package engine

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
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
	f.Secret = cmp.Or(f.Secret, rand.Text()+rand.Text())
	first, err := f.firstRecord(s.Clock.Now())
	if err != nil {
		return nil, err
	}
	history := change.History{first}
	program, err := startSigned(s, history, f.Bundle)
	if err != nil {
		return nil, err
	}
	if err := recordInstall(s.DB, first, f.Bundle, f.Secret); err != nil {
		return nil, errors.Join(err, program.Close())
	}
	return run(s, history, program)
}

func (f Founding) firstRecord(now time.Time) (*change.Record, error) {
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
	terms := change.Terms{
		Network: b.Manifest.Name, Instance: cmp.Or(f.Instance, strings.ToLower(rand.Text())), Number: 1,
		Bundle: b.Digest, Params: string(params), Charter: string(charter.Document), Proposed: change.Timestamp(now),
		Checkpoints: ethsig.Address(checkpointKey([]byte(f.Secret))),
	}
	signature, err := change.Sign(f.Operator, terms.Statement())
	return installed(change.Change{Terms: terms, Signatures: []change.Signature{signature}}, now.UnixMilli()), err
}

func installed(c change.Change, at int64) *change.Record {
	return &change.Record{Change: c, State: change.Applied, Entry: 1, AcceptedAt: at, DueAt: at, EndedAt: at}
}

func startSigned(s Services, history change.History, b *bundle.Bundle) (*Program, error) {
	if err := history.Verify(); err != nil {
		return nil, err
	}
	return cmp.Or(s.Like, new(Program)).startVersion(s.Runtime, &history.InForce().Terms, b)
}

// recordInstall writes the host's part first. A crash in between leaves a name
// with no version, which counts as not installed.
func recordInstall(db *store.DB, first *change.Record, b *bundle.Bundle, secret string) error {
	names, err := Installed(db)
	if err != nil {
		return err
	} else if slices.Contains(names, first.Network) {
		return fmt.Errorf("a network named %s is installed already", first.Network)
	}
	shared := db.Host().Begin()
	defer shared.Discard()
	shared.Put(store.AreaBundles+b.Digest, b.Packed)
	shared.Put(store.KeyNetworks, []byte(strings.Join(append(names, first.Network), " ")))
	if err := shared.Commit(); err != nil {
		return err
	}

	batch := db.Network(first.Network).Begin()
	defer batch.Discard()
	batch.Put(store.KeySecret, []byte(secret))
	batch.EndStep() // the secret is in no entry
	new(Head).append(batch, writeInstall(batch, first))
	return batch.Commit()
}

func writeInstall(batch *store.Batch, first *change.Record) *Entry {
	putRecord(batch, first)
	batch.Put(store.KeyPaused, []byte("false")) // every call reads it, and only a key that exists stays in memory
	return &Entry{Time: uint64(first.AcceptedAt), Role: RoleChange, Handler: "install", Input: wire.Marshal(first.Change)}
}

// Installed returns the names of the installed networks, oldest first.
func Installed(db *store.DB) (names []string, err error) {
	listed, err := db.Host().Get(store.KeyNetworks)
	if err != nil {
		return nil, err
	}
	for name := range strings.FieldsSeq(string(listed)) {
		if install, err := db.Network(name).Get(recordKey(1)); err != nil {
			return nil, err
		} else if install != nil {
			names = append(names, name)
		}
	}
	return names, nil
}

// Resume runs an installed network, once every signature of its history and the bundle in force have been checked again.
func Resume(s Services, history change.History, b *bundle.Bundle) (*Network, error) {
	program, err := startSigned(s, history, b)
	if err != nil {
		return nil, err
	}
	n, err := run(s, history, program)
	if err != nil {
		return nil, err
	}
	return n.discountDowntime()
}
