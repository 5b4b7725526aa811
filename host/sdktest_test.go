package host_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/testdata/twin/moves"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func TestTheKitHashesAndRecoversAsTheHostDoes(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for length := range 300 { // past two of Keccak's blocks
		data := make([]byte, length)
		_, _ = random.Read(data)
		if got := sdk.Keccak256(data); !bytes.Equal(got[:], crypto.Keccak256(data)) {
			t.Fatalf("%x hashes to %x", data, got)
		}
	}
	for i := range 65 {
		name, digest := fmt.Sprint("wallet ", i), sdk.SHA256([]byte{byte(i)})
		signature := sdktest.Sign(name, digest)
		if signer, err := ethsig.Recover(digest[:], signature); err != nil || hexutil.Encode(signer) != string(sdktest.Address(name)) {
			t.Fatalf("%s signs as %x: %v", name, signer, err)
		}
		signature[i] ^= 1 + byte(i)
		for _, altered := range [][]byte{signature, signature[:i], slices.Concat(signature[:32], bytes.Repeat([]byte{byte(-(i % 2))}, 32), []byte{0})} {
			want, err := ethsig.Recover(digest[:], altered)
			if got, ok := sdk.Recover(digest, altered); ok != (err == nil) || ok && string(got) != hexutil.Encode(want) {
				t.Fatalf("%x recovers to %s, and on the host to %x", altered, got, want)
			}
		}
	}
}

// twins is one protocol on a real host and under the kit.
type twins struct {
	t        *testing.T
	real     *hosttest.Host
	chain    *devchain.Chain
	kit      *sdktest.Network
	wallets  map[string]hosttest.Client
	accounts []sdk.Account
	seen     strings.Builder // every answer
}

const twinCharter = `{
	"chains": ["Dev", "Unserved"],
	"site": {"maxBytesPerDay": 1000000},
	"assets": {"GOLD": {"decimals": 18, "issuable": true, "onChain": {"by": "mint", "contract": "token"}}}
}`

func startTwins(t *testing.T) *twins {
	packed, err := build.Bundle(t.Context(), "testdata/twin")
	must(t, err)
	file := filepath.Join(t.TempDir(), "twin.skep")
	must(t, os.WriteFile(file, packed, 0o600))

	w := &twins{t: t, chain: devchain.New(t), kit: sdktest.Start(t, nil), wallets: map[string]hosttest.Client{}}
	w.kit.Chains["Dev"] = new(sdktest.Chain)
	w.real = hosttest.Start(t, func(c *host.Config) {
		c.Log = slog.New(slog.DiscardHandler) // many calls fail on purpose
		c.Chains["Dev"] = host.ChainConfig{ID: devchain.ID, RPC: host.URLs{w.chain.URL}, Confirmations: new(uint64(1)), Poll: "10ms"}
		c.Networks["twin"] = host.NetworkConfig{Charter: json.RawMessage(twinCharter)}
		defer w.chain.MineEvery(10 * time.Millisecond)()
		hosttest.Deploy(t, c, file, host.DeployOptions{Key: hosttest.KeyInEnv(t, w.chain.NewAccount().Hex())})
	}, file)
	for _, name := range []string{"alice", "bob"} {
		key, err := crypto.ToECDSA(crypto.Keccak256([]byte("skep virtual wallet " + name)))
		must(t, err)
		w.wallets[name], _ = w.real.SignIn(hosttest.WalletOf(key))
		w.accounts = append(w.accounts, w.kit.SignIn(name, "signIn").Address)
	}
	w.accounts = append(w.accounts, abi.Issuer, "treasury")
	return w
}

// call returns the answers of the host and the kit: a reply, or a refusal's status and code.
func (w *twins) call(who, handler string, input any) (real, kit string) {
	client, caller, role := w.wallets[who], w.kit.Wallet(who), "wallet"
	switch who {
	case "public":
		client, caller, role = w.real.Client, w.kit.Public(), who
	case "operator":
		client, caller, role = w.real.AsOperator(), w.kit.Operator(), who
	}
	text := string(wire.AppendValue(nil, input))
	answer, reply := client.Post("/"+role+"/"+handler, text), caller.Try(handler, text)
	if real, kit = strings.TrimSpace(answer.Text), reply.JSON; answer.Refused {
		real = fmt.Sprint(answer.Status, answer.At("code"))
	}
	if reply.Refusal != nil {
		kit = fmt.Sprint(reply.Refusal.Status, reply.Refusal.Code)
	}
	return real, kit
}

