package effect

import (
	"fmt"
	"math/big"
	"time"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Consent is a wallet's own call, in whose input it may have agreed to a collection.
type Consent struct {
	Wallet, Handler string
	Input           []byte
	spent           bool // it is good for one
}

// consentLasts is how long a collection that has not been made may be asked for without the wallet.
const consentLasts = 24 * time.Hour

func (c *Consent) covers(wallet string, asset policy.OnChain, amount *big.Int) bool {
	field, named := asset.AgreedIn[c.Handler]
	if c.spent || c.Wallet != wallet || !named {
		return false
	}
	input, _ := jsontree.ParseObject(c.Input) // what is no object has no fields
	stated, isStated := input[field]
	if !isStated {
		return asset.IfUnstated.Cmp(amount) >= 0
	}
	agreed, err := policy.BaseUnits(fmt.Sprint(stated), asset.Decimals)
	return err == nil && agreed.Cmp(amount) >= 0
}

// Agree keeps a consent under a key, as a collection that has failed does.
func (b Book) Agree(request *abi.Effect, consent *Consent) error {
	earlier, err := b.earlierTry(request.Key)
	if err != nil {
		return err
	}
	d, err := b.draftCollection(request, consent, earlier)
	if err != nil {
		return err
	}
	consent.spent = true
	d.Kind, d.Outcome = request.Kind, abi.Outcome{Key: request.Key, Attempt: earlier.Outcome.Attempt}
	b.save(&d.Effect, Told)
	return nil
}

func (b Book) draftCollection(request *abi.Effect, consent *Consent, earlier *Effect) (*draft, error) {
	d, asset, at, err := b.draftMoney(request)
	switch {
	case err != nil:
		return nil, err
	case len(asset.AgreedIn) == 0:
		return nil, notAllowed("the charter does not let the network collect %s", request.Asset)
	case request.Kind == abi.EffectCollect && !isProtocols(request.Account):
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
