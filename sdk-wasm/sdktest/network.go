package sdktest

import (
	"maps"
	"testing"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Network is the package's protocol on a host in memory. A test may change its fields between calls.
type Network struct {
	Params    any
	Constants any
	Version   sdk.Version // starts at 1

	Chains     map[sdk.Chain]*Chain     // that the host has a node for
	Services   map[sdk.Service]*Service // that it has a URL for, as the protocol names them
	Deployment *abi.Deployment          // nil while the network is on no chain

	t        testing.TB
	now      time.Time
	books    books
	handlers map[string]abi.HandlerKind
	slots    map[string]func(input []byte) []byte
	busy     bool // with a call

	postingDenials, effectDenials denials
}

// books is all that a call commits or loses as one.
type books struct {
	state    map[string][]byte
	grants   map[sdk.Address]abi.Grant
	alarms   map[alarm]int64 // in Unix milliseconds
	balances map[holding]sdk.Amount
	postings map[string]posting
	effects  map[string]effect
	paused   bool
	commits  int

	published []abi.Publication
	siteLog   []abi.Commit
	files     map[string][]byte // of the site, by path
}

func (b books) clone() books {
	b.state, b.grants, b.alarms, b.files = writable(b.state), writable(b.grants), writable(b.alarms), writable(b.files)
	b.balances, b.postings, b.effects = writable(b.balances), writable(b.postings), writable(b.effects)
	return b
}

func writable[K comparable, V any](m map[K]V) map[K]V {
	if m == nil {
		return map[K]V{}
	}
	return maps.Clone(m)
}

// Start returns a network that has no state yet. Its clock stands at the start of 2030, UTC.
func Start(t testing.TB, params any) *Network {
	t.Helper()
	n := &Network{
		Params: params, Version: 1, Chains: map[sdk.Chain]*Chain{}, Services: map[sdk.Service]*Service{},
		t: t, now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), books: books{}.clone(), slots: map[string]func([]byte) []byte{},
	}
	var description []byte
	setup := n.setup()
	if err := enter(setup, pure(&description), func() { host.Module.SetUp(wire.Marshal(setup)) }); err != nil {
		t.Fatalf("the protocol failed in its setup: %v", err)
	}
	n.handlers = decode[abi.Description](t, description).Handlers
	return n
}

func (n *Network) setup() abi.Setup {
	n.t.Helper()
	return abi.Setup{Params: canonical(n.t, n.Params), Constants: canonical(n.t, n.Constants)}
}

// Do runs code as if it were the handler of an operator's command: to look at state, fund an account or pause.
//
// It may declare state anew under the protocol's names, and so write what an earlier layout would have.
func (n *Network) Do(code func()) {
	n.t.Helper()
	c := n.begin(abi.Header{Role: abi.RoleOperator}, abi.KindCommand)
	if err := c.run(func() { host.Module.Redeclaring(code) }); err != nil {
		n.t.Fatalf("the code given to Do failed: %v", err)
	}
	n.Advance(0)
}

// Migrate runs every step of the protocol's migration from a layout. If one fails, all are undone.
func (n *Network) Migrate(fromLayout int) error {
	n.t.Helper()
	handler, before := abi.MigrationFrom(fromLayout), n.books
	n.need(handler, abi.KindMigration)
	for progress := (abi.Progress{}); ; {
		reply := n.handle(abi.Header{Handler: handler, Role: abi.RoleMigration}, wire.Marshal(progress))
		if reply.Refusal != nil {
			n.books = before
			return reply.Refusal
		}
		if progress = As[abi.Progress](reply); len(progress.Cursor) == 0 {
			n.Advance(0)
			return nil
		}
	}
}
