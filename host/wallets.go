package host

import (
	"fmt"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/chain"
)

// smartWallets returns, for each network that takes smart wallets, where they are asked.
func (c *Config) smartWallets(chains *chain.Chains) (map[string]*chain.Wallets, error) {
	var names []string
	for _, network := range c.Networks {
		names = append(names, network.SmartWallets)
	}
	onChain, byNetwork := chains.WalletsOn(names), map[string]*chain.Wallets{}
	for _, network := range slices.Sorted(maps.Keys(c.Networks)) {
		name := c.Networks[network].SmartWallets
		if byNetwork[network] = onChain[name]; name != "" && onChain[name] == nil {
			return nil, fmt.Errorf("networks.%s.smartWallets: the chain %q has no RPC; give it one under chains or with --rpc, or remove the setting", network, name)
		}
	}
	return byNetwork, nil
}
