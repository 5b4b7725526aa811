package pheromone_test

import (
	"bytes"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/contracts/pheromone"
	"github.com/skephost/skep/contracts/standins"
)

var puppet = standins.NewPuppet()

// The values of Puppet.Manner.
const (
	returns = iota
	reverts
	burnsGas
	floods
)

func admits(c contract, wallet common.Address, id *big.Int) bool {
	c.t.Helper()
	return read(c, gate.PackAdmits(wallet, id), gate.UnpackAdmits)
}

func word(n int) []byte { return common.BigToHash(num(n)).Bytes() }

func TestGateAdmitsAWalletOnlyUnderItsOwnHandle(t *testing.T) {
	w := newWorld(t)
	w.registry.accepts(alice, registry.PackRegister("alice"))
	w.registry.accepts(bob, registry.PackRegister("bob"))
	equal(t, "her own", admits(w.gate, alice, agentID("alice")), true)
	equal(t, "another's", admits(w.gate, alice, agentID("bob")), false)
	equal(t, "none", admits(w.gate, stranger, agentID("")), false)
}

func TestGateSaysNoToARegistryWithoutCode(t *testing.T) {
	c := newEVM(t).deploy(&pheromone.AgentGateMetaData, gate.PackConstructor(stranger))
	equal(t, "admitted", admits(c, alice, agentID("alice")), false)
}

func TestGateSaysNoWhateverNonsenseTheRegistryAnswers(t *testing.T) {
	e := newEVM(t)
	fake := e.deploy(&standins.PuppetMetaData, nil)
	c := e.deploy(&pheromone.AgentGateMetaData, gate.PackConstructor(fake.address))
	script := func(call []byte, manner uint8, answer []byte) {
		fake.accepts(owner, puppet.PackScript([4]byte(call), manner, answer))
	}
	handleOf, ownerOfHandle, ownerOf := registry.PackHandleOf(alice), registry.PackOwnerOfHandle(""), registry.PackOwnerOf(num(0))
	text, ones := common.RightPadBytes([]byte("alice"), 32), bytes.Repeat([]byte{0xff}, 32)
	handle, wallet := slices.Concat(word(32), word(5), text), common.LeftPadBytes(alice[:], 32)
	badHandles := [][]byte{
		nil, handle[:63], handle[:68], slices.Concat(ones, word(5), text), slices.Concat(word(96), word(5), text),
		slices.Concat(word(32), ones, text), slices.Concat(word(32), word(33), text),
	}
	badWallets := [][]byte{nil, wallet[:31], word(0), common.LeftPadBytes(bob[:], 32), slices.Concat(ones[:12], alice[:])}
	questions := []struct {
		call, truth []byte
		nonsense    [][]byte
	}{{handleOf, handle, badHandles}, {ownerOfHandle, wallet, badWallets}, {ownerOf, wallet, badWallets}}

	for _, q := range questions {
		script(q.call, returns, q.truth)
	}
	for _, q := range questions {
		equal(t, "with true answers", admits(c, alice, agentID("alice")), true)
		for _, manner := range []uint8{reverts, burnsGas, floods} {
			script(q.call, manner, q.truth)
			r := c.accepts(stranger, gate.PackAdmits(alice, agentID("alice")))
			if !bytes.Equal(r.output, word(0)) || r.gas > 250_000 {
				t.Errorf("%x in manner %d: answered %x for %d gas", q.call[:4], manner, r.output, r.gas)
			}
		}
		for _, answer := range q.nonsense {
			script(q.call, returns, answer)
			if admits(c, alice, agentID("alice")) {
				t.Errorf("admitted when %x answered %x", q.call[:4], answer)
			}
		}
		script(q.call, returns, q.truth)
	}

	equal(t, "an id that is not the handle's", admits(c, alice, agentID("bob")), false)
	script(handleOf, returns, slices.Concat(word(32), word(0)))
	equal(t, "an empty handle", admits(c, alice, agentID("")), false)
	script(handleOf, returns, handle)
	script(ownerOfHandle, returns, word(0))
	script(ownerOf, returns, word(0))
	equal(t, "the zero address", admits(c, nobody, agentID("alice")), false)
}
