package engine

import (
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func (a *attempt) ledgerPost(text, _ []byte) ([]byte, error) {
	posting, err := argument[abi.Posting](abi.FuncLedgerPost, text)
	if err != nil {
		return nil, err
	}
	if ledger.IsWallet(posting.To) {
		if hold, err := holdOn(a.state, posting.To); err != nil {
			return nil, err
		} else if hold != nil {
			return a.answerDenial(hold)
		}
	}
	return a.answerDenial(a.book.Ledger.Post(*posting))
}

// holdOn says why a payee, which may be "", cannot be paid now.
func holdOn(state getter, payee string) (*abi.Denial, error) {
	if paused, err := isPaused(state); err != nil {
		return nil, err
	} else if paused {
		return ledger.Deny(abi.DeniedHeld, "payments are held while the network is paused"), nil
	}
	grant, err := grantOf(state, payee)
	if grant.Access == abi.AccessSuspended {
		return ledger.Deny(abi.DeniedHeld, "payments to a suspended wallet are held"), nil
	}
	return nil, err
}

func (a *attempt) ledgerReverse(key, _ []byte) ([]byte, error) {
	return a.answerDenial(a.book.Ledger.Reverse(string(key)))
}

func (a *attempt) ledgerBalance(asset, account []byte) ([]byte, error) {
	if len(asset)+len(account) > maxStateKey {
		return nil, misuse("%s: no asset and account have names that long", abi.FuncLedgerBalance)
	}
	balance, err := ledger.Balance(a.state, string(asset), string(account))
	return balance.Append(nil, 10), err
}
