package contracts_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/internal/devchain"
)

var (
	smartWallet = standins.NewSmartWallet()
	plainToken  = standins.NewPlainToken()
	guestbook   = standins.NewGuestbook()
	handles     = standins.NewHandleRegistry()
)

func twoAccounts(t *testing.T) (chain *devchain.Chain, first, second devchain.Account) {
	t.Parallel()
	chain = devchain.New(t)
	return chain, chain.NewAccount(), chain.NewAccount()
}

func TestSmartWalletVouchesForItsCurrentOwner(t *testing.T) {
	chain, owner, heir := twoAccounts(t)
	d := deploy(t, chain, &standins.SmartWalletMetaData, smartWallet.PackConstructor(addressOf(owner)))
	hash := common.Hash{1}
	valid := func(signature []byte) bool {
		magic := [4]byte{0x16, 0x26, 0xba, 0x7e}
		return read(d, smartWallet.PackIsValidSignature(hash, signature), smartWallet.UnpackIsValidSignature) == magic
	}
	owners, heirs := sign(t, owner, hash[:]), sign(t, heir, hash[:])
	if !valid(owners) || !valid(slices.Concat(owners, []byte("padding"))) || valid(owners[:64]) || valid(heirs) {
		t.Error("it does not vouch for exactly its first owner")
	}

	d.refuses(heir, smartWallet.PackSetOwner(addressOf(heir)), "NotOwner")
	d.accepts(owner, smartWallet.PackSetOwner(addressOf(heir)))
	if valid(owners) || !valid(heirs) {
		t.Error("it does not vouch for exactly its new owner")
	}
}

func TestSmartWalletHoldsCoinsForItsOwner(t *testing.T) {
	chain, owner, other := twoAccounts(t)
	d := deploy(t, chain, &standins.SmartWalletMetaData, smartWallet.PackConstructor(addressOf(owner)))
	chain.Fund(d.address.Hex(), big.NewInt(10))
	spend := smartWallet.PackExecute(addressOf(other), big.NewInt(3), nil)
	d.refuses(other, spend, "NotOwner")
	d.accepts(owner, spend)
	d.refuses(owner, smartWallet.PackExecute(addressOf(other), big.NewInt(8), nil), "FailedCall")
	if left := chain.Balance(d.address.Hex()); left.Int64() != 7 {
		t.Errorf("%v wei are left", left)
	}
}

func TestPlainTokenFailsAsTold(t *testing.T) {
	chain, holder, payee := twoAccounts(t)
	d := deploy(t, chain, &standins.PlainTokenMetaData, plainToken.PackConstructor(6))
	if decimals := read(d, plainToken.PackDecimals(), plainToken.UnpackDecimals); decimals != 6 {
		t.Errorf("%d decimals", decimals)
	}
	d.accepts(holder, plainToken.PackMint(addressOf(holder), big.NewInt(10)))
	d.accepts(holder, plainToken.PackApprove(addressOf(holder), one))
	moves := [][]byte{plainToken.PackTransfer(addressOf(payee), one), plainToken.PackTransferFrom(addressOf(holder), addressOf(payee), one)}

	d.accepts(payee, plainToken.PackSetQuiet(true))
	for _, move := range moves {
		returned, err := chain.Client().CallContract(t.Context(), ethereum.CallMsg{From: addressOf(holder), To: &d.address, Data: move}, nil)
		if logs := d.accepts(holder, move).Logs; err != nil || !slices.Equal(returned, make([]byte, 32)) || len(logs) != 0 {
			t.Errorf("a quiet move returned %x, %v and logged %v", returned, err, logs)
		}
	}
	d.expectTokens(payee, 0)
	d.accepts(payee, plainToken.PackSetQuiet(false))

	moves = append(moves, plainToken.PackMint(addressOf(payee), one))
	d.accepts(payee, plainToken.PackSetBlocked(addressOf(payee), true))
	for _, move := range moves {
		d.refuses(holder, move, "Blocked")
	}
	d.accepts(payee, plainToken.PackSetBlocked(addressOf(payee), false))
	for _, move := range moves {
		d.accepts(holder, move)
	}
	d.expectTokens(payee, 3)
}

