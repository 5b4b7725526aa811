package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// fitting gathers the ways in which a protocol, its manifest and the charter do not fit together.
type fitting struct {
	*Program
	problems []string
}

func (p *Program) checkFit() error {
	f := &fitting{Program: p}
	f.checkEndpoints()
	f.checkUnasked()
	f.checkCharter()
	if len(f.problems) > 0 {
		slices.Sort(f.problems)
		return errors.New(strings.Join(f.problems, "\n"))
	}
	return nil
}

func (f *fitting) fault(format string, args ...any) {
	f.problems = append(f.problems, fmt.Sprintf(format, args...))
}

func (f *fitting) needHandler(user, handler string, kinds ...abi.HandlerKind) {
	if kind, exists := f.Handlers[handler]; !exists {
		f.fault("%s needs the handler %q, which the protocol does not register", user, handler)
	} else if !slices.Contains(kinds, kind) {
		f.fault("%s cannot run the %s %q", user, kind, handler)
	}
}

func (f *fitting) needContract(user, contract string) {
	if _, declared := f.Manifest.Contracts[contract]; !declared {
		f.fault("%s names the contract %q, which the manifest does not declare", user, contract)
	}
}

func (f *fitting) checkEndpoints() {
	for name, tool := range f.Manifest.Tools {
		f.checkThen("tool "+name, tool)
		for _, handler := range tool.Handlers() {
			f.needHandler("tool "+name, handler, abi.KindQuery, abi.KindCommand)
		}
	}
	for name, route := range f.Manifest.Routes {
		f.checkThen(name, route)
		for _, handler := range route.Handlers() {
			if strings.HasPrefix(name, "GET ") {
				f.needHandler(name, handler, abi.KindQuery)
			} else {
				f.needHandler(name, handler, abi.KindQuery, abi.KindCommand)
			}
		}
	}
	if f.Manifest.SignIn != nil {
		f.needHandler("signIn", f.Manifest.SignIn.Handler, abi.KindCommand)
	}
}

// checkUnasked is for the handlers that the host calls with news from a chain.
func (f *fitting) checkUnasked() {
	for name, watcher := range f.Manifest.Watchers {
		f.needHandler("watcher "+name, name, abi.KindWatcher)
		f.needContract("watcher "+name, watcher.Contract)
		if _, err := evm.ParseEvents(watcher.Events); err != nil {
			f.fault("watcher %s: %v", name, err)
		}
	}
	for name, kind := range f.Handlers {
		if _, declared := f.Manifest.Watchers[name]; kind == abi.KindWatcher && !declared {
			f.fault("the protocol handles the watcher %.80q, which the manifest does not declare", name)
		} else if kind == abi.KindOutcome && (len(name) > maxTimerKey-effect.MaxKeyLength || strings.Contains(name, " ")) {
			f.fault("the name of the handler %.80q is too long, or has a space", name)
		}
	}
}

// checkCharter matters because a limit under a mistyped name would limit nothing.
func (f *fitting) checkCharter() {
	for slot := range f.Charter.Guards {
		if f.rules[slot] == nil {
			f.fault("the charter guards %q, but the slots are %v", slot, slices.Sorted(maps.Keys(f.rules)))
		}
	}
	for contract := range f.Charter.Contracts {
		f.needContract("the charter", contract)
	}
	for name, asset := range f.Charter.OnChain {
		if asset.Contract != "" {
			f.needContract("the charter's "+name, asset.Contract)
		}
		for handler := range asset.AgreedIn {
			f.needHandler("collecting "+name, handler, abi.KindCommand)
		}
	}
}
