package host_test

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func editManifest(t *testing.T, edit func(manifest object)) func(map[string][]byte) {
	return func(files map[string][]byte) {
		var manifest object
		must(t, json.Unmarshal(files[bundle.FileManifest], &manifest))
		edit(manifest)
		files[bundle.FileManifest] = []byte(hosttest.Encode(manifest))
	}
}

// setting returns an edit that puts a value at a path of the manifest, or with nil removes what is there.
func setting(t *testing.T, value any, path ...string) func(map[string][]byte) {
	return editManifest(t, func(at object) {
		for _, step := range path[:len(path)-1] {
			at = at[step].(object)
		}
		if at[path[len(path)-1]] = value; value == nil {
			delete(at, path[len(path)-1])
		}
	})
}

func wantRefusal(t *testing.T, config host.Config, phrase string, networks ...string) {
	t.Helper()
	server, err := host.Start(context.Background(), config, networks...)
	if err == nil {
		must(t, server.Close())
		t.Fatalf("the host started, want an error with %q", phrase)
	}
	if !strings.Contains(err.Error(), phrase) {
		t.Errorf("the error is %q, want one with %q", err, phrase)
	}
}

func TestARefusedBundleIsToldWhichRuleItBroke(t *testing.T) {
	t.Parallel()
	route := func(access, handler string) object {
		return object{"description": "x", "access": access, "handler": handler}
	}
	config := hosttest.Config(t)
	for phrase, edit := range map[string]func(map[string][]byte){
		"rules-are-pure: rule echo imports skep.state_put": func(files map[string][]byte) { files["rules/echo.wasm"] = files["protocol.wasm"] },
		"known-imports-only: the protocol imports skep.state_pit": func(files map[string][]byte) {
			files["protocol.wasm"] = []byte(strings.ReplaceAll(string(files["protocol.wasm"]), "state_put", "state_pit"))
		},
		"fuel-is-bounded: the protocol":           setting(t, 1e12, "protocol", "fuel"),
		"fuel-is-bounded: rule echo":              setting(t, 1e10, "rules", "echo", "fuel"),
		"memory-is-bounded: rule slow":            setting(t, 1024, "rules", "slow", "memoryMiB"),
		"host-paths-are-reserved: /auth/verify":   setting(t, route("public", "count"), "routes", "POST /auth/verify"),
		"host-paths-are-reserved: /_skep/x":       setting(t, route("public", "peek"), "routes", "GET /_skep/x"),
		"path-parameters-differ":                  setting(t, route("public", "peek"), "routes", "GET /{a}/{a}"),
		"statement-binds-the-token":               setting(t, "{address} {nonce} {issuedAt} {expiresAt}", "signIn", "statement"),
		"tokens-are-short-lived":                  setting(t, 90_000, "signIn", "lifetimeSeconds"),
		"wallets-can-sign-in: tool count":         setting(t, nil, "signIn"),
		"scopes-are-declared: tool whoami":        setting(t, "spend", "tools", "whoami", "scope"),
		"signed-messages-need-a-wallet":           setting(t, object{"message": "m", "signer": "f", "signature": "s", "nullIfAbsent": []string{}}, "tools", "hello", "signed"),
		"operator-replies-stay-home: POST /pause": setting(t, true, "routes", "POST /pause", "cors"),

		"routes-are-distinct: GET /mirror/{a}/{b} and GET /mirror/{word}/{number}": setting(t, route("public", "peek"), "routes", "GET /mirror/{a}/{b}"),
		"routes-are-distinct: GET /peek and the page /peek": func(files map[string][]byte) {
			files["pages/peek.html"] = []byte("<p>")
			setting(t, "peek.html", "pages", "/peek")(files)
		},
		"routes-are-distinct: the page /{a}.ai and the page /{b}.ai": withPages(t, object{"/{a}.ai": "a.html", "/{b}.ai": "b.html"}),
		"routes-are-distinct: GET /peek and the events' path":        setting(t, "/peek", "events", "path"),
		"routes-are-distinct: /mine/post is within the site's path":  setting(t, "/mine", "site", "path"),
		"host-paths-are-reserved: /mcp":                              setting(t, "/mcp", "events", "path"),
		"templates-are-pages: no page has the file skill.md":         setting(t, []string{"skill.md"}, "templates"),

		`needs the handler "missing"`:                       setting(t, "missing", "tools", "count", "handler"),
		`cannot run the timer "alarm"`:                      setting(t, "alarm", "tools", "count", "handler"),
		`then of tool relay cannot run the command "count"`: setting(t, "count", "tools", "relay", "then"),
		`cannot read what "count" replies`:                  setting(t, "count", "tools", "relay", "handler"),
		`GET /peek cannot run the command`:                  setting(t, "count", "routes", "GET /peek", "handler"),
		`routes."GET /a/*": field not allowed`:              setting(t, route("public", "peek"), "routes", "GET /a/*"),
		"name: invalid value":                               setting(t, "../other", "name"),
		"$ref":                                              setting(t, object{"$ref": "file:///nowhere"}, "rules", "echo", "input"),
		"the bundle lacks rules/echo.wasm":                  func(files map[string][]byte) { delete(files, "rules/echo.wasm") },
		"rules/slow.wasm":                                   func(files map[string][]byte) { files["rules/slow.wasm"] = []byte("not wasm") },
		"params: greeting":                                  func(files map[string][]byte) { files["params.json"] = []byte(`{"greeting":1}`) },
	} {
		wantRefusal(t, config, phrase, probeFile(t, edit))
	}
	wantRefusal(t, config, "holds no network")
}

