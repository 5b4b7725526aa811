package host

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/deploy"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/facts"
	"github.com/skephost/skep/host/internal/gateway"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/keys"
	"github.com/skephost/skep/host/internal/mirror"
	"github.com/skephost/skep/host/internal/outbox"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/service"
	"github.com/skephost/skep/host/internal/workshop"
)

// candidate is a network that is about to be started.
type candidate struct {
	name     string
	bundle   *bundle.Bundle
	charter  *policy.Charter
	history  change.History  // if it is installed
	founding engine.Founding // if it is not
	master   keys.Master     // if it derives wallets
	plan     *deploy.Plan
	services *service.Services
}

func (s *Server) startNetworks(ctx context.Context, wanted []string) error {
	// All is found and checked before any is installed, so that a mistake in one installs none.
	candidates, err := s.findNetworks(ctx, wanted)
	if err != nil {
		return err
	}
	for _, c := range candidates {
		if c.services, err = s.openServices(c); err != nil {
			return err
		}
		if c.plan, err = s.planSettlement(ctx, c); err != nil {
			return err
		}
	}
	if err := s.claimSenders(candidates); err != nil {
		return err
	}
	for _, c := range candidates {
		if err := s.startNetwork(c); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
	}
	return nil
}

func (s *Server) findNetworks(ctx context.Context, wanted []string) (candidates []*candidate, err error) {
	installed, err := engine.Installed(s.services.DB)
	if err != nil {
		return nil, err
	}
	if len(wanted) == 0 {
		wanted = installed
	}
	if len(wanted) == 0 {
		return nil, fmt.Errorf("%s holds no network; name a stock one (%s) or a .skep file", s.config.Data, strings.Join(build.StockNames(), ", "))
	}
	var names []string
	for _, nameOrFile := range wanted {
		name, found := nameOrFile, workshop.Found{}
		// An installed network runs the bundle that was signed for it, whatever this binary would build.
		if !slices.Contains(installed, nameOrFile) {
			if found, err = s.workshop.Find(ctx, nameOrFile); err != nil {
				return nil, err
			}
			name = found.Manifest.Name
		}
		if slices.Contains(names, name) {
			return nil, fmt.Errorf("the network %s is named twice", name)
		}
		c, err := s.candidate(name, found)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", nameOrFile, err)
		}
		names, candidates = append(names, name), append(candidates, c)
	}
	for name := range s.config.Networks {
		if !slices.Contains(names, name) && !slices.Contains(installed, name) && !build.IsStock(name) {
			return nil, fmt.Errorf("the config's networks.%s is for no network here; those being served are %s", name, strings.Join(names, ", "))
		}
	}
	return candidates, nil
}

func (s *Server) candidate(name string, found workshop.Found) (c *candidate, err error) {
	params, paramsErr := objectOf(s.config.Networks[name].Params)
	charter, charterErr := objectOf(s.config.Networks[name].Charter)
	history, historyErr := engine.StoredHistory(s.services.DB, name)
	if err := errors.Join(paramsErr, charterErr, historyErr); err != nil {
		return nil, err
	}
	c = &candidate{name: name, bundle: found.Bundle, history: history}
	if history == nil {
		c.founding = engine.Founding{Bundle: found.Bundle, Params: params, Charter: jsontree.Merge(found.Charter, charter)}
		c.charter, err = policy.ParseCharter(jsontree.Canonical(c.founding.Charter))
		return c, err
	}
	version := history.InForce()
	// The command line that installed it goes on working after a change, and after a rebuild.
	if found.Bundle != nil && !history.Names(found.Digest) {
		s.config.Log.Warn("the file is not the bundle that was signed, and is ignored; skep propose --bundle ships it",
			"network", name, "file", found.Digest, "running", version.Bundle)
	}
	if !holds(history[0].Params, params) || !holds(history[0].Charter, charter) {
		s.config.Log.Warn("the config's params or charter differ from those of the install, and are ignored; skep propose changes them", "network", name)
	}
	if c.bundle, err = engine.StoredBundle(s.services.DB, version.Bundle); err != nil {
		return nil, err
	}
	c.charter, err = policy.ParseCharter([]byte(version.Charter))
	return c, err
}

func (s *Server) openServices(c *candidate) (*service.Services, error) {
	configs := s.config.Networks[c.name].Services
	services, err := service.Open(configs, c.charter, s.config.Clock.Now)
	if err != nil {
		return nil, fmt.Errorf("networks.%s.services.%w", c.name, err)
	}
	s.onClose(services.Close)
	for name := range configs {
		if c.charter.Services[name] == nil {
			s.config.Log.Warn("the config has a service that the charter does not list, so it is not used", "network", c.name, "service", name)
		}
	}
	return services, nil
}

func (s *Server) startNetwork(c *candidate) (err error) {
	var network *engine.Network
	log, shared := s.config.Log.With("network", c.name), s.services
	shared.Facts = facts.New(s.chains, c.services, log)
	if c.history != nil {
		network, err = engine.Resume(shared, c.history, c.bundle)
	} else {
		network, err = s.install(shared, c.founding)
	}
	if err != nil {
		return err
	}
	s.onClose(network.Close)
	served := gateway.Served{Network: network, Mirror: mirror.Start(network, s.config.Data, s.config.Log)}
	s.onClose(served.Mirror.Close)
	if network.Program().Manifest.Site != nil && s.config.PublicURL != "" && s.config.Sites.PublicURL == "" {
		s.config.Log.Warn("other machines cannot reach the network's site; set sites.listen and sites.publicURL in the config", "network", c.name)
	}
	if c.plan != nil {
		err = s.startSettlement(&served, c.plan)
	} else {
		err = announceWallets(network, c.bundle.Manifest.DerivedWallets, c.master)
	}
	if err != nil {
		return err
	}
	served.Courier = outbox.StartCourier(network, c.services, log)
	s.onClose(served.Courier.Close)
	network.StartTimers()
	s.networks = append(s.networks, served)
	return nil
}

func (s *Server) install(shared engine.Services, founding engine.Founding) (_ *engine.Network, err error) {
	if founding.Operator, err = operatorKey(s.config.Data); err != nil {
		return nil, err
	}
	if len(founding.Charter) == 0 {
		s.config.Log.Warn("the network starts with a charter that spends nothing and reaches nothing; skep propose --charter gives it another",
			"network", founding.Bundle.Manifest.Name)
	}
	return engine.Install(shared, founding)
}

func objectOf(text json.RawMessage) (jsontree.Object, error) {
	if len(text) == 0 {
		return nil, nil
	}
	return jsontree.ParseObject(text)
}

// holds reports whether laying overrides over a document would change nothing.
func holds(document string, overrides jsontree.Object) bool {
	current, err := jsontree.ParseObject([]byte(document))
	return err == nil && bytes.Equal(jsontree.Canonical(current), jsontree.Canonical(jsontree.Merge(current, overrides)))
}
