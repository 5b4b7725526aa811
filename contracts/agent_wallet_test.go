package contracts_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/internal/devchain"
)

const badSignature = "InvalidWalletSignature"

// binding is what a wallet signs to become an agent's.
type binding struct {
	domain                 apitypes.TypedDataDomain
	wallet, owner          common.Address
	agent, nonce, deadline *big.Int
}

func (r registered) nextBinding(wallet common.Address) binding {
	r.t.Helper()
	return binding{
		domain:   domain("IdentityRegistry", r.address),
		wallet:   wallet,
		owner:    read(r.deployed, registry.PackOwnerOf(agent), registry.UnpackOwnerOf),
		agent:    agent,
		nonce:    read(r.deployed, registry.PackWalletNonce(agent), registry.UnpackWalletNonce),
		deadline: big.NewInt(time.Now().Add(time.Hour).Unix()),
	}
}

func (b binding) signedBy(t *testing.T, signer devchain.Account) []byte {
	t.Helper()
	return signTyped(t, signer, b.domain, "AgentWalletBinding",
		field{"uint256", "agentId", b.agent.String()},
		field{"address", "newWallet", b.wallet.Hex()},
		field{"address", "owner", b.owner.Hex()},
		field{"uint256", "nonce", b.nonce.String()},
		field{"uint256", "deadline", b.deadline.String()},
	)
}

func (b binding) call(signature []byte) []byte {
	return registry.PackSetAgentWallet(b.agent, b.wallet, b.deadline, signature)
}

// bindCall binds wallet as things stand, with signer's signature.
func (r registered) bindCall(wallet common.Address, signer devchain.Account) []byte {
	r.t.Helper()
	b := r.nextBinding(wallet)
	return b.call(b.signedBy(r.t, signer))
}

func TestWalletIsBoundByItsOwnSignatureAndUnbound(t *testing.T) {
	r := deployRegistry(t)
	wallet := addressOf(r.other)
	r.refuses(r.owner, r.bindCall(wallet, r.owner), badSignature)
	r.expectWallet(r.accepts(r.owner, r.bindCall(wallet, r.other)), agent, wallet)
	r.expectWallet(r.accepts(r.owner, registry.PackUnsetAgentWallet(agent)), agent, nobody)
}

func TestSignatureCoversEveryField(t *testing.T) {
	r := deployRegistry(t)
	sent := r.nextBinding(addressOf(r.other))
	for _, alter := range []func(*binding){
		func(b *binding) { b.agent = big.NewInt(2) },
		func(b *binding) { b.wallet = b.owner },
		func(b *binding) { b.owner = b.wallet },
		func(b *binding) { b.nonce = new(big.Int).Add(b.nonce, one) },
		func(b *binding) { b.deadline = new(big.Int).Sub(b.deadline, one) },
		func(b *binding) { b.domain.ChainId = math.NewHexOrDecimal256(1) },
		func(b *binding) { b.domain.VerifyingContract = b.owner.Hex() },
	} {
		signed := sent
		alter(&signed)
		r.refuses(r.owner, sent.call(signed.signedBy(t, r.other)), badSignature)
	}
	r.accepts(r.owner, sent.call(sent.signedBy(t, r.other)))
}

func TestMalformedSignatureBindsNothing(t *testing.T) {
	r := deployRegistry(t)
	// A failed recovery gives the zero address, and precompile 4 echoes ERC-1271's magic value.
	for _, wallet := range []common.Address{addressOf(r.other), nobody, common.HexToAddress("0x04"), r.address} {
		b := r.nextBinding(wallet)
		good := b.signedBy(t, r.other)
		for _, signature := range [][]byte{nil, make([]byte, 65), good[:64], slices.Concat(good, []byte{0})} {
			r.refuses(r.owner, b.call(signature), badSignature)
		}
	}
}

func TestSignatureHoldsUntilItsDeadline(t *testing.T) {
	r := deployRegistry(t)
	head, err := r.chain.Client().HeaderByNumber(t.Context(), nil)
	check(t, err)
	b := r.nextBinding(addressOf(r.other))
	for deadline, want := range map[uint64]string{head.Time: "", head.Time - 1: "SignatureExpired"} {
		b.deadline = new(big.Int).SetUint64(deadline)
		r.refuses(r.owner, b.call(b.signedBy(t, r.other)), want)
	}
}

func TestSignatureWorksOnce(t *testing.T) {
	r := deployRegistry(t)
	bind := r.bindCall(addressOf(r.other), r.other)
	r.accepts(r.owner, bind)
	r.refuses(r.owner, bind, badSignature)
	r.accepts(r.owner, registry.PackUnsetAgentWallet(agent))
	r.refuses(r.owner, bind, badSignature)
}

