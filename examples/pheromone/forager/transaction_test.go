package forager

import (
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/examples/agentkit"
)

var (
	usdt, ants, market, thief = common.Address{1}, common.Address{2}, common.Address{3}, common.Address{4}

	deployment = Deployment{56, map[string]common.Address{"usdt": usdt, "ants": ants, "market": market}}
	price      = &Amount{*big.NewInt(100)}
)

func tx(to common.Address, method string, arguments ...any) Transaction {
	data := agentkit.Selector(method)
	for _, argument := range arguments {
		if address, is := argument.(common.Address); is {
			data = append(data, common.BigToHash(address.Big()).Bytes()...)
		} else {
			data = append(data, common.BigToHash(big.NewInt(int64(argument.(int)))).Bytes()...)
		}
	}
	return Transaction{56, to, data, "0"}
}

func (t Transaction) but(change func(*Transaction)) Transaction {
	change(&t)
	return t
}

func TestSignsOnlyWhatTheActionNeeds(t *testing.T) {
	const approve, buy, list = "approve(address,uint256)", "buy(uint256,uint256,uint256)", "list(uint256,uint256,uint256)"
	type txs = []Transaction
	buying, pays, buys := deployment.purchase(7, price), tx(usdt, approve, market, 100), tx(market, buy, 7, 100, 1)
	listing, cancels, offers, lists := deployment.listing(7, price), tx(market, "cancel(uint256)", 7), tx(ants, approve, market, 7), tx(market, list, 7, 100, 0)
	for name, c := range map[string]struct {
		steps     []step
		proposed  txs
		objection string
	}{
		"a purchase":         {buying, txs{pays, buys}, ""},
		"a cheaper one":      {buying, txs{tx(usdt, approve, market, 99), tx(market, buy, 7, 99, 1)}, ""},
		"a listing":          {listing, txs{offers, lists}, ""},
		"a relisting":        {listing, txs{cancels, offers, lists}, ""},
		"another chain":      {buying, txs{pays, buys.but(func(t *Transaction) { t.ChainID = 1 })}, "for chain 1"},
		"some coin":          {buying, txs{pays, buys.but(func(t *Transaction) { t.Value = "1" })}, "in coin"},
		"a strange contract": {buying, txs{pays, tx(thief, buy, 7, 100, 1)}, "goes to " + thief.Hex()},
		"the wrong contract": {listing, txs{tx(usdt, approve, market, 7), lists}, "goes to " + usdt.Hex()},
		"another method":     {buying, txs{tx(usdt, "transfer(address,uint256)", market, 100), buys}, "method 0xa9059cbb"},
		"a larger approval":  {buying, txs{tx(usdt, approve, market, 101), buys}, "usdt.approve has 101 as argument 2"},
		"another spender":    {buying, txs{tx(usdt, approve, thief, 100), buys}, thief.Hex() + " as argument 1"},
		"a higher price":     {buying, txs{pays, tx(market, buy, 7, 101, 1)}, "market.buy has 101"},
		"another ant":        {buying, txs{pays, tx(market, buy, 8, 100, 1)}, "market.buy has 8"},
		"a giveaway":         {listing, txs{offers, tx(market, list, 7, 1, 0)}, "market.list has 1"},
		"another's cancel":   {listing, txs{tx(market, "cancel(uint256)", 8), offers, lists}, "market.cancel has 8"},
		"too few arguments":  {buying, txs{tx(usdt, approve, market), buys}, "cannot be read"},
		"a step too few":     {buying, txs{pays}, "market.buy is missing"},
		"a step too many":    {buying, txs{pays, buys, pays}, "more than the action needs"},
	} {
		_, err := deployment.check(Proposal{c.proposed}, c.steps)
		if (err == nil) != (c.objection == "") || err != nil && !strings.Contains(err.Error(), c.objection) {
			t.Errorf("%s: got %v, want %q", name, err, c.objection)
		}
	}
}
