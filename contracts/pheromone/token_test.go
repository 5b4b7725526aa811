package pheromone_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/contracts/pheromone"
)

func (w *world) signClaim(signer string, wallet common.Address, claimed, amount *big.Int) []byte {
	return signing{signer, "Pheromone Token", chainID, w.token.address}.sign(w.t, "Claim",
		field{"address", "wallet", wallet.Hex()}, field{"uint256", "claimed", claimed}, field{"uint256", "amount", amount})
}

func (w *world) claim(wallet common.Address, claimed, amount *big.Int) []byte {
	return token.PackClaim(claimed, amount, w.signClaim("verifier", wallet, claimed, amount))
}

func TestTheTokenStartsEmptyAndStopsAtItsCap(t *testing.T) {
	w := newWorld(t)
	equal(t, "name", read(w.token, token.PackName(), token.UnpackName), "Pheromone")
	equal(t, "symbol", read(w.token, token.PackSymbol(), token.UnpackSymbol), "PHER")
	equal(t, "decimals", read(w.token, token.PackDecimals(), token.UnpackDecimals), 18)
	equal(t, "supply", read(w.token, token.PackTotalSupply(), token.UnpackTotalSupply), 0)
	w.token.accepts(alice, w.claim(alice, num(0), new(big.Int).Mul(num(21_000_000), num(int64(1e18)))))
	w.token.refuses(bob, w.claim(bob, num(0), num(1)), "ERC20ExceededCap")
}

func TestOfTheClaimsSignedForOneTotalOnlyOnePays(t *testing.T) {
	w := newWorld(t)
	first, rival, next := w.claim(alice, num(0), num(5)), w.claim(alice, num(0), num(8)), w.claim(alice, num(5), num(3))
	w.token.refuses(alice, next, "ClaimOutOfDate")
	w.token.accepts(alice, first)
	w.token.refuses(alice, first, "ClaimOutOfDate")
	w.token.refuses(alice, rival, "ClaimOutOfDate")
	emits(t, w.token.accepts(alice, next), token.UnpackClaimedEvent, pheromone.MiningTokenClaimed{Wallet: alice, Amount: num(3), Total: num(8)})
	w.token.refuses(alice, w.claim(alice, num(8), num(0)), "ZeroAmount")
	equal(t, "claimed", read(w.token, token.PackClaimedBy(alice), token.UnpackClaimedBy), 8)
	equal(t, "balance", read(w.token, token.PackBalanceOf(alice), token.UnpackBalanceOf), 8)
}

func TestAClaimIsBoundToEverythingSigned(t *testing.T) {
	w := newWorld(t)
	signature := w.signClaim("verifier", alice, num(0), num(5))
	w.token.refuses(bob, token.PackClaim(num(0), num(5), signature), "WrongSigner")
	w.token.refuses(alice, token.PackClaim(num(0), num(6), signature), "WrongSigner")
	w.token.accepts(alice, token.PackClaim(num(0), num(5), signature))
	w.token.refuses(alice, token.PackClaim(num(5), num(5), signature), "WrongSigner")
}

func TestTheOwnerReplacesTheTokensVerifier(t *testing.T) {
	w := newWorld(t)
	w.token.refuses(verifier, token.PackSetVerifier(bob), notOwner)
	w.token.refuses(owner, token.PackSetVerifier(nobody), "ZeroAddress")
	w.token.accepts(owner, token.PackSetVerifier(bob))
	w.token.refuses(alice, w.claim(alice, num(0), num(5)), "WrongSigner")
	w.token.accepts(alice, token.PackClaim(num(0), num(5), w.signClaim("bob", alice, num(0), num(5))))
}
