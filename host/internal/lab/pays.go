package lab

import (
	"math/big"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
)

// decided returns the amounts in one run of a rule, from where its slot says they are.
func decided(pays *bundle.Pays, input, output []byte) (gains []ledger.Gain) {
	run := jsontree.Object{}
	run["input"], _ = jsontree.Parse(input)
	run["output"], _ = jsontree.Parse(output) // a rule that failed has none
	items := []any{nil}
	if pays.Each != "" {
		items, _ = jsontree.At(run, pays.Each).([]any)
	}
	for _, run["item"] = range items {
		wallet := strings.ToLower(jsontree.Text(jsontree.At(run, pays.Agent)))
		amount, isWhole := new(big.Int).SetString(jsontree.Text(jsontree.At(run, pays.Amount)), 10)
		if isWhole && amount.Sign() != 0 && ledger.IsWallet(wallet) {
			gains = append(gains, ledger.Gain{Asset: pays.Asset, Wallet: wallet, Amount: amount})
		}
	}
	return gains
}
