package change

import (
	"fmt"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// reach is who can run a handler, narrowest first.
type reach int

const (
	nobody reach = iota
	operator
	scopedWallets
	anyWallet
	anyone
)

func (r reach) String() string {
	return [...]string{"nobody", "the operator", "wallets with a scope", "any wallet", "anyone"}[r]
}

func reachOf(e bundle.Endpoint) reach {
	switch {
	case e.Access == abi.RoleOperator:
		return operator
	case e.Access != abi.RoleWallet:
		return anyone
	case e.Scope != "":
		return scopedWallets
	}
	return anyWallet
}

// widestReach goes by handler, since an endpoint can be renamed or pointed at another.
func widestReach(m *bundle.Manifest) map[string]reach {
	widest := map[string]reach{}
	if m.SignIn != nil {
		widest[m.SignIn.Handler] = anyWallet
	}
	for _, endpoints := range []map[string]bundle.Endpoint{m.Tools, m.Routes} {
		for _, endpoint := range endpoints {
			handlers := endpoint.Handlers()
			if endpoint.Then != "" {
				handlers = append(handlers, endpoint.Then)
			}
			for _, handler := range handlers {
				widest[handler] = max(widest[handler], reachOf(endpoint))
			}
		}
	}
	return widest
}

// widenedHandlers calls out those that more callers than before, other than the operator, can run.
func widenedHandlers(before, after *bundle.Manifest) (widened []string) {
	was, is := widestReach(before), widestReach(after)
	for _, handler := range slices.Sorted(maps.Keys(is)) {
		if is[handler] > max(was[handler], operator) {
			widened = append(widened, fmt.Sprintf("handler %s: open to %s → %s", handler, was[handler], is[handler]))
		}
	}
	return widened
}
