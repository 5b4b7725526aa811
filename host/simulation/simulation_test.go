package simulation

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
)

type object = map[string]any

var start = time.Date(2030, time.January, 1, 0, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func started(t *testing.T, o Options) *Network {
	t.Helper()
	o.Start = start
	n, err := Start(t.Context(), o)
	must(t, err)
	t.Cleanup(func() { must(t, n.Close()) })
	return n
}

var (
	token   = "0x" + strings.Repeat("1", 40)
	upgrade = abi.Receipt{Tx: "0x" + strings.Repeat("2", 64), BlockTime: start.Unix(), Logs: []abi.Log{{
		Address: token, Topics: []string{"0xbc7cd75a20ee27fd9adebab32041f755214dbc6bffa90cc0225b39da2e5c2d3b"}, Data: "0x",
	}}}
)

func reportUpgrade(t *testing.T, n *Network) {
	t.Helper()
	reply, err := n.Tool(t.Context(), "alice", "contribute", object{"message": object{
		"v": "0", "nonce": "00000000-0000-4000-8000-000000000000", "type": "discovery",
		"body": object{"chain": "Base", "anomalyType": "Proxy Implementation Changed", "contractAddress": token, "txHash": upgrade.Tx, "timestamp": start.Unix()},
	}})
	if err != nil || reply.Text("threadId") == "" {
		t.Fatalf("got %+v and %v, want a thread", reply, err)
	}
}

func TestABundleFilePaysUnderItsCharterAndParams(t *testing.T) {
	stock, err := started(t, Options{Bundle: "pangle"}).shop.Find(t.Context(), "pangle")
	must(t, err)
	file := filepath.Join(t.TempDir(), "p.skep")
	must(t, os.WriteFile(file, stock.Packed, 0o600))

	n := started(t, Options{Bundle: file, Charter: "../../plugins/pangle/charter.cue", Params: []string{"rewards.discovery=7"}})
	must(t, n.Can(Deployed("Base", token)))
	must(t, n.Can(Mined("Base", upgrade)))
	reportUpgrade(t, n)
	must(t, n.Wait(t.Context(), time.Minute))
	if balances, err := n.Balances("PANG"); err != nil || balances[n.Address("alice")] != "7" {
		t.Errorf("the balances are %v, with %v; want 7 for alice", balances, err)
	}
	if reply, err := n.Route(t.Context(), Anyone, "GET /admin/api/waiting", nil); err != nil || reply.Refused == "" {
		t.Errorf("a stranger at the operator's route got %+v and %v, want a refusal", reply, err)
	}
	if entries, err := n.Export(new(bytes.Buffer)); err != nil || entries != 4 {
		t.Errorf("exported %d entries, with %v; want the install, the sign-in, the report and its check", entries, err)
	}
}

func TestAFactThatWasForgottenTooSoonIsAnError(t *testing.T) {
	n := started(t, Options{Bundle: "pangle"})
	must(t, n.Can(Deployed("Base", token)))
	must(t, n.Can(Mined("Base", upgrade)))
	n.Forget(Mined("Base", upgrade))
	reportUpgrade(t, n)
	if err := n.Wait(t.Context(), time.Minute); err == nil || !strings.Contains(err.Error(), upgrade.Tx) {
		t.Errorf("got %v, want an error that names the transaction", err)
	}
}
