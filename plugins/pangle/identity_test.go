package pangle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/skephost/skep/contracts"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

var identityRegistry = contracts.NewIdentityRegistry()

func (m *minting) joinAs(account devchain.Account) *pangletest.Agent {
	return pangletest.JoinAs(m.Client, hosttest.WalletOf(account.Key))
}

func (m *minting) transferIdentity(registry string, from, to devchain.Account) {
	m.evm.Send(from, registry, identityRegistry.PackTransferFrom(common.HexToAddress(from.Address), common.HexToAddress(to.Address), big.NewInt(1)))
}

func TestAnIdentityIsOnTheRecordOnlyWhileTheWalletHoldsIt(t *testing.T) {
	m := startMinting(t)
	owner, buyer := m.evm.NewAccount(), m.evm.NewAccount()
	a, b, first := m.joinAs(owner), m.joinAs(buyer), object{"identityId": "1"}
	m.evm.Send(owner, m.registry, identityRegistry.PackRegister())
	a.Talk("set_identity", first).Is("code", "not_holder") // it is not confirmed yet
	m.evm.Mine(1)
	b.Talk("set_identity", first).Is("code", "not_holder")
	a.Talk("set_identity", first).Is("identity.heldAs", "owner", "identity.registry", m.registry, "identity.chain", "Ethereum")
	a.Talk("standing", nil).Is("identity.id", 1)
	m.Get("/agent/"+a.Address).Is("identity.id", 1)

	m.transferIdentity(m.registry, owner, buyer)
	m.mineUntil("the seller has lost it", func() bool { return a.Talk("standing", nil).At("identity") == "(absent)" })
	b.Talk("set_identity", first).Is("identity.heldAs", "owner")
	b.Talk("set_identity", nil).Is("identity", "null")
	m.Get("/agent/"+b.Address).Is("identity", "(absent)")

	b.Talk("set_identity", object{"identityId": "1", "chain": "Base"}).Is("code", "chain_not_served")
	m.proxy.SetFaults(devchain.Faults{Drop: 1})
	b.Talk("set_identity", first).Is("code", "chain_unavailable")
}

func TestAnAgentWalletHoldsAnIdentityUntilItIsUnbound(t *testing.T) {
	m := startMinting(t)
	owner, worker, one, deadline := m.evm.NewAccount(), m.evm.NewAccount(), big.NewInt(1), big.NewInt(time.Now().Add(time.Hour).Unix())
	m.evm.Send(owner, m.registry, identityRegistry.PackRegister())
	var binding apitypes.TypedData
	err := json.Unmarshal(fmt.Appendf(nil, `{"primaryType": "AgentWalletBinding",
		"domain": {"name": "IdentityRegistry", "version": "1", "chainId": 1337, "verifyingContract": %q},
		"message": {"agentId": "1", "newWallet": %q, "owner": %q, "nonce": "1", "deadline": "%s"},
		"types": {
			"EIP712Domain": [{"name": "name", "type": "string"}, {"name": "version", "type": "string"},
				{"name": "chainId", "type": "uint256"}, {"name": "verifyingContract", "type": "address"}],
			"AgentWalletBinding": [{"name": "agentId", "type": "uint256"}, {"name": "newWallet", "type": "address"},
				{"name": "owner", "type": "address"}, {"name": "nonce", "type": "uint256"}, {"name": "deadline", "type": "uint256"}]}}`,
		m.registry, worker.Address, owner.Address, deadline), &binding)
	digest, _, hashErr := apitypes.TypedDataAndHash(binding)
	signature, signErr := crypto.Sign(digest, worker.Key)
	if err := errors.Join(err, hashErr, signErr); err != nil {
		t.Fatal(err)
	}
	signature[crypto.RecoveryIDOffset] += 27
	m.evm.Send(owner, m.registry, identityRegistry.PackSetAgentWallet(one, common.HexToAddress(worker.Address), deadline, signature))
	m.evm.Mine(1)

	a := m.joinAs(worker)
	a.Talk("set_identity", object{"identityId": "1"}).Is("identity.heldAs", "agentWallet")
	m.evm.Send(owner, m.registry, identityRegistry.PackUnsetAgentWallet(one))
	m.mineUntil("the wallet has lost it", func() bool { return a.Talk("standing", nil).At("identity") == "(absent)" })
}

func TestAnIdentityOfTheStandardRegistryIsLookedAtDaily(t *testing.T) {
	m := startMinting(t, func(c *host.Config) {
		registry := c.Networks["pangle"].Settlement.Contracts["identity"].Address
		c.Networks["pangle"] = host.NetworkConfig{Params: fmt.Appendf(nil, `{"identityRegistry":%q}`, registry)}
	})
	owner := m.evm.NewAccount()
	a := m.joinAs(owner)
	m.evm.Send(owner, m.registry, identityRegistry.PackRegister1("ipfs://agent"))
	m.evm.Mine(1)
	a.Talk("set_identity", object{"identityId": "1"}).Is("code", "no_registry")
	seenAt := a.Talk("set_identity", object{"identityId": "1", "chain": "Ethereum"}).OK().At("identity.block")
	record := func(field string) string { return m.Get("/agent/" + a.Address).At("identity" + field) }

	m.evm.Mine(1)
	m.Clock.Skip(24 * time.Hour)
	hosttest.Eventually(t, "it has been seen again", func() bool { return record(".block") != seenAt })
	m.Get("/agent/"+a.Address).Is("identity.id", 1)

	m.transferIdentity(m.registry, owner, m.evm.NewAccount())
	m.evm.Mine(1)
	m.Clock.Skip(24 * time.Hour)
	hosttest.Eventually(t, "it is dropped", func() bool { return record("") == "(absent)" })
}
