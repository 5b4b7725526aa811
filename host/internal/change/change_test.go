package change

import (
	"bytes"
	"crypto/ecdsa"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/jsontree"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func keyOf(name string) *ecdsa.PrivateKey {
	key, _ := crypto.ToECDSA(crypto.Keccak256([]byte(name)))
	return key
}

func signed(t testing.TB, terms Terms, signer string) Change {
	signature, err := Sign(keyOf(signer), terms.Statement())
	must(t, err)
	return Change{terms, []Signature{signature}}
}

func charterOf(signer string) string { return `{"signers":["` + ethsig.Address(keyOf(signer)) + `"]}` }

var install = Terms{
	Network: "n", Instance: strings.Repeat("a", 26), Number: 1, Bundle: bundle.Digest([]byte("old")),
	Params: `{"a":1}`, Charter: charterOf("alice"), Proposed: "2030-01-01T00:00:00.000Z",
}

// handOver gives the network from alice to bob.
func handOver() Terms {
	next := install
	next.Number, next.Replaces, next.Bundle = 2, install.Digest(), bundle.Digest([]byte("new"))
	next.Charter, next.Withdraws, next.Note = charterOf("bob"), 1, "Café"
	return next
}

func fileText(t testing.TB) []byte {
	next := handOver()
	text, err := json.Marshal(File{fileFormat, signed(t, next, "alice"), install, map[string][]byte{install.Bundle: []byte("old"), next.Bundle: []byte("new")}})
	must(t, err)
	return text
}

// Stored signatures hold only while this text stays as it is.
func TestTheStatementIsFixed(t *testing.T) {
	next := handOver()
	body := "skep: run this as version 2 of the network n\n\nInstance: aaaaaaaaaaaaaaaaaaaaaaaaaa\n" +
		"Replaces: version 1, sha256:" + install.Digest() + "\nBundle: sha256:" + next.Bundle +
		"\nParams: sha256:015abd7f5cc57a2dd94b7590f04ad8084273905ee33ec5cebeae62276a97f862\nCharter: sha256:" + bundle.Digest([]byte(next.Charter)) +
		"\nWithdraws: the rules of version 1 and later\nProposed: 2030-01-01T00:00:00.000Z\nProposer's note: Café\n"
	if want := body + "Change: sha256:" + bundle.Digest([]byte(body)); string(next.Statement()) != want {
		t.Errorf("got\n%s\nwant\n%s", next.Statement(), want)
	}
}

// passesOnlyUnaltered reports whether a text is taken as a signed change, and fails the test if it is then any other than the original.
func passesOnlyUnaltered(t *testing.T, text []byte) bool {
	f, err := Read(bytes.NewReader(text))
	if err != nil || f.Change.Verify(&install) != nil {
		return false
	}
	for digest, packed := range f.Bundles {
		if bundle.Digest(packed) != digest {
			t.Fatalf("another bundle passes in %s", text)
		}
	}
	if f.Change.Terms != handOver() || f.Before != install {
		t.Fatalf("another change passes in %s", text)
	}
	return true
}

