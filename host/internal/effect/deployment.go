package effect

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Deployment comes from the config, and is journaled because effects are built from it.
type Deployment struct {
	abi.Deployment
	Blocks map[string]uint64 `json:"blocks"` // from which each contract's events count
}

// Deployed returns the deployment in force, or nil if the network is on no chain.
func Deployed(r store.Reader) (*Deployment, error) {
	if deployment, err := Recorded(r); err != nil || deployment.ChainID != 0 {
		return deployment, err
	}
	return nil, nil
}

// Recorded returns what the protocol is told, which with no chain is at most some derived wallets.
func Recorded(r store.Reader) (*Deployment, error) {
	deployment := new(Deployment)
	stored, err := r.Get(store.KeyDeployment)
	if stored == nil {
		return deployment, err
	}
	return deployment, json.Unmarshal(stored, deployment)
}

// InUse reports whether any effect has been built from the deployment.
func InUse(r store.Reader) (bool, error) {
	count, err := store.Count(r, store.KeyEffectCount)
	posts, postsErr := store.Count(r, store.KeyPostCount)
	return count > posts, cmp.Or(err, postsErr)
}

func (d Deployment) Apply(b Book) error {
	stored, err := json.Marshal(d)
	b.store().Put(store.KeyDeployment, stored)
	return err
}

// Overtaken says why a contract must be left alone, if the charter pins it to another address. Otherwise it returns "".
func (d *Deployment) Overtaken(contract string, charter *policy.Charter) string {
	pinned := charter.Contracts[contract].Address
	if pinned == "" || pinned == d.Contracts[contract] {
		return ""
	}
	return fmt.Sprintf("the charter has moved the contract %s to %s, and the host's config has yet to follow", contract, pinned)
}

// site is the addresses that one effect needs.
type site struct {
	chainID          uint64
	contract, wallet string
}

func (b Book) locate(contract, wallet string) (site, error) {
	d, err := Deployed(b.store())
	switch {
	case err != nil:
		return site{}, err
	case d == nil || d.Wallets[wallet] == "":
		return site{}, notAllowed("the host has no wallet %s on a chain", wallet)
	case contract != "" && d.Contracts[contract] == "":
		return site{}, notAllowed("the host knows no address for the contract %s", contract)
	case d.Overtaken(contract, b.Charter) != "":
		return site{}, notAllowed("%s", d.Overtaken(contract, b.Charter))
	}
	return site{d.ChainID, d.Contracts[contract], d.Wallets[wallet]}, nil
}
