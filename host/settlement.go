package host

import (
	"context"
	"fmt"
	"reflect"
	"strings"

	"github.com/skephost/skep/host/internal/deploy"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/gateway"
	"github.com/skephost/skep/host/internal/outbox"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/host/internal/watch"
)

// planSettlement checks a network's part of the config against its charter, its journal and the chain.
// There is no plan if the config has no such part.
func (s *Server) planSettlement(ctx context.Context, c *candidate) (plan *deploy.Plan, err error) {
	state := s.services.DB.Network(c.name).Snapshot()
	defer state.Discard()
	network := deploy.Network{Manifest: &c.bundle.Manifest, Charter: c.charter}
	if network.Before, err = effect.Deployed(state); err != nil {
		return nil, err
	}
	if network.Before != nil { // posts need no chain, and tie the network to none
		if network.InUse, err = effect.InUse(state); err != nil {
			return nil, err
		}
	}
	if len(c.bundle.Manifest.DerivedWallets) > 0 {
		if c.master, err = s.masterKey(c, network.Before); err != nil {
			return nil, err
		}
	}
	network.Master = c.master
	config := s.config.Networks[c.name].Settlement
	if config == nil {
		if network.Before != nil {
			s.config.Log.Warn("the network is on a chain, but the config has no settlement for it; its payments wait", "network", c.name)
		}
		return nil, nil
	}
	if plan, err = deploy.Check(ctx, config, network, s.chains, s.config.keyPassword); err != nil {
		return nil, fmt.Errorf("networks.%s.settlement.%w", c.name, err)
	}
	if lacking := plan.Lacking(network.Manifest, c.charter); len(lacking) > 0 {
		s.config.Log.Warn("the settlement lacks what the network needs, so that stays off the chain", "network", c.name, "lacking", strings.Join(lacking, ", "))
	}
	if wallets := s.config.Networks[c.name].SmartWallets; wallets != "" {
		// The same address may be nobody's on another chain, or somebody else's.
		if on, _ := s.chains.Get(wallets); on.ID() != plan.Chain.ID() {
			return nil, fmt.Errorf("networks.%s.smartWallets: must be the chain that it pays on, %s", c.name, config.Chain)
		}
	}
	return plan, nil
}

// claimSenders gives each sending address to one network for good, since two could not agree on its nonces.
func (s *Server) claimSenders(candidates []*candidate) error {
	batch := s.services.DB.Host().Begin()
	defer batch.Discard()
	for _, c := range candidates {
		if c.plan == nil {
			continue
		}
		for name, wallet := range c.plan.Wallets {
			key := fmt.Sprint(store.AreaSenders, c.plan.Chain.ID(), "/", wallet.Address())
			if owner, err := batch.Get(key); err != nil {
				return err
			} else if owner != nil && string(owner) != c.name {
				return fmt.Errorf("networks.%s.settlement.wallets.%s: %s sends from %s on this chain; give each network a key of its own", c.name, name, owner, wallet.Address())
			}
			batch.Put(key, []byte(c.name))
		}
	}
	return batch.Commit()
}

func (s *Server) startSettlement(served *gateway.Served, plan *deploy.Plan) error {
	before, err := served.Deployment()
	if err == nil && !reflect.DeepEqual(before, plan.Deployment) {
		err = served.Record(*plan.Deployment)
	}
	if err != nil {
		return err
	}
	log := s.config.Log.With("network", served.Program().Manifest.Name)
	if served.Watchers, err = watch.Start(served.Network, plan.Chain, plan.Deployment, log); err != nil {
		return err
	}
	served.Settlement = plan
	served.Outbox = outbox.Start(served.Network, plan.Chain, plan.Wallets, log)
	s.onClose(served.Watchers.Close)
	s.onClose(served.Outbox.Close)
	return nil
}
