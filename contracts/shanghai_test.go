package contracts_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/skephost/skep/contracts"
	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/internal/devchain"
)

// shanghai is an EVM under PulseChain's rules, with one sender.
type shanghai struct {
	t *testing.T
	*runtime.Config
}

func newShanghai(t *testing.T) shanghai {
	t.Helper()
	rules := *params.AllDevChainProtocolChanges
	rules.ChainID = big.NewInt(devchain.ID)
	rules.CancunTime, rules.PragueTime, rules.OsakaTime, rules.BogotaTime = nil, nil, nil, nil
	evm := shanghai{t, &runtime.Config{ChainConfig: &rules, Origin: common.Address{1}}}

	mcopy := []byte{byte(vm.PUSH0), byte(vm.PUSH0), byte(vm.PUSH0), byte(vm.MCOPY)}
	if _, _, _, err := runtime.Create(mcopy, evm.Config); err == nil {
		t.Fatal("these rules have MCOPY")
	}
	return evm
}

func (s shanghai) deploy(meta *bind.MetaData, args []byte) common.Address {
	s.t.Helper()
	_, address, _, err := runtime.Create(append(common.FromHex(meta.Bin), args...), s.Config)
	check(s.t, err)
	return address
}

func (s shanghai) accepts(contract common.Address, calls ...[]byte) {
	s.t.Helper()
	for _, call := range calls {
		if _, _, err := runtime.Call(contract, call, s.Config); err != nil {
			s.t.Errorf("%x: %v", call[:4], err)
		}
	}
}

func TestTokenRunsBeforeCancun(t *testing.T) {
	evm := newShanghai(t)
	address := evm.deploy(&contracts.RewardTokenMetaData, token.PackConstructor("Honey", "HNY", evm.Origin))
	evm.accepts(address, token.PackName(), token.PackMint(evm.Origin, one), token.PackTransfer(common.Address{2}, one))
}

func TestRegistryRunsBeforeCancun(t *testing.T) {
	evm := newShanghai(t)
	address := evm.deploy(&contracts.IdentityRegistryMetaData, nil)
	evm.accepts(address,
		registry.PackRegister0("ipfs://agent", []contracts.IdentityRegistryMetadataEntry{{MetadataKey: "role", MetadataValue: []byte("scout")}}),
		registry.PackSetAgentURI(agent, "ipfs://moved"),
		registry.PackTokenURI(agent),
		registry.PackGetMetadata(agent, "role"),
		registry.PackEip712Domain(),
	)

	key, err := crypto.GenerateKey()
	check(t, err)
	keyed := crypto.PubkeyToAddress(key.PublicKey)
	smart := evm.deploy(&standins.SmartWalletMetaData, smartWallet.PackConstructor(keyed))
	for i, wallet := range []common.Address{keyed, smart} {
		b := binding{
			domain: domain("IdentityRegistry", address),
			wallet: wallet, owner: evm.Origin, agent: agent, nonce: big.NewInt(int64(1 + i)), deadline: one,
		}
		evm.accepts(address, b.call(b.signedBy(t, devchain.Account{Key: key})))
	}
	evm.accepts(address, registry.PackSafeTransferFrom(evm.Origin, keyed, agent))
}
