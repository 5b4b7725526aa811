//go:build !race

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
)

// Under this master key, ethers 6.17.0 gives these wallets.
const (
	gradienceMaster = "0x1111111111111111111111111111111111111111111111111111111111111111"
	orchestratorKey = "7f37e9923fc2feaa5b4b47ef36ac8b87aa40515f1b8a60f680a7c52678e3fe82"
	orchestrator    = "0xbae0311fEBeB1EfCC55cd42197030daA9B85e616"
	priceOracle     = "0x397409E3d4C2A7569c4e3aE77244D2Ba4Ceda9bF"
	tradeStrategy   = "0x1dAf60129f219b3bD36911F14eddE5821C33c817"

	modelCredential = "sk-the-credential-of-a-stand-in"
	callersFunds    = 100_000_000

	// A contract that answers every call with seven words, the first of them 25 × 2⁹⁶: a pool with BTC at $62,500.
	poolCode = "0x6a601960601b5f5260e05ff35f52600b6015f3"
)

// gradienceWorld is a host process with its chain, and stand-ins for its services.
type gradienceWorld struct {
	t               *testing.T
	chain           *devchain.Chain
	usdc, registry  string
	owner, platform devchain.Account
	data, config    string
	process         *exec.Cmd
	network         hosttest.Client

	sourcesFail atomic.Bool
	fuse        atomic.Int64 // the victim is killed at the request that brings it to 0
	victim      atomic.Pointer[os.Process]
}

func newGradienceWorld(t *testing.T) *gradienceWorld {
	w := &gradienceWorld{t: t, chain: devchain.New(t), owner: devchain.EmptyAccount(t), platform: devchain.EmptyAccount(t), data: filepath.Join(t.TempDir(), "data")}
	deployer, node, services := w.chain.NewAccount(), devchain.NewProxy(t, w.chain.URL), w.standIns()
	node.Intercept(func(method string, _ []json.RawMessage) (any, *devchain.RPCError, bool) {
		if method == "eth_sendRawTransaction" {
			w.burnFuse()
		}
		return nil, nil, false
	})
	for _, wallet := range []string{orchestrator, priceOracle, tradeStrategy} {
		w.chain.Fund(wallet, big.NewInt(1e18))
	}
	settings := fmt.Sprintf(`
		chains: Ethereum: {id: 1337, rpc: %q, poll: "100ms"}
		limits: [_]: {burst: 1_000_000, perSecond: 1_000_000}
		networks: gradience: {
			masterKeyEnv: %q
			services: {binance: url: %[3]q, coingecko: url: %[3]q, model: {url: "%[3]s/v1", headers: Authorization: {env: %[4]q, prefix: "Bearer "}}}
			params: {
				jobs: {retrySeconds: 1, retries: {price: 1, strategy: 1}}
				revenue: {platform: %[5]q, priceOracle: owner: %[6]q, tradeStrategy: owner: %[6]q}
				markets: [
					{symbol: "ETH", coingecko: "ethereum"}, {symbol: "SOL", coingecko: "solana"}, {symbol: "BNB", coingecko: "binancecoin"},
					{symbol: "BTC", coingecko: "bitcoin", pool: {chain: "Ethereum", address: %[7]q, isToken0: true, decimals: 8, dollarDecimals: 6}},
				]
			}
		}`, node.URL, hosttest.KeyInEnv(t, gradienceMaster).Env, services, hosttest.KeyInEnv(t, modelCredential).Env,
		w.platform.Address, w.owner.Address, w.chain.Deploy(deployer, &bind.MetaData{Bin: poolCode}, nil))

	defer w.mine()()
	printed := hosttest.Reply{Text: succeeds(t, "", "deploy", "gradience", "--yes", "--json", "--config", writeConfig(t, settings), "--key-env", hosttest.KeyInEnv(t, deployer.Hex()).Env)}
	const settlement = "networks.gradience.settlement"
	w.usdc, w.registry = printed.At(settlement+".contracts.usdc.address"), printed.At(settlement+".contracts.registry.address")
	w.config = writeConfig(t, settings, "networks: gradience: settlement: "+printed.At(settlement))
	return w
}