func TestADamagedBundleIsRefused(t *testing.T) {
	t.Parallel()
	path, config := probeFile(t, nil), hosttest.Config(t)
	whole, err := os.ReadFile(path)
	must(t, err)
	damaged := [][]byte{nil, whole[:len(whole)/2], append(whole[:len(whole):len(whole)], '\n')}
	for _, at := range []int{0, 10, len(whole) / 2, len(whole) - 100, len(whole) - 1} {
		flipped := append([]byte(nil), whole...)
		flipped[at] ^= 1
		damaged = append(damaged, flipped)
	}
	for _, content := range damaged {
		must(t, os.WriteFile(path, content, 0o600))
		wantRefusal(t, config, "checksum does not match", path)
	}
	wantRefusal(t, config, "neither a .skep file nor a stock network", "no-such-network")
}

func TestTheFirstInstallIsSignedAndNothingElseRuns(t *testing.T) {
	h := startProbe(t)
	key, err := crypto.LoadECDSA(filepath.Join(h.Config.Data, host.OperatorKeyFile))
	must(t, err)
	var install change.Change
	must(t, wire.Unmarshal(journalOf(t, h)[0].Input, &install))
	must(t, ethsig.Verify(ethsig.Address(key), install.Statement(), install.Signatures[0].Signature))
	if !strings.Contains(install.Charter, `"signers":["`+ethsig.Address(key)+`"]`) {
		t.Errorf("the operator is not the one signer of %s", install.Charter)
	}

	other := probeFile(t, setting(t, "2", "version"))
	var logged bytes.Buffer
	config := h.Config
	config.Log = slog.New(slog.NewTextHandler(&logged, nil))
	server, err := host.Start(t.Context(), config, other)
	must(t, err)
	running := server.Networks()[0].Bundle
	if must(t, server.Close()); running != install.Bundle || !strings.Contains(logged.String(), "not the bundle that was signed") {
		t.Errorf("given another file, the host runs %s and logs\n%s", running, &logged)
	}
	otherBytes, err := os.ReadFile(other)
	must(t, err)
	original, _ := buildProbe()

	overwrite := func(space, key string, value []byte) {
		inStore(t, h, func(db *store.DB) {
			batch := db.Network(space).Begin()
			defer batch.Discard()
			batch.Put(key, value)
			must(t, batch.Commit())
		})
	}
	overwrite("", store.AreaBundles+install.Bundle, otherBytes)
	wantRefusal(t, h.Config, "was signed")
	overwrite("", store.AreaBundles+install.Bundle, original)

	loosened, firstRecord := install, store.AreaChanges+store.Number(1)
	loosened.Charter = strings.Replace(install.Charter, `"1.5"`, `"9.5"`, 1)
	overwrite("probe", firstRecord, wire.Marshal(change.Record{Change: loosened, State: change.Applied, Entry: 1}))
	wantRefusal(t, h.Config, "altered after signing")
	overwrite("probe", firstRecord, wire.Marshal(change.Record{Change: install, State: change.Applied, Entry: 1}))

	// What a config says counts only at the first install.
	h.Config.Networks["probe"] = host.NetworkConfig{Params: []byte(`{"greeting":"changed"}`)}
	h.Restart()
	h.Get("/whoami").Is("greeting", "hello")

	overwrite("", store.KeyFormat, []byte("2"))
	wantRefusal(t, h.Config, "the data is in format 2")
}

