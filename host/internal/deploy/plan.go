package deploy

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/keys"
	"github.com/skephost/skep/host/internal/outbox"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Network is what a [Config] is held against.
type Network struct {
	Manifest *bundle.Manifest
	Charter  *policy.Charter
	Master   keys.Master        // of the manifest's derived wallets
	Before   *effect.Deployment // that the journal has, if any
	InUse    bool               // effects have been built from it
}

// Plan is a config that has passed its checks.
type Plan struct {
	Chain      chain.Chain
	Deployment *effect.Deployment
	Wallets    map[string]outbox.Wallet
}

// Check refuses a config that would pay wrongly or not at all. The chain is asked only
// about what is new, so a network that has run before starts while its nodes are down.
// A config that has run before also starts when a change has overtaken it; see [Plan.Lacking].
func Check(ctx context.Context, config *Config, network Network, chains *chain.Chains, password keys.Password) (*Plan, error) {
	on, err := ChainOf(chains, config.Chain)
	if err != nil {
		return nil, fmt.Errorf("chain: %w", err)
	}
	before := new(effect.Deployment)
	if network.Before != nil && network.Before.ChainID == on.ID() {
		before = network.Before
	} else if network.InUse {
		return nil, fmt.Errorf("chain: the network pays on %s (chain %d), and cannot be moved", network.Before.Chain, network.Before.ChainID)
	}
	p := &Plan{Chain: on, Wallets: map[string]outbox.Wallet{}, Deployment: &effect.Deployment{
		Deployment: abi.Deployment{Chain: config.Chain, ChainID: on.ID(), Contracts: map[string]string{}, Wallets: map[string]string{}},
		Blocks:     map[string]uint64{},
	}}
	// What a config leaves out stays where it was: a lost line must not send rewards back to the ledger.
	maps.Copy(p.Deployment.Contracts, before.Contracts)
	maps.Copy(p.Deployment.Blocks, before.Blocks)
	for _, name := range slices.Sorted(maps.Keys(config.Contracts)) {
		if err := p.addContract(ctx, name, config.Contracts[name], network); err != nil {
			return nil, fmt.Errorf("contracts.%s: %w", name, err)
		}
	}
	if err := p.addWallets(config.Wallets, network, before, password); err != nil {
		return nil, err
	}
	return p, p.checkTokens(ctx, network.Charter, func(_ string, asset policy.OnChain) bool {
		return p.Deployment.Contracts[asset.Contract] == before.Contracts[asset.Contract] && p.Deployment.Wallets[asset.Wallet] == before.Wallets[asset.Wallet]
	})
}

// CheckAssets refuses a charter that would pay an asset with a deployed token that does not fit it.
func (p *Plan) CheckAssets(ctx context.Context, inForce, next *policy.Charter) error {
	return p.checkTokens(ctx, next, func(name string, asset policy.OnChain) bool {
		old := inForce.OnChain[name]
		return asset.Contract == old.Contract && asset.By == old.By && asset.Wallet == old.Wallet && asset.Decimals == old.Decimals ||
			p.Deployment.Overtaken(asset.Contract, next) != ""
	})
}

func (p *Plan) checkTokens(ctx context.Context, charter *policy.Charter, needless func(string, policy.OnChain) bool) error {
	for _, name := range slices.Sorted(maps.Keys(charter.OnChain)) {
		asset := charter.OnChain[name]
		token, sender := p.Deployment.Contracts[asset.Contract], p.Deployment.Wallets[asset.Wallet]
		if token == "" || sender == "" || needless(name, asset) {
			continue
		}
		if err := checkToken(ctx, p.Chain, token, sender, asset); err != nil {
			return fmt.Errorf("contracts.%s: %s cannot pay %s: %w", asset.Contract, token, name, err)
		}
	}
	return nil
}

// Lacking says what a version needs that the config does not give. The effects that need it are denied, and its watchers wait.
func (p *Plan) Lacking(manifest *bundle.Manifest, charter *policy.Charter) (lacking []string) {
	var needed []string
	for _, watcher := range manifest.Watchers {
		needed = append(needed, watcher.Contract)
	}
	for wallet, contracts := range charter.ContractsByWallet() {
		if needed = append(needed, contracts...); p.Deployment.Wallets[wallet] == "" {
			lacking = append(lacking, "the wallet "+wallet)
		}
	}
	for _, contract := range needed {
		if p.Deployment.Overtaken(contract, charter) != "" {
			lacking = append(lacking, "the contract "+contract+" at "+charter.Contracts[contract].Address)
		} else if contract != "" && p.Deployment.Contracts[contract] == "" {
			lacking = append(lacking, "the contract "+contract)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(lacking)))
}

