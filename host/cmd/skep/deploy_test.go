package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

var tokenAddress = regexp.MustCompile(`token: \{\s*address: "(0x\w{40})"`)

func writeConfig(t testing.TB, parts ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "skep.cue")
	must(t, os.WriteFile(path, []byte(strings.Join(parts, "\n")), 0o600))
	return path
}

// deployPangle returns a config file of some text and what skep deploy prints, and the token's address.
func deployPangle(t testing.TB, chain *devchain.Chain, payer devchain.Account, text string) (config, token string) {
	t.Helper()
	defer chain.MineEvery(20 * time.Millisecond)()
	printed := succeeds(t, "y\n", "deploy", "pangle", "token", "--config", writeConfig(t, text), "--key-env", hosttest.KeyInEnv(t, payer.Hex()).Env)
	found := tokenAddress.FindStringSubmatch(printed)
	if found == nil || strings.Contains(printed, "identity") || strings.Contains(printed, payer.Hex()) {
		t.Fatalf("skep deploy printed\n%s", printed)
	}
	return writeConfig(t, text, printed), found[1]
}

func TestDeployAsksFirstAndDeploysOnlyWhatIsMissing(t *testing.T) {
	t.Parallel()
	chain := devchain.New(t)
	payer, rpc := chain.NewAccount(), "1337="+chain.URL
	key := hosttest.KeyInEnv(t, payer.Hex()).Env
	fails(t, "Deploy identity, token on 1337 (chain 1337) from "+payer.Address, "n\n", "deploy", "pangle", "--rpc", rpc, "--key-env", key)
	fails(t, "pass --yes", "", "deploy", "pangle", "--rpc", rpc, "--key-env", key)
	fails(t, "--rpc CHAIN=URL", "", "deploy", "pangle", "--key-env", key)
	fails(t, "--key KEYSTORE", "", "deploy", "pangle", "--rpc", rpc)
	fails(t, `no contract "tokn"`, "", "deploy", "pangle", "tokn", "--rpc", rpc, "--key-env", key)
	fails(t, "fund it", "", "deploy", "pangle", "--yes", "--rpc", rpc, "--key-env", hosttest.KeyInEnv(t, pangletest.Hash()).Env)
	if nonce := chain.Nonce(payer.Address); nonce != 0 {
		t.Fatalf("%d transactions were sent", nonce)
	}

	config, token := deployPangle(t, chain, payer, fmt.Sprintf(`chains: "1337": rpc: %q`, chain.URL))
	chain.MineEvery(20 * time.Millisecond)
	printed := hosttest.Reply{Text: succeeds(t, "", "deploy", "pangle", "--config", config, "--yes", "--json")}
	if at := "networks.pangle.settlement."; printed.At(at+"contracts.token.address") != token || printed.At(at+"wallets.main.nonce") != "2" ||
		len(printed.At(at+"contracts.identity.address")) != 42 || chain.Nonce(payer.Address) != 2 {
		t.Errorf("the second run printed %s", printed.Text)
	}
}

func TestStatusSaysWhyPaymentsWaitAndReconcileResumesThem(t *testing.T) {
	t.Parallel()
	chain := devchain.New(t)
	payer := chain.NewAccount()
	config, token := deployPangle(t, chain, payer, fmt.Sprintf(`chains: "1337": rpc: %q`, chain.URL))
	byHand := chain.Send(payer, pangletest.Address(), nil).TxHash.Hex()
	chain.MineEvery(20 * time.Millisecond)
	_, network := serve(t, "pangle", "--config", config, "--data", t.TempDir())
	a := pangletest.Join(network)
	network.AsOperator().Post("/admin/api/score", hosttest.Object{"messageId": a.DiscoverAny().At("messageId"), "useful": true}).OK()

	hosttest.Eventually(t, "the status says what to do", func() bool {
		status := succeeds(t, "", "status", "pangle", "--host", network.URL)
		return strings.Contains(status, "run skep reconcile") && strings.Contains(status, "1 queued, 0 in flight")
	})
	fails(t, "serves no network named pangel", "", "status", "pangel", "--host", network.URL)
	fails(t, byHand, "no\n", "reconcile", "pangle", "--host", network.URL)
	if found := succeeds(t, "", "reconcile", "pangle", "--host", network.URL, "--dry-run"); !strings.Contains(found, "nothing in the journal asks for it") {
		t.Errorf("a dry run printed %s", found)
	}
	network.AsOperator().Get("/_skep/networks/pangle/status").Is("wallets.0.ahead", true)

	succeeds(t, "yes\n", "reconcile", "pangle", "--host", network.URL)
	hosttest.Eventually(t, "the reward is minted", func() bool { return chain.TokenBalance(token, a.Address).Sign() > 0 })
	if again := succeeds(t, "", "reconcile", "pangle", "--host", network.URL); !strings.Contains(again, "nothing to reconcile") {
		t.Errorf("a second run printed %s", again)
	}
}
