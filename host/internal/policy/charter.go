package policy

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
)

// Charter is the operator's limits on one network. schemas/charter.cue describes each field.
type Charter struct {
	Document []byte // complete and canonical JSON, as it is signed and journaled

	Signers                []string
	Threshold              int
	Timelock, MaxMigration time.Duration

	Chains []string
	Assets map[string]ledger.Asset
	Guards map[string]*Guard

	OnChain       map[string]OnChain // by asset
	Contracts     map[string]Contract
	EffectsPerDay int64

	Site     Site
	Services map[string]*Service
}

// Site bounds commits. Its zero allows none.
type Site struct{ MaxBytesPerDay int64 }

type charterDocument struct {
	Signers       []string
	Threshold     int
	Timelock      string
	MaxMigration  string
	Chains        []string
	Assets        map[string]assetDocument
	Guards        map[string]string
	Contracts     map[string]contractDocument
	EffectsPerDay int64
	Site          Site
	Services      map[string]serviceDocument
}

type assetDocument struct {
	Decimals int64
	Issuable bool
	Caps     capsDocument
	OnChain  *onChainDocument
}

// ParseCharter reads a charter from JSON.
func ParseCharter(document []byte) (*Charter, error) {
	charter, err := parseCharter(document)
	if err != nil {
		return nil, fmt.Errorf("charter: %w", err)
	}
	return charter, nil
}

func parseCharter(document []byte) (*Charter, error) {
	complete, err := cuedoc.Charter.FromJSON("", document)
	if err != nil {
		return nil, err
	}
	var doc charterDocument
	if err := json.Unmarshal(complete, &doc); err != nil {
		return nil, err
	}
	tree, err := jsontree.Parse(complete)
	if err != nil {
		return nil, err
	}
	charter := &Charter{
		Document: jsontree.Canonical(tree), Chains: doc.Chains, EffectsPerDay: doc.EffectsPerDay, Site: doc.Site,
		Assets: map[string]ledger.Asset{}, Guards: map[string]*Guard{}, OnChain: map[string]OnChain{}, Contracts: map[string]Contract{},
	}
	if err := charter.parseGovernance(&doc); err != nil {
		return nil, err
	}
	for name, asset := range doc.Assets {
		caps, err := asset.Caps.parse(asset.Decimals)
		if err != nil {
			return nil, fmt.Errorf("assets.%s.%w", name, err)
		}
		if charter.Assets[name] = (ledger.Asset{Decimals: asset.Decimals, Issuable: asset.Issuable, Caps: caps}); asset.OnChain == nil {
			continue
		}
		if charter.OnChain[name], err = asset.OnChain.parse(asset.Decimals); err != nil {
			return nil, fmt.Errorf("assets.%s.onChain.%w", name, err)
		}
	}
	for name, contract := range doc.Contracts {
		if charter.Contracts[name], err = contract.parse(); err != nil {
			return nil, fmt.Errorf("contracts.%s.%w", name, err)
		}
	}
	if err := charter.parseServices(doc.Services); err != nil {
		return nil, err
	}
	for slot, source := range doc.Guards {
		if charter.Guards[slot], err = compileGuard(slot, source); err != nil {
			return nil, err
		}
	}
	return charter, nil
}

// longestTimelock keeps a slip of the finger from freezing a network for good.
const longestTimelock = 366 * 24 * time.Hour

func (c *Charter) parseGovernance(doc *charterDocument) (err error) {
	for _, typed := range doc.Signers {
		signer := strings.ToLower(typed)
		switch {
		case ethsig.Mistyped(typed):
			return fmt.Errorf("signers: %s is mistyped: its capital letters do not match its checksum", typed)
		case slices.Contains(c.Signers, signer):
			return fmt.Errorf("signers: %s is listed twice", signer)
		}
		c.Signers = append(c.Signers, signer)
	}
	if c.Threshold = doc.Threshold; len(c.Signers) > 0 && c.Threshold > len(c.Signers) {
		return fmt.Errorf("threshold: %d signatures cannot come from %d signers", c.Threshold, len(c.Signers))
	}
	if c.Timelock, err = time.ParseDuration(doc.Timelock); err != nil || c.Timelock > longestTimelock {
		return fmt.Errorf("timelock: %s is longer than a year", doc.Timelock)
	}
	if c.MaxMigration, err = time.ParseDuration(doc.MaxMigration); err != nil {
		return fmt.Errorf("maxMigration: %s is no usable length of time", doc.MaxMigration)
	}
	return nil
}
