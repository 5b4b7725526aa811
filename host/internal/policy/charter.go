package policy

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/ledger"
)

// Charter is the operator's limits on one network. schemas/charter.cue describes each field.
type Charter struct {
	Document []byte // complete JSON, as it is signed and journaled
	Signers  []string
	Chains   []string
	Assets   map[string]ledger.Asset
	Guards   map[string]*Guard

	OnChain       map[string]OnChain // by asset
	Contracts     map[string]Contract
	EffectsPerDay int64
}

type charterDocument struct {
	Signers       []string
	Threshold     int
	Chains        []string
	Assets        map[string]assetDocument
	Guards        map[string]string
	Contracts     map[string]contractDocument
	EffectsPerDay int64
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
	charter := &Charter{
		Document: complete, Chains: doc.Chains, EffectsPerDay: doc.EffectsPerDay,
		Assets: map[string]ledger.Asset{}, Guards: map[string]*Guard{}, OnChain: map[string]OnChain{}, Contracts: map[string]Contract{},
	}
	for _, signer := range doc.Signers {
		if signer = strings.ToLower(signer); slices.Contains(charter.Signers, signer) {
			return nil, fmt.Errorf("signers: %s is listed twice", signer)
		}
		charter.Signers = append(charter.Signers, signer)
	}
	if len(doc.Signers) > 0 && doc.Threshold > len(doc.Signers) {
		return nil, fmt.Errorf("threshold: %d signatures cannot come from %d signers", doc.Threshold, len(doc.Signers))
	}
	for name, asset := range doc.Assets {
		caps, err := asset.Caps.parse(asset.Decimals)
		if err != nil {
			return nil, fmt.Errorf("assets.%s.%w", name, err)
		}
		if charter.Assets[name] = (ledger.Asset{Issuable: asset.Issuable, Caps: caps}); asset.OnChain == nil {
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
	for slot, source := range doc.Guards {
		if charter.Guards[slot], err = compileGuard(slot, source); err != nil {
			return nil, err
		}
	}
	return charter, nil
}
