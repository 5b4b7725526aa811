package policy

import (
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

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
}

type charterDocument struct {
	Signers   []string
	Threshold int
	Chains    []string
	Assets    map[string]assetDocument
	Guards    map[string]string
}

type assetDocument struct {
	Decimals int64
	Issuable bool
	Caps     []struct{ Window, Total, PerWallet string }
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
	charter := &Charter{Document: complete, Chains: doc.Chains, Assets: map[string]ledger.Asset{}, Guards: map[string]*Guard{}}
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
		if charter.Assets[name], err = asset.parse(); err != nil {
			return nil, fmt.Errorf("assets.%s.caps: %w", name, err)
		}
	}
	for slot, source := range doc.Guards {
		if charter.Guards[slot], err = compileGuard(slot, source); err != nil {
			return nil, err
		}
	}
	return charter, nil
}

func (doc assetDocument) parse() (asset ledger.Asset, err error) {
	asset.Issuable = doc.Issuable
	for _, c := range doc.Caps {
		var parsed ledger.Cap
		if parsed.Window, err = time.ParseDuration(c.Window); err != nil || parsed.Window < time.Millisecond {
			return asset, fmt.Errorf("the window %q is no usable length of time", c.Window)
		}
		if parsed.Total, err = doc.baseUnits(c.Total); err != nil {
			return asset, err
		}
		if parsed.PerWallet, err = doc.baseUnits(c.PerWallet); err != nil {
			return asset, err
		}
		asset.Caps = append(asset.Caps, parsed)
	}
	return asset, nil
}

// baseUnits converts whole tokens exactly. A limit that was left out stays nil.
func (doc assetDocument) baseUnits(tokens string) (*big.Int, error) {
	if tokens == "" {
		return nil, nil
	}
	amount, _ := new(big.Rat).SetString(tokens)
	amount.Mul(amount, new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(doc.Decimals), nil)))
	if !amount.IsInt() {
		return nil, fmt.Errorf("%s has more than the asset's %d decimals", tokens, doc.Decimals)
	}
	return amount.Num(), nil
}
