package host

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/deploy"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/workshop"
)

// Deployment is a bundle's contracts on their way to a chain.
type Deployment struct {
	Network    string
	Settlement *SettlementConfig // what the config had, and each contract as it is confirmed
	ChainID    uint64
	Sender     string
	Missing    []string // the contracts that [Deployment.Run] deploys

	deployer deploy.Deployer
	chains   *chain.Chains
}

// DeployOptions overrides what the config's settlement says.
type DeployOptions struct {
	Chain     string // may be left out if the config has only one
	Key       KeySource
	Contracts []string // if empty, all that are missing
}

// PrepareDeployment finds out what a stock bundle or a .skep file needs deployed. It sends nothing.
func PrepareDeployment(ctx context.Context, config Config, nameOrFile string, options DeployOptions) (*Deployment, error) {
	log := cmp.Or(config.Log, slog.Default())
	shop, err := workshop.Open(log)
	if err != nil {
		return nil, err
	}
	defer shop.Close()
	found, err := shop.Find(ctx, nameOrFile)
	if err != nil {
		return nil, err
	}
	d := &Deployment{
		Network:    found.Manifest.Name,
		Settlement: &SettlementConfig{Contracts: map[string]ContractConfig{}, Wallets: map[string]WalletConfig{}},
		deployer:   deploy.Deployer{Bundle: found.Bundle, Keys: map[string]*ecdsa.PrivateKey{}, Log: log},
	}
	if given := config.Networks[d.Network].Settlement; given != nil {
		d.Settlement.Chain = given.Chain
		maps.Copy(d.Settlement.Contracts, given.Contracts)
		maps.Copy(d.Settlement.Wallets, given.Wallets)
	}
	if err := d.chooseChain(ctx, config, options.Chain, log); err != nil {
		return nil, err
	}
	if err = d.loadKeys(ctx, config, options.Key); err == nil {
		d.Missing, err = d.deployer.Missing(d.Settlement, options.Contracts)
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (d *Deployment) chooseChain(ctx context.Context, config Config, name string, log *slog.Logger) (err error) {
	if name != "" && d.Settlement.Chain != "" && name != d.Settlement.Chain {
		return fmt.Errorf("the config has %s on %s; leave out --chain, or the config's settlement", d.Network, d.Settlement.Chain)
	}
	if d.Settlement.Chain = cmp.Or(name, d.Settlement.Chain); d.Settlement.Chain == "" {
		if len(config.Chains) != 1 {
			return errors.New("say where to deploy: with one --rpc CHAIN=URL, or with --chain if there are several")
		}
		d.Settlement.Chain = slices.Collect(maps.Keys(config.Chains))[0]
	}
	if d.chains, err = config.openChains(ctx, log); err != nil {
		return err
	}
	if d.deployer.Chain, err = deploy.ChainOf(d.chains, d.Settlement.Chain); err != nil {
		d.Close()
		return err
	}
	d.ChainID = d.deployer.Chain.ID()
	return nil
}

func (d *Deployment) loadKeys(ctx context.Context, config Config, main KeySource) (err error) {
	wallets := d.Settlement.Wallets
	_, configured := wallets[deploy.MainWallet]
	switch given := main != (KeySource{}); {
	case given && configured && main != wallets[deploy.MainWallet].Source:
		return errors.New("the config names another key for this network; leave out one of the two")
	case !given && !configured:
		return errors.New("give the key that deploys, and later pays, with --key KEYSTORE or --key-env VARIABLE")
	case !configured:
		wallets[deploy.MainWallet] = WalletConfig{Source: main}
	}
	for name, wallet := range wallets {
		if d.deployer.Keys[name], err = deploy.LoadKey(wallet.Source, config.keyPassword, d.deployer.Chain); err != nil {
			return fmt.Errorf("wallet %s: %w", name, err)
		}
	}
	if d.Sender = ethsig.Address(d.deployer.Keys[deploy.MainWallet]); configured {
		return nil
	}
	account, err := d.deployer.Chain.Account(ctx, d.Sender)
	wallets[deploy.MainWallet] = WalletConfig{Source: main, Nonce: account.Known}
	return err
}

// Run deploys the missing contracts, and waits for their confirmations.
func (d *Deployment) Run(ctx context.Context) error {
	return d.deployer.Deploy(ctx, d.Settlement, d.Missing)
}

// Close drops the connections to the chain.
func (d *Deployment) Close() { d.chains.Close() }
