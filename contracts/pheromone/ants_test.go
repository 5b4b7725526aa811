package pheromone_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/contracts/pheromone"
)

// expectedIDs shuffles a whole deck in the plain way, for tickets committed in these blocks.
func (w *world) expectedIDs(commitBlocks []int) (ids []int) {
	deck := make([]int, supply)
	for i := range deck {
		deck[i] = i + 1
	}
	for i, block := range commitBlocks {
		roll := crypto.Keccak256Hash(w.headers[block+1].Hash().Bytes(), word(i+1)).Big()
		place, last := roll.Mod(roll, num(len(deck))).Int64(), len(deck)-1
		ids = append(ids, deck[place])
		deck[place], deck = deck[last], deck[:last]
	}
	return ids
}

func TestOnlyTheMintCommits(t *testing.T) {
	w := newWorld(t)
	w.ants.refuses(owner, ants.PackCommit(alice), "NotTheMint")
	w.ants.refuses(w.mint.address, ants.PackCommit(nobody), "ZeroAddress")
	r := w.ants.accepts(w.mint.address, ants.PackCommit(alice))
	emits(t, r, ants.UnpackCommittedEvent, pheromone.AntsCommitted{Ticket: num(1), Wallet: alice})
}

func TestAWalletCommitsTwiceForLife(t *testing.T) {
	w := newWorld(t)
	w.commit(alice)
	w.commit(alice)
	w.ants.refuses(w.mint.address, ants.PackCommit(alice), "QuotaUsed")
	w.mine(2)
	for _, id := range w.reveal(num(2)) {
		w.move(id, alice, bob)
	}
	w.ants.refuses(w.mint.address, ants.PackCommit(alice), "QuotaUsed")
	w.commit(bob)
}

func TestSellingOutGivesEveryIDOnceAndOpensColonies(t *testing.T) {
	w := newWorld(t)
	w.registry.accepts(alice, registry.PackRegister("alice"))
	tooLate := w.authorize(alice, "alice").call(t)
	var blocks []int
	for ticket := 1; ticket <= supply; ticket++ {
		if ticket == supply {
			w.colonies.refuses(alice, colonies.PackLock(nil, num(1)), "NotOpen")
		}
		if ticket%40 == 0 {
			w.mine(1)
		}
		w.commitFresh()
		blocks = append(blocks, w.block())
	}
	w.mint.refuses(alice, tooLate, "SoldOut")
	w.colonies.accepts(alice, colonies.PackLock(nil, num(1)))

	w.mine(2)
	var ids []int
	for ticket := 101; ticket <= supply; ticket += 101 {
		for _, id := range w.reveal(num(ticket)) {
			ids = append(ids, int(id.Int64()))
		}
	}
	equal(t, "drawn as expected", slices.Equal(ids, w.expectedIDs(blocks)), true)
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	equal(t, "count, least and greatest", []int{len(ids), ids[0], ids[len(ids)-1]}, []int{supply, 1, supply})
	equal(t, "supply", read(w.ants, ants.PackTotalSupply(), ants.UnpackTotalSupply), supply)
}

func TestAnyoneRevealsOnceTheNextBlockExists(t *testing.T) {
	w := newWorld(t)
	ticket, block := w.commit(alice), w.block()
	for range 2 {
		w.ants.refuses(stranger, ants.PackReveal(ticket), "HashUnknown")
		w.mine(1)
	}
	w.ants.refuses(stranger, ants.PackReveal(num(0)), "NoSuchTicket")
	w.ants.refuses(stranger, ants.PackReveal(num(2)), "NoSuchTicket")

	r, id := w.ants.accepts(stranger, ants.PackReveal(ticket)), num(w.expectedIDs([]int{block})[0])
	emits(t, r, ants.UnpackRevealedEvent, pheromone.AntsRevealed{Ticket: ticket, Wallet: alice, TokenId: id})
	emits(t, r, ants.UnpackTransferEvent, pheromone.AntsTransfer{To: alice, TokenId: id})
	equal(t, "the ticket's ant", read(w.ants, ants.PackTickets(ticket), ants.UnpackTickets).TokenId, id)
	equal(t, "events of a second reveal", len(w.ants.accepts(alice, ants.PackReveal(ticket)).logs), 0)
}

func TestNoOrderOrDelayOfRevealsChangesAnID(t *testing.T) {
	const tickets = 16
	for seed := range uint64(8) {
		w, dice := newWorld(t), rand.New(rand.NewPCG(seed, 0))
		var blocks []int
		for range tickets {
			w.mine(dice.IntN(3))
			w.commitFresh()
			blocks = append(blocks, w.block())
		}
		w.mine(2)
		var ids []*big.Int
		for _, i := range dice.Perm(tickets) {
			w.mine(dice.IntN(int(seed)*25 + 1))
			if len(ids) <= i && w.block()-blocks[len(ids)] > 256 {
				w.prove(w.block()-1, blocks[len(ids)]+1, 1+dice.IntN(200))
			}
			ids = append(ids, w.reveal(num(i+1))...)
		}
		equal(t, "ids", ids, w.expectedIDs(blocks))
	}
}

func TestAWalletCannotRefuseItsAntAndBlockTheQueue(t *testing.T) {
	w := newWorld(t)
	w.commit(w.usdt.address) // a contract with no onERC721Received
	w.commit(alice)
	w.mine(2)
	ids := w.reveal(num(2))
	equal(t, "first owner", w.ownerOf(ids[0]), w.usdt.address)
	equal(t, "second owner", w.ownerOf(ids[1]), alice)
}

func TestTransferCountCountsEveryTransfer(t *testing.T) {
	w := newWorld(t)
	w.commit(alice)
	w.mine(2)
	id := w.reveal(num(1))[0]
	count := func() *big.Int { return read(w.ants, ants.PackTransferCount(id), ants.UnpackTransferCount) }
	equal(t, "after the mint", count(), 1)
	w.move(id, alice, alice)
	w.ants.accepts(alice, ants.PackSafeTransferFrom(alice, bob, id))
	equal(t, "after two transfers", count(), 3)
}

func TestAMintedAntShowsTheRenderersArt(t *testing.T) {
	w := newWorld(t)
	w.ants.refuses(stranger, ants.PackTokenURI(num(1)), "ERC721NonexistentToken")
	id := w.antFor(alice)
	equal(t, "metadata", render(w.ants, int(id.Int64())), render(w.renderer, int(id.Int64())))
}
