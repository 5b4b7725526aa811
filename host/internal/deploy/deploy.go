package deploy

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"regexp"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// MainWallet is the one that deploys.
const MainWallet = "main"

// Deployer deploys what a bundle declares and a config lacks.
type Deployer struct {
	Bundle *bundle.Bundle
	Chain  chain.Chain
	Keys   map[string]*ecdsa.PrivateKey // by wallet
	Log    *slog.Logger
}

// Missing returns those of the wanted contracts that have no address yet, in the order to deploy them. None wanted means all that have an artifact.
func (d Deployer) Missing(config *Config, wanted []string) ([]string, error) {
	declared := d.Bundle.Manifest.Contracts
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(declared)), func(name string) bool {
		return declared[name].Artifact == "" || declared[name].StandIn && !d.Chain.IsDevelopment()
	})
	if len(own) == 0 {
		return nil, errors.New("the bundle has no contract to deploy")
	}
	for _, name := range wanted {
		if !slices.Contains(own, name) {
			return nil, fmt.Errorf("the bundle has no contract %q to deploy; it has %q", name, own)
		}
	}
	return d.inOrder(config, slices.DeleteFunc(own, func(name string) bool {
		return config.Contracts[name].Address != "" || len(wanted) > 0 && !slices.Contains(wanted, name)
	}))
}

// inOrder puts each contract after those whose addresses it needs. What could not be deployed is refused here, before any gas is spent.
func (d Deployer) inOrder(config *Config, names []string) (ordered []string, unmet error) {
	known := maps.Clone(config.Contracts)
	for len(names) > 0 {
		next := slices.IndexFunc(names, func(name string) bool {
			_, err := d.creation(name, known)
			if err == nil {
				_, err = d.setup(name, notYet, known)
			}
			if err != nil {
				unmet = errors.Join(unmet, fmt.Errorf("%s: %w", name, err))
			}
			return err == nil
		})
		if next < 0 {
			return nil, unmet
		}
		known[names[next]], ordered, unmet = notYet, append(ordered, names[next]), nil
		names = slices.Delete(names, next, next+1)
	}
	return ordered, nil
}

// notYet stands for a contract that is still to be deployed.
var notYet = Contract{Address: common.Address{1}.Hex()}

