package keys_test

import (
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/keys"
)

// The addresses are those that ethers gives.
func TestAMasterKeyIsExactText(t *testing.T) {
	ones := keys.Master(strings.Repeat("1", 64))
	for _, c := range []struct {
		master        keys.Master
		name, address string
	}{
		{"0x" + ones, "orchestrator", "0xbae0311fEBeB1EfCC55cd42197030daA9B85e616"},
		{"0x" + ones, "price-oracle", "0x397409E3d4C2A7569c4e3aE77244D2Ba4Ceda9bF"},
		{"0x" + ones, "trade-strategy", "0x1dAf60129f219b3bD36911F14eddE5821C33c817"},
		{ones, "orchestrator", "0xE62B9Abc39163105738BE92484cbd99E8a7e808E"},
	} {
		if got := crypto.PubkeyToAddress(c.master.Derive(c.name).PublicKey).Hex(); got != c.address {
			t.Errorf("%s of %.4s… is %s, want %s", c.name, c.master, got, c.address)
		}
	}
}