func TestABundleThatIsNotStockStartsWithAnEmptyCharter(t *testing.T) {
	h := startProbe(t, func(c *host.Config) {
		delete(c.Networks, "probe")
		c.Chains["Ethereum"] = host.ChainConfig{RPC: host.URLs{chaintest.NewNode(t, 1).URL}}
	})
	h.Post("/post", object{"key": "k", "asset": "GOLD", "from": "issuer", "to": "pool", "amount": "1"}).Refusal(400, "not_allowed")
	h.Post("/receipts", object{"chain": "Ethereum", "hashes": []string{"0x" + strings.Repeat("1", 64)}}).Is("0", "not_allowed")
}

func TestABadConfigInstallsNothing(t *testing.T) {
	t.Parallel()
	path, data := probeFile(t, nil), t.TempDir()
	charter := func(text string) func(*host.Config) {
		return func(c *host.Config) { c.Networks["probe"] = host.NetworkConfig{Charter: []byte(text)} }
	}
	for phrase, configure := range map[string]func(*host.Config){
		"params: greting":                   func(c *host.Config) { c.Networks["probe"] = host.NetworkConfig{Params: []byte(`{"greting":"hi"}`)} },
		"charter: asset: field not":         charter(`{"asset":{}}`),
		"more than the asset's 0":           charter(`{"assets":{"A":{"decimals":0,"caps":[{"window":"1h","total":"0.5"}]}}}`),
		"no usable length of time":          charter(`{"assets":{"A":{"decimals":0,"caps":[{"window":"0s","total":"5"}]}}}`),
		`names the contract "tokn"`:         charter(`{"assets":{"A":{"decimals":0,"onChain":{"by":"mint","contract":"tokn"}}}}`),
		"a token needs one":                 charter(`{"assets":{"A":{"decimals":0,"onChain":{"by":"mint"}}}}`),
		`needs the handler "ordr"`:          charter(`{"assets":{"A":{"decimals":0,"onChain":{"by":"mint","contract":"token","collect":{"agreedIn":{"ordr":"n"},"caps":[{"window":"1h","total":"1"}]}}}}}`),
		"caps: field is required":           charter(`{"contracts":{"book":{"calls":{"wipe()":{}}}}}`),
		"each needs a total or a perWallet": charter(`{"contracts":{"book":{"calls":{"wipe()":{"caps":[{"window":"1h"}]}}}}}`),
		"perWallet needs a recipient":       charter(`{"contracts":{"book":{"calls":{"wipe()":{"caps":[{"window":"1h","perWallet":"1"}]}}}}}`),
		"must name one of its uint fields":  charter(`{"contracts":{"book":{"calls":{"f(int8 n)":{"amount":"n","caps":[{"window":"1h","total":"1"}]}}}}}`),
		"is needed in order to sign":        charter(`{"contracts":{"book":{"signs":{"F(bool b)":{"caps":[{"window":"1h","total":"1"}]}}}}}`),
		`guards "ecco"`:                     charter(`{"guards":{"ecco":"output: n: <1"}}`),
		"guards.echo:1":                     charter(`{"guards":{"echo":"output: n: <"}}`),
		"must include the operator's key":   charter(`{"signers":["` + hosttest.NewWallet().Address + `"]}`),
		`for a day, use "24h"`:              charter(`{"timelock":"1d"}`),
		"2 signatures cannot come from 1":   charter(`{"threshold":2}`),
		"networks.porbe is for no network":  func(c *host.Config) { c.Networks["porbe"] = host.NetworkConfig{} },
		"proxies":                           func(c *host.Config) { c.Proxies = []string{"proxy.example"} },
		"Base":                              func(c *host.Config) { must(t, c.AddRPC("Base="+chaintest.NewNode(t, 1).URL)) },
		"Base has no RPC URL":               func(c *host.Config) { c.Chains["Base"] = host.ChainConfig{Confirmations: new(uint64(3))} },
		`"Moon" is not well known`:          func(c *host.Config) { must(t, c.AddRPC("Moon=http://127.0.0.1:1")) },
	} {
		config := hosttest.Config(t)
		config.Data = data
		configure(&config)
		wantRefusal(t, config, phrase, path)
	}
	config := hosttest.Config(t)
	config.Data = data
	wantRefusal(t, config, "holds no network")
}

