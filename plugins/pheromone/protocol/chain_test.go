package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

var (
	watchers = []string{"ants", "mint", "market", "colonies", "token"}
	holders  = []string{"alice", "bob"}
)

// model is the contracts, told simply: a transfer ends a lock and a listing there and then.
type model struct {
	*anthill
	random      *rand.Rand
	unheard     map[string][]abi.Event // by watcher
	ants        []*modelAnt
	approvesAll map[sdk.Address]bool
	mints       map[sdk.Address]int
	claimed     map[sdk.Address]int64
	paused      bool
}

type modelAnt struct {
	id, transfers, colony int64
	price, expiry         int64 // of its listing
	owner, seller         sdk.Address
	approved, moved       bool
}

func (m *model) emit(watcher, name string, args object) {
	m.unheard[watcher] = append(m.unheard[watcher], event(name, args))
}

func (m *model) stateOf(a *modelAnt) string {
	switch {
	case a.seller == "":
		return ""
	case a.moved:
		return "moved"
	case m.Now().Unix() > a.expiry:
		return "expired"
	case !a.approved && !m.approvesAll[a.owner]:
		return "unapproved"
	}
	return "active"
}

func (m *model) mint(to sdk.Address) {
	a := &modelAnt{id: int64(len(m.ants) + 1)}
	m.ants, m.mints[to] = append(m.ants, a), m.mints[to]+1
	m.emit("ants", "Committed", object{"ticket": a.id, "wallet": to})
	m.emit("mint", "Minted", object{"attempt": hexOf([32]byte{byte(a.id)}), "wallet": to, "ticket": a.id})
	m.move(a, to)
	m.emit("ants", "Revealed", object{"ticket": a.id, "wallet": to, "tokenId": a.id})
}

func (m *model) move(a *modelAnt, to sdk.Address) {
	a.owner, a.transfers, a.approved, a.moved, a.colony = to, a.transfers+1, false, true, 0
	m.emit("ants", "Transfer", object{"tokenId": a.id, "to": to})
}

func (m *model) cancel(a *modelAnt) {
	if a.seller != "" {
		m.emit("market", "Cancelled", object{"tokenId": a.id, "seller": a.seller})
		a.seller = ""
	}
}

// act does something at random, if the contracts allow it.
func (m *model) act() {
	a, wallet := m.ants[m.random.IntN(len(m.ants))], at(holders[m.random.IntN(len(holders))])
	operator := at([]string{"market", "market", "market", "elsewhere"}[m.random.IntN(4)])
	switch n := m.random.IntN(16); {
	case n == 0 && m.mints[wallet] < 2:
		m.mint(wallet)
	case n == 1:
		m.move(a, wallet)
	case n == 2, n == 3:
		a.approved = operator == at("market")
		m.emit("ants", "Approval", object{"owner": a.owner, "operator": operator, "tokenId": a.id})
	case n == 4:
		approves := m.random.IntN(2) == 0
		if m.emit("ants", "ApprovalForAll", object{"owner": wallet, "operator": operator, "approved": approves}); operator == at("market") {
			m.approvesAll[wallet] = approves
		}
	case n == 5:
		m.cancel(a)
	case n == 6 && m.stateOf(a) == "active":
		m.move(a, wallet)
		m.emit("market", "Sold", object{"tokenId": a.id, "seller": a.seller, "buyer": wallet, "price": a.price})
		a.seller = ""
	case n == 7:
		a.colony = 1 + m.random.Int64N(2)
		m.emit("colonies", "Locked", object{"tokenId": a.id, "owner": a.owner, "colony": a.colony, "transferCount": a.transfers})
		m.cancel(a)
	case n == 8 && a.colony != 0:
		a.colony = 0
		m.emit("colonies", "Unlocked", object{"tokenId": a.id})
	case n == 9:
		m.claimed[wallet] += 5
		m.emit("token", "Claimed", object{"wallet": wallet, "amount": "5", "total": m.claimed[wallet]})
	case n == 10:
		m.paused = !m.paused
		m.emit("mint", "Switched", object{"paused": m.paused, "admission": true, "verifier": at("host")})
	case n == 11:
		m.Advance(time.Second)
	case n > 11 && a.colony == 0 && (a.approved || m.approvesAll[a.owner]):
		m.cancel(a)
		a.seller, a.moved, a.price, a.expiry = a.owner, false, 1+m.random.Int64N(3), m.Now().Unix()+m.random.Int64N(3)
		m.emit("market", "Listed", object{"tokenId": a.id, "seller": a.seller, "price": a.price, "expiry": a.expiry, "transferCount": a.transfers})
	}
}

// deliverAll lets the watchers take turns at random. Meanwhile what is shown may be old, but no offer is another's than the owner's.
func (m *model) deliverAll() {
	for len(m.unheard) > 0 {
		watcher := watchers[m.random.IntN(len(watchers))]
		waiting := m.unheard[watcher]
		if len(waiting) == 0 {
			delete(m.unheard, watcher)
			continue
		}
		n := 1 + m.random.IntN(len(waiting))
		m.Deliver(watcher, waiting[:n]...)
		m.unheard[watcher] = waiting[n:]
		for _, offer := range sdktest.As[ListingsRow](m.Public().Call("market_listings", nil)).Listings {
			m.Public().Call("market_token", AntRef{offer.TokenID}).Has(object{"owner": offer.Seller, "colony": nil})
		}
	}
}

func (m *model) check() {
	owned, sizes, offered := map[sdk.Address][]any{}, map[int64]int64{}, []int64{}
	for _, a := range m.ants {
		row := object{"tokenId": a.id, "transferCount": a.transfers, "listing": nil, "colony": nil}
		if a.seller != "" {
			row["listing"] = object{"state": m.stateOf(a), "seller": a.seller, "priceUnits": units(a.price)}
		}
		if a.colony != 0 {
			row["colony"] = a.colony
			sizes[a.colony]++
		}
		if owned[a.owner] = append(owned[a.owner], row); m.stateOf(a) == "active" {
			offered = append(offered, a.id)
		}
	}
	slices.SortStableFunc(offered, func(x, y int64) int { return cmp.Compare(m.ants[x-1].price, m.ants[y-1].price) })
	equal(m.t, m.browse("price", 0), [][]int64{offered})

	shown := map[int64]int64{}
	for _, colony := range sdktest.As[MiningRow](m.Public().Call("mining_status", nil)).Colonies {
		shown[colony.ID] = colony.Ants
	}
	equal(m.t, shown, sizes)

	for _, name := range holders {
		wallet := m.Wallet(name)
		wallet.Call("my_ants", nil).Has(object{"ants": append([]any{}, owned[wallet.Address]...)})
		wallet.Call("wallet_status", nil).Has(object{
			"mints": m.mints[wallet.Address], "claimed": units(m.claimed[wallet.Address]), "admission": object{"open": !m.paused},
		})
	}
}

func TestTheBooksComeToTheChainsInWhateverOrderTheWatchersRun(t *testing.T) {
	for seed := range uint64(20) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := &model{
				anthill: startAnthill(t), random: rand.New(rand.NewPCG(seed, 0)), unheard: map[string][]abi.Event{},
				approvesAll: map[sdk.Address]bool{}, mints: map[sdk.Address]int{}, claimed: map[sdk.Address]int64{},
			}
			m.mint(at("alice"))
			for range 4 {
				for range 20 {
					m.act()
				}
				m.deliverAll()
				m.check()
			}
		})
	}
}
