package effect

import (
	"fmt"
	"math/big"
	"time"

	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// The methods of an ERC-20 that move an asset.
var (
	Mint         = evm.MustParse("mint(address to, uint256 amount)")
	transfer     = evm.MustParse("transfer(address to, uint256 amount)")
	transferFrom = evm.MustParse("transferFrom(address from, address to, uint256 amount)")
)

// draftMoney does what a payment and a collection share.
func (b Book) draftMoney(request *abi.Effect) (d *draft, asset policy.OnChain, at site, err error) {
	asset, listed := b.Charter.OnChain[request.Asset]
	if !listed {
		return nil, asset, at, notAllowed("the charter puts no asset %.40q on a chain", request.Asset)
	}
	if !ledger.IsWallet(request.Wallet) {
		return nil, asset, at, notAllowed("%.50q is not a lower-case address", request.Wallet)
	}
	d = &draft{Effect: Effect{Sender: asset.Sender, Asset: request.Asset}}
	if d.Amount, err = ledger.ParseAmount(request.Amount); err == nil {
		at, err = b.locate(asset.Contract, asset.Wallet)
	}
	d.Content = Content{To: at.contract, Value: new(big.Int)}
	return d, asset, at, err
}

// draftPayment needs no caps of its own: they were met when the wallet was credited.
func (b Book) draftPayment(request *abi.Effect) (*draft, error) {
	d, asset, _, err := b.draftMoney(request)
	if err != nil {
		return nil, err
	}
	d.Payee, d.From, d.To = request.Wallet, ledger.Reserved(request.Wallet), ledger.Settled(request.Wallet)
	d.commit = func() error { return b.shift(&d.Effect, "reserve", d.Payee, d.From) }
	switch asset.By {
	case policy.ByCoin:
		d.Content = Content{To: d.Payee, Value: d.Amount}
	case policy.ByMint:
		d.Content.Data, err = Mint.Call(d.Payee, request.Amount)
	case policy.ByTransfer:
		d.Content.Data, err = transfer.Call(d.Payee, request.Amount)
		d.NeedsTransferLog = true
	}
	if err != nil {
		return nil, err
	}
	return d, b.Ledger.CheckFunds(d.Asset, d.Amount, d.Payee)
}

// Consent is a wallet's own call, in whose input it may have agreed to a collection.
type Consent struct {
	Wallet, Handler string
	Input           []byte
	spent           bool // it is good for one
}

// consentLasts is how long a collection that failed may be asked for again without the wallet.
const consentLasts = 24 * time.Hour

func (c *Consent) covers(wallet string, asset policy.OnChain, amount *big.Int) bool {
	field, named := asset.AgreedIn[c.Handler]
	if c.spent || c.Wallet != wallet || !named {
		return false
	}
	input, _ := jsontree.ParseObject(c.Input) // what is no object has no fields
	agreed, err := policy.BaseUnits(fmt.Sprint(input[field]), asset.Decimals)
	return err == nil && agreed.Cmp(amount) >= 0
}

func (b Book) draftCollection(request *abi.Effect, consent *Consent, earlier *Effect) (*draft, error) {
	d, asset, at, err := b.draftMoney(request)
	switch {
	case err != nil:
		return nil, err
	case len(asset.AgreedIn) == 0:
		return nil, notAllowed("the charter does not let the network collect %s", request.Asset)
	case !ledger.IsNamed(request.Account) || request.Account == abi.Issuer:
		return nil, notAllowed("a collection is credited to an account of the protocol's own, not to %.50q", request.Account)
	}
	d.From, d.To, d.NeedsTransferLog = ledger.Collected(request.Wallet), request.Account, true

	agreesNow := consent.covers(request.Wallet, asset, d.Amount)
	agreedBefore := earlier.From == d.From && earlier.Asset == d.Asset && earlier.Amount.Cmp(d.Amount) == 0 &&
		b.Ledger.Now.Sub(time.UnixMilli(int64(earlier.AgreedAt))) < consentLasts
	switch {
	case agreesNow:
		d.AgreedAt = uint64(b.Ledger.Now.UnixMilli())
	case agreedBefore:
		d.AgreedAt = earlier.AgreedAt
	default:
		return nil, notAllowed("%s has not agreed to pay %s base units of %s in a call of its own", request.Wallet, d.Amount, d.Asset)
	}

	count, err := b.Ledger.Room("collecting "+d.Asset, asset.CollectCaps, request.Wallet, d.Amount)
	if err != nil {
		return nil, err
	}
	d.commit = func() error {
		consent.spent = consent.spent || agreesNow
		count()
		return nil
	}
	d.Content.Data, err = transferFrom.Call(request.Wallet, at.wallet, request.Amount)
	return d, err
}