func TestNoAlteredByteGetsThrough(t *testing.T) {
	text := fileText(t)
	var saved bytes.Buffer
	must(t, json.Indent(&saved, text, "", "\t"))
	if !passesOnlyUnaltered(t, text) || !passesOnlyUnaltered(t, []byte("\uFEFF"+strings.ReplaceAll(saved.String(), "\n", "\r\n"))) {
		t.Fatal("the whole file is refused")
	}
	for at := 0; at < len(text); at += 3 {
		altered := slices.Clone(text)
		if altered[at] ^= 1; passesOnlyUnaltered(t, altered) {
			t.Errorf("a flipped bit passes at %q", altered[max(0, at-20):at+1])
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(fileText(f))
	f.Add([]byte(`{"skepChange":1,"bundles":null,"change":null}`))
	f.Fuzz(func(t *testing.T, text []byte) { passesOnlyUnaltered(t, text) })
}

func TestAHistoryHoldsOnlyIfEveryLinkDoes(t *testing.T) {
	second := handOver()
	third := second
	third.Number, third.Replaces = 3, second.Digest()
	cancellation := func(signer string) *Signature {
		signature, err := Sign(keyOf(signer), third.Cancellation())
		must(t, err)
		return &signature
	}
	applied := func(terms Terms, signer string) *Record {
		return &Record{Change: signed(t, terms, signer), State: Applied}
	}
	first, handedOver := applied(install, "alice"), applied(second, "alice")
	must(t, History{first, handedOver, {Change: signed(t, third, "bob"), State: Cancelled, CancelledBy: cancellation("bob")}, applied(third, "bob")}.Verify())

	for name, history := range map[string]History{
		"empty":                   {},
		"with a hole":             {first, nil},
		"a stranger's install":    {applied(install, "bob")},
		"without its install":     {applied(second, "bob")},
		"with a version left out": {first, applied(third, "alice")},
		"self-appointed":          {first, applied(second, "bob")},
		"by a retired key":        {first, handedOver, applied(third, "alice")},
		"on one that failed":      {first, {Change: handedOver.Change, State: Failed}, applied(third, "bob")},
		"cancelled by a stranger": {first, handedOver, {Change: signed(t, third, "bob"), State: Cancelled, CancelledBy: cancellation("alice")}},
	} {
		if history.Verify() == nil {
			t.Errorf("a history %s holds", name)
		}
	}
}

func TestAHistoryIsDoneOnlyWithChangesThatItHasLeftBehind(t *testing.T) {
	second, rival, foreign := handOver(), handOver(), handOver()
	rival.Note, foreign.Instance = "another", strings.Repeat("b", 26)
	for state, want := range map[State][3]bool{Pending: {}, Failed: {true}, Cancelled: {true}, Applied: {true, true}} {
		h := History{{Change: Change{Terms: install}, State: Applied}, {Change: Change{Terms: second}, State: state}}
		if got := [3]bool{h.IsDoneWith(&second), h.IsDoneWith(&rival), h.IsDoneWith(&foreign)}; got != want {
			t.Errorf("%s: got %v, want %v", state, got, want)
		}
	}
}

func tree(t *testing.T, text string) jsontree.Object {
	object, err := jsontree.ParseObject([]byte(text))
	must(t, err)
	return object
}

func wantTree(t *testing.T, got jsontree.Object, want string) {
	t.Helper()
	if !same(got, tree(t, want)) {
		t.Errorf("got %s, want %s", jsontree.Canonical(got), want)
	}
}

func TestANewBundleKeepsOnlyTheParamsThatWereMoved(t *testing.T) {
	wantTree(t, carryOver(
		tree(t, `{"moved":2,"left":1,"gone":2,"group":{"moved":2,"left":1,"added":5}}`),
		tree(t, `{"moved":1,"left":1,"gone":1,"group":{"moved":1,"left":1}}`),
		tree(t, `{"moved":3,"left":3,"new":3,"group":{"moved":3,"left":3}}`),
	), `{"moved":2,"left":3,"new":3,"group":{"moved":2,"left":3,"added":5}}`)
}

func TestSetAndAmend(t *testing.T) {
	d := &Draft{params: tree(t, `{"a":{"n":1,"text":"x","quoted":"x"},"list":[]}`), charter: tree(t, `{"chains":["A"],"guards":{"a":"1","b":"2"},"assets":{"X":{"decimals":1}}}`)}
	for path, value := range map[string]string{"a.n": "12345678901234567890", "a.text": "12", "a.quoted": `"y"`, "list": `["z"]`} {
		d.Set(path, value)
	}
	wantTree(t, d.params, `{"a":{"n":12345678901234567890,"text":"12","quoted":"y"},"list":["z"]}`)

	unmentioned := d.Amend(tree(t, `{"chains":["B"],"guards":{"a":null},"contracts":{"c":{"address":null}}}`))
	wantTree(t, d.charter, `{"chains":["B"],"guards":{"b":"2"},"assets":{"X":{"decimals":1}},"contracts":{"c":{}}}`)
	if want := []string{"assets", "guards.b"}; !reflect.DeepEqual(unmentioned, want) {
		t.Errorf("unmentioned are %q, want %q", unmentioned, want)
	}
}

func TestWhatLoosensAManifest(t *testing.T) {
	for _, c := range []struct {
		tight, loose string
		bothWays     bool
	}{
		{`{"fuel":1}`, `{"fuel":2}`, false},
		{`{"access":"operator"}`, `{"access":"wallet"}`, false},
		{`{"access":"wallet"}`, `{"access":"public"}`, false},
		{`{"scope":"write"}`, `{}`, false},
		{`{}`, `{"cors":true}`, false},
		{`{"signed":{"signer":"from"}}`, `{}`, false},
		{`{"input":{"maximum":9e30}}`, `{"input":{"maximum":1e31}}`, false},
		{`{"input":{"maxLength":5}}`, `{"input":{}}`, false},
		{`{"input":{"minimum":1}}`, `{"input":{"minimum":-1}}`, false},
		{`{"input":{"enum":["a"]}}`, `{"input":{"enum":["a","b"]}}`, false},
		{`{"input":{"enum":["a"]}}`, `{"input":{}}`, false},
		{`{"input":{"required":["a","b"]}}`, `{"input":{"required":["a"]}}`, false},
		{`{"input":{"items":{"maxLength":5}}}`, `{"input":{}}`, false},
		{`{"input":{"properties":{"a":{"maxLength":5}}}}`, `{"input":{}}`, false},
		{`{"input":{"patternProperties":{"^a":{"maxLength":5}}}}`, `{"input":{}}`, false},
		{`{"input":{"patternProperties":{"^a":{"maxLength":5}}}}`, `{"input":{"patternProperties":{}}}`, true},
		{`{"input":{"pattern":"a"}}`, `{"input":{"pattern":"b"}}`, true},
	} {
		isLooser := func(before, after string) bool {
			return slices.ContainsFunc(compare(tree(t, before), tree(t, after), "tools", "t"), loosens)
		}
		if !isLooser(c.tight, c.loose) || isLooser(c.loose, c.tight) != c.bothWays {
			t.Errorf("%s → %s is misjudged, one way or the other", c.tight, c.loose)
		}
	}
}

func TestAHandlerThatMoreCallersCanRunIsCalledOut(t *testing.T) {
	manifest := func(text string) (m *bundle.Manifest) {
		must(t, json.Unmarshal([]byte(text), &m))
		return m
	}
	before := manifest(`{"routes":{"POST /pay":{"access":"operator","handler":"pay"},"GET /look":{"access":"public","handler":"look"}},
		"tools":{"post":{"access":"wallet","scope":"write","handler":"post"}}}`)
	for after, want := range map[string]string{
		`{"routes":{"POST /paid":{"access":"public","handler":"pay"}}}`:                                                  "handler pay: open to the operator → anyone",
		`{"routes":{"GET /look":{"access":"public","handler":"pay"}}}`:                                                   "handler pay: open to the operator → anyone",
		`{"tools":{"do":{"access":"wallet","actions":{"handlers":{"a":"look","b":"pay"}}}}}`:                             "handler pay: open to the operator → any wallet",
		`{"signIn":{"handler":"pay"}}`:                                                                                   "handler pay: open to the operator → any wallet",
		`{"tools":{"send":{"access":"wallet","handler":"post"}}}`:                                                        "handler post: open to wallets with a scope → any wallet",
		`{"tools":{"new":{"access":"wallet","scope":"write","handler":"new"}}}`:                                          "handler new: open to nobody → wallets with a scope",
		`{"routes":{"GET /see":{"access":"public","handler":"look"},"POST /new":{"access":"operator","handler":"new"}}}`: "",
	} {
		if got := strings.Join(widenedHandlers(before, manifest(after)), "\n"); got != want {
			t.Errorf("%s: got %q, want %q", after, got, want)
		}
	}
}