func TestADataDirectoryHasOneHost(t *testing.T) {
	h := startProbe(t)
	second := h.Config
	wantRefusal(t, second, "in use by another skep")
	second.Data = t.TempDir()
	wantRefusal(t, second, "--listen", probeFile(t, nil))
	h.Post("/count", nil).Is("n", 1)
}

func TestConfigErrorsNameTheFileAndLine(t *testing.T) {
	for source, phrase := range map[string]string{
		"listen: \":1\"\nlimits: wallet: burst: 0": "skep.cue:2:",
		"\nlisen: \":1\"":                          "skep.cue:2:1: lisen: field not allowed",
		"chains: Base: rpc: []":                    "chains.Base.rpc",
		"networks: a: settlement: {chain: \"b\", contracts: token: address: \"0x12\"}": "networks.a.settlement.contracts.token.address",
		"publicURL: \"https://a.example/path\"":                                        "publicURL",
		"// a\rdata: \"b\"":                                                            "carriage return",
		"{\n\"limits\": {\"wallet\": {\"burst\": \"7\"}}}":                             "skep.cue:2:",
		"\n":      "skep.cue is empty",
		"data: {": "skep.cue:1:",
	} {
		path := filepath.Join(t.TempDir(), "skep.cue")
		must(t, os.WriteFile(path, []byte(source), 0o600))
		if _, err := host.LoadConfig(path); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%q gives %v, want an error with %q", source, err, phrase)
		}
	}
}

func TestAConfigReadsTheSameAsCUEOrJSON(t *testing.T) {
	for _, source := range []string{
		"\uFEFFlimits: wallet: burst: 7\r\nchains: Base: rpc: \"http://127.0.0.1:1\"\r\n",
		`{"limits": {"wallet": {"burst": 7}}, "chains": {"Base": {"rpc": ["http://127.0.0.1:1"]}}}`,
	} {
		path := filepath.Join(t.TempDir(), "config")
		must(t, os.WriteFile(path, []byte(source), 0o600))
		config, err := host.LoadConfig(path)
		must(t, err)
		if config.Limits.Wallet != (host.Rate{Burst: 7, PerSecond: 20}) || config.Chains["Base"].RPC[0] != "http://127.0.0.1:1" || config.Listen != "127.0.0.1:8920" {
			t.Errorf("%q gives %+v", source, config)
		}
	}
}