// settle lets both do what they do in their own time, and waits until they look alike.
func (w *twins) settle(after string) {
	var paused bool
	w.kit.Do(func() { paused = sdk.Paused() })
	for _, effect := range w.kit.Effects() {
		if !paused && w.kit.Grant(sdk.Address(effect.Wallet)).Access != abi.AccessSuspended {
			w.kit.End(abi.Outcome{Key: effect.Key, Done: true})
		}
	}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		real, kit := w.call("operator", "look", moves.Accounts{Accounts: w.accounts})
		if real == kit {
			w.seen.WriteString(real)
			return
		} else if time.Now().After(deadline) {
			w.t.Fatalf("after %s, the host has\n%s\nand the kit\n%s", after, real, kit)
		}
		w.chain.Mine(1)
	}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func (w *twins) drawMove(random *rand.Rand, who string) moves.Move {
	m := moves.Move{
		Do:   oneOf(random, "put", "put", "delete", "page", "post", "post", "post", "post", "reverse", "pay", "cancel", "arm", "disarm", "draw", "hash", "ask"),
		Key:  fmt.Sprint(random.IntN(30)),
		From: oneOf(random, append(w.accounts[:4:4], abi.Issuer, abi.Issuer)...),
		To:   oneOf(random, w.accounts...),
		N:    random.Int64N(12) - 1,
	}
	switch rare := random.IntN(30); {
	case rare == 0:
		m.Do = oneOf(random, "refuse", "panic", "pause")
	case rare == 1:
		m.Do, m.Key = oneOf(random, "put", "post", "pay", "disarm"), strings.Repeat("k", oneOf(random, 0, 180, 181, 200, 201, 256))
	case rare == 2:
		m.Do, m.To = oneOf(random, "post", "pay"), "No Account"
	case rare == 29:
		m.Do = "commit"
	case who == "operator" && rare < 7:
		m.Do, m.N = "pause", oneOf[int64](random, 0, 0, 0, 1)
	case who == "operator" && rare < 13:
		m.Do, m.To, m.Key = "access", oneOf(random, w.accounts[:3]...), oneOf(random, "granted", "granted", "granted", "granted", "none", "suspended")
	case m.Do == "arm": // the host's clock also runs by itself, so timers fall between its skips
		m.N = oneOf[int64](random, -5, 15, 35, 55)
	case m.Do == "ask":
		m.Key, m.To = oneOf(random, "Dev", "Unserved"), w.accounts[0]
	}
	return m
}

func TestTheKitAnswersAsTheHostDoes(t *testing.T) {
	t.Parallel()
	w, random := startTwins(t), rand.New(rand.NewPCG(1, 2))
	for range 500 {
		who, handler := oneOf(random, "public", "operator", "alice", "bob"), oneOf(random, "command", "command", "command", "command", "query")
		var in moves.Moves
		for range 1 + random.IntN(3) {
			in.Moves = append(in.Moves, w.drawMove(random, who))
		}
		if last := in.Moves[len(in.Moves)-1]; last.Do == "pay" && random.IntN(2) == 0 {
			in.Moves = append(in.Moves, moves.Move{Do: "cancel", Key: last.Key}, last)
		}
		call := fmt.Sprintf("the %s of %s with %+v", handler, who, in.Moves)
		real, kit := w.call(who, handler, in)
		if w.seen.WriteString(real); real != kit {
			t.Fatalf("to %s, the host answers\n%s\nand the kit\n%s", call, real, kit)
		}
		if w.settle(call); random.IntN(20) == 0 {
			w.real.Clock.Skip(20 * time.Minute)
			w.kit.Advance(20 * time.Minute)
			w.settle("a skip of the clock")
		}
	}
	for _, phrase := range []string{
		"asked_to", "plugin_failed", "503paused", "unauthorized", "401suspended", `"timer[`, " 2 true]", `"cancel",true`, `"reverse",null`,
		`"post",null`, `"commit",null`, `"commit","not_allowed"`, abi.DeniedHeld, abi.DeniedDuplicate, abi.DeniedInsufficient, abi.DeniedNotAllowed, abi.ReasonNotServed,
	} {
		if !strings.Contains(w.seen.String(), phrase) {
			t.Errorf("no call came to %s, so nothing compared it", phrase)
		}
	}
}
