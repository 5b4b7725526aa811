package chain

import (
	"strconv"
	"strings"
)

// Known is a well-known chain, for which a config need give only a name and a URL.
type Known struct {
	Name          string
	ID            uint64
	Confirmations uint64
	MaxFeeGwei    int64
}

// wellKnown asks for few confirmations where blocks are final at once, and for more
// where they are quick or have been reorganised. The ceilings on fees differ
// as much as the coins' prices do.
var wellKnown = []struct {
	Known
	aliases string
}{
	{Known{"Ethereum", 1, 12, 200}, "eth mainnet ethereum-mainnet"},
	{Known{"Optimism", 10, 10, 5}, "op op-mainnet"},
	{Known{"BNB Chain", 56, 12, 20}, "bnb bsc binance bnb-smart-chain binance-smart-chain"},
	{Known{"Gnosis", 100, 12, 200}, "gnosis-chain xdai"},
	{Known{"Polygon", 137, 12, 3000}, "matic polygon-pos"},
	{Known{"Sonic", 146, 1, 2000}, ""},
	{Known{"X Layer Testnet", 195, 10, 50}, ""},
	{Known{"X Layer", 196, 10, 50}, ""},
	{Known{"zkSync Era", 324, 10, 10}, "zksync"},
	{Known{"PulseChain", 369, 12, 20_000_000}, "pulse pls"},
	{Known{"Mantle", 5000, 10, 500}, ""},
	{Known{"Base", 8453, 10, 10}, ""},
	{Known{"Arbitrum", 42161, 12, 20}, "arb arb1 arbitrum-one"},
	{Known{"Celo", 42220, 10, 1000}, ""},
	{Known{"Avalanche", 43114, 1, 500}, "avax avalanche-c-chain"},
	{Known{"Linea", 59144, 10, 50}, ""},
	{Known{"Blast", 81457, 10, 10}, ""},
	{Known{"Scroll", 534352, 10, 20}, ""},
}

// knownByName holds every spelling of every well-known chain, folded.
var knownByName = func() map[string]Known {
	index := map[string]Known{}
	for _, k := range wellKnown {
		for _, name := range append(strings.Fields(k.aliases), k.Name, decimal(k.ID)) {
			index[fold(name)] = k.Known
		}
	}
	return index
}()

// Lookup finds a well-known chain by its name, a common alias or its decimal id.
// In names, case, spaces, '-' and '_' do not matter.
func Lookup(name string) (Known, bool) {
	k, ok := knownByName[fold(name)]
	return k, ok
}

func fold(name string) string {
	if strings.Trim(name, " -_0123456789") == "" {
		return name // "-1" is not chain 1
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-' || r == '_':
			return -1
		case r >= 'A' && r <= 'Z':
			return r + 'a' - 'A'
		}
		return r
	}, name)
}

func decimal(id uint64) string { return strconv.FormatUint(id, 10) }

// isDevelopmentID knows the ids that geth's dev mode, Anvil and Hardhat take by default.
func isDevelopmentID(id uint64) bool { return id == 1337 || id == 31337 }