func TestUnsettingVoidsAnUnusedSignature(t *testing.T) {
	r := deployRegistry(t)
	unused := r.bindCall(addressOf(r.other), r.other)
	r.accepts(r.owner, registry.PackUnsetAgentWallet(agent))
	r.refuses(r.owner, unused, badSignature)
}

func TestTransferClearsTheWalletAndVoidsSignatures(t *testing.T) {
	r := deployRegistry(t)
	seller, buyer, wallet := r.owner, r.chain.NewAccount(), addressOf(r.other)
	used := r.bindCall(wallet, r.other)
	r.accepts(seller, used)
	unused := r.bindCall(wallet, r.other)

	r.expectWallet(r.accepts(seller, registry.PackTransferFrom(addressOf(seller), addressOf(buyer), agent)), agent, nobody)
	r.refuses(seller, r.bindCall(wallet, r.other), "ERC721InsufficientApproval")
	r.refuses(buyer, used, badSignature)
	r.refuses(buyer, unused, badSignature)

	r.expectWallet(r.accepts(buyer, registry.PackSafeTransferFrom(addressOf(buyer), addressOf(seller), agent)), agent, nobody)
	r.refuses(seller, used, badSignature)
	r.refuses(seller, unused, badSignature)
	r.expectWallet(r.accepts(seller, r.bindCall(wallet, r.other)), agent, wallet)
}

func TestSmartWalletIsBoundByERC1271(t *testing.T) {
	r := deployRegistry(t)
	wallet := deploy(t, r.chain, &standins.SmartWalletMetaData, smartWallet.PackConstructor(addressOf(r.other))).address
	r.refuses(r.owner, r.bindCall(wallet, r.owner), badSignature)
	for _, padding := range []int{0, 200} {
		b := r.nextBinding(wallet)
		bind := b.call(append(b.signedBy(t, r.other), make([]byte, padding)...))
		r.expectWallet(r.accepts(r.owner, bind), agent, wallet)
		r.refuses(r.owner, bind, badSignature)
	}
}

func TestContractThatAcceptsAnyCallIsNotASigner(t *testing.T) {
	r := deployRegistry(t)
	book := deploy(t, r.chain, &standins.GuestbookMetaData, nil)
	r.refuses(r.owner, r.bindCall(book.address, r.owner), badSignature)
}

func TestSmartWalletRegistersWithoutAnERC721Hook(t *testing.T) {
	r := deployRegistry(t)
	wallet := deploy(t, r.chain, &standins.SmartWalletMetaData, smartWallet.PackConstructor(addressOf(r.other)))
	receipt := wallet.accepts(r.other, smartWallet.PackExecute(r.address, new(big.Int), registry.PackRegister()))
	r.expectWallet(receipt, big.NewInt(2), wallet.address)
}

func TestDelegatedAccountIsBoundByItsKey(t *testing.T) {
	r := deployRegistry(t)
	delegate(t, r.chain, r.other, deploy(t, r.chain, &standins.GuestbookMetaData, nil).address) // which has no ERC-1271
	wallet := addressOf(r.other)
	r.refuses(r.owner, r.bindCall(wallet, r.owner), badSignature)
	r.expectWallet(r.accepts(r.owner, r.bindCall(wallet, r.other)), agent, wallet)
}

// delegate gives an unused account a contract's code under EIP-7702.
func delegate(t *testing.T, chain *devchain.Chain, account devchain.Account, to common.Address) {
	t.Helper()
	authorization, err := types.SignSetCode(account.Key, types.SetCodeAuthorization{Address: to, Nonce: 1})
	check(t, err)
	authorizationJSON, err := authorization.MarshalJSON()
	check(t, err)
	unsigned := fmt.Sprintf(`{"type": "0x4", "chainId": "%#x", "nonce": "0x0", "to": %q, "value": "0x0", "input": "0x",
		"gas": "0x20000", "maxFeePerGas": "0x100000000", "maxPriorityFeePerGas": "0x1", "v": "0x0", "r": "0x0", "s": "0x0",
		"authorizationList": [%s]}`, devchain.ID, nobody, authorizationJSON)
	tx := new(types.Transaction)
	check(t, tx.UnmarshalJSON([]byte(unsigned)))
	tx, err = types.SignTx(tx, types.LatestSignerForChainID(tx.ChainId()), account.Key)
	check(t, err)
	check(t, chain.Client().SendTransaction(t.Context(), tx))
	chain.Mine(1)

	code, err := chain.Client().CodeAt(t.Context(), addressOf(account), nil)
	if got, _ := types.ParseDelegation(code); err != nil || got != to {
		t.Fatalf("the account's code is %x, %v", code, err)
	}
}