func (p *Plan) addContract(ctx context.Context, name string, contract Contract, network Network) error {
	address, err := contract.checked()
	earlier, pinned := p.Deployment.Contracts[name], network.Charter.Contracts[name].Address
	_, declared := network.Manifest.Contracts[name]
	switch {
	case err != nil:
		return err
	case address == earlier:
		return nil
	case !declared:
		return fmt.Errorf("the bundle has no such contract; it has %q", slices.Sorted(maps.Keys(network.Manifest.Contracts)))
	case pinned != "" && address != pinned:
		return fmt.Errorf("the charter insists on %s", pinned)
	case earlier != "" && network.InUse && pinned == "":
		return fmt.Errorf("the network has been using %s, and only the charter can move it", earlier)
	}

	head, headErr := p.Chain.Confirmed(ctx)
	hasCode, codeErr := p.Chain.HasCode(ctx, address)
	switch err := cmp.Or(headErr, codeErr); {
	case err != nil:
		return fmt.Errorf("a new address must be checked on the chain: %w", err)
	case !hasCode:
		return fmt.Errorf("there is no contract at %s on %s; is the address mistyped, or is it on another chain?", contract.Address, p.Deployment.Chain)
	}
	p.Deployment.Contracts[name], p.Deployment.Blocks[name] = address, cmp.Or(contract.Block, head)
	return nil
}

func (p *Plan) addWallets(given map[string]Wallet, network Network, before *effect.Deployment, password keys.Password) error {
	contractsOf, wallets := network.Charter.ContractsByWallet(), map[string]Wallet{}
	for _, name := range network.Manifest.DerivedWallets {
		wallets[name] = Wallet{}
	}
	maps.Copy(wallets, given)
	for _, name := range slices.Sorted(maps.Keys(wallets)) {
		derived := slices.Contains(network.Manifest.DerivedWallets, name) && wallets[name].Source == keys.Source{}
		var key *ecdsa.PrivateKey
		var err error
		switch unused := contractsOf[name] == nil && before.Wallets[name] == ""; {
		case derived:
			key, err = p.derive(name, network)
		case unused && name == MainWallet: // it has only deployed
			continue
		case unused:
			err = fmt.Errorf("the charter signs with no such wallet; it has %q", slices.Sorted(maps.Keys(contractsOf)))
		default:
			key, err = LoadKey(wallets[name].Source, password, p.Chain)
		}
		if err != nil {
			return fmt.Errorf("wallets.%s: %w", name, err)
		}
		wallet := outbox.Wallet{Key: key, Nonce: wallets[name].Nonce}
		if slices.Contains(slices.Collect(maps.Values(p.Deployment.Wallets)), wallet.Address()) {
			return fmt.Errorf("wallets.%s: another wallet has the same key, and their nonces would clash", name)
		}
		p.Wallets[name], p.Deployment.Wallets[name] = wallet, wallet.Address()
	}
	var missing []error
	for _, name := range slices.Sorted(maps.Keys(contractsOf)) {
		isOnChain := func(contract string) bool { return contract == "" || p.Deployment.Contracts[contract] != "" }
		// One that a change has brought in is only lacking, until the config has had it once.
		isNew := len(before.Wallets) > 0 && before.Wallets[name] == ""
		if _, given := wallets[name]; !given && !isNew && slices.ContainsFunc(contractsOf[name], isOnChain) {
			missing = append(missing, fmt.Errorf("wallets.%s: is needed, with a keystore file or an env variable", name))
		}
	}
	return errors.Join(missing...)
}

// derive refuses another master key than before, since that is far more often a slip than a wish.
func (p *Plan) derive(name string, network Network) (*ecdsa.PrivateKey, error) {
	key := network.Master.Derive(name)
	if network.Master.IsGuessable() && !p.Chain.IsDevelopment() {
		return nil, errors.New("the master key could be guessed; outside a development chain it needs 32 or more random characters")
	}
	if network.InUse {
		if was := network.Before.Wallets[name]; was != "" && was != ethsig.Address(key) {
			return nil, fmt.Errorf("the network has been using %s, and this master key gives %s; a master key is exact text, 0x and letter case included", was, ethsig.Address(key))
		}
	}
	return key, nil
}
