package change

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/terminal"
)

// Review is what a change does. All of it is worked out from what is signed; only the note and the replay are the proposer's word.
type Review struct {
	Network   string `json:"network"`
	Instance  string `json:"instance"`
	Number    uint64 `json:"number"`
	Digest    string `json:"digest"`
	Note      string `json:"note,omitempty"`
	Replay    string `json:"replay,omitempty"`
	Withdraws uint64 `json:"withdraws,omitempty"`

	Files    []Difference `json:"files"`
	Manifest []Difference `json:"manifest"`
	Params   []Difference `json:"params"`
	Charter  []Difference `json:"charter"`
	Looser   []string     `json:"looser"`
	Migrates bool         `json:"migrates"`

	NewWatchers []string `json:"newWatchers,omitempty"`

	Signed    []string `json:"signed"`
	Threshold int      `json:"threshold"`
	Timelock  string   `json:"timelock"`
}

// Review fails if the file's signatures, so far, are not good. It runs none of the bundle's code.
func (f *File) Review() (*Review, error) {
	c := &f.Change
	quorum, err := f.Before.Quorum()
	if err = cmp.Or(err, c.CheckFollows(&f.Before), quorum.Check(c.Statement(), c.Signatures...)); err != nil {
		return nil, err
	}
	oldCharter, oldErr := policy.ParseCharter([]byte(f.Before.Charter))
	newCharter, newErr := policy.ParseCharter([]byte(c.Charter))
	if err := cmp.Or(oldErr, newErr); err != nil {
		return nil, err
	}
	r := &Review{
		Network: c.Network, Instance: c.Instance, Number: c.Number, Digest: c.Digest(), Note: c.Note, Replay: c.Replay, Withdraws: c.Withdraws,
		Files: []Difference{}, Manifest: []Difference{}, Looser: append([]string{}, oldCharter.Loosened(newCharter)...),
		Signed: c.Signers(), Threshold: quorum.Threshold, Timelock: oldCharter.Timelock.String(),
	}
	var paramsErr, charterErr error
	r.Params, paramsErr = compareTexts([]byte(f.Before.Params), []byte(c.Params))
	r.Charter, charterErr = compareTexts(oldCharter.Document, newCharter.Document)
	if err := cmp.Or(paramsErr, charterErr); err != nil || c.Bundle == f.Before.Bundle {
		return r, err
	}
	oldBundle, oldErr := f.bundle(&f.Before)
	newBundle, newErr := f.bundle(&c.Terms)
	if err := cmp.Or(oldErr, newErr); err != nil {
		return nil, err
	}
	return r, r.compareBundles(oldBundle, newBundle)
}

func compareTexts(before, after []byte) ([]Difference, error) {
	old, oldErr := jsontree.ParseObject(before)
	next, newErr := jsontree.ParseObject(after)
	return append([]Difference{}, compare(old, next)...), errors.Join(oldErr, newErr)
}

func (r *Review) compareBundles(before, after *bundle.Bundle) error {
	r.Files = append(r.Files, compare(digestsOf(before), digestsOf(after))...)
	r.Migrates = before.Manifest.Layout != after.Manifest.Layout
	for _, name := range slices.Sorted(maps.Keys(after.Manifest.Watchers)) {
		if before.Manifest.Watchers[name].Contract != after.Manifest.Watchers[name].Contract {
			r.NewWatchers = append(r.NewWatchers, name)
		}
	}

	// As the host reads them, so that nothing can hide between two parsers.
	oldManifest, oldErr := json.Marshal(before.Manifest)
	newManifest, newErr := json.Marshal(after.Manifest)
	var err error
	r.Manifest, err = compareTexts(oldManifest, newManifest)
	for _, d := range r.Manifest {
		if loosens(d) {
			r.Looser = append(r.Looser, d.Name()+": "+d.values())
		}
	}
	r.Looser = append(r.Looser, widenedHandlers(&before.Manifest, &after.Manifest)...)

	oldImports, oldImportsErr := policy.ImportsOf(before)
	newImports, newImportsErr := policy.ImportsOf(after)
	for _, name := range without(newImports.Protocol, oldImports.Protocol) {
		if function, isHosts := strings.CutPrefix(name, "skep."); isHosts {
			r.Looser = append(r.Looser, "the protocol can now call "+function)
		}
	}
	return cmp.Or(oldErr, newErr, err, oldImportsErr, newImportsErr)
}

func digestsOf(b *bundle.Bundle) jsontree.Object {
	digests := jsontree.Object{}
	for name, content := range b.Files {
		digests[name] = "sha256:" + bundle.Digest(content)
	}
	return digests
}

func (d Difference) values() string {
	switch {
	case d.Before == nil:
		return "+ " + string(d.After)
	case d.After == nil:
		return "- " + string(d.Before)
	}
	return string(d.Before) + " → " + string(d.After)
}

// String lays the review out for a terminal, with the looser limits last, where the eye is when it asks.
func (r *Review) String() string {
	page := terminal.NewPage(fmt.Sprintf("%s, version %d → %d", r.Network, r.Number-1, r.Number))
	page.Row("instance", r.Instance)
	page.Row("change", "sha256:"+r.Digest)
	page.Row("signatures", strings.TrimSpace(fmt.Sprintf("%d of %d  %s", len(r.Signed), r.Threshold, strings.Join(r.Signed, " "))))
	page.Row("timelock", r.Timelock)
	if r.Note != "" {
		page.Row("proposer's note", r.Note)
	}
	for _, part := range []struct {
		title       string
		differences []Difference
	}{{"Files of the bundle", r.Files}, {"Manifest", r.Manifest}, {"Params", r.Params}, {"Charter", r.Charter}} {
		if len(part.differences) > 0 {
			page.Heading(part.title)
		}
		for _, d := range part.differences {
			page.Row(d.Name(), d.values())
		}
	}
	if r.Replay != "" {
		page.Heading("The proposer's replay")
		for sentence := range strings.SplitAfterSeq(r.Replay, ". ") {
			page.Row(strings.TrimSpace(sentence))
		}
	}
	if r.Migrates {
		page.Heading("The state is migrated. Commands wait meanwhile, and a plain rollback cannot undo it.")
	}
	for _, name := range r.NewWatchers {
		page.Heading("The watcher " + name + " is new. It starts from its contract's first block, and skips only what it, or a watcher that is gone, has had.")
	}
	if r.Withdraws != 0 {
		page.Heading(fmt.Sprintf("Work that is pinned to version %d or later moves to this version's rules.", r.Withdraws))
	}
	if len(r.Looser) == 0 {
		page.Heading("No limit of the charter or the manifest gets looser.")
	} else {
		page.Heading("LIMITS THAT GET LOOSER")
	}
	for _, limit := range r.Looser {
		page.Row("!", limit)
	}
	if len(r.Params) > 0 {
		page.Heading("Params are not judged, and may pay or allow more: check each one above yourself.")
	}
	return page.String()
}

// NextStep says what to do with the change's file.
func (r *Review) NextStep(file string) string {
	if len(r.Signed) < r.Threshold {
		return fmt.Sprintf("%s has %d of the %d signatures that it needs. Next: skep sign %[1]s --key FILE", file, len(r.Signed), r.Threshold)
	}
	return fmt.Sprintf("%s has the signatures that it needs. Next: skep apply %[1]s", file)
}
