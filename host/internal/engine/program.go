package engine

import (
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Program is one version of a network, ready to run: a bundle with its params and charter.
type Program struct {
	Manifest *bundle.Manifest
	Pages    map[string][]byte // by the path that serves them
	Charter  *policy.Charter
	Handlers map[string]abi.HandlerKind

	protocol *module
	rules    map[string]*Rule
}

// Start compiles a bundle's modules and checks that they, the manifest and the charter fit together.
func Start(runtime *sandbox.Runtime, b *bundle.Bundle, params []byte, charter *policy.Charter) (*Program, error) {
	manifest := b.Manifest // a copy, so that the modules' bytes can be freed
	p := &Program{Manifest: &manifest, Pages: map[string][]byte{}, Charter: charter, rules: map[string]*Rule{}}
	for path, page := range manifest.Pages {
		p.Pages[path] = b.Files[bundle.FilePage(page)]
	}
	err := p.startModules(runtime, b, params)
	if err == nil {
		err = p.checkFit()
	}
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

func (p *Program) startModules(runtime *sandbox.Runtime, b *bundle.Bundle, params []byte) error {
	setup := abi.Setup{Params: params, Constants: wire.Raw(p.Manifest.Constants)}
	var starting errgroup.Group
	var rulesMu sync.Mutex
	starting.Go(func() (err error) {
		var reply []byte
		if p.protocol, reply, err = startModule(runtime, protocolModule, b.Files[bundle.FileProtocol], p.Manifest.Protocol, setup); err != nil {
			return err
		}
		var description abi.Description
		if err := wire.Unmarshal(reply, &description); err != nil {
			return misuse("its setup did not reply with its handlers: %w", err)
		}
		p.Handlers = description.Handlers
		return nil
	})
	for name, slot := range p.Manifest.Rules {
		starting.Go(func() error {
			rule, err := StartRule(runtime, name, b.Files[bundle.FileRule(name)], slot, p.Charter.Guards[name], setup)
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
