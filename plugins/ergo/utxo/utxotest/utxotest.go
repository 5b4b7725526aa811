// Package utxotest makes up Ergo wallets and payments, for tests and simulations. It has no secret keys.
package utxotest

import (
	"encoding/hex"
	"math/big"
	"strconv"

	"github.com/skephost/skep/plugins/ergo/utxo"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// Object is a JSON object.
type Object = map[string]any

// The first byte of an address that pays to a key.
const (
	Mainnet = "01"
	Testnet = "11"
)

// Wallet is a name, from which a public key follows.
type Wallet string

func (w Wallet) key() string { return "02" + utxo.Hash([]byte(w)) }

// Tree is the script of the wallet's boxes.
func (w Wallet) Tree() string { return "0008cd" + w.key() }

// Address is the wallet's on testnet.
func (w Wallet) Address() string { return w.AddressOn(Testnet) }

// AddressOn takes an address's first byte.
func (w Wallet) AddressOn(prefix string) string {
	const alphabet = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
	body, _ := hex.DecodeString(prefix + w.key())
	number, _ := new(big.Int).SetString(prefix+w.key()+utxo.Hash(body)[:8], 16)
	address := ""
	for digit := new(big.Int); number.Sign() > 0; {
		number.DivMod(number, big.NewInt(58), digit)
		address = string(alphabet[digit.Int64()]) + address
	}
	return address
}

// Terms are those of a quote, with what the payer adds.
type Terms struct {
	Receiver, Reserve, TaskHash string
	NanoERG, Fee                uint64
	Height, Blocks              int64
}

// The places of the outputs of [Wallet.Pay].
const (
	Note = iota
	Fee
	Change
)

// Pay returns the transaction that the terms ask for. It spends a box of 1 ERG from the transaction named by funding.
func (w Wallet) Pay(terms Terms, funding string) *utxo.Transaction {
	const held = 1e9
	receiver, _ := utxo.TreeOf(terms.Receiver)
	output := func(tree string, nanoERG uint64) utxo.Output {
		return utxo.Output{NanoERG: nanoERG, Tree: tree, CreationHeight: terms.Height}
	}
	note := output(receiver, terms.NanoERG)
	note.Registers = utxo.Registers{utxo.IDRegister(terms.Reserve), utxo.IntRegister(terms.Height + terms.Blocks), utxo.IDRegister(terms.TaskHash)}
	return &utxo.Transaction{
		Inputs:  []utxo.Box{{Output: output(w.Tree(), held), TxID: utxo.Hash([]byte(funding))}},
		Outputs: []utxo.Output{Note: note, Fee: output(utxo.FeeTree, terms.Fee), Change: output(w.Tree(), held-terms.NanoERG-terms.Fee)},
	}
}

// Unsigned writes a transaction as a wallet does.
func Unsigned(t *utxo.Transaction) Object {
	return Object{
		"inputs":     sdk.Each(t.Inputs, func(input utxo.Box) Object { return Reported(&input) }),
		"dataInputs": sdk.Each(t.DataInputs, func(id string) Object { return Object{"boxId": id} }),
		"outputs":    sdk.Each(t.Outputs, stated),
	}
}

// Reported writes a box as a node does.
func Reported(box *utxo.Box) Object {
	form := stated(box.Output)
	form["boxId"], form["transactionId"], form["index"] = box.ID(), box.TxID, box.Index
	return form
}

func stated(o utxo.Output) Object {
	registers := Object{}
	for i, register := range o.Registers {
		if register != "" {
			registers["R"+strconv.Itoa(4+i)] = string(register)
		}
	}
	return Object{
		"value": o.NanoERG, "ergoTree": o.Tree, "creationHeight": o.CreationHeight, "additionalRegisters": registers,
		"assets": sdk.Each(o.Tokens, func(token utxo.Token) Object { return Object{"tokenId": token.ID, "amount": token.Amount} }),
	}
}
