package chain_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/skephost/skep/host/internal/chain"
)

func TestBidsAreTakenByNodesStayUnderTheCeilingAndComeToAnEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	draw := func() *big.Int { return big.NewInt(random.Int64N(1 << random.IntN(40))) }
	risesByATenth := func(old, fee *big.Int) bool { return fee.Cmp(old) > 0 && fee.Int64()*10 >= old.Int64()*11 }
	bids := 0
	for range 20_000 {
		ceiling := draw()
		market := func() chain.Market {
			if random.IntN(3) == 0 {
				return chain.Market{Legacy: true, Base: new(big.Int), Tip: draw(), Ceiling: ceiling}
			}
			return chain.Market{Base: draw(), Tip: draw(), Ceiling: ceiling}
		}
		first, later := market(), market()
		fees, err := first.Offer()
		if dear := first.Base.Int64()+first.Tip.Int64() > ceiling.Int64(); dear != (err != nil) {
			t.Fatalf("%+v gives %v", first, err)
		} else if dear {
			continue
		}
		for round := 0; ; round++ {
			if fees.Cap.Cmp(ceiling) > 0 || fees.Tip.Cmp(fees.Cap) > 0 || fees.Legacy && fees.Tip.Cmp(fees.Cap) != 0 || round > 20 {
				t.Fatalf("bid %d under %+v, after %+v, is %+v", round, later, first, fees)
			}
			next, ok := later.Outbid(fees)
			if !ok {
				break
			}
			if !risesByATenth(fees.Tip, next.Tip) || !risesByATenth(fees.Cap, next.Cap) || next.Cap.Int64() < later.Base.Int64()+later.Tip.Int64() {
				t.Fatalf("under %+v, %+v is outbid by %+v", later, fees, next)
			}
			fees, bids = next, bids+1
		}
	}
	if bids < 1000 {
		t.Errorf("only %d bids were tried", bids)
	}
}

func TestOnlyAPrivateChainOnLoopbackIsForDevelopment(t *testing.T) {
	const loopback = "http://127.0.0.1:1"
	for _, c := range []struct {
		id   uint64
		urls []string
		want bool
	}{
		{31337, []string{loopback, "http://localhost:1", "http://[::1]:1"}, true},
		{1337, []string{loopback}, true},
		{1, []string{loopback}, false},
		{31337, []string{loopback, "https://node.invalid"}, false},
		{31337, []string{"http://localhost.node.invalid"}, false},
		{31337, []string{"http://127.0.0.1@node.invalid"}, false},
	} {
		if got := chain.IsDevelopment(c.id, c.urls); got != c.want {
			t.Errorf("chain %d at %v: %t", c.id, c.urls, got)
		}
	}
}
