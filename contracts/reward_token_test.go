package contracts_test

import (
	"math/big"
	"testing"

	"github.com/skephost/skep/contracts"
	"github.com/skephost/skep/internal/devchain"
)

var (
	token = contracts.NewRewardToken()
	one   = big.NewInt(1)
)

func deployToken(t *testing.T) (d deployed, owner, other devchain.Account) {
	t.Parallel()
	chain := devchain.New(t)
	owner, other = chain.NewAccount(), chain.NewAccount()
	return deploy(t, chain, &contracts.RewardTokenMetaData, token.PackConstructor("Honey", "HNY", addressOf(owner))), owner, other
}

func TestTokenStartsEmptyUnderTheGivenOwner(t *testing.T) {
	d, owner, _ := deployToken(t)
	name, symbol := read(d, token.PackName(), token.UnpackName), read(d, token.PackSymbol(), token.UnpackSymbol)
	if decimals := read(d, token.PackDecimals(), token.UnpackDecimals); name != "Honey" || symbol != "HNY" || decimals != 18 {
		t.Errorf("%s (%s) with %d decimals", name, symbol, decimals)
	}
	if supply := read(d, token.PackTotalSupply(), token.UnpackTotalSupply); supply.Sign() != 0 {
		t.Errorf("supply %v", supply)
	}
	if got := read(d, token.PackOwner(), token.UnpackOwner); got != addressOf(owner) {
		t.Errorf("owner %s", got)
	}
}

func TestOnlyTheOwnerMints(t *testing.T) {
	d, owner, other := deployToken(t)
	d.refuses(other, token.PackMint(addressOf(other), one), "OwnableUnauthorizedAccount")
	d.refuses(owner, token.PackMint(nobody, one), "ERC20InvalidReceiver")
	d.accepts(owner, token.PackMint(addressOf(other), big.NewInt(5)))
	d.accepts(other, token.PackTransfer(addressOf(owner), one))
	d.expectTokens(other, 4)
	d.expectTokens(owner, 1)
}

func TestMintingStopsAtABillionTokens(t *testing.T) {
	d, owner, other := deployToken(t)
	billion := new(big.Int).Mul(big.NewInt(1e9), big.NewInt(1e18))
	d.accepts(owner, token.PackMint(addressOf(other), new(big.Int).Sub(billion, one)))
	d.accepts(owner, token.PackMint(addressOf(owner), one))
	d.refuses(owner, token.PackMint(addressOf(owner), one), "ERC20ExceededCap")
}

func TestOwnershipMovesOnlyWhenAccepted(t *testing.T) {
	d, owner, heir := deployToken(t)
	mint := token.PackMint(addressOf(heir), one)
	d.refuses(heir, token.PackTransferOwnership(addressOf(heir)), "OwnableUnauthorizedAccount")

	d.accepts(owner, token.PackTransferOwnership(addressOf(heir)))
	d.refuses(heir, mint, "OwnableUnauthorizedAccount")
	d.accepts(owner, mint)
	d.refuses(d.chain.NewAccount(), token.PackAcceptOwnership(), "OwnableUnauthorizedAccount")

	d.accepts(heir, token.PackAcceptOwnership())
	d.refuses(owner, mint, "OwnableUnauthorizedAccount")
	d.accepts(heir, mint)
}

func TestTokenAlwaysHasAnOwner(t *testing.T) {
	d, owner, _ := deployToken(t)
	d.refuses(owner, token.PackRenounceOwnership(), "OwnershipCannotBeRenounced")
	d.accepts(owner, token.PackTransferOwnership(nobody))
	if got := read(d, token.PackOwner(), token.UnpackOwner); got != addressOf(owner) {
		t.Errorf("owner %s", got)
	}
}
