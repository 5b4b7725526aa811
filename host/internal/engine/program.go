package engine

import (
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Program is one version of a network, ready to run: a bundle with its params and charter.
type Program struct {
	Version  *change.Terms // nil outside a network
	Manifest *bundle.Manifest
	Pages    map[string][]byte // by the path that serves them
	Charter  *policy.Charter
	Handlers map[string]abi.HandlerKind

	setup    abi.Setup
	protocol *module
	rules    map[string]*Rule
	troubles troubles
}

// Start compiles a bundle's modules and checks that they, the manifest and the charter fit together.
func Start(runtime *sandbox.Runtime, b *bundle.Bundle, params []byte, charter *policy.Charter) (*Program, error) {
	return new(Program).next(runtime, b, params, charter)
}

// startVersion is the only way from a change to running code. Its caller has checked the signatures.
func (p *Program) startVersion(runtime *sandbox.Runtime, version *change.Terms, b *bundle.Bundle) (*Program, error) {
	charter, err := policy.ParseCharter([]byte(version.Charter))
	if err != nil {
		return nil, err
	}
	next, err := p.next(runtime, b, []byte(version.Params), charter)
	if err == nil {
		next.Version = version
	}
	return next, err
}

// next is [Start], but compiles only the modules that p lacks.
func (p *Program) next(runtime *sandbox.Runtime, b *bundle.Bundle, params []byte, charter *policy.Charter) (*Program, error) {
	manifest := b.Manifest // a copy, so that the modules' bytes can be freed
	next := &Program{
		Manifest: &manifest, Pages: map[string][]byte{}, Charter: charter,
		setup: setupOf(b, params), rules: map[string]*Rule{},
	}
	for path, page := range manifest.Pages {
		next.Pages[path] = b.Files[bundle.FilePage(page)]
	}
	err := next.startModules(runtime, b, p)
	if err == nil {
		next.Handlers = next.protocol.description.Handlers
		err = next.checkFit()
	}
	if err != nil {
		return nil, errors.Join(err, next.Close())
	}
	return next, nil
}

func setupOf(b *bundle.Bundle, params []byte) abi.Setup {
	return abi.Setup{Params: params, Constants: wire.Raw(b.Manifest.Constants)}
}

func (p *Program) startModules(runtime *sandbox.Runtime, b *bundle.Bundle, like *Program) error {
	var starting errgroup.Group
	var rulesMu sync.Mutex
	starting.Go(func() (err error) {
		p.protocol, err = startModule(runtime, protocolModule, b.Files[bundle.FileProtocol], p.Manifest.Protocol, p.setup, like.protocol)
		return err
	})
	for name, slot := range p.Manifest.Rules {
		starting.Go(func() error {
			rule, err := startRule(runtime, name, b.Files[bundle.FileRule(name)], slot, p.Charter.Guards[name], p.setup, like.rules[name])
			if err == nil {
				rulesMu.Lock()
				defer rulesMu.Unlock()
				p.rules[name] = rule
			}
			return err
		})
	}
	return starting.Wait()
}

// OnlyReads reports whether every handler of an endpoint is a query.
func (p *Program) OnlyReads(endpoint bundle.Endpoint) bool {
	return !slices.ContainsFunc(endpoint.Handlers(), func(handler string) bool { return p.Handlers[handler] != abi.KindQuery })
}

// Close frees the modules.
func (p *Program) Close() (err error) {
	if p.protocol != nil {
		err = p.protocol.close()
	}
	for _, rule := range p.rules {
		err = errors.Join(err, rule.Close())
	}
	return err
}
