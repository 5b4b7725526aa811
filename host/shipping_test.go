package host_test

import (
	"crypto/ecdsa"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/remote"
	"github.com/skephost/skep/internal/hosttest"
)

const changesPath = "/_skep/networks/probe/changes"

// desk is where a test's operator drafts, signs and applies changes.
type desk struct {
	*hosttest.Host
	t        *testing.T
	network  remote.Network
	operator *ecdsa.PrivateKey
	signers  []*ecdsa.PrivateKey // who sign unless a test says otherwise
}

func deskOf(t *testing.T, h *hosttest.Host) *desk {
	t.Helper()
	key, err := crypto.LoadECDSA(filepath.Join(h.Config.Data, host.OperatorKeyFile))
	must(t, err)
	network := remote.Network{Host: h.URL, Name: h.Server.Networks()[0].Name, AdminKey: hosttest.AdminKey}
	return &desk{h, t, network, key, []*ecdsa.PrivateKey{key}}
}

func newKey(t *testing.T) *ecdsa.PrivateKey {
	key, err := crypto.GenerateKey()
	must(t, err)
	return key
}

type revision func(*change.Draft) error

func set(param string, value any) revision {
	return func(d *change.Draft) error { d.Set(param, fmt.Sprint(value)); return nil }
}

func amend(fields string) revision {
	return func(d *change.Draft) error {
		parsed, err := jsontree.ParseObject([]byte(fields))
		d.Amend(parsed)
		return err
	}
}

func quorum(threshold int, timelock string, signers ...*ecdsa.PrivateKey) revision {
	var addresses []string
	for _, key := range signers {
		addresses = append(addresses, ethsig.Address(key))
	}
	return amend(hosttest.Encode(object{"signers": addresses, "threshold": threshold, "timelock": timelock}))
}

func repack(editFiles func(files map[string][]byte)) revision {
	return func(d *change.Draft) error {
		b, err := bundle.Open(d.Bundle().Packed)
		if err != nil {
			return err
		}
		editFiles(b.Files)
		return use(bundle.Pack(b.Files))(d)
	}
}

func use(packed []byte, buildErr error) revision {
	return func(d *change.Draft) error {
		b, err := bundle.Open(packed)
		if buildErr != nil || err != nil {
			return fmt.Errorf("%w, %w", buildErr, err)
		}
		return d.UseBundle(b)
	}
}

func (d *desk) history() change.History {
	d.t.Helper()
	history, err := d.network.History(d.t.Context())
	must(d.t, err)
	return history
}

func (d *desk) bundleOf(version *change.Record) *bundle.Bundle {
	d.t.Helper()
	b, err := d.network.Bundle(d.t.Context(), version.Bundle)
	must(d.t, err)
	return b
}

func (d *desk) rollBack(to uint64) revision {
	version := d.history().Version(to)
	return func(draft *change.Draft) error { return draft.RollBack(version.Terms, d.bundleOf(version)) }
}

// draft leaves it to the host to find fault.
func (d *desk) draft(edits ...revision) change.File {
	d.t.Helper()
	inForce := d.history().InForce()
	draft, err := change.NewDraft(inForce.Terms, d.bundleOf(inForce))
	must(d.t, err)
	for _, edit := range edits {
		must(d.t, edit(draft))
	}
	file, err := draft.File(time.Now())
	must(d.t, err)
	return *file
}

func (d *desk) signed(file change.File, keys ...*ecdsa.PrivateKey) change.File {
	file.Change.Signatures = []change.Signature{}
	for _, key := range keys {
		signature, err := change.Sign(key, file.Change.Statement())
		must(d.t, err)
		file.Change.Signatures = append(file.Change.Signatures, signature)
	}
	return file
}

func (d *desk) submit(file change.File) hosttest.Reply {
	d.t.Helper()
	return d.AsOperator().Post("/_skep/networks/"+d.network.Name+"/changes", file)
}

func (d *desk) try(edits ...revision) hosttest.Reply {
	d.t.Helper()
	return d.submit(d.signed(d.draft(edits...), d.signers...))
}

func (d *desk) ship(edits ...revision) {
	d.t.Helper()
	_, err := d.network.Apply(d.t.Context(), d.signed(d.draft(edits...), d.signers...))
	must(d.t, err)
}

func (d *desk) cancel(file change.File, key *ecdsa.PrivateKey) hosttest.Reply {
	d.t.Helper()
	signature, err := change.Sign(key, file.Change.Cancellation())
	must(d.t, err)
	return d.Post(changesPath+"/cancel", signature)
}

func (d *desk) status() hosttest.Reply {
	return d.AsOperator().Get("/_skep/networks/" + d.network.Name + "/status")
}

func (d *desk) await(path string, want any) {
	d.t.Helper()
	hosttest.Eventually(d.t, fmt.Sprint(path, " is ", want), func() bool { return d.status().At(path) == fmt.Sprint(want) })
}

// statusSays checks what `skep status` prints.
func (d *desk) statusSays(phrases ...string) {
	d.t.Helper()
	status, err := d.network.Status(d.t.Context())
	must(d.t, err)
	for _, phrase := range phrases {
		if !strings.Contains(status.String(), phrase) {
			d.t.Errorf("%q is not in\n%s", phrase, status)
		}
	}
}

// reviewSays checks what `skep sign` would print.
func (d *desk) reviewSays(phrase string, edits ...revision) {
	d.t.Helper()
	file := d.draft(edits...)
	review, err := file.Review()
	if must(d.t, err); !strings.Contains(review.String(), phrase) {
		d.t.Errorf("%q is not in\n%s", phrase, review)
	}
}
