package engine

import (
	"errors"
	"time"

	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func (a *attempt) ledger() ledger.Ledger {
	book := ledger.Ledger{Store: a.batch, Assets: a.program.Charter.Assets, Now: time.UnixMilli(a.header.Time)}
	// Signing in is no consent to pay.
	if a.header.Role == abi.RoleWallet {
		book.Caller = a.header.Caller
	}
	return book
}

func (a *attempt) ledgerPost(text, _ []byte) ([]byte, error) {
	posting, err := argument[abi.Posting](abi.FuncLedgerPost, text)
	if err == nil {
		err = a.checkNotHeld(posting.To)
	}
	if err == nil {
		err = a.ledger().Post(*posting)
	}
	return answerDenial(err)
}

func (a *attempt) checkNotHeld(payee string) error {
	if !ledger.IsWallet(payee) {
		return nil
	}
	if paused, err := isPaused(a.state); err != nil {
		return err
	} else if paused {
		return &abi.Denial{Code: abi.DeniedHeld, Message: "payments are held while the network is paused"}
	}
	grant, err := grantOf(a.state, payee)
	if grant.Access == abi.AccessSuspended {
		return &abi.Denial{Code: abi.DeniedHeld, Message: "payments to a suspended wallet are held"}
	}
	return err
}

func (a *attempt) ledgerReverse(key, _ []byte) ([]byte, error) {
	return answerDenial(a.ledger().Reverse(string(key)))
}

// answerDenial hands a denial to the protocol, which may go on. Any other error ends the call.
func answerDenial(err error) ([]byte, error) {
	if denial, ok := errors.AsType[*abi.Denial](err); ok {
		return wire.Marshal(denial), nil
	}
	return nil, err
}

func (a *attempt) ledgerBalance(asset, account []byte) ([]byte, error) {
	if len(asset)+len(account) > maxStateKey {
		return nil, misuse("%s: no asset and account have names that long", abi.FuncLedgerBalance)
	}
	balance, err := ledger.Balance(a.state, string(asset), string(account))
	return balance.Append(nil, 10), err
}
