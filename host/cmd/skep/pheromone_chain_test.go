package main

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/skephost/skep/contracts/pheromone"
	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/internal/hosttest"
)

func TestAnAntIsEarnedTradedAndPutToWork(t *testing.T) {
	t.Parallel()
	h := startAnthill(t)
	seller, buyer := h.join(), h.join()
	h.send(seller.Account, "registry", standins.NewHandleRegistry().PackRegister("seller"))
	h.send(buyer.Account, "usdt", standins.NewPlainToken().PackMint(common.HexToAddress(buyer.Address), h.amount("100").Units()))
	h.catchUp()

	first := h.mint(seller)
	h.wantAPicture(seller, first)
	h.relistAndBuy(seller, buyer, first)
	h.openColonies()
	h.mineAndClaim(buyer, first)
	second, capability := h.mintThroughRestarts(seller)

	must(t, buyer.Unlock(t.Context(), first))
	h.listAndTransferThroughReorgs(seller, second, buyer, first)
	h.cancelAndSweep(seller, buyer, first, second)
	h.wantToVerifyWithout(capability)
}

func (h *anthill) mint(w *antWallet) (tokenID int) {
	tokenID, err := w.Mint(h.t.Context())
	must(h.t, err)
	attempt := w.Tool("attempt_status", nil).Is("status", "minted", "level.level", 4, "challenge.fragments", 96)
	reveal := w.Tool("reveal_status", hosttest.Object{"attemptId": attempt.At("attemptId")}).Is("tokenId", tokenID)
	tx, _, err := h.chain.Client().TransactionByHash(h.t.Context(), common.HexToHash(reveal.At("tx")))
	must(h.t, err)
	if from, _ := types.Sender(types.LatestSignerForChainID(tx.ChainId()), tx); from != common.HexToAddress(h.owner.Address) {
		h.t.Errorf("%s revealed the ant, and not the host's keeper", from)
	}
	h.wantOwner(tokenID, w)
	return tokenID
}

// mintThroughRestarts has one run find an attempt running, and the next find its mint sent but not confirmed.
func (h *anthill) mintThroughRestarts(w *antWallet) (tokenID int, capability string) {
	h.stopMining()
	started := w.Tool("start_attempt", prepareAttempt(w.Client, hosttest.WalletOf(w.Key), nil)).OK()
	ctx, kill := context.WithCancel(h.t.Context())
	defer kill()
	w.acts["solved"] = kill
	if _, err := w.Mint(ctx); !errors.Is(err, context.Canceled) {
		h.t.Fatalf("the run that was to be killed ended with %v", err)
	}

	var mint hosttest.Reply
	hosttest.Eventually(h.t, "the win is signed", func() bool {
		mint = w.Tool("mint_transaction", hosttest.Object{"attemptId": started.At("attemptId")})
		return !mint.Refused
	})
	h.sendAll(w.Account, h.transactions(mint))
	w.acts["is won already"] = h.startMining
	return h.mint(w), started.At("capability")
}

func (h *anthill) wantAPicture(w *antWallet, tokenID int) {
	uri := w.Tool("my_ants", hosttest.Object{"tokenURIs": []int{tokenID}}).Is("ants.0.tokenId", tokenID).At(fmt.Sprint("tokenURIs.", tokenID))
	text, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(uri, "data:application/json;base64,"))
	must(h.t, err)
	var metadata struct{ Name, Image string }
	must(h.t, json.Unmarshal(text, &metadata))
	if !strings.HasSuffix(metadata.Name, fmt.Sprint("#", tokenID)) || !strings.HasPrefix(metadata.Image, "data:image/svg+xml") {
		h.t.Errorf("the metadata of ant %d is %.200s", tokenID, text)
	}
}

func (h *anthill) relistAndBuy(seller, buyer *antWallet, tokenID int) {
	ctx := h.t.Context()
	must(h.t, seller.List(ctx, tokenID, h.amount("20")))
	must(h.t, seller.List(ctx, tokenID, h.amount("12.5")))
	h.Tool("market_listings", nil).Is("listings.#", 1, "listings.0.price", "12.5")
	must(h.t, buyer.Buy(ctx, tokenID, h.amount("15")))
	h.catchUp()
	h.ant(tokenID).Is("listing", "null", "activity.#", 4, "activity.2.event", "Cancelled", "activity.0.event", "Sold", "activity.0.price", "12.5")
	h.wantOwner(tokenID, buyer)
	h.wantBalance("usdt", seller, "12.5")
}

// openColonies uses the host's key by hand, as that is the contracts' first owner. So the host must then be told.
func (h *anthill) openColonies() {
	h.send(h.owner, "colonies", pheromone.NewColonies().PackOpenEarly())
	h.catchUp()
	if said := succeeds(h.t, "yes\n", "reconcile", "pheromone", "--host", h.URL); strings.Contains(said, "nothing to reconcile") {
		h.t.Fatalf("skep reconcile printed %s", said)
	}
}

