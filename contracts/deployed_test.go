package contracts_test

import (
	"bytes"
	"errors"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/skephost/skep/internal/devchain"
)

var nobody common.Address

func addressOf(account devchain.Account) common.Address { return common.HexToAddress(account.Address) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// deployed is a contract on a test's chain.
type deployed struct {
	t       *testing.T
	chain   *devchain.Chain
	meta    *bind.MetaData
	address common.Address
}

func deploy(t *testing.T, chain *devchain.Chain, meta *bind.MetaData, args []byte) deployed {
	t.Helper()
	return deployed{t, chain, meta, common.HexToAddress(chain.Deploy(chain.NewAccount(), meta, args))}
}

func (d deployed) accepts(from devchain.Account, data []byte) *types.Receipt {
	d.t.Helper()
	receipt := d.chain.Send(from, d.address.Hex(), data)
	if receipt.Status != types.ReceiptStatusSuccessful {
		d.t.Fatalf("reverted with %q", d.refusal(from, data))
	}
	return receipt
}

func (d deployed) refuses(from devchain.Account, data []byte, errorName string) {
	d.t.Helper()
	if got := d.refusal(from, data); got != errorName {
		d.t.Errorf("reverted with %q, want %s", got, errorName)
	}
}

// refusal names the error that a call reverts with, or is empty if it succeeds.
func (d deployed) refusal(from devchain.Account, data []byte) string {
	d.t.Helper()
	_, callErr := d.chain.Client().CallContract(d.t.Context(), ethereum.CallMsg{From: addressOf(from), To: &d.address, Data: data}, nil)
	if callErr == nil {
		return ""
	}
	revertData, _ := ethclient.RevertErrorData(callErr)
	parsed, err := d.meta.ParseABI()
	check(d.t, err)
	for name, declared := range parsed.Errors {
		if bytes.HasPrefix(revertData, declared.ID[:4]) {
			return name
		}
	}
	return callErr.Error()
}

func read[T any](d deployed, data []byte, unpack func([]byte) (T, error)) T {
	d.t.Helper()
	packed, err := d.chain.Call(d.address.Hex(), data)
	check(d.t, err)
	value, err := unpack(packed)
	check(d.t, err)
	return value
}

// events gives the receipt's events of the kind that unpack knows.
func events[E any](t *testing.T, receipt *types.Receipt, unpack func(*types.Log) (*E, error)) (found []*E) {
	t.Helper()
	for _, log := range receipt.Logs {
		if event, err := unpack(log); !errors.Is(err, bind.ErrEventSignatureMismatch) {
			check(t, err)
			found = append(found, event)
		}
	}
	return found
}

func domain(name string, contract common.Address) apitypes.TypedDataDomain {
	return apitypes.TypedDataDomain{
		Name: name, Version: "1", ChainId: math.NewHexOrDecimal256(devchain.ID), VerifyingContract: contract.Hex(),
	}
}

type field struct {
	kind, name string
	value      any
}

// signTyped signs as a wallet would, with an EIP-712 encoder that shares nothing with the contracts'.
func signTyped(t *testing.T, signer devchain.Account, domain apitypes.TypedDataDomain, typeName string, fields ...field) []byte {
	t.Helper()
	data := apitypes.TypedData{
		Domain:      domain,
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
	return sign(t, signer, digest)
}

func sign(t *testing.T, signer devchain.Account, digest []byte) []byte {
	t.Helper()
	signature, err := crypto.Sign(digest, signer.Key)
	check(t, err)
	signature[crypto.RecoveryIDOffset] += 27
	return signature
}

func (d deployed) expectTokens(holder devchain.Account, want int64) {
	d.t.Helper()
	if got := d.chain.TokenBalance(d.address.Hex(), holder.Address); got.Cmp(big.NewInt(want)) != 0 {
		d.t.Errorf("the balance is %v, want %d", got, want)
	}
}
