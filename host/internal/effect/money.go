package effect

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/skephost/skep/host/internal/evm"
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

// draftMoney does what all that move an asset share.
func (b Book) draftMoney(request *abi.Effect) (d *draft, asset policy.OnChain, at site, err error) {
	asset, listed := b.Charter.OnChain[request.Asset]
	switch {
	case !listed:
		return nil, asset, at, notAllowed("the charter puts no asset %.40q on a chain", request.Asset)
	case request.Kind != abi.EffectPass && !ledger.IsWallet(request.Wallet):
		return nil, asset, at, notAllowed("%.50q is not a lower-case address", request.Wallet)
	case request.Sender != "" && (request.Kind != abi.EffectPay || !slices.Contains(asset.OtherWallets, request.Sender)):
		return nil, asset, at, notAllowed("the charter does not let the wallet %.40q pay %s", request.Sender, request.Asset)
	}
	d = &draft{Effect: Effect{Sender: asset.Sender, Asset: request.Asset}}
	d.Sender.Wallet = cmp.Or(request.Sender, asset.Wallet)
	if d.Amount, err = ledger.ParseAmount(request.Amount); err == nil {
		at, err = b.locate(asset.Contract, d.Sender.Wallet)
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
	d.Payee, d.To = request.Wallet, ledger.Settled(request.Wallet)
	return d, b.draftSending(d, asset, d.Payee, d.Payee)
}

// draftPass needs none either, as the money stays with the host.
func (b Book) draftPass(request *abi.Effect) (*draft, error) {
	d, asset, _, err := b.draftMoney(request)
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains(asset.OtherWallets, request.Name):
		return nil, notAllowed("the charter does not let the wallet %.40q hold %s", request.Name, request.Asset)
	case !isProtocols(request.From) || !isProtocols(request.Account):
		return nil, notAllowed("money is passed between accounts of the protocol's own, not %.50q and %.50q", request.From, request.Account)
	}
	to, err := b.locate(asset.Contract, request.Name)
	if err != nil {
		return nil, err
	}
	d.To = request.Account
	return d, b.draftSending(d, asset, request.From, to.wallet)
}

func isProtocols(account string) bool { return ledger.IsNamed(account) && account != abi.Issuer }

// draftSending has an account's money go to an address.
func (b Book) draftSending(d *draft, asset policy.OnChain, account, address string) (err error) {
	d.From = ledger.Reserved(account)
	d.commit = func() error { return b.shift(&d.Effect, "reserve", account, d.From) }
	switch asset.By {
	case policy.ByCoin:
		d.Content = Content{To: address, Value: d.Amount}
	case policy.ByMint:
		d.Content.Data, err = Mint.Call(address, d.Amount.String())
	case policy.ByTransfer:
		d.Content.Data, err = transfer.Call(address, d.Amount.String())
		d.NeedsTransferLog = true
	}
	return cmp.Or(err, b.Ledger.CheckFunds(d.Asset, d.Amount, account))
}
