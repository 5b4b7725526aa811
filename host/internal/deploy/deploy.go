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

// Missing returns those of the wanted contracts that have no address yet. None wanted means all that have an artifact.
func (d Deployer) Missing(config *Config, wanted []string) ([]string, error) {
	declared := d.Bundle.Manifest.Contracts
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(declared)), func(name string) bool { return declared[name].Artifact == "" })
	if len(own) == 0 {
		return nil, errors.New("the bundle has no contract to deploy")
	}
	for _, name := range wanted {
		if !slices.Contains(own, name) {
			return nil, fmt.Errorf("the bundle has no contract %q to deploy; it has %q", name, own)
		}
	}
	return slices.DeleteFunc(own, func(name string) bool {
		return config.Contracts[name].Address != "" || len(wanted) > 0 && !slices.Contains(wanted, name)
	}), nil
}

// Deploy adds each contract to the config as it is confirmed, so that an error loses none.
func (d Deployer) Deploy(ctx context.Context, config *Config, names []string) error {
	for len(names) > 0 {
		var unmet error
		var code []byte
		// One whose constructor takes another's address goes after it.
		next := slices.IndexFunc(names, func(name string) bool {
			code, unmet = d.creationCode(name, config)
			return unmet == nil
		})
		if next < 0 {
			return fmt.Errorf("%s: %w", names[len(names)-1], unmet)
		}
		if err := d.deploy(ctx, config, names[next], code); err != nil {
			return fmt.Errorf("%s: %w", names[next], err)
		}
		names = slices.Delete(slices.Clone(names), next, next+1)
	}
	return nil
}

var placeholder = regexp.MustCompile(`\{(wallet|contract):(\w+)\}`)

func (d Deployer) creationCode(name string, config *Config) (code []byte, err error) {
	artifact, err := evm.ParseArtifact(d.Bundle.Files[bundle.FileArtifact(name)])
	if err != nil {
		return nil, fmt.Errorf("its artifact: %w", err)
	}
	text := placeholder.ReplaceAllStringFunc(string(d.Bundle.Manifest.Contracts[name].Arguments), func(found string) string {
		parts := placeholder.FindStringSubmatch(found)
		if key := d.Keys[parts[2]]; parts[1] == "wallet" && key != nil {
			return ethsig.Address(key)
		}
		address, addressErr := config.Contracts[parts[2]].checked()
		if parts[1] == "wallet" || addressErr != nil {
			err = fmt.Errorf("it needs the %s %s, which the config does not give", parts[1], parts[2])
		}
		return address
	})
	if err != nil {
		return nil, err
	}
	parsed, _ := jsontree.Parse([]byte(text))
	args, _ := parsed.([]any)
	if code, err = artifact.Creation(args...); err != nil {
		return nil, fmt.Errorf("its constructor: %w", err)
	}
	return code, nil
}

func (d Deployer) deploy(ctx context.Context, config *Config, name string, code []byte) error {
	key := d.Keys[MainWallet]
	message := chain.Message{From: ethsig.Address(key), Data: code}
	account, accountErr := d.Chain.Account(ctx, message.From)
	market, marketErr := d.Chain.Market(ctx)
	if err := cmp.Or(accountErr, marketErr); err != nil {
		return err
	}
	gas, gasErr := d.Chain.Estimate(ctx, message)
	fees, feesErr := market.Offer()
	if err := cmp.Or(gasErr, feesErr); err != nil {
		return err
	}
	tx, raw, err := d.Chain.Sign(key, message, account.Known, chain.WithMargin(gas), fees)
	if err != nil {
		return err
	} else if tx.Cost().Cmp(account.Balance) > 0 {
		return fmt.Errorf("%s has %s of the chain's coin, and this contract may cost %s; fund it and try again",
			message.From, chain.InCoins(account.Balance), chain.InCoins(tx.Cost()))
	}

	d.Log.Info("deploying", "contract", name, "tx", tx.Hash().Hex())
	receipt, err := d.await(ctx, tx.Hash().Hex(), raw)
	if err != nil {
		return fmt.Errorf("%w; the transaction %s may still be mined", err, tx.Hash().Hex())
	}
	// A wallet that has sent more than the config says may have paid for the network, and must not be vouched for.
	if wallet := config.Wallets[MainWallet]; wallet.Nonce == tx.Nonce() {
		wallet.Nonce++
		config.Wallets[MainWallet] = wallet
	}
	if receipt.Failed {
		return fmt.Errorf("the transaction %s reverted", receipt.Tx)
	}
	config.Contracts[name] = Contract{Address: common.HexToAddress(receipt.Created).Hex(), Block: receipt.Block}
	return nil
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
