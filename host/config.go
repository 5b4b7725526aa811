package host

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math"
	"math/big"
	"net/netip"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/deploy"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/gateway"
	"github.com/skephost/skep/host/internal/keys"
	"github.com/skephost/skep/host/internal/service"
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
	Sites     SitesConfig              `json:"sites"`
	Networks  map[string]NetworkConfig `json:"networks"`

	AdminKey string       `json:"-"` // if empty, one is kept in the data directory
	Log      *slog.Logger `json:"-"` // if nil, slog's default
	Clock    Clock        `json:"-"` // if nil, the system's

	KeyPassword func(keystoreFile string) (string, error) `json:"-"`
}

func (c *Config) keyPassword(file string) (string, error) {
	if c.KeyPassword == nil {
		return "", fmt.Errorf("%s needs a password, and the config has no KeyPassword", file)
	}
	return c.KeyPassword(file)
}

type (
	// Limits is how often each network may be asked.
	Limits = gateway.Limits
	// Rate is a token bucket.
	Rate = gateway.Rate
	// Clock is the time as networks see it.
	Clock = engine.Clock

	// SettlementConfig says where a network's contracts are, and with which keys it sends.
	SettlementConfig = deploy.Config
	// ContractConfig is one of those contracts.
	ContractConfig = deploy.Contract
	// WalletConfig is one of those keys.
	WalletConfig = deploy.Wallet
	// KeySource says where a key is.
	KeySource = keys.Source

	// ServiceConfig says where one of a charter's services is, and with which credentials it is asked.
	ServiceConfig = service.Config
	// HeaderConfig is one of those credentials.
	HeaderConfig = service.Header
)

// SitesConfig says where the files that networks commit are served.
type SitesConfig struct {
	Listen    string `json:"listen"`
	PublicURL string `json:"publicURL"`
	Limit     Rate   `json:"limit"`
}

// ChainConfig says how to reach one chain.
type ChainConfig struct {
	RPC           URLs    `json:"rpc"`
	ID            uint64  `json:"id"`
	Confirmations *uint64 `json:"confirmations"`
	Timeout       string  `json:"timeout"`
	MaxFeeGwei    float64 `json:"maxFeeGwei"`
	Poll          string  `json:"poll"`
	StuckAfter    string  `json:"stuckAfter"`

	Explorer *ExplorerConfig `json:"explorer"`
}

// ExplorerConfig says where a chain's Etherscan-style API is.
type ExplorerConfig struct {
	URL       string  `json:"url"`
	KeyEnv    string  `json:"keyEnv"` // the environment variable that holds its key, if it needs one
	PerSecond float64 `json:"perSecond"`
}

func (e *ExplorerConfig) withKey() (*chain.Explorer, error) {
	if e == nil {
		return nil, nil
	}
	key := strings.TrimSpace(os.Getenv(e.KeyEnv))
	if e.KeyEnv != "" && key == "" { // not quoted, in case it is the key itself
		return nil, errors.New("explorer.keyEnv must name an environment variable that holds the API key")
	}
	return &chain.Explorer{URL: e.URL, Key: key, PerSecond: e.PerSecond}, nil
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

// NetworkConfig is what this machine knows of one network.
type NetworkConfig struct {
	Settlement   *SettlementConfig `json:"settlement"`
	MasterKeyEnv string            `json:"masterKeyEnv"`
	SmartWallets string            `json:"smartWallets"` // the chain on which they are asked

	Services map[string]ServiceConfig `json:"services"`

	// JSON objects that are laid over the bundle's own, at its first install alone.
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
		if len(bytes.TrimSpace(source)) == 0 { // as a failed `skep deploy > FILE` leaves it
			return config, fmt.Errorf("%s is empty; for the defaults, give no config", path)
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

func (c *Config) openChains(ctx context.Context, log *slog.Logger) (*chain.Chains, error) {
	var configs []chain.Config
	for _, name := range slices.Sorted(maps.Keys(c.Chains)) {
		entry := c.Chains[name]
		timeout, timeoutErr := time.ParseDuration(cmp.Or(entry.Timeout, "0s"))
		poll, pollErr := time.ParseDuration(cmp.Or(entry.Poll, "0s"))
		stuckAfter, stuckErr := time.ParseDuration(cmp.Or(entry.StuckAfter, "0s"))
		explorer, explorerErr := entry.Explorer.withKey()
		if err := errors.Join(timeoutErr, pollErr, stuckErr, explorerErr); err != nil {
			return nil, fmt.Errorf("chains.%s: %w", name, err)
		}
		config := chain.Config{
			Name: name, ID: entry.ID, URLs: entry.RPC, Confirmations: entry.Confirmations, Explorer: explorer,
			Timeout: timeout, Poll: poll, StuckAfter: stuckAfter,
		}
		if entry.MaxFeeGwei > 0 {
			config.MaxFee, _ = big.NewFloat(math.Round(entry.MaxFeeGwei * 1e9)).Int(nil)
		}
		configs = append(configs, config)
	}
	return chain.Open(ctx, configs, log)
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
