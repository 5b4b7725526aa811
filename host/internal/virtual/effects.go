package virtual

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Effect is one that waits for its outcome.
type Effect struct {
	Key     string         `json:"key"`
	Attempt uint64         `json:"attempt"`
	Kind    abi.EffectKind `json:"kind"`
	Wallet  string         `json:"wallet,omitempty"` // who gains, if the charter tells; of a collection, who pays

	Sender  string `json:"sender,omitempty"`  // the host's wallet, by name
	Account string `json:"account,omitempty"` // that a pass or a collection credits

	Asset  string `json:"asset,omitempty"`
	Tokens string `json:"tokens,omitempty"`

	Contract string `json:"contract,omitempty"`
	Method   string `json:"method,omitempty"` // of a call: all that is kept of a struct to sign is its digest
	Args     []any  `json:"args,omitempty"`

	Service string `json:"service,omitempty"` // its name in the charter
	Path    string `json:"path,omitempty"`
	Body    any    `json:"body,omitempty"`

	stored *effect.Effect
}

// Outcome is how the chain deals with an effect.
type Outcome string

const (
	Done     Outcome = "done"
	Reverted Outcome = "reverted"
	Unsent   Outcome = "unsent" // as if its simulation had failed
)

// Effects returns those that wait, oldest first.
func (n *Network) Effects() (waiting []Effect, err error) {
	queues := []effect.Queue{effect.Posts}
	at, err := n.deployment()
	if err == nil {
		for wallet := range at.Wallets {
			queues = append(queues, effect.Transactions(wallet), effect.Signatures(wallet))
		}
	} else if !errors.Is(err, errNotDeployed) || len(n.charter().Services) == 0 { // posts need no chain
		return nil, err
	}
	state := n.Engine.Snapshot()
	defer state.Discard()
	for _, queue := range queues {
		places, err := queue.After(state, 0, math.MaxInt)
		if err != nil {
			return nil, err
		}
		for _, place := range places {
			stored, err := place.Load(state)
			if err != nil {
				return nil, err
			}
			waiting = append(waiting, n.describe(stored, at))
		}
	}
	slices.SortFunc(waiting, func(a, b Effect) int { return cmp.Compare(a.stored.Position, b.stored.Position) })
	return waiting, nil
}

func (n *Network) describe(stored *effect.Effect, at *effect.Deployment) Effect {
	e := Effect{Key: stored.Outcome.Key, Attempt: stored.Outcome.Attempt, Kind: stored.Kind, Wallet: stored.Payee, Sender: stored.Sender.Wallet, stored: stored}
	if ledger.IsNamed(stored.To) {
		e.Account = stored.To
	}
	if stored.Kind == abi.EffectPost {
		return n.describePost(e)
	}
	if stored.Kind == abi.EffectCollect {
		e.Wallet = strings.TrimSuffix(stored.From, ledger.Collected(""))
	}
	if stored.Asset != "" {
		e.Asset, e.Tokens = stored.Asset, tokens(stored.Amount, n.charter().OnChain[stored.Asset].Decimals)
		return e
	}
	for name, address := range at.Contracts {
		if address == stored.Content.To {
			e.Contract = name
		}
	}
	for method, leave := range n.charter().Contracts[e.Contract].Calls {
		if args := leave.Arguments(stored.Content.Data); args != nil {
			e.Method, e.Args = method, args
		}
	}
	return e
}

// End makes the reports that the outbox would. The effect's handler hears at the next [Network.Wait].
// The fee, in base units of the coin, is what its transaction cost; if empty, nothing.
func (n *Network) End(e Effect, outcome Outcome, fee string) (err error) {
	resolution := effect.Resolution{Place: e.stored.Place()}
	switch {
	case fee != "" && (outcome == Unsent || e.Kind == abi.EffectSign || e.Kind == abi.EffectPost):
		return errors.New("only a transaction that is mined has a fee")
	case e.Kind == abi.EffectPost:
		return n.endPostAs(e, outcome)
	case outcome == Unsent:
		resolution.Reason = "the transaction would fail"
	case e.Kind != abi.EffectSign:
		return explainHold(n.mine(e.stored, outcome == Reverted, cmp.Or(fee, "0")))
	case outcome == Reverted:
		return fmt.Errorf("a signature cannot revert; its outcome is %q or %q", Done, Unsent)
	default:
		if resolution.Signature, err = ethsig.SignDigest(n.key(hostWallet(e.stored.Sender.Wallet)), e.stored.Content.Data); err != nil {
			return err
		}
	}
	return explainHold(n.Engine.Record(effect.Resolved{Effects: []effect.Resolution{resolution}}))
}

func (n *Network) mine(e *effect.Effect, reverts bool, fee string) error {
	state := n.Engine.Snapshot()
	defer state.Discard()
	wallet := e.Sender.Wallet
	lane, err := effect.LaneOf(state, wallet)
	if err != nil {
		return err
	}
	raw := fmt.Append(nil, "a transaction of ", wallet, " with the nonce ", lane.Next)
	if err := n.Engine.Record(effect.Signed{Wallet: wallet, Nonce: lane.Next, Txs: []effect.SignedTx{{Place: e.Place(), Raw: raw}}}); err != nil {
		return err
	}
	mined := effect.Mined{Tx: crypto.Keccak256Hash(raw).Hex(), Block: n.NewBlock(), Fee: fee, Reverted: reverts, TransferLog: !reverts}
	return n.Engine.Record(effect.Confirmed{Wallet: wallet, Nonce: lane.Next, Txs: []effect.Mined{mined}})
}

func explainHold(err error) error {
	if errors.Is(err, effect.ErrStale) {
		return errors.New("no host would sign the effect now: it has ended, the network is paused, or its wallet is suspended")
	}
	return err
}
