package host

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/keys"
)

// masterKey is a network's own, so that no two derive the same wallet. One that is lost is not made anew, as its wallets may hold money.
func (s *Server) masterKey(c *candidate, before *effect.Deployment) (keys.Master, error) {
	if variable := s.config.Networks[c.name].MasterKeyEnv; variable != "" {
		if os.Getenv(variable) == "" {
			return "", fmt.Errorf("networks.%s.masterKeyEnv: takes the name of an environment variable that is set", c.name)
		}
		return keys.Master(os.Getenv(variable)), nil
	}
	read := secretIn
	if before != nil && slices.ContainsFunc(c.bundle.Manifest.DerivedWallets, func(name string) bool { return before.Wallets[name] != "" }) {
		read = readSecret
	}
	master, err := read(filepath.Join(s.config.Data, c.name+masterKeyEnding))
	if err != nil {
		return "", fmt.Errorf("the master key of %s: %w; put that file back, or give masterKeyEnv in the config", c.name, err)
	}
	return keys.Master(master), nil
}

// announceWallets tells a network that is on no chain which wallets it will have.
func announceWallets(network *engine.Network, names []string, master keys.Master) error {
	state := network.Snapshot()
	defer state.Discard()
	recorded, err := effect.Recorded(state)
	wallets := map[string]string{}
	for _, name := range names {
		wallets[name] = ethsig.Address(master.Derive(name))
	}
	if err != nil || recorded.ChainID != 0 || maps.Equal(recorded.Wallets, wallets) {
		return err
	}
	recorded.Wallets = wallets
	return network.Record(*recorded)
}
