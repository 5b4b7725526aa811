package host_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"

	"github.com/skephost/skep/contracts"
	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
)

const anvilsFirstKey = "0xac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80"

type edit = func(*host.Config, *host.SettlementConfig)

// edited returns a changed copy of a config.
func edited(config host.Config, change edit) host.Config {
	config.Networks, config.Chains = maps.Clone(config.Networks), maps.Clone(config.Chains)
	probe := config.Networks["probe"]
	probe.Settlement = &host.SettlementConfig{Chain: probe.Settlement.Chain, Contracts: maps.Clone(probe.Settlement.Contracts), Wallets: maps.Clone(probe.Settlement.Wallets)}
	config.Networks["probe"] = probe
	change(&config, probe.Settlement)
	return config
}

func contractAt(name, address string) edit {
	return func(_ *host.Config, s *host.SettlementConfig) {
		s.Contracts[name] = host.ContractConfig{Address: address}
	}
}

func keyFrom(source host.KeySource) edit {
	return func(_ *host.Config, s *host.SettlementConfig) {
		s.Wallets["main"] = host.WalletConfig{Source: source, Nonce: s.Wallets["main"].Nonce}
	}
}

func (n *onChain) anotherToken(owner string) string {
	return n.chain.Deploy(n.other, &contracts.RewardTokenMetaData, contracts.NewRewardToken().PackConstructor("Gold", "GOLD", common.HexToAddress(owner)))
}

func TestASettlementThatWouldPayWronglyStopsTheStart(t *testing.T) {
	t.Parallel()
	n, config, bundle := deployProbe(t)
	elsewhere := func(id uint64, url string) edit {
		return func(c *host.Config, s *host.SettlementConfig) {
			c.Chains["Dev"] = host.ChainConfig{ID: id, RPC: host.URLs{url}, Timeout: "100ms"}
		}
	}
	publicChain := func(key string) edit {
		return func(c *host.Config, s *host.SettlementConfig) {
			elsewhere(1, chaintest.NewNode(t, 1).URL)(c, s)
			keyFrom(hosttest.KeyInEnv(t, key))(c, s)
			clear(s.Contracts)
		}
	}
	for _, bad := range []struct {
		phrase string
		edit   edit
	}{
		{"do not match its checksum", contractAt("token", "0x"+mistype("5FbDB2315678afecb367f032d93F642f64180aa3"))},
		{"there is no contract at", contractAt("token", "0x"+mistype(n.token[2:]))},
		{"there is no contract at", contractAt("book", n.other.Address)},
		{"has 6 decimals, and the charter says 18", contractAt("token", n.dollar)},
		{"has no decimals()", contractAt("dollar", n.chain.Deploy(n.other, &standins.SmartWalletMetaData, make([]byte, 32)))},
		{"may not mint it", contractAt("token", n.anotherToken(n.other.Address))},
		{"accepts calls that it does not know", contractAt("token", n.book)},
		{"contracts.tokn: the bundle has no such contract", contractAt("tokn", n.token)},
		{"must be checked on the chain", elsewhere(devchain.ID, "http://127.0.0.1:1")},
		{`no RPC for "Base"`, func(_ *host.Config, s *host.SettlementConfig) { s.Chain = "Base" }},
		{"wallets.main: is needed", func(_ *host.Config, s *host.SettlementConfig) { clear(s.Wallets) }},
		{"wallets.mian: the charter signs with no such", func(_ *host.Config, s *host.SettlementConfig) { s.Wallets["mian"] = s.Wallets["main"] }},
		{"SKEP_TEST_UNSET is not set", keyFrom(host.KeySource{Env: "SKEP_TEST_UNSET"})},
		{"is a development key", publicChain(anvilsFirstKey)},
		{"is a development key", publicChain(strings.Repeat("11", 32))},
		{"the charter insists on " + n.book, func(c *host.Config, s *host.SettlementConfig) {
			c.Networks["probe"] = host.NetworkConfig{Settlement: s, Charter: []byte(`{"contracts":{"dollar":{"address":"` + n.book + `"}}}`)}
		}},
		{"smartWallets: must be the chain that it pays on", func(c *host.Config, s *host.SettlementConfig) {
			must(t, c.AddRPC("Ethereum="+chaintest.NewNode(t, 1).URL))
			c.Networks["probe"] = host.NetworkConfig{Settlement: s, Charter: []byte(chainCharter), SmartWallets: "Ethereum"}
		}},
	} {
		wantRefusal(t, edited(config, bad.edit), bad.phrase, bundle)
	}
	wantRefusal(t, config, "holds no network")

	config.Networks["pangle"] = host.NetworkConfig{Settlement: &host.SettlementConfig{Chain: "Dev", Wallets: config.Networks["probe"].Settlement.Wallets}}
	wantRefusal(t, config, "give each network a key of its own", bundle, "pangle")
}

// mistype changes one digit, and no letter's case.
func mistype(hex string) string {
	i := strings.IndexAny(hex, "0123456789")
	return hex[:i] + string('0'+(hex[i]-'0'+1)%10) + hex[i+1:]
}

func TestALiveNetworkKeepsItsTokenItsChainAndItsSender(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.pay("first", to, 1)
	n.Stop()
	config := n.Config
	wantRefusal(t, edited(config, contractAt("token", n.anotherToken(n.payer.Address))), "has been using "+n.token)
	wantRefusal(t, edited(config, func(c *host.Config, s *host.SettlementConfig) {
		s.Chain = "Ethereum"
		must(t, c.AddRPC("Ethereum="+chaintest.NewNode(t, 1).URL))
	}), "cannot be moved")
	wantRefusal(t, edited(config, func(c *host.Config, s *host.SettlementConfig) {
		c.Networks["pangle"] = host.NetworkConfig{Settlement: &host.SettlementConfig{Chain: "Dev", Wallets: s.Wallets}}
	}), "probe sends from "+n.payer.Address, "pangle")

	// With no settlement in the config, or with the node down, it starts, and payments wait.
	n.Config.Networks = nil
	n.Restart()
	n.owe("second", "GOLD", to, 2)
	n.proxy.SetFaults(devchain.Faults{Drop: 1})
	n.Config = edited(config, func(_ *host.Config, s *host.SettlementConfig) { delete(s.Contracts, "token") })
	n.Restart()
	n.owe("third", "GOLD", to, 4)
	n.proxy.SetFaults(devchain.Faults{})
	n.await("third", 1)
	n.wantPaid(to, 7)
}

func TestAKeyComesFromAKeystoreFile(t *testing.T) {
	var file string
	n := startOnChain(t, func(n *onChain, c *host.Config) {
		const cheap = 2
		stored, err := keystore.EncryptKey(&keystore.Key{Id: uuid.New(), Address: common.HexToAddress(n.payer.Address), PrivateKey: n.payer.Key}, "open sesame", cheap, 1)
		must(t, err)
		file = filepath.Join(t.TempDir(), "payer.json")
		must(t, os.WriteFile(file, stored, 0o600))
		*c = edited(*c, keyFrom(host.KeySource{Keystore: file}))
		c.KeyPassword = func(asked string) (string, error) {
			if asked != file {
				return "", errors.New("another file")
			}
			return "open sesame", nil
		}
	})
	n.pay("k", someone(), 1)
	n.Stop()
	n.Config.KeyPassword = func(string) (string, error) { return "open barley", nil }
	wantRefusal(t, n.Config, "the password is wrong")
}