// Deploy adds each contract to the config once it and the calls that go with it are confirmed, so that an error loses none that is whole.
func (d Deployer) Deploy(ctx context.Context, config *Config, names []string) error {
	for _, name := range names {
		if err := d.deploy(ctx, config, name); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (d Deployer) deploy(ctx context.Context, config *Config, name string) error {
	code, err := d.creation(name, config.Contracts)
	if err != nil {
		return err
	}
	d.Log.Info("deploying", "contract", name)
	created, err := d.send(ctx, config, chain.Message{Data: code})
	if err != nil {
		return err
	}
	contract := Contract{Address: common.HexToAddress(created.Created).Hex(), Block: created.Block}
	calls, err := d.setup(name, contract, config.Contracts)
	for i := 0; err == nil && i < len(calls); i++ {
		_, err = d.send(ctx, config, calls[i])
	}
	if err != nil {
		return fmt.Errorf("it is at %s, but a call under its `then` in the manifest failed; see to that and add it to the config, or deploy it again: %w", contract.Address, err)
	}
	config.Contracts[name] = contract
	return nil
}

func (d Deployer) creation(name string, known map[string]Contract) (code []byte, err error) {
	artifact, err := evm.ParseArtifact(d.Bundle.Files[bundle.FileArtifact(name)])
	if err != nil {
		return nil, fmt.Errorf("its artifact: %w", err)
	}
	arguments, err := d.filled(string(d.Bundle.Manifest.Contracts[name].Arguments), known)
	if err != nil {
		return nil, err
	}
	parsed, _ := jsontree.Parse([]byte(arguments))
	args, _ := parsed.([]any)
	if code, err = artifact.Creation(args...); err != nil {
		return nil, fmt.Errorf("its constructor: %w", err)
	}
	return code, nil
}

// setup returns the calls that follow a contract's creation.
func (d Deployer) setup(name string, created Contract, known map[string]Contract) (calls []chain.Message, _ error) {
	known = maps.Clone(known)
	known[name] = created
	for _, call := range d.Bundle.Manifest.Contracts[name].Then {
		to, toErr := d.filled("{contract:"+call.Contract+"}", known)
		arguments, argumentsErr := d.filled(string(call.Arguments), known)
		_, data, err := evm.ParseCall(call.Method, []byte(arguments))
		if err := cmp.Or(toErr, argumentsErr, err); err != nil {
			return nil, err
		}
		calls = append(calls, chain.Message{To: to, Data: data})
	}
	return calls, nil
}

var placeholder = regexp.MustCompile(`\{(wallet|contract):(\w+)\}`)

// filled puts addresses in the place of their names.
func (d Deployer) filled(text string, contracts map[string]Contract) (_ string, err error) {
	text = placeholder.ReplaceAllStringFunc(text, func(found string) string {
		parts := placeholder.FindStringSubmatch(found)
		if key := d.Keys[parts[2]]; parts[1] == "wallet" && key != nil {
			return ethsig.Address(key)
		}
		address, addressErr := contracts[parts[2]].checked()
		if parts[1] == "wallet" || addressErr != nil {
			err = fmt.Errorf("it needs the %s %s, which the config does not give", parts[1], parts[2])
		}
		return address
	})
	return text, err
}

// send has the main wallet make a transaction, and waits until it is confirmed.
func (d Deployer) send(ctx context.Context, config *Config, message chain.Message) (*abi.Receipt, error) {
	key := d.Keys[MainWallet]
	message.From = ethsig.Address(key)
	account, accountErr := d.Chain.Account(ctx, message.From)
	market, marketErr := d.Chain.Market(ctx)
	if err := cmp.Or(accountErr, marketErr); err != nil {
		return nil, err
	}
	gas, gasErr := d.Chain.Estimate(ctx, message)
	fees, feesErr := market.Offer()
	if err := cmp.Or(gasErr, feesErr); err != nil {
		return nil, err
	}
	tx, raw, err := d.Chain.Sign(key, message, account.Known, chain.WithMargin(gas), fees)
	if err != nil {
		return nil, err
	} else if tx.Cost().Cmp(account.Balance) > 0 {
		return nil, fmt.Errorf("%s has %s of the chain's coin, and this contract may cost %s; fund it and try again",
			message.From, chain.InCoins(account.Balance), chain.InCoins(tx.Cost()))
	}

	d.Log.Info("sending", "tx", tx.Hash().Hex())
	receipt, err := d.await(ctx, tx.Hash().Hex(), raw)
	if err != nil {
		return nil, fmt.Errorf("%w; the transaction %s may still be mined", err, tx.Hash().Hex())
	}
	// A wallet that has sent more than the config says may have paid for the network, and must not be vouched for.
	if wallet := config.Wallets[MainWallet]; wallet.Nonce == tx.Nonce() {
		wallet.Nonce++
		config.Wallets[MainWallet] = wallet
	}
	if receipt.Failed {
		return nil, fmt.Errorf("the transaction %s reverted", receipt.Tx)
	}
	return receipt, nil
}

// patience is for a transaction that no block has taken.
const patience = 10 * time.Minute

func (d Deployer) await(ctx context.Context, tx string, raw []byte) (*abi.Receipt, error) {
	for giveUp := time.Now().Add(patience); ; {
		receipt, err := d.Chain.Receipt(ctx, tx)
		if err == nil {
			return &receipt.Receipt, nil
		}
		if !errors.Is(err, chain.ErrUnconfirmed) {
			if err = cmp.Or(d.Chain.Broadcast(ctx, raw), err); time.Now().After(giveUp) {
				return nil, err
			}
		}
		select {
		case <-time.After(d.Chain.Poll()):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
