package contracts_test

import (
	"bytes"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/contracts"
	"github.com/skephost/skep/internal/devchain"
)

const walletKey = "agentWallet"

var (
	registry = contracts.NewIdentityRegistry()
	agent    = big.NewInt(1)
)

// registered is a registry in which owner has registered agent.
type registered struct {
	deployed
	owner, other devchain.Account
}

func deployRegistry(t *testing.T) registered {
	t.Parallel()
	chain := devchain.New(t)
	r := registered{deploy(t, chain, &contracts.IdentityRegistryMetaData, nil), chain.NewAccount(), chain.NewAccount()}
	r.accepts(r.owner, registry.PackRegister())
	return r
}

// expectWallet checks both getters, and that the receipt announces the wallet exactly once.
func (r registered) expectWallet(receipt *types.Receipt, id *big.Int, want common.Address) {
	r.t.Helper()
	var asMetadata []byte
	if want != nobody {
		asMetadata = want.Bytes()
	}
	if got := read(r.deployed, registry.PackGetAgentWallet(id), registry.UnpackGetAgentWallet); got != want {
		r.t.Errorf("wallet %s, want %s", got, want)
	}
	if got := r.metadata(id, walletKey); !bytes.Equal(got, asMetadata) {
		r.t.Errorf("wallet as metadata %x, want %x", got, asMetadata)
	}
	r.expectAnnounced(receipt, id, walletKey, asMetadata)
}

func (r registered) expectAnnounced(receipt *types.Receipt, id *big.Int, key string, want []byte) {
	r.t.Helper()
	var values [][]byte
	for _, e := range events(r.t, receipt, registry.UnpackMetadataSetEvent) {
		if e.AgentId.Cmp(id) == 0 && e.MetadataKey == key && e.IndexedMetadataKey == crypto.Keccak256Hash([]byte(key)) {
			values = append(values, e.MetadataValue)
		}
	}
	if len(values) != 1 || !bytes.Equal(values[0], want) {
		r.t.Errorf("MetadataSet gave %s as %x, want %x once", key, values, want)
	}
}

func (r registered) metadata(id *big.Int, key string) []byte {
	r.t.Helper()
	return read(r.deployed, registry.PackGetMetadata(id, key), registry.UnpackGetMetadata)
}

func TestEveryFormOfRegisterMintsTheNextAgent(t *testing.T) {
	r := deployRegistry(t)
	entries := []contracts.IdentityRegistryMetadataEntry{
		{MetadataKey: "name", MetadataValue: []byte("bee")},
		{MetadataKey: "hive", MetadataValue: []byte{7}},
	}
	forms := []struct {
		call    []byte
		uri     string
		entries []contracts.IdentityRegistryMetadataEntry
	}{
		{registry.PackRegister(), "", nil},
		{registry.PackRegister1("ipfs://a"), "ipfs://a", nil},
		{registry.PackRegister0("ipfs://b", entries), "ipfs://b", entries},
	}
	for i, form := range forms {
		id, owner := big.NewInt(int64(i)+2), addressOf(r.other)
		receipt := r.accepts(r.other, form.call)

		announced, minted := events(t, receipt, registry.UnpackRegisteredEvent), events(t, receipt, registry.UnpackTransferEvent)
		if len(announced) != 1 || announced[0].AgentId.Cmp(id) != 0 || announced[0].AgentURI != form.uri || announced[0].Owner != owner {
			t.Errorf("agent %v: Registered %+v", id, announced)
		}
		if len(minted) != 1 || minted[0].From != nobody || read(r.deployed, registry.PackOwnerOf(id), registry.UnpackOwnerOf) != owner {
			t.Errorf("agent %v: Transfer %+v", id, minted)
		}
		if uri := read(r.deployed, registry.PackTokenURI(id), registry.UnpackTokenURI); uri != form.uri {
			t.Errorf("agent %v: URI %q", id, uri)
		}
		r.expectWallet(receipt, id, owner)
		for _, entry := range form.entries {
			r.expectAnnounced(receipt, id, entry.MetadataKey, entry.MetadataValue)
			if got := r.metadata(id, entry.MetadataKey); !bytes.Equal(got, entry.MetadataValue) {
				t.Errorf("%s is %x", entry.MetadataKey, got)
			}
		}
	}
}

func TestSetMetadataStoresAndAnnounces(t *testing.T) {
	r := deployRegistry(t)
	r.accepts(r.other, registry.PackRegister())
	r.expectAnnounced(r.accepts(r.owner, registry.PackSetMetadata(agent, "name", []byte("bee"))), agent, "name", []byte("bee"))
	if own, others := r.metadata(agent, "name"), r.metadata(big.NewInt(2), "name"); string(own) != "bee" || len(others) != 0 {
		t.Errorf("the agents are named %q and %q", own, others)
	}
}

func TestWalletKeyIsReserved(t *testing.T) {
	r := deployRegistry(t)
	wallet := addressOf(r.other).Bytes()
	r.refuses(r.owner, registry.PackSetMetadata(agent, walletKey, wallet), "ReservedMetadataKey")
	entries := []contracts.IdentityRegistryMetadataEntry{{MetadataKey: "name"}, {MetadataKey: walletKey, MetadataValue: wallet}}
	r.refuses(r.owner, registry.PackRegister0("", entries), "ReservedMetadataKey")
}

