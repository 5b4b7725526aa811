package pheromone

import (
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
)

// ChainName is the stock charter's.
const ChainName = "BNB Chain"

const (
	supply     = 5555
	nobody     = "0x0000000000000000000000000000000000000000"
	revealFee  = 150_000 * 1e8 // wei, at a tenth of a gwei
	blockEvery = 5 * time.Minute
)

// cannedChain emits what the contracts would. Every transaction that a tool has given succeeds.
type cannedChain struct {
	*world.World
	info    simulation.Reply
	deck    []int // the ids, in the order of their tickets
	tickets int
	ants    map[int]*ant
}

type ant struct {
	owner     string
	transfers int
}

func newCannedChain(w *world.World) *cannedChain {
	c := &cannedChain{World: w, info: w.Tool(simulation.Anyone, "protocol_info", nil), deck: w.Perm(supply), ants: map[int]*ant{}}
	var host string
	c.Stage(func(n *simulation.Network) (err error) {
		host, err = n.HostAddress("main")
		return err
	})
	c.Emit("ants", "MintSet", object{"mint": c.contract("mint")})
	c.Emit("mint", "Switched", object{"paused": false, "admission": true, "verifier": host, "guardian": nobody, "keeper": host})
	c.Emit("colonies", "OpenedEarly", object{})
	c.confirmBlocks()
	return c
}

func (c *cannedChain) contract(name string) string { return c.info.Text("contracts." + name) }

func (c *cannedChain) confirmBlocks() {
	c.Stage(func(n *simulation.Network) error {
		n.ConfirmBlock(ChainName, c.Hash())
		return nil
	})
	c.After(blockEvery, c.confirmBlocks)
}

func (c *cannedChain) giveAgentID(wallet string) {
	c.GiveAgentID(ChainName, c.contract("registry"), wallet, strings.ReplaceAll(wallet, " ", ""))
}

// afterTheHostSends lets the protocol ask for a signature or a transaction, and hear that it is done.
func (c *cannedChain) afterTheHostSends(act func()) {
	c.After(time.Second, func() {
		c.Stage(func(n *simulation.Network) error { return n.Mine(big.NewInt(revealFee)) })
		c.After(time.Second, act)
	})
}

func (c *cannedChain) mint(wallet, attemptID string, revealed func(tokenID int)) {
	if c.tickets == supply {
		return
	}
	c.tickets++
	address, ticket, tokenID := c.AddressOf(wallet), c.tickets, 1+c.deck[c.tickets-1]
	c.Emit("ants", "Committed", object{"ticket": ticket, "wallet": address})
	c.Emit("mint", "Minted", object{"attempt": attemptID, "wallet": address, "ticket": ticket})
	c.afterTheHostSends(func() {
		c.ants[tokenID] = &ant{owner: nobody}
		c.transfer(tokenID, address)
		c.Emit("ants", "Revealed", object{"ticket": ticket, "wallet": address, "tokenId": tokenID})
		revealed(tokenID)
	})
}

func (c *cannedChain) transfer(tokenID int, to string) {
	a := c.ants[tokenID]
	c.Emit("ants", "Transfer", object{"from": a.owner, "to": to, "tokenId": tokenID})
	a.owner, a.transfers = to, a.transfers+1
}

func (c *cannedChain) list(tokenID, price int, expiry int64) {
	a := c.ants[tokenID]
	c.Emit("ants", "Approval", object{"owner": a.owner, "operator": c.contract("market"), "tokenId": tokenID})
	c.Emit("market", "Listed", object{"tokenId": tokenID, "seller": a.owner, "price": units(price), "expiry": expiry, "transferCount": a.transfers})
}

func (c *cannedChain) sell(tokenID int, wallet string, price int) {
	seller, buyer := c.ants[tokenID].owner, c.AddressOf(wallet)
	c.transfer(tokenID, buyer)
	c.Emit("market", "Sold", object{"tokenId": tokenID, "seller": seller, "buyer": buyer, "price": units(price)})
}

func (c *cannedChain) lock(tokenID, colony int) {
	a := c.ants[tokenID]
	c.Emit("colonies", "Locked", object{"tokenId": tokenID, "owner": a.owner, "colony": colony, "transferCount": a.transfers})
}

func units(usdt int) string { return fmt.Sprintf("%d%018d", usdt, 0) }
