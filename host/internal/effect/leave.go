package effect

import (
	"math/big"
	"strings"

	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// draftUnderLeave drafts a call or a signature. The protocol gives only the
// values; what is sent or signed is built here, by the charter's declaration.
func (b Book) draftUnderLeave(request *abi.Effect) (*draft, error) {
	contract := b.Charter.Contracts[request.Contract]
	leave, verb := contract.Calls[request.Name], "calling"
	if request.Kind == abi.EffectSign {
		leave, verb = contract.Signs[request.Name], "signing"
	}
	if leave == nil {
		return nil, notAllowed("the charter does not allow %s %.70q for the contract %.70q", verb, request.Name, request.Contract)
	}
	subject := verb + " " + request.Contract + "." + request.Name
	at, err := b.locate(request.Contract, leave.Wallet)
	if err != nil {
		return nil, err
	}

	d := &draft{Effect: Effect{Sender: leave.Sender, Content: Content{To: at.contract, Value: new(big.Int)}}}
	named, err := jsontree.ParseObject(request.Args)
	var args []any
	if err == nil {
		args, err = leave.InOrder(named)
	}
	if err == nil && request.Kind == abi.EffectSign {
		contract.Domain.ChainID, contract.Domain.Contract = at.chainID, at.contract
		d.Content.Data, err = leave.Digest(contract.Domain, args...)
	} else if err == nil {
		d.Content.Data, err = leave.Call(args...)
	}
	if err != nil {
		return nil, notAllowed("%s: %v", subject, err)
	}

	amount := big.NewInt(1)
	if leave.Amount != "" {
		amount = evm.Whole(named[leave.Amount])
	}
	if leave.Recipient != "" {
		d.Payee = strings.ToLower(named[leave.Recipient].(string))
	}
	count, err := b.Ledger.Room(subject, leave.Caps, d.Payee, amount)
	d.commit = func() error { count(); return nil }
	return d, err
}