func TestSetAgentURIStoresAndAnnounces(t *testing.T) {
	r := deployRegistry(t)
	updated := events(t, r.accepts(r.owner, registry.PackSetAgentURI(agent, "ipfs://new")), registry.UnpackURIUpdatedEvent)
	if len(updated) != 1 || updated[0].AgentId.Cmp(agent) != 0 || updated[0].NewURI != "ipfs://new" || updated[0].UpdatedBy != addressOf(r.owner) {
		t.Errorf("URIUpdated %+v", updated)
	}
	if uri := read(r.deployed, registry.PackTokenURI(agent), registry.UnpackTokenURI); uri != "ipfs://new" {
		t.Errorf("URI %q", uri)
	}
}

func TestOnlyTheOwnerAndTheApprovedManageAnAgent(t *testing.T) {
	r := deployRegistry(t)
	changes := func(id *big.Int) [][]byte {
		binding := r.nextBinding(addressOf(r.other))
		binding.agent = id
		return [][]byte{
			binding.call(binding.signedBy(t, r.other)),
			registry.PackUnsetAgentWallet(id),
			registry.PackSetAgentURI(id, "ipfs://x"),
			registry.PackSetMetadata(id, "name", []byte("x")),
		}
	}
	for _, change := range changes(big.NewInt(2)) {
		r.refuses(r.owner, change, "ERC721NonexistentToken")
	}
	for _, change := range changes(agent) {
		r.refuses(r.other, change, "ERC721InsufficientApproval")
	}

	operator := r.chain.NewAccount()
	r.accepts(r.owner, registry.PackApprove(addressOf(r.other), agent))
	r.accepts(r.owner, registry.PackSetApprovalForAll(addressOf(operator), true))
	for _, manager := range []devchain.Account{r.other, operator} {
		for _, change := range changes(agent) {
			r.accepts(manager, change)
		}
	}
}

func TestUnknownAgentHasNoWallet(t *testing.T) {
	r := deployRegistry(t)
	if wallet := read(r.deployed, registry.PackGetAgentWallet(big.NewInt(2)), registry.UnpackGetAgentWallet); wallet != nobody {
		t.Errorf("wallet %s", wallet)
	}
}

// The signatures are copied from ERC-8004, since other people's clients know the registry only by them.
func TestRegistryHasTheStandardsInterface(t *testing.T) {
	parsed, err := contracts.IdentityRegistryMetaData.ParseABI()
	check(t, err)
	for _, method := range []string{
		"register()", "register(string)", "register(string,(string,bytes)[])", "setAgentURI(uint256,string)",
		"getMetadata(uint256,string)", "setMetadata(uint256,string,bytes)",
		"setAgentWallet(uint256,address,uint256,bytes)", "getAgentWallet(uint256)", "unsetAgentWallet(uint256)",
	} {
		if _, err := parsed.MethodById(crypto.Keccak256([]byte(method))); err != nil {
			t.Errorf("%s: %v", method, err)
		}
	}
	for name, want := range map[string]string{
		"Registered":  "event Registered(uint256 indexed agentId, string agentURI, address indexed owner)",
		"URIUpdated":  "event URIUpdated(uint256 indexed agentId, string newURI, address indexed updatedBy)",
		"MetadataSet": "event MetadataSet(uint256 indexed agentId, string indexed indexedMetadataKey, string metadataKey, bytes metadataValue)",
	} {
		if got := parsed.Events[name].String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRegisterAgentKeepsANameAndCapabilitiesUntilTheWalletChanges(t *testing.T) {
	r, id := deployRegistry(t), big.NewInt(2)
	wallet, capabilities := common.HexToAddress(r.other.Address), [][32]byte{crypto.Keccak256Hash([]byte("sentiment_analysis"))}
	data := registry.PackRegisterAgent("mood", "https://mood.example/metadata.json", capabilities)
	if selector := common.Bytes2Hex(data[:4]); selector != "b149ce03" {
		t.Errorf("the selector is %s", selector)
	}
	announced := events(t, r.accepts(r.other, data), registry.UnpackAgentRegisteredEvent)
	if len(announced) != 1 || announced[0].AgentId.Cmp(id) != 0 || announced[0].Wallet != wallet || announced[0].Name != "mood" {
		t.Errorf("announced %+v", announced)
	}
	got := read(r.deployed, registry.PackGetAgent(id), registry.UnpackGetAgent)
	if got.Wallet != wallet || got.AgentName != "mood" || got.MetadataURI != "https://mood.example/metadata.json" || !slices.Equal(got.Capabilities, capabilities) {
		t.Errorf("the agent is %+v", got)
	}
	byAddress := func() int64 {
		return read(r.deployed, registry.PackGetAgentByAddress(wallet), registry.UnpackGetAgentByAddress).Int64()
	}
	before := byAddress()
	r.accepts(r.other, registry.PackUnsetAgentWallet(id))
	if after := byAddress(); before != 2 || after != 0 {
		t.Errorf("the wallet's agent was %d, and is %d once it is unset", before, after)
	}
}
