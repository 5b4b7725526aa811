package policy

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/ledger"
)

// Sender is who signs an effect, and how much gas it may take.
type Sender struct {
	Wallet string
	MaxGas uint64
}

// The ways in which an asset is paid.
const (
	ByMint     = "mint"
	ByTransfer = "transfer"
	ByCoin     = "coin"
)

// OnChain is how an asset leaves the ledger, and enters it.
type OnChain struct {
	Sender
	By       string
	Contract string // "" for the coin
	Decimals int64

	OtherWallets []string

	AgreedIn    map[string]string // handler → field; empty if the asset cannot be collected
	IfUnstated  *big.Int
	CollectCaps []ledger.Cap
}

// Contract is what a network may do with one.
type Contract struct {
	Address      string // if the charter insists on one
	Domain       evm.Domain
	Calls, Signs map[string]*Leave // by the method's or the struct's name
}

// Leave allows calls of one method, or signatures of one struct.
type Leave struct {
	Sender
	*evm.Declaration
	Recipient, Amount string // fields, or ""
	Caps              []ledger.Cap

	text     string // of the declaration
	decimals int64
}

// ContractsByWallet returns what each wallet signs for. The coin's contract is "".
func (c *Charter) ContractsByWallet() map[string][]string {
	contracts := map[string][]string{}
	for _, asset := range c.OnChain {
		for _, wallet := range append([]string{asset.Wallet}, asset.OtherWallets...) {
			contracts[wallet] = append(contracts[wallet], asset.Contract)
		}
	}
	for name, contract := range c.Contracts {
		for _, leaves := range []map[string]*Leave{contract.Calls, contract.Signs} {
			for _, leave := range leaves {
				contracts[leave.Wallet] = append(contracts[leave.Wallet], name)
			}
		}
	}
	return contracts
}

type onChainDocument struct {
	Sender
	By, Contract string
	OtherWallets []string
	Collect      *struct {
		AgreedIn   map[string]string
		IfUnstated string
		Caps       capsDocument
	}
}

func (doc *onChainDocument) parse(decimals int64) (asset OnChain, err error) {
	asset = OnChain{Sender: doc.Sender, By: doc.By, Contract: doc.Contract, Decimals: decimals, OtherWallets: doc.OtherWallets, IfUnstated: new(big.Int)}
	switch {
	case (doc.By == ByCoin) != (doc.Contract == ""):
		return asset, errors.New("contract: a token needs one, and the coin has none")
	case doc.By == ByCoin && (doc.Collect != nil || decimals != 18):
		return asset, errors.New("by: the coin has 18 decimals, and cannot be collected")
	case len(doc.OtherWallets) > 0 && (doc.By != ByTransfer || slices.Contains(doc.OtherWallets, doc.Wallet)):
		return asset, errors.New("otherWallets: are for a token that is transferred, and do not include its first wallet")
	case doc.Collect == nil:
		return asset, nil
	}
	asset.AgreedIn = doc.Collect.AgreedIn
	if asset.IfUnstated, err = BaseUnits(doc.Collect.IfUnstated, decimals); err != nil {
		return asset, fmt.Errorf("collect.ifUnstated: %w", err)
	}
	if asset.CollectCaps, err = doc.Collect.Caps.parseBinding(decimals, true); err != nil {
		return asset, fmt.Errorf("collect.%w", err)
	}
	return asset, nil
}

type contractDocument struct {
	Address      string
	Domain       evm.Domain
	Calls, Signs map[string]leaveDocument
}

type leaveDocument struct {
	Sender
	Recipient, Amount string
	Decimals          int64
	Caps              capsDocument
}

func (doc contractDocument) parse() (contract Contract, err error) {
	contract = Contract{Address: strings.ToLower(doc.Address), Domain: doc.Domain}
	if contract.Calls, err = parseLeaves(doc.Calls); err != nil {
		return contract, fmt.Errorf("calls: %w", err)
	}
	if contract.Signs, err = parseLeaves(doc.Signs); err != nil {
		return contract, fmt.Errorf("signs: %w", err)
	}
	if len(contract.Signs) > 0 && doc.Domain.Name == "" {
		return contract, errors.New("domain: is needed in order to sign")
	}
	return contract, nil
}

func parseLeaves(docs map[string]leaveDocument) (map[string]*Leave, error) {
	leaves := map[string]*Leave{}
	for text, doc := range docs {
		declaration, err := evm.Parse(text)
		if err != nil {
			return nil, err
		}
		if err := declaration.CheckNamed(); err != nil {
			return nil, err
		}
		name, amountType := declaration.Name, declaration.TypeOf(doc.Amount)
		switch {
		case leaves[name] != nil:
			return nil, fmt.Errorf("%s is declared twice", name)
		case doc.Recipient != "" && declaration.TypeOf(doc.Recipient) != "address":
			return nil, fmt.Errorf("%s: recipient: must name one of its address fields", name)
		case doc.Amount != "" && (!strings.HasPrefix(amountType, "uint") || strings.HasSuffix(amountType, "]")):
			return nil, fmt.Errorf("%s: amount: must name one of its uint fields", name)
		case doc.Amount == "" && doc.Decimals != 0:
			return nil, fmt.Errorf("%s: decimals: need an amount field", name)
		}
		caps, err := doc.Caps.parseBinding(doc.Decimals, doc.Recipient != "")
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		leaves[name] = &Leave{doc.Sender, declaration, doc.Recipient, doc.Amount, caps, text, doc.Decimals}
	}
	return leaves, nil
}
