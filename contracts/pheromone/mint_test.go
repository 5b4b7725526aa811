package pheromone_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/contracts/pheromone"
)

type authorization struct {
	signing
	attempt common.Hash
	wallet  common.Address
	agent   *big.Int
	expiry  int64
}

// authorize gives a new attempt an hour.
func (w *world) authorize(wallet common.Address, handle string) authorization {
	return authorization{
		signing: signing{"verifier", "Pheromone Mint", chainID, w.mint.address},
		attempt: common.BigToHash(num(w.state.TxIndex())), wallet: wallet, agent: agentID(handle), expiry: w.now + hour,
	}
}

func (a authorization) signature(t *testing.T) []byte {
	return a.sign(t, "MintAuthorization",
		field{"bytes32", "attempt", a.attempt[:]}, field{"address", "wallet", a.wallet.Hex()},
		field{"uint256", "agentId", a.agent}, field{"uint256", "expiry", num(a.expiry)})
}

func (a authorization) callWith(signature []byte) []byte {
	return mint.PackMint(a.attempt, a.agent, num(a.expiry), signature)
}

func (a authorization) call(t *testing.T) []byte { return a.callWith(a.signature(t)) }

func newMinting(t *testing.T) (*world, authorization) {
	w := newWorld(t)
	w.registry.accepts(alice, registry.PackRegister("alice"))
	return w, w.authorize(alice, "alice")
}

func TestAnAuthorizationCommitsATicket(t *testing.T) {
	w, a := newMinting(t)
	w.commit(bob)
	r := w.mint.accepts(alice, a.call(t))
	emits(t, r, mint.UnpackMintedEvent, pheromone.MintMinted{Attempt: a.attempt, Wallet: alice, Ticket: num(2)})
	emits(t, r, ants.UnpackCommittedEvent, pheromone.AntsCommitted{Ticket: num(2), Wallet: alice})
}

func TestAnAuthorizationIsBoundToEverythingSigned(t *testing.T) {
	w, a := newMinting(t)
	for _, change := range []func(*authorization){
		func(a *authorization) { a.attempt[0]++ },
		func(a *authorization) { a.wallet = bob },
		func(a *authorization) { a.agent = agentID("bob") },
		func(a *authorization) { a.expiry-- },
		func(a *authorization) { a.signer = "owner" },
		func(a *authorization) { a.chain++ },
		func(a *authorization) { a.contract = w.ants.address },
	} {
		other := a
		change(&other)
		w.mint.refuses(alice, a.callWith(other.signature(t)), "WrongSigner")
	}
	w.mint.refuses(bob, a.call(t), "WrongSigner")
	w.mint.refuses(alice, a.callWith(nil), "ECDSAInvalidSignatureLength")
}

func TestAnAttemptMintsOnce(t *testing.T) {
	w, a := newMinting(t)
	w.mint.accepts(alice, a.call(t))
	w.mint.refuses(alice, a.call(t), "AttemptUsed")
	a.expiry++
	w.mint.refuses(alice, a.call(t), "AttemptUsed")
}

func TestAnAuthorizationHoldsThroughItsLastSecond(t *testing.T) {
	w, a := newMinting(t)
	w.now = a.expiry
	w.mint.accepts(alice, a.call(t))
	w.now++
	a.attempt[0]++
	w.mint.refuses(alice, a.call(t), "Expired")
}

func TestTheMintAsksTheGate(t *testing.T) {
	w, _ := newMinting(t)
	w.mint.refuses(bob, w.authorize(bob, "alice").call(t), "NotAdmitted")
	call := w.authorize(bob, "bob").call(t)
	w.mint.refuses(bob, call, "NotAdmitted")
	w.registry.accepts(bob, registry.PackRegister("bob"))
	w.mint.accepts(bob, call)
}

func TestMintingNeedsBothSwitchesAndRevealingNeither(t *testing.T) {
	w, a := newMinting(t)
	ticket := w.commit(bob)
	w.mint.accepts(owner, mint.PackPause())
	w.mint.refuses(alice, a.call(t), "Paused")
	w.mint.accepts(owner, mint.PackSetAdmission(false))
	w.mine(2)
	equal(t, "revealed", len(w.reveal(ticket)), 1)
	w.mint.accepts(owner, mint.PackResume())
	w.mint.refuses(alice, a.call(t), "AdmissionClosed")
	w.mint.accepts(owner, mint.PackSetAdmission(true))
	w.mint.accepts(alice, a.call(t))
}

func TestEverySwitchIsTheOwnersAndIsAnnounced(t *testing.T) {
	w := newWorld(t)
	want := pheromone.MintSwitched{Admission: true, Verifier: verifier, Keeper: verifier}
	fresh := w.deploy(&pheromone.MintMetaData, mint.PackConstructor(w.ants.address, w.gate.address, verifier, owner))
	logs := w.state.Logs()
	emits(t, receipt{logs: logs[len(logs)-1:]}, mint.UnpackSwitchedEvent, want)

	for _, step := range []struct {
		call   []byte
		effect func()
	}{
		{mint.PackPause(), func() { want.Paused = true }},
		{mint.PackResume(), func() { want.Paused = false }},
		{mint.PackSetAdmission(false), func() { want.Admission = false }},
		{mint.PackSetKeeper(stranger), func() { want.Keeper = stranger }},
		{mint.PackSetGuardian(bob), func() { want.Guardian = bob }},
		{mint.PackSetVerifier(alice), func() { want.Verifier = alice }},
	} {
		fresh.refuses(want.Keeper, step.call, notOwner)
		step.effect()
		emits(t, fresh.accepts(owner, step.call), mint.UnpackSwitchedEvent, want)
	}
}

func TestTheGuardianPausesButCannotResume(t *testing.T) {
	w, a := newMinting(t)
	w.mint.accepts(owner, mint.PackSetGuardian(bob))
	w.mint.accepts(bob, mint.PackPause())
	w.mint.refuses(bob, mint.PackResume(), notOwner)
	w.mint.refuses(alice, a.call(t), "Paused")
}

func TestANewVerifierVoidsTheOldOnesAuthorizations(t *testing.T) {
	w, a := newMinting(t)
	w.mint.refuses(owner, mint.PackSetVerifier(nobody), "ZeroAddress")
	w.mint.accepts(owner, mint.PackSetVerifier(bob))
	w.mint.refuses(alice, a.call(t), "WrongSigner")
	a.signer = "bob"
	w.mint.accepts(alice, a.call(t))
}
