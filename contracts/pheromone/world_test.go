package pheromone_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/skephost/skep/contracts/pheromone"
	"github.com/skephost/skep/contracts/standins"
)

var (
	gate     = pheromone.NewAgentGate()
	ants     = pheromone.NewAnts()
	mint     = pheromone.NewMint()
	market   = pheromone.NewMarket()
	colonies = pheromone.NewColonies()
	token    = pheromone.NewMiningToken()
	registry = standins.NewHandleRegistry()
	usdt     = standins.NewPlainToken()
)

const (
	hour = 3600
	day  = 24 * hour
)

// world is every contract, deployed and connected as a network's are.
type world struct {
	*evm
	registry, usdt, gate, renderer, ants, mint, market, colonies, token contract
}

func newWorld(t *testing.T) *world {
	t.Helper()
	w := &world{evm: newEVM(t)}
	w.registry = w.deploy(&standins.HandleRegistryMetaData, nil)
	w.usdt = w.deploy(&standins.PlainTokenMetaData, usdt.PackConstructor(18))
	w.gate = w.deploy(&pheromone.AgentGateMetaData, gate.PackConstructor(w.registry.address))
	w.renderer = w.deploy(&pheromone.AntRendererMetaData, nil)
	w.ants = w.deploy(&pheromone.AntsMetaData, ants.PackConstructor(w.renderer.address, owner))
	w.mint = w.deploy(&pheromone.MintMetaData, mint.PackConstructor(w.ants.address, w.gate.address, verifier, owner))
	w.ants.accepts(owner, ants.PackSetFirstMint(w.mint.address))
	w.openMarket(w.usdt)
	w.market.accepts(owner, market.PackSetTradeGate(w.colonies.address))
	w.token = w.deploy(&pheromone.MiningTokenMetaData, token.PackConstructor(verifier, owner))
	return w
}

// openMarket puts in a new Market and Colonies, not yet connected.
func (w *world) openMarket(currency contract) {
	w.market = w.deploy(&pheromone.MarketMetaData, market.PackConstructor(w.ants.address, currency.address, owner))
	w.colonies = w.deploy(&pheromone.ColoniesMetaData, colonies.PackConstructor(w.ants.address, w.market.address, owner))
}

// commit speaks as the Mint, to spare a signature.
func (w *world) commit(wallet common.Address) (ticket *big.Int) {
	w.t.Helper()
	return new(big.Int).SetBytes(w.ants.accepts(w.mint.address, ants.PackCommit(wallet)).output)
}

// commitFresh commits a ticket for a wallet that has none.
func (w *world) commitFresh() (wallet common.Address, ticket *big.Int) {
	w.t.Helper()
	wallet = common.BigToAddress(num(1<<32 + w.state.TxIndex()))
	return wallet, w.commit(wallet)
}

// reveal gives the ids that it drew, in order.
func (w *world) reveal(ticket *big.Int) (ids []*big.Int) {
	w.t.Helper()
	for _, event := range events(w.t, w.ants.accepts(stranger, ants.PackReveal(ticket)), ants.UnpackRevealedEvent) {
		ids = append(ids, event.TokenId)
	}
	return ids
}

// antFor gives the holder an ant whose transfer count is 2.
func (w *world) antFor(holder common.Address) *big.Int {
	w.t.Helper()
	minter, ticket := w.commitFresh()
	w.mine(2)
	id := w.reveal(ticket)[0]
	w.move(id, minter, holder)
	return id
}

func (w *world) move(id *big.Int, from, to common.Address) {
	w.t.Helper()
	w.ants.accepts(from, ants.PackTransferFrom(from, to, id))
}

func (w *world) ownerOf(id *big.Int) common.Address {
	return read(w.ants, ants.PackOwnerOf(id), ants.UnpackOwnerOf)
}

func agentID(handle string) *big.Int { return crypto.Keccak256Hash([]byte(handle)).Big() }

// signing is who signs, and under which EIP-712 domain.
type signing struct {
	signer, domain string
	chain          int64
	contract       common.Address
}

type field struct {
	kind, name string
	value      any
}

// sign uses an EIP-712 encoder that shares nothing with the contracts'.
func (s signing) sign(t *testing.T, typeName string, fields ...field) []byte {
	t.Helper()
	data := apitypes.TypedData{
		Domain: apitypes.TypedDataDomain{
			Name: s.domain, Version: "1", ChainId: math.NewHexOrDecimal256(s.chain), VerifyingContract: s.contract.Hex(),
		},
		PrimaryType: typeName,
		Message:     apitypes.TypedDataMessage{},
		Types: apitypes.Types{"EIP712Domain": {
			{Name: "name", Type: "string"}, {Name: "version", Type: "string"},
			{Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"},
		}},
	}
	for _, f := range fields {
		data.Types[typeName] = append(data.Types[typeName], apitypes.Type{Name: f.name, Type: f.kind})
		data.Message[f.name] = f.value
	}
	digest, _, err := apitypes.TypedDataAndHash(data)
	check(t, err)
	signature, err := crypto.Sign(digest, keyOf(s.signer))
	check(t, err)
	signature[crypto.RecoveryIDOffset] += 27
	return signature
}

func TestOwnershipMovesInTwoStepsAndIsNeverGivenUp(t *testing.T) {
	w := newWorld(t)
	for _, c := range []contract{w.ants, w.mint, w.market, w.colonies, w.token} {
		c.refuses(owner, ants.PackRenounceOwnership(), "OwnershipCannotBeRenounced")
		c.accepts(owner, ants.PackTransferOwnership(alice))
		equal(t, "owner", read(c, ants.PackOwner(), ants.UnpackOwner), owner)
		c.accepts(alice, ants.PackAcceptOwnership())
		equal(t, "owner", read(c, ants.PackOwner(), ants.UnpackOwner), alice)
	}
}