func (w *gradienceWorld) mine() (stop func()) { return w.chain.MineEvery(100 * time.Millisecond) }

func (w *gradienceWorld) serve() {
	w.process, w.network = serve(w.t, "gradience", "--config", w.config, "--data", w.data)
	w.victim.Store(w.process.Process)
}

func (w *gradienceWorld) burnFuse() {
	if w.fuse.Add(-1) == 0 {
		_ = w.victim.Load().Kill() // the test waits for its end
	}
}

// standIns has all of ETH, and of BNB only a price. While sources fail, Binance has ETH for one request in two.
func (w *gradienceWorld) standIns() (url string) {
	var klines, prices [][]any
	for hour := range 100 {
		klines, prices = append(klines, []any{hour, "1", "1", "1", fmt.Sprint(2000 + hour)}), append(prices, []any{hour, 2000 + hour})
	}
	bodies := map[string]any{
		"/api/v3/ticker/price?symbol=ETHUSDT":                        hosttest.Object{"symbol": "ETHUSDT", "price": "2167.42000000"},
		"/api/v3/klines?symbol=ETHUSDT&interval=1h&limit=100":        klines,
		"/api/v3/simple/price?ids=ethereum&vs_currencies=usd":        hosttest.Object{"ethereum": hosttest.Object{"usd": 2166.5}},
		"/api/v3/coins/ethereum/market_chart?vs_currency=usd&days=4": hosttest.Object{"prices": prices},
		"/api/v3/simple/price?ids=binancecoin&vs_currencies=usd":     hosttest.Object{"binancecoin": hosttest.Object{"usd": 600}},
	}
	var requests atomic.Uint64
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(reply http.ResponseWriter, r *http.Request) {
		w.burnFuse()
		unlucky := rand.New(rand.NewPCG(*chaosSeed, requests.Add(1))).IntN(2) == 0
		if body := bodies[r.RequestURI]; body == nil || w.sourcesFail.Load() && unlucky && r.URL.Query().Has("symbol") {
			reply.WriteHeader(http.StatusServiceUnavailable)
		} else {
			_, _ = io.WriteString(reply, hosttest.Encode(body)) // the host may have been killed
		}
	})
	mux.HandleFunc("POST /v1/chat/completions", func(reply http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(reply, `{"choices": [{"message": {"role": "assistant", "content": "You gave me %s."}}]}`, r.Header.Get("Authorization"))
	})
	server := httptest.NewServer(mux)
	w.t.Cleanup(server.Close)
	return server.URL
}

type gradienceCaller struct {
	hosttest.Client
	address string
}

// newCaller has approved all that it holds.
func (w *gradienceWorld) newCaller() gradienceCaller {
	account, token := w.chain.NewAccount(), standins.NewPlainToken()
	w.chain.Send(account, w.usdc, token.PackMint(common.HexToAddress(account.Address), big.NewInt(callersFunds)))
	w.chain.Send(account, w.usdc, token.PackApprove(common.HexToAddress(orchestrator), big.NewInt(callersFunds)))
	client, _ := w.network.SignIn(hosttest.WalletOf(account.Key))
	return gradienceCaller{client, account.Address}
}

func (c gradienceCaller) order(path, fields string) hosttest.Reply {
	return c.Post(path, fmt.Sprintf(`{"callerAddress": %q, %s}`, c.address, fields))
}

func (w *gradienceWorld) awaitJob(id string) (job hosttest.Reply) {
	w.t.Helper()
	hosttest.Eventually(w.t, "the job "+id+" is over", func() bool {
		job = w.network.Get("/api/a2a/" + id).OK()
		if job.At("status") == "running" {
			time.Sleep(100 * time.Millisecond)
		}
		return job.At("status") != "running"
	})
	return job
}

func (w *gradienceWorld) wantUSDC(holder string, units int64) {
	w.t.Helper()
	if got := w.chain.TokenBalance(w.usdc, strings.ToLower(holder)); got.Int64() != units {
		w.t.Errorf("%s holds %s, want %d", holder, got, units)
	}
}
