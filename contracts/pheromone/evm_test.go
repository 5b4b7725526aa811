package pheromone_test

import (
	"bytes"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
)

const (
	chainID  = 56
	gasLimit = 16_000_000
)

// hostSuffix stands for the 8 bytes that the host puts after a call's arguments. Every call here has it.
var hostSuffix = []byte("8 bytes!")

// evm is an in-memory chain under London's rules. Calls run in the block after its last header, at the time now.
type evm struct {
	t       *testing.T
	state   *state.StateDB
	rules   *params.ChainConfig
	headers []*types.Header
	now     int64
	// errorNames has the errors of every contract deployed, as one contract passes on another's.
	errorNames map[[4]byte]string
}

func newEVM(t *testing.T) *evm {
	t.Helper()
	db, err := state.New(types.EmptyRootHash, state.NewDatabaseForTesting())
	check(t, err)
	london := *params.AllEthashProtocolChanges
	london.ChainID = big.NewInt(chainID)
	e := &evm{t: t, state: db, rules: &london, now: 1_800_000_000, errorNames: map[[4]byte]string{}}
	e.mine(1)
	return e
}

func (e *evm) block() int { return len(e.headers) }

// mine gives every chain the same headers. They vary in length, and are about as long as BNB Smart Chain's.
func (e *evm) mine(blocks int) {
	for range blocks {
		header := &types.Header{Number: num(e.block()), Difficulty: num(2), Extra: make([]byte, 380+e.block()%40)}
		if e.block() > 0 {
			header.ParentHash = e.headers[e.block()-1].Hash()
		}
		e.headers = append(e.headers, header)
	}
}

func (e *evm) config(from common.Address) *runtime.Config {
	return &runtime.Config{
		ChainConfig: e.rules, State: e.state, Origin: from, GasLimit: gasLimit,
		BlockNumber: num(e.block()), Time: uint64(e.now),
		GetHashFn: func(number uint64) common.Hash { return e.headers[number].Hash() },
	}
}

type contract struct {
	*evm
	address common.Address
}

type receipt struct {
	output []byte
	logs   []*types.Log
	gas    uint64 // of execution alone
}

func (e *evm) deploy(meta *bind.MetaData, args []byte) contract {
	e.t.Helper()
	parsed, err := meta.ParseABI()
	check(e.t, err)
	for name, declared := range parsed.Errors {
		e.errorNames[[4]byte(declared.ID[:4])] = name
	}
	_, address, _, err := runtime.Create(append(common.FromHex(meta.Bin), args...), e.config(owner))
	check(e.t, err)
	return contract{e, address}
}

// try gives the name of the error that a call reverts with, or nothing if it succeeds.
func (c contract) try(from common.Address, data []byte) (r receipt, refusal string) {
	tx := common.BigToHash(num(c.state.TxIndex() + 1))
	c.state.SetTxContext(tx, c.state.TxIndex()+1, 0)
	output, left, err := runtime.Call(c.address, bytes.Join([][]byte{data, hostSuffix}, nil), c.config(from))
	c.state.Finalise(c.rules.Rules(num(c.block()), false, 0))
	switch {
	case err == nil:
		return receipt{output, c.state.GetLogs(tx, 0, common.Hash{}, 0), gasLimit - left}, ""
	case len(output) >= 4 && c.errorNames[[4]byte(output)] != "":
		return r, c.errorNames[[4]byte(output)]
	}
	return r, fmt.Sprintf("%v %x", err, output)
}

func (c contract) accepts(from common.Address, data []byte) receipt {
	c.t.Helper()
	r, refusal := c.try(from, data)
	if refusal != "" {
		c.t.Fatalf("reverted with %s", refusal)
	}
	return r
}

func (c contract) refuses(from common.Address, data []byte, errorName string) {
	c.t.Helper()
	if _, got := c.try(from, data); got != errorName {
		c.t.Errorf("reverted with %q, want %s", got, errorName)
	}
}

func read[T any](c contract, data []byte, unpack func([]byte) (T, error)) T {
	c.t.Helper()
	value, err := unpack(c.accepts(stranger, data).output)
	check(c.t, err)
	return value
}

// events gives the receipt's events of the kind that unpack knows.
func events[E any](t *testing.T, r receipt, unpack func(*types.Log) (*E, error)) (found []E) {
	t.Helper()
	for _, log := range r.logs {
		if event, err := unpack(log); !errors.Is(err, bind.ErrEventSignatureMismatch) {
			check(t, err)
			found = append(found, *event)
		}
	}
	return found
}

// emits holds that the receipt's events of one kind are exactly those wanted.
func emits[E any](t *testing.T, r receipt, unpack func(*types.Log) (*E, error), want ...E) {
	t.Helper()
	describe := func(list []E) (text string) {
		for _, event := range list {
			text += rawLog.ReplaceAllString(fmt.Sprintf("%+v", event), "}")
		}
		return text
	}
	equal(t, "events", describe(events(t, r, unpack)), describe(want))
}

var rawLog = regexp.MustCompile(` ?Raw:.*`)

// equal compares as printed, so that a *big.Int equals an int.
func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func num[N int | int64](n N) *big.Int { return big.NewInt(int64(n)) }

func nums(ns ...int) (list []*big.Int) {
	for _, n := range ns {
		list = append(list, num(n))
	}
	return list
}

func keyOf(name string) *ecdsa.PrivateKey {
	return crypto.ToECDSAUnsafe(crypto.Keccak256([]byte(name)))
}

func addressOf(name string) common.Address { return crypto.PubkeyToAddress(keyOf(name).PublicKey) }

var (
	owner    = addressOf("owner")
	verifier = addressOf("verifier")
	alice    = addressOf("alice")
	bob      = addressOf("bob")
	stranger = addressOf("stranger")
	nobody   common.Address
)
