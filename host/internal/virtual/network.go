// Package virtual runs a real network, gateway and all, in a made-up world:
// wallets are names, time passes when told to, and chains say what was canned.
// The same calls in the same order give the same ids, replies and journal.
package virtual

import (
	"crypto/ecdsa"
	"errors"
	"math"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/gateway"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/host/internal/store"
)

const (
	origin   = "http://localhost"
	adminKey = "no socket leads to a virtual network"
)

// Template is a bundle that has been compiled once, for any number of networks. It is safe for concurrent use.
type Template struct {
	runtime  *sandbox.Runtime
	bundle   *bundle.Bundle
	charter  jsontree.Object
	compiled *engine.Program
}

// Compile returns a template for networks that start with this bundle and charter.
func Compile(runtime *sandbox.Runtime, b *bundle.Bundle, charter jsontree.Object) (*Template, error) {
	if err := policy.Admit(b); err != nil {
		return nil, err
	}
	params, err := b.Params(nil)
	if err != nil {
		return nil, err
	}
	compiled, err := engine.Start(runtime, b, params, new(policy.Charter))
	if err != nil {
		return nil, err
	}
	return &Template{runtime, b, charter, compiled}, nil
}

// Close frees the compiled code once the networks that share it are closed too.
func (t *Template) Close() error { return t.compiled.Close() }

// Setup is what sets one network apart from the others of its template.
type Setup struct {
	Start      time.Time       `json:"start"`
	Seed       string          `json:"seed"`       // ids and draws follow from it
	Params     jsontree.Object `json:"params"`     // laid over the bundle's defaults
	Charter    jsontree.Object `json:"charter"`    // laid over the template's
	DeployedOn string          `json:"deployedOn"` // the chain of its contracts, if it is to have any
}

// Network is a fresh network. Only one goroutine may drive it.
type Network struct {
	Engine *engine.Network
	Facts  *Facts
	Log    *Log

	db       *store.DB
	gateway  *gateway.Gateway
	clock    *clock
	timers   *engine.ManualTimers
	keys     map[string]*ecdsa.PrivateKey
	sessions map[string]session // by wallet's name
	block    uint64             // the newest that has been made up
}

// Start installs a network.
func (t *Template) Start(setup Setup) (n *Network, err error) {
	n = &Network{Facts: newFacts(), clock: newClock(setup.Start), keys: map[string]*ecdsa.PrivateKey{}, sessions: map[string]session{}}
	n.Log = &Log{clock: n.clock}
	log := n.Log.logger()
	if n.db, err = store.OpenScratch(log); err != nil {
		return nil, err
	}
	n.Engine, err = engine.Install(
		engine.Services{DB: n.db, Runtime: t.runtime, Facts: n.Facts, Clock: n.clock, Log: log, Like: t.compiled},
		engine.Founding{
			Bundle: t.bundle, Params: setup.Params, Charter: jsontree.Merge(t.charter, setup.Charter), Operator: n.key(Operator),
			Instance: "virtual", Secret: "virtual " + setup.Seed,
		})
	if err != nil {
		return nil, errors.Join(err, n.db.Close())
	}
	if setup.DeployedOn != "" {
		if err := n.deploy(setup.DeployedOn); err != nil {
			return nil, errors.Join(err, n.Close())
		}
	}
	n.timers = n.Engine.ManualTimers()
	// Rate limits belong to a machine, and go by its clock.
	unlimited := gateway.Rate{Burst: math.MaxInt32, PerSecond: math.MaxInt32}
	n.gateway = gateway.New(gateway.Options{
		Origin: origin, AdminKey: adminKey, Now: n.clock.Now, Log: log,
		Limits: gateway.Limits{Address: unlimited, Wallet: unlimited, WalletsAtAddress: unlimited},
	}, []gateway.Served{{Network: n.Engine}})
	return n, nil
}

// Close stops the network and removes its data.
func (n *Network) Close() error { return errors.Join(n.Engine.Close(), n.db.Close()) }

func (n *Network) manifest() *bundle.Manifest { return n.Engine.Program().Manifest }
func (n *Network) charter() *policy.Charter   { return n.Engine.Program().Charter }