func (h *anthill) mineAndClaim(w *antWallet, tokenID int) {
	ctx := h.t.Context()
	must(h.t, w.Lock(ctx, 7, tokenID))
	must(h.t, w.Mine(ctx, 1))
	h.wantASeedFromAfterTheClose(h.Tool("mining_block", hosttest.Object{"block": 1}).Is("winner", 7, "members.0.wallet", w.Address, "members.0.shares", 1))
	must(h.t, w.Claim(ctx))
	h.wantBalance("token", w, "1000")
	w.Tool("claim_rewards", nil).Is("code", "nothing_to_claim")
}

// wantASeedFromAfterTheClose can go by times, as this chain dates a block by the clock that the host has too.
func (h *anthill) wantASeedFromAfterTheClose(drawn hosttest.Reply) {
	var block struct{ ClosesAt, SeedAfter uint64 }
	must(h.t, json.Unmarshal([]byte(drawn.Text), &block))
	seed, err := h.chain.Client().HeaderByHash(h.t.Context(), common.HexToHash(drawn.At("seed.hash")))
	must(h.t, err)
	before, err := h.chain.Client().HeaderByHash(h.t.Context(), seed.ParentHash)
	must(h.t, err)
	if block.SeedAfter < block.ClosesAt || seed.Time <= block.SeedAfter || before.Time > block.SeedAfter {
		h.t.Errorf("the seed is of %d, and follows a block of %d, in %s", seed.Time, before.Time, drawn.Text)
	}
}

// listAndTransferThroughReorgs has one reorg drop a listing and a gift, and another put them in new blocks.
func (h *anthill) listAndTransferThroughReorgs(seller *antWallet, offered int, giver *antWallet, gift int) {
	listing := h.transactions(seller.Tool("market_list_transaction", hosttest.Object{"tokenId": offered, "price": "5"}))
	transfer := pheromone.NewAnts().PackTransferFrom(common.HexToAddress(giver.Address), common.HexToAddress(seller.Address), big.NewInt(int64(gift)))
	wantNeither := func() {
		h.t.Helper()
		h.ant(offered).Is("listing", "null", "activity.#", 0)
		h.ant(gift).Is("owner", giver.Address, "transferCount", 2)
	}
	h.stopMining()
	h.sendAll(seller.Account, listing[:1])
	for _, minedAgain := range []bool{false, true} {
		h.sendAll(seller.Account, listing[1:])
		h.send(giver.Account, "ants", transfer)
		h.awaitWatchers()
		wantNeither()
		h.chain.Reorg(2, minedAgain)
		h.awaitWatchers()
		wantNeither()
		if h.catchUp(); !minedAgain {
			wantNeither()
		}
	}
	h.ant(offered).Is("listing.state", "active", "activity.#", 1)
	h.ant(gift).Is("owner", seller.Address, "transferCount", 3)
	h.startMining()
}

// cancelAndSweep cancels one of two listings after the sweep has been quoted.
func (h *anthill) cancelAndSweep(seller, buyer *antWallet, cancelled, swept int) {
	must(h.t, seller.List(h.t.Context(), cancelled, h.amount("7")))
	sweep := h.transactions(buyer.Tool("market_sweep_transaction", hosttest.Object{"tokenIds": []int{cancelled, swept}}).Is("total", "12"))
	must(h.t, seller.Cancel(h.t.Context(), cancelled))
	h.sendAll(buyer.Account, sweep)
	h.catchUp()
	h.wantOwner(cancelled, seller)
	h.wantOwner(swept, buyer)
	h.wantBalance("usdt", buyer, "82.5")
	h.Tool("market_listings", nil).Is("listings.#", 0)
}

func (h *anthill) wantToVerifyWithout(capability string) {
	h.AsOperator().Get("/_skep/networks/pheromone/status").Is("troubles.#", 0, "failedTimers.#", 0)
	history := filepath.Join(h.t.TempDir(), "pheromone.export")
	succeeds(h.t, "", "export", "pheromone", "--host", h.URL, "-o", history)
	h.stopMining()
	interrupt(h.t, h.process)
	succeeds(h.t, "", "verify", history)

	plain := unpackExport(h.t, history)
	if !bytes.Contains(plain, []byte(`"event":"Sold"`)) {
		h.t.Error("the search does not even find a sale in the export")
	}
	if len(capability) != 64 || bytes.Contains(plain, []byte(capability)) || bytes.Contains(plain, common.FromHex(capability)) || bytes.Contains(plain, []byte(`"capability":"`)) {
		h.t.Errorf("the export has a capability, such as %q", capability)
	}
}
