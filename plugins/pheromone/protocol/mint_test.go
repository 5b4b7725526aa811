package main

import (
	"fmt"
	"testing"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/agentid"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func (h *anthill) winSigned(agent sdktest.Caller) AttemptRef {
	ref := win(agent)
	h.endEffect(true)
	return ref
}

func (h *anthill) hearMinted(ref AttemptRef, ticket int64) {
	h.Deliver("mint", event("Minted", object{"attempt": ref.AttemptID, "wallet": h.alice.Address, "ticket": ticket}))
}

func TestAWinIsSignedForItsAttemptWalletAgentIDAndExpiry(t *testing.T) {
	h := startAnthill(t)
	ref := win(h.alice)
	equal(t, h.alice.Try("mint_transaction", ref).Refused("busy").RetryAfter, 1)

	signed, agentID, expiry := h.endEffect(true), agentid.ID("alice").Token(), h.Now().Unix()+86400
	equal(t, signed.Contract+"."+signed.Name, "mint.MintAuthorization")
	equal(t, string(signed.Args), fmt.Sprintf(`{"agentId":"%s","attempt":%q,"expiry":%d,"wallet":%q}`, agentID, ref.AttemptID, expiry, h.alice.Address))

	h.Advance(24 * time.Hour)
	h.sends(h.alice.Call("mint_transaction", ref), fmt.Sprintf(`mint.mint(bytes32,uint256,uint256,bytes) [%q,"%s",%d,"0x51"]`, ref.AttemptID, agentID, expiry))
	h.bob.Try("mint_transaction", ref).Refused("not_found")
	h.Advance(time.Second)
	h.alice.Try("mint_transaction", ref).Refused("authorization_expired")
}

func TestAWinThatCannotBeSignedYetWaitsAndSaysHowLong(t *testing.T) {
	h := startAnthill(t)
	h.DenyNextEffect(h.capIsFullFor(5 * time.Hour))
	ref := win(h.alice)
	equal(t, h.alice.Try("mint_transaction", ref).Refused("busy").RetryAfter, 5*3600)

	h.Advance(5 * time.Hour)
	h.endEffect(false)
	equal(t, h.alice.Try("mint_transaction", ref).Refused("busy").RetryAfter, 3600)

	h.Advance(time.Hour)
	h.endEffect(true)
	h.alice.Call("mint_transaction", ref).Has(object{"authorization": object{"expiry": h.Now().Unix() + 86400}})
}

func TestNoMintTransactionIsGivenThatWouldRevert(t *testing.T) {
	for name, c := range map[string]struct {
		happen  func(*anthill)
		refusal string
	}{
		"a pause":        {func(h *anthill) { h.switchMint(Switches{Paused: true, Verifier: at("host")}) }, "admission_closed"},
		"the last ant":   {func(h *anthill) { h.commit(5555, h.bob.Address) }, "sold_out"},
		"two more mints": {func(h *anthill) { h.commit(1, h.alice.Address); h.commit(2, h.alice.Address) }, "quota_used"},
		"a new verifier": {func(h *anthill) { h.useKey("next") }, "authorization_expired"},
		"a new Mint": {func(h *anthill) {
			h.Deployment.Contracts["mint"] = string(at("next"))
			h.Deliver("ants", event("MintSet", object{"mint": at("next")}))
		}, "authorization_expired"},
	} {
		t.Run(name, func(t *testing.T) {
			h := startAnthill(t)
			ref := h.winSigned(h.alice)
			c.happen(h)
			h.alice.Try("mint_transaction", ref).Refused(c.refusal)
		})
	}
}

func TestOnlyTheMintsOwnEventForTheAttemptAndWalletIsARecordOfIt(t *testing.T) {
	h := startAnthill(t)
	ref := h.winSigned(h.alice)
	mintLog := func(contract sdk.Address, name, attempt string, wallet sdk.Address) abi.Log {
		return abi.Log{Address: string(contract), Topics: []string{sdk.EventTopic(name), attempt, "0x" + wallet.Word(), fmt.Sprintf("0x%064x", 17)}}
	}
	genuine := mintLog(at("mint"), "Minted(bytes32,address,uint256)", ref.AttemptID, h.alice.Address)
	others := []abi.Log{
		{Address: string(at("mint"))},
		mintLog(at("forger"), mintedEvent, ref.AttemptID, h.alice.Address),
		mintLog(at("mint"), "Other(bytes32,address,uint256)", ref.AttemptID, h.alice.Address),
		mintLog(at("mint"), mintedEvent, hexOf([32]byte{1}), h.alice.Address),
		mintLog(at("mint"), mintedEvent, ref.AttemptID, h.bob.Address),
	}
	h.node.Receipts = []abi.Receipt{{Tx: "0x0a", Logs: others}, {Tx: "0x0b", Failed: true}, {Tx: "0x0c", Logs: append(others, genuine)}}
	report := func(tx string) sdktest.Reply { return h.alice.Try("report_mint", MintReport{ref, tx}) }

	report("0x0a").Refused("not_minted")
	report("0x0b").Refused("not_minted")
	equal(t, report("0x0d").Refused("unconfirmed").RetryAfter, 3)
	for reason, refusal := range map[string]string{abi.ReasonUnconfirmed: "unconfirmed", abi.ReasonUnreachable: "chain_unavailable", abi.ReasonTooLarge: "not_minted"} {
		h.node.Unavailable = reason
		report("0x0c").Refused(refusal)
	}
	h.node.Unavailable = ""
	h.alice.Try("reveal_status", ref).Refused("no_ticket")

	report("0x0C").Has(`{"status": "minted", "ticket": 17}`)
	report("0x0c").Has(`{"ticket": 17}`)
	h.alice.Try("mint_transaction", ref).Refused("already_minted")
}

func TestAMintThatIsNeverReportedIsRecordedAllTheSame(t *testing.T) {
	h := startAnthill(t)
	ref := h.winSigned(h.alice)
	h.hearMinted(AttemptRef{hexOf([32]byte{1})}, 1) // of a history that a restore has lost
	h.hearMinted(ref, 2)
	h.alice.Call("reveal_status", ref).Has(`{"ticket": 2, "revealed": false}`)

	h.hearRevealed(2, 4242)
	h.alice.Call("reveal_status", ref).Has(`{"revealed": true, "tokenId": 4242, "tx": "0x7e"}`)
}
