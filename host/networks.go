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
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/workshop"
)

func (s *Server) startNetworks(ctx context.Context, wanted []string) error {
	installed, err := engine.Installed(s.services.DB)
	if err != nil {
		return err
	}
	if len(wanted) == 0 {
		wanted = installed
	}
	if len(wanted) == 0 {
		return fmt.Errorf("%s holds no network; name a stock one (%s) or a .skep file", s.config.Data, strings.Join(build.StockNames(), ", "))
	}
	// All is found before any is installed, so that a mistake in one installs none.
	names, bundles := slices.Clone(wanted), make([]workshop.Found, len(wanted))
	for i, nameOrFile := range wanted {
		// An installed network runs the bundle that was signed for it, whatever this binary would build.
		if !slices.Contains(installed, nameOrFile) {
			if bundles[i], err = s.workshop.Find(ctx, nameOrFile); err != nil {
				return err
			}
			names[i] = bundles[i].Manifest.Name
		}
		if slices.Contains(names[:i], names[i]) {
			return fmt.Errorf("the network %s is named twice", names[i])
		}
	}
	for name := range s.config.Networks {
		if !slices.Contains(names, name) && !slices.Contains(installed, name) && !build.IsStock(name) {
			return fmt.Errorf("the config's networks.%s is for no network here; those being served are %s", name, strings.Join(names, ", "))
		}
	}
	for i, name := range names {
		network, err := s.startNetwork(name, bundles[i])
		if err != nil {
			return fmt.Errorf("%s: %w", wanted[i], err)
		}
		s.networks = append(s.networks, network)
		s.onClose(network.Close)
	}
	return nil
}

func (s *Server) startNetwork(name string, found workshop.Found) (*engine.Network, error) {
	params, paramsErr := objectOf(s.config.Networks[name].Params)
	charter, charterErr := objectOf(s.config.Networks[name].Charter)
	version, versionErr := engine.InstalledVersion(s.services.DB, name)
	if err := errors.Join(paramsErr, charterErr, versionErr); err != nil {
		return nil, err
	}
	if version == nil {
		return s.install(found, params, jsontree.Merge(found.Charter, charter))
	}
	if found.Bundle != nil && found.Digest != version.Bundle {
		return nil, fmt.Errorf("%s already runs another bundle of %s, sha256:%.12s, and only a signed change may replace it; "+
			"serve it by name, or use another --data", s.config.Data, name, version.Bundle)
	}
	if !inForce(params, version.Params) || !inForce(charter, version.Charter) {
		s.config.Log.Warn("the config's params or charter differ from those in force, and are ignored: they count only at a first install", "network", name)
	}
	return engine.Resume(s.services, version)
}

func (s *Server) install(found workshop.Found, params, charter jsontree.Object) (*engine.Network, error) {
	operator, err := operatorKey(s.config.Data)
	if err != nil {
		return nil, err
	}
	if len(charter) == 0 {
		s.config.Log.Warn("the network starts with a charter that spends nothing and reaches nothing; a config can give it another at its first install",
			"network", found.Manifest.Name)
	}
	return engine.Install(s.services, engine.Founding{Bundle: found.Bundle, Params: params, Charter: charter, Operator: operator})
}

func objectOf(text json.RawMessage) (jsontree.Object, error) {
	if len(text) == 0 {
		return nil, nil
	}
	return jsontree.ParseObject(text)
}

// inForce reports whether laying overrides over a document would change nothing.
func inForce(overrides jsontree.Object, document string) bool {
	current, err := jsontree.ParseObject([]byte(document))
	return err == nil && bytes.Equal(jsontree.Canonical(current), jsontree.Canonical(jsontree.Merge(current, overrides)))
}