func TestGuestbookTotalsUntilWipedOrClosed(t *testing.T) {
	chain, writer, guest := twoAccounts(t)
	d := deploy(t, chain, &standins.GuestbookMetaData, nil)
	total := func() int64 { return read(d, guestbook.PackTotalOf(addressOf(guest)), guestbook.UnpackTotalOf).Int64() }
	entry := guestbook.PackSign(addressOf(guest), big.NewInt(4), "hello")

	d.accepts(writer, entry)
	signed := events(t, d.accepts(writer, entry), guestbook.UnpackSignedEvent)
	if len(signed) != 1 || signed[0].Guest != addressOf(guest) || signed[0].Amount.Int64() != 4 || signed[0].Note != "hello" || total() != 8 {
		t.Errorf("Signed %+v, total %d", signed, total())
	}
	if d.accepts(writer, guestbook.PackWipe()); total() != 0 {
		t.Errorf("total %d after a wipe", total())
	}
	d.accepts(writer, guestbook.PackSetClosed(true))
	d.refuses(writer, entry, "Closed")
}

func TestGuestbookRecoversTheSignerOfAPass(t *testing.T) {
	chain, signer, guest := twoAccounts(t)
	d := deploy(t, chain, &standins.GuestbookMetaData, nil)
	ticket := common.Hash{9}
	signature := signTyped(t, signer, domain("Guestbook", d.address), "Pass",
		field{"address", "guest", guest.Address}, field{"uint256", "amount", "1"}, field{"bytes32", "ticket", ticket.Hex()})
	if got := read(d, guestbook.PackAdmit(addressOf(guest), one, ticket, signature), guestbook.UnpackAdmit); got != addressOf(signer) {
		t.Errorf("recovered %s, want %s", got, signer.Address)
	}
}

func TestGuestbookPassesForAToken(t *testing.T) {
	chain, minter, payee := twoAccounts(t)
	d := deploy(t, chain, &standins.GuestbookMetaData, nil)
	logs := d.accepts(minter, token.PackMint(addressOf(payee), one)).Logs
	if decimals := read(d, token.PackDecimals(), token.UnpackDecimals); decimals != 18 || len(logs) != 0 {
		t.Errorf("%d decimals; a mint logged %v", decimals, logs)
	}
}

func TestAHandleIsOneWalletsForGood(t *testing.T) {
	chain, owner, other := twoAccounts(t)
	d := deploy(t, chain, &standins.HandleRegistryMetaData, nil)
	d.accepts(owner, handles.PackRegister("frog7"))
	id := crypto.Keccak256Hash([]byte("frog7")).Big()
	handleOf := func(a devchain.Account) string {
		return read(d, handles.PackHandleOf(addressOf(a)), handles.UnpackHandleOf)
	}
	ownerOf := func(handle string) common.Address {
		return read(d, handles.PackOwnerOfHandle(handle), handles.UnpackOwnerOfHandle)
	}
	if handleOf(owner) != "frog7" || ownerOf("frog7") != addressOf(owner) || read(d, handles.PackOwnerOf(id), handles.UnpackOwnerOf) != addressOf(owner) {
		t.Error("the handle, its token and its wallet do not lead to each other")
	}
	if handleOf(other) != "" || ownerOf("Frog7") != nobody || ownerOf("frog7.ai") != nobody {
		t.Error("what was not registered resolves")
	}
	d.expectTokens(owner, 1)

	d.refuses(owner, handles.PackRegister("toad"), "AlreadyRegistered")
	d.refuses(other, handles.PackRegister("frog7"), "HandleTaken")
	d.refuses(owner, handles.PackTransferFrom(addressOf(owner), addressOf(other), id), "Soulbound")
	for _, invalid := range []string{"ab", strings.Repeat("a", 21), "Toad", "toad.ai"} {
		d.refuses(other, handles.PackRegister(invalid), "InvalidHandle")
	}
	d.accepts(other, handles.PackRegister(strings.Repeat("z", 20)))
}
