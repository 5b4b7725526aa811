// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package pheromone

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

// AgentGateMetaData contains all meta data concerning the AgentGate contract.
var AgentGateMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"registry\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"REGISTRY\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"admits\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "AgentGate",
	Bin: "0x60a0604052348015600f57600080fd5b5060405161053d38038061053d833981016040819052602c91603c565b6001600160a01b0316608052606a565b600060208284031215604d57600080fd5b81516001600160a01b0381168114606357600080fd5b9392505050565b6080516104b261008b600039600081816040015261022301526104b26000f3fe608060405234801561001057600080fd5b50600436106100365760003560e01c806306433b1b1461003b578063ed04d8c81461007f575b600080fd5b6100627f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b0390911681526020015b60405180910390f35b61009261008d366004610306565b6100a2565b6040519015158152602001610076565b60006001600160a01b0383166100ba57506000610206565b6040516001600160a01b038416602482015260009061010e906101099060440160408051601f198184030181529190526020810180516001600160e01b0316633142854560e21b17905261020c565b610277565b9050805160001415801561012757508051602082012083145b80156101b357506101b3610174826040516024016101459190610362565b60408051601f198184030181529190526020810180516001600160e01b031663076a53ed60e21b17905261020c565b85604080516001600160a01b03831660208201526000910160405160208183030381529060405280519060200120838051906020012014905092915050565b80156102025750610202610174846040516024016101d391815260200190565b60408051601f198184030181529190526020810180516001600160e01b03166331a9108f60e11b17905261020c565b9150505b92915050565b6040805161014080825261016082019092526060917f00000000000000000000000000000000000000000000000000000000000000009190602082018180368337019050509150610140602083018451602086018462030d40fa6101403d1115163d02825250919050565b606060408251101561029757505060408051602081019091526000815290565b600080838060200190518101906102ae91906103ab565b915091508160201415806102ce5750604084516102cb91906103cf565b81115b156102ea57505060408051602081019091526000815292915050565b838060200190518101906102fe91906103f0565b949350505050565b6000806040838503121561031957600080fd5b82356001600160a01b038116811461033057600080fd5b946020939093013593505050565b60005b83811015610359578181015183820152602001610341565b50506000910152565b602081526000825180602084015261038181604085016020870161033e565b601f01601f19169190910160400192915050565b634e487b7160e01b600052604160045260246000fd5b600080604083850312156103be57600080fd5b505080516020909101519092909150565b8181038181111561020657634e487b7160e01b600052601160045260246000fd5b60006020828403121561040257600080fd5b815167ffffffffffffffff81111561041957600080fd5b8201601f8101841361042a57600080fd5b805167ffffffffffffffff81111561044457610444610395565b604051601f8201601f19908116603f0116810167ffffffffffffffff8111828210171561047357610473610395565b60405281815282820160200186101561048b57600080fd5b61049c82602083016020860161033e565b9594505050505056fea164736f6c6343000825000a",
}

// AgentGate is an auto generated Go binding around an Ethereum contract.
type AgentGate struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *AgentGate) GetABI() abi.ABI {
	return c.abi
}

// NewAgentGate creates a new instance of AgentGate.
func NewAgentGate() *AgentGate {
	parsed, err := AgentGateMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &AgentGate{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *AgentGate) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address registry) returns()
func (agentGate *AgentGate) PackConstructor(registry common.Address) []byte {
	enc, err := agentGate.abi.Pack("", registry)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackREGISTRY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06433b1b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function REGISTRY() view returns(address)
func (agentGate *AgentGate) PackREGISTRY() []byte {
	enc, err := agentGate.abi.Pack("REGISTRY")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackREGISTRY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06433b1b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function REGISTRY() view returns(address)
func (agentGate *AgentGate) TryPackREGISTRY() ([]byte, error) {
	return agentGate.abi.Pack("REGISTRY")
}

// UnpackREGISTRY is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06433b1b.
//
// Solidity: function REGISTRY() view returns(address)
func (agentGate *AgentGate) UnpackREGISTRY(data []byte) (common.Address, error) {
	out, err := agentGate.abi.Unpack("REGISTRY", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAdmits is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xed04d8c8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function admits(address wallet, uint256 agentId) view returns(bool)
func (agentGate *AgentGate) PackAdmits(wallet common.Address, agentId *big.Int) []byte {
	enc, err := agentGate.abi.Pack("admits", wallet, agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAdmits is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xed04d8c8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function admits(address wallet, uint256 agentId) view returns(bool)
func (agentGate *AgentGate) TryPackAdmits(wallet common.Address, agentId *big.Int) ([]byte, error) {
	return agentGate.abi.Pack("admits", wallet, agentId)
}

// UnpackAdmits is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xed04d8c8.
//
// Solidity: function admits(address wallet, uint256 agentId) view returns(bool)
func (agentGate *AgentGate) UnpackAdmits(data []byte) (bool, error) {
	out, err := agentGate.abi.Unpack("admits", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}
