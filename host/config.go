package host

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"net/netip"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/gateway"
)

// Config is what belongs to one machine. Get one from [LoadConfig], which fills
// in the defaults. schemas/config.cue describes the fields that a file can set.
type Config struct {
	Data      string                   `json:"data"`
	Listen    string                   `json:"listen"`
	PublicURL string                   `json:"publicURL"`
	Proxies   []string                 `json:"proxies"`
	Chains    map[string]ChainConfig   `json:"chains"`
	Limits    Limits                   `json:"limits"`
	Networks  map[string]NetworkConfig `json:"networks"`

	AdminKey string       `json:"-"` // if empty, one is kept in the data directory
	Log      *slog.Logger `json:"-"` // if nil, slog's default
	Clock    Clock        `json:"-"` // if nil, the system's
}

type (
	// Limits is how often each network may be asked.
	Limits = gateway.Limits
	// Rate is a token bucket.
	Rate = gateway.Rate
	// Clock is the time as networks see it.
	Clock = engine.Clock
)

// ChainConfig says how to read one chain.
type ChainConfig struct {
	RPC           URLs    `json:"rpc"`
	ID            uint64  `json:"id"`
	Confirmations *uint64 `json:"confirmations"`
	Timeout       string  `json:"timeout"`
}

// URLs is a list, which a config file may give as a single string.
type URLs []string

// UnmarshalJSON implements [json.Unmarshaler].
func (u *URLs) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		text = slices.Concat([]byte("["), text, []byte("]"))
	}
	return json.Unmarshal(text, (*[]string)(u))
}

// NetworkConfig holds JSON objects that are laid over a bundle's params and charter at its first install.
type NetworkConfig struct {
	SmartWallets string `json:"smartWallets"` // the chain on which they are asked; read at every start

	Params  json.RawMessage `json:"params"`
	Charter json.RawMessage `json:"charter"`
}

// LoadConfig reads a CUE or JSON file. With no path, it returns the defaults.
func LoadConfig(path string) (config Config, err error) {
	var source []byte
	if path != "" {
		if source, err = os.ReadFile(path); err != nil {
			return config, err
		}
	}
	document, err := cuedoc.Config.FromCUE(path, source)
	if err != nil {
		return config, err
	}
	return config, json.Unmarshal(document, &config)
}

// AddRPC adds a URL for a chain, given as CHAIN=URL.
func (c *Config) AddRPC(assignment string) error {
	name, url, ok := strings.Cut(assignment, "=")
	// The text is not quoted back, because a URL may hold an API key.
	if name = strings.TrimSpace(name); !ok || name == "" || strings.Contains(name, "://") {
		return fmt.Errorf("--rpc takes CHAIN=URL, as in --rpc Ethereum=http://127.0.0.1:8545")
	}
	if c.Chains == nil {
		c.Chains = map[string]ChainConfig{}
	}
	entry := c.Chains[name]
	entry.RPC = append(entry.RPC, strings.TrimSpace(url))
	c.Chains[name] = entry
	return nil
}

func (c *Config) chainConfigs() (configs []chain.Config, err error) {
	for _, name := range slices.Sorted(maps.Keys(c.Chains)) {
		entry := c.Chains[name]
		timeout, err := time.ParseDuration(cmp.Or(entry.Timeout, "0s"))
		if err != nil {
			return nil, fmt.Errorf("chains.%s.timeout: %w", name, err)
		}
		configs = append(configs, chain.Config{Name: name, ID: entry.ID, URLs: entry.RPC, Confirmations: entry.Confirmations, Timeout: timeout})
	}
	return configs, nil
}

func (c *Config) proxyRanges() (ranges []netip.Prefix, err error) {
	for _, proxy := range c.Proxies {
		if address, err := netip.ParseAddr(proxy); err == nil {
			ranges = append(ranges, netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()))
		} else if prefix, err := netip.ParsePrefix(proxy); err == nil {
			ranges = append(ranges, prefix)
		} else {
			return nil, fmt.Errorf("proxies: %q is neither an IP address nor a CIDR range", proxy)
		}
	}
	return ranges, nil
}
