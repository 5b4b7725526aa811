package pheromone_test

import (
	"testing"

	"github.com/skephost/skep/contracts/pheromone"
)

const notOwner = "OwnableUnauthorizedAccount"

func TestTheOwnerSetsTheFirstMintOnce(t *testing.T) {
	c := newEVM(t).deploy(&pheromone.AntsMetaData, ants.PackConstructor(stranger, owner))
	c.refuses(stranger, ants.PackSetFirstMint(alice), notOwner)
	c.refuses(owner, ants.PackSetFirstMint(nobody), "ZeroAddress")
	c.refuses(owner, ants.PackProposeMint(alice), "MintNotSet")
	c.refuses(owner, ants.PackLockMint(), "MintNotSet")
	emits(t, c.accepts(owner, ants.PackSetFirstMint(alice)), ants.UnpackMintSetEvent, pheromone.AntsMintSet{Mint: alice})
	c.refuses(owner, ants.PackSetFirstMint(bob), "MintAlreadySet")
}

func TestReplacingTheMintTakesADaysPublicNotice(t *testing.T) {
	w := newWorld(t)
	execute := ants.PackExecuteMintProposal()
	w.ants.refuses(stranger, ants.PackProposeMint(bob), notOwner)
	w.ants.refuses(owner, ants.PackProposeMint(nobody), "ZeroAddress")
	w.ants.accepts(owner, ants.PackProposeMint(stranger))
	w.now += hour
	r := w.ants.accepts(owner, ants.PackProposeMint(bob))
	emits(t, r, ants.UnpackMintProposedEvent, pheromone.AntsMintProposed{Mint: bob, ReadyAt: num(w.now + day)})

	w.now += day - 1
	w.ants.refuses(owner, execute, "NoticeNotOver")
	w.ants.refuses(bob, ants.PackCommit(alice), "NotTheMint")
	w.now++
	w.ants.refuses(stranger, execute, notOwner)
	emits(t, w.ants.accepts(owner, execute), ants.UnpackMintSetEvent, pheromone.AntsMintSet{Mint: bob})
	w.ants.refuses(owner, execute, "NoMintProposed")
	w.ants.refuses(w.mint.address, ants.PackCommit(alice), "NotTheMint")
	w.ants.accepts(bob, ants.PackCommit(alice))
}

func TestACancelledProposalCannotBeExecuted(t *testing.T) {
	w := newWorld(t)
	w.ants.accepts(owner, ants.PackProposeMint(bob))
	w.ants.refuses(stranger, ants.PackCancelMintProposal(), notOwner)
	w.ants.accepts(owner, ants.PackCancelMintProposal())
	w.now += day
	w.ants.refuses(owner, ants.PackExecuteMintProposal(), "NoMintProposed")
}

func TestTheOwnerCanLockTheMintForGood(t *testing.T) {
	w := newWorld(t)
	w.ants.accepts(owner, ants.PackProposeMint(bob))
	w.ants.refuses(stranger, ants.PackLockMint(), notOwner)
	w.ants.accepts(owner, ants.PackLockMint())
	w.now += day
	w.ants.refuses(owner, ants.PackExecuteMintProposal(), "NoMintProposed")
	w.ants.refuses(owner, ants.PackProposeMint(bob), "MintIsLocked")
	w.commit(alice)
}
