package change

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
)

// ErrNoChange is the error of a draft that is the version in force.
var ErrNoChange = errors.New("this would change nothing")

// Draft is a version in the making. It starts as the one in force.
type Draft struct {
	Note      string
	Withdraws uint64

	before          Terms
	running, bundle *bundle.Bundle
	params, charter jsontree.Object
}

// NewDraft takes the version in force, and its bundle.
func NewDraft(inForce Terms, running *bundle.Bundle) (*Draft, error) {
	d := &Draft{before: inForce, running: running}
	return d, d.become(inForce, running)
}

func (d *Draft) become(version Terms, b *bundle.Bundle) error {
	var paramsErr, charterErr error
	d.bundle = b
	d.params, paramsErr = jsontree.ParseObject([]byte(version.Params))
	d.charter, charterErr = jsontree.ParseObject([]byte(version.Charter))
	return errors.Join(paramsErr, charterErr)
}

// RollBack returns to an earlier version, and withdraws those since. Who signs stays
// as it is, so that undoing a bad rule cannot bring back a retired key.
func (d *Draft) RollBack(to Terms, b *bundle.Bundle) error {
	current := d.charter
	if err := d.become(to, b); err != nil {
		return err
	}
	for _, field := range []string{"signers", "threshold", "timelock"} {
		d.charter[field] = current[field]
	}
	d.Withdraws = to.Number + 1
	return nil
}

// UseBundle keeps the params that the operator has moved from their defaults. The others follow the new bundle.
func (d *Draft) UseBundle(b *bundle.Bundle) error {
	oldDefaults, oldErr := jsontree.ParseObject(d.bundle.Files[bundle.FileParams])
	newDefaults, newErr := jsontree.ParseObject(b.Files[bundle.FileParams])
	d.bundle, d.params = b, carryOver(d.params, oldDefaults, newDefaults)
	return errors.Join(oldErr, newErr)
}

func carryOver(params, oldDefaults, newDefaults jsontree.Object) jsontree.Object {
	carried := jsontree.Merge(newDefaults, nil)
	for name, value := range params {
		oldDefault, hadDefault := oldDefaults[name]
		newDefault, hasDefault := newDefaults[name]
		group, isGroup := value.(jsontree.Object)
		newGroup, staysGroup := newDefault.(jsontree.Object)
		switch oldGroup, _ := oldDefault.(jsontree.Object); {
		case isGroup && staysGroup:
			carried[name] = carryOver(group, oldGroup, newGroup)
		case !hadDefault, hasDefault && !same(value, oldDefault):
			carried[name] = value
		}
	}
	return carried
}

func same(a, b any) bool { return bytes.Equal(jsontree.Canonical(a), jsontree.Canonical(b)) }

// UseRule puts another module in a slot.
func (d *Draft) UseRule(slot string, wasm []byte) (err error) {
	d.bundle, err = d.bundle.WithRule(slot, wasm)
	return err
}

// Set moves a param, as [WithParam] does.
func (d *Draft) Set(path, value string) { d.params = WithParam(d.params, Assignment{path, value}) }

// UseCharter replaces the whole charter.
func (d *Draft) UseCharter(charter jsontree.Object) { d.charter = charter }

// Amend lays fields over the charter: structs merge, lists replace and null removes. It returns the
// assets, contracts, leaves and guards that stay only because the fields do not mention them.
func (d *Draft) Amend(fields jsontree.Object) (unmentioned []string) {
	d.charter = amend(d.charter, fields, "", &unmentioned)
	return unmentioned
}

func amend(base, fields jsontree.Object, path string, unmentioned *[]string) jsontree.Object {
	amended := jsontree.Merge(base, fields)
	for _, name := range slices.Sorted(maps.Keys(amended)) {
		below, _ := base[name].(jsontree.Object)
		value, mentioned := fields[name]
		switch above, isStruct := value.(jsontree.Object); {
		case isStruct:
			amended[name] = amend(below, above, path+name+".", unmentioned)
		case mentioned && value == nil:
			delete(amended, name)
		case !mentioned && (len(below) > 0 || path == "guards."):
			*unmentioned = append(*unmentioned, path+name)
		}
	}
	return amended
}

// Bundle returns the draft's.
func (d *Draft) Bundle() *bundle.Bundle { return d.bundle }

// File returns the draft as an unsigned change.
func (d *Draft) File(now time.Time) (*File, error) {
	params, err := d.bundle.Params(d.params)
	if err != nil {
		return nil, err
	}
	charter, err := policy.ParseCharter(jsontree.Canonical(d.charter))
	if err != nil {
		return nil, err
	}
	terms := Terms{
		Network: d.before.Network, Instance: d.before.Instance, Number: d.before.Number + 1, Replaces: d.before.Digest(),
		Bundle: d.bundle.Digest, Params: string(params), Charter: string(charter.Document),
		Withdraws: d.Withdraws, Proposed: Timestamp(now), Note: strings.Join(strings.Fields(d.Note), " "),
	}
	f := &File{Format: fileFormat, Change: Change{terms, []Signature{}}, Before: d.before}
	if terms.Bundle != d.before.Bundle {
		f.Bundles = map[string][]byte{d.running.Digest: d.running.Packed, d.bundle.Digest: d.bundle.Packed}
	} else if terms.Params == d.before.Params && terms.Charter == d.before.Charter && (d.Withdraws == 0 || d.Withdraws == d.before.Number) {
		return nil, fmt.Errorf("%w in version %d", ErrNoChange, d.before.Number)
	}
	return f, errors.Join(terms.CheckFollows(&d.before), f.checkForm())
}
