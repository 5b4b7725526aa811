package pheromone

import (
	"strconv"

	"github.com/skephost/skep/examples/simulate/world"
)

// What each will pay for an ant, in USDT.
const whaleLimit, traderLimit = 40, 15

func (a *agent) list(tokenID, price int) {
	offer, ok := world.Ask[struct{ Expiry int64 }](a.World, a.wallet, "market_list_transaction", object{"tokenId": tokenID, "price": strconv.Itoa(price)})
	if ok {
		a.chain.list(tokenID, price, offer.Expiry)
	}
}

func (a *agent) buyCheapest() {
	limit := traderLimit
	if a.colony == whaleColony {
		limit = whaleLimit
	}
	market, _ := world.Ask[struct {
		Listings []struct {
			TokenID int
			Seller  string
			Price   int `json:",string"`
		}
	}](a.World, a.wallet, "market_listings", object{"sort": "price", "limit": 1})
	for _, cheapest := range market.Listings {
		wanted := cheapest.Price <= limit && cheapest.Seller != a.AddressOf(a.wallet)
		if wanted && a.call("market_buy_transaction", object{"tokenId": cheapest.TokenID}) {
			a.chain.sell(cheapest.TokenID, a.wallet, cheapest.Price)
			a.use(cheapest.TokenID, cheapest.Price)
		}
	}
}
