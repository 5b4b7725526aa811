// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package standins

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// PuppetMetaData contains all meta data concerning the Puppet contract.
var PuppetMetaData = bind.MetaData{
	ABI: "[{\"stateMutability\":\"nonpayable\",\"type\":\"fallback\"},{\"inputs\":[{\"internalType\":\"bytes4\",\"name\":\"selector\",\"type\":\"bytes4\"},{\"internalType\":\"enumPuppet.Manner\",\"name\":\"manner\",\"type\":\"uint8\"},{\"internalType\":\"bytes\",\"name\":\"answer\",\"type\":\"bytes\"}],\"name\":\"script\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Puppet",
	Bin: "0x6080604052348015600f57600080fd5b506104598061001f6000396000f3fe608060405234801561001057600080fd5b506004361061002b5760003560e01c8063bb4f065e14610158575b600080356001600160e01b031916815260208190526040812080546001909101805460ff909216929161005d90610221565b80601f016020809104026020016040519081016040528092919081815260200182805461008990610221565b80156100d65780601f106100ab576101008083540402835291602001916100d6565b820191906000526020600020905b8154815290600101906020018083116100b957829003601f168201915b5050505050905060006003808111156100f1576100f161025b565b8360038111156101035761010361025b565b1461010f578151610114565b620186a05b9050600283600381111561012a5761012a61025b565b0361013157fe5b60018360038111156101455761014561025b565b03610151578060208301fd5b8060208301f35b61016b610166366004610271565b61016d565b005b604051806040016040528084600381111561018a5761018a61025b565b815260200183838080601f01602080910402602001604051908101604052809392919081815260200183838082843760009201829052509390945250506001600160e01b0319871681526020819052604090208251815491925090829060ff191660018360038111156101ff576101ff61025b565b0217905550602082015160018201906102189082610389565b50505050505050565b600181811c9082168061023557607f821691505b60208210810361025557634e487b7160e01b600052602260045260246000fd5b50919050565b634e487b7160e01b600052602160045260246000fd5b6000806000806060858703121561028757600080fd5b84356001600160e01b03198116811461029f57600080fd5b93506020850135600481106102b357600080fd5b9250604085013567ffffffffffffffff8111156102cf57600080fd5b8501601f810187136102e057600080fd5b803567ffffffffffffffff8111156102f757600080fd5b87602082840101111561030957600080fd5b949793965060200194505050565b634e487b7160e01b600052604160045260246000fd5b601f821115610384578282111561038457806000526020600020601f840160051c602085101561035b575060005b90810190601f840160051c0360005b818110156103805760008382015560010161036a565b5050505b505050565b815167ffffffffffffffff8111156103a3576103a3610317565b6103b7816103b18454610221565b8461032d565b6020601f8211600181146103eb57600083156103d35750848201515b600019600385901b1c1916600184901b178455610445565b600084815260208120601f198516915b8281101561041b57878501518255602094850194600190920191016103fb565b50848210156104395786840151600019600387901b60f8161c191681555b505060018360011b0184555b505050505056fea164736f6c6343000825000a",
}

// Puppet is an auto generated Go binding around an Ethereum contract.
type Puppet struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Puppet) GetABI() abi.ABI {
	return c.abi
}

// NewPuppet creates a new instance of Puppet.
func NewPuppet() *Puppet {
	parsed, err := PuppetMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Puppet{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Puppet) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackScript is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbb4f065e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function script(bytes4 selector, uint8 manner, bytes answer) returns()
func (puppet *Puppet) PackScript(selector [4]byte, manner uint8, answer []byte) []byte {
	enc, err := puppet.abi.Pack("script", selector, manner, answer)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackScript is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbb4f065e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function script(bytes4 selector, uint8 manner, bytes answer) returns()
func (puppet *Puppet) TryPackScript(selector [4]byte, manner uint8, answer []byte) ([]byte, error) {
	return puppet.abi.Pack("script", selector, manner, answer)
}
