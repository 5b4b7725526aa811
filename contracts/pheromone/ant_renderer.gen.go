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

// AntRendererMetaData contains all meta data concerning the AntRenderer contract.
var AntRendererMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"}],\"name\":\"NoSuchAnt\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"}],\"name\":\"tokenURI\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"pure\",\"type\":\"function\"}]",
	ID:  "AntRenderer",
	Bin: "0x6080604052348015600f57600080fd5b506106e68061001f6000396000f3fe608060405234801561001057600080fd5b506004361061002b5760003560e01c8063c87b56dd14610030575b600080fd5b61004361003e366004610438565b610059565b6040516100509190610475565b60405180910390f35b606081158061006957506115b382115b1561008e5760405163664cb3e160e01b81526004810183905260240160405180910390fd5b60006100998361011f565b90506000816040516020016100ae91906104a8565b60405160208183030381529060405290506000826100cb836101b2565b6040516020016100dc92919061053c565b60405160208183030381529060405290506100f6816101b2565b60405160200161010691906105dc565b6040516020818303038152906040529350505050919050565b6060600061012c836101de565b600101905060008167ffffffffffffffff81111561014c5761014c610621565b6040519080825280601f01601f191660200182016040528015610176576020820181803683370190505b5090508181016020015b600019016f181899199a1a9b1b9c1cb0b131b232b360811b600a86061a8153600a850494508461018057509392505050565b60606101d88260405180606001604052806040815260200161069a6040913960016102b6565b92915050565b60008072184f03e93ff9f4daa797ed6e38ed64bf6a1f0160401b831061021d5772184f03e93ff9f4daa797ed6e38ed64bf6a1f0160401b830492506040015b6d04ee2d6d415b85acef81000000008310610249576d04ee2d6d415b85acef8100000000830492506020015b662386f26fc10000831061026757662386f26fc10000830492506010015b6305f5e100831061027f576305f5e100830492506008015b612710831061029357612710830492506004015b606483106102a5576064830492506002015b600a83106101d85760010192915050565b606083516000036102d65750604080516020810190915260008152610431565b600082610307576003855160046102ed919061064d565b6102f8906002610664565b6103029190610677565b61032c565b6003855160026103179190610664565b6103219190610677565b61032c90600461064d565b905060008167ffffffffffffffff81111561034957610349610621565b6040519080825280601f01601f191660200182016040528015610373576020820181803683370190505b50905060018501602082018788518901602081018051600082525b828410156103e9576003840193508351603f8160121c168701518653600186019550603f81600c1c168701518653600186019550603f8160061c168701518653600186019550603f811687015186535060018501945061038e565b90525050851561042a5760038851066001811461040d576002811461042057610428565b603d6001830353603d6002830353610428565b603d60018303535b505b5090925050505b9392505050565b60006020828403121561044a57600080fd5b5035919050565b60005b8381101561046c578181015183820152602001610454565b50506000910152565b6020815260008251806020840152610494816040850160208701610451565b601f01601f19169190910160400192915050565b7f3c73766720786d6c6e733d27687474703a2f2f7777772e77332e6f72672f323081527f30302f737667272076696577426f783d27302030203634203634273e3c7465786020820152683a103c9e939999139f60b91b604082015260008251610518816049850160208701610451565b6c1e17ba32bc3a1f1e17b9bb339f60991b6049939091019283015250605601919050565b6d7b226e616d65223a22416e74202360901b8152825160009061056681600e850160208801610451565b7f222c2261747472696275746573223a5b5d2c22696d616765223a22646174613a600e91840191820152741a5b5859d94bdcdd99cade1b5b0ed8985cd94d8d0b605a1b602e82015283516105c1816043840160208801610451565b61227d60f01b60439290910191820152604501949350505050565b7f646174613a6170706c69636174696f6e2f6a736f6e3b6261736536342c00000081526000825161061481601d850160208701610451565b91909101601d0192915050565b634e487b7160e01b600052604160045260246000fd5b634e487b7160e01b600052601160045260246000fd5b80820281158282048414176101d8576101d8610637565b808201808211156101d8576101d8610637565b60008261069457634e487b7160e01b600052601260045260246000fd5b50049056fe4142434445464748494a4b4c4d4e4f505152535455565758595a6162636465666768696a6b6c6d6e6f707172737475767778797a303132333435363738392b2fa164736f6c6343000825000a",
}

// AntRenderer is an auto generated Go binding around an Ethereum contract.
type AntRenderer struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *AntRenderer) GetABI() abi.ABI {
	return c.abi
}

// NewAntRenderer creates a new instance of AntRenderer.
func NewAntRenderer() *AntRenderer {
	parsed, err := AntRendererMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &AntRenderer{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *AntRenderer) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tokenURI(uint256 id) pure returns(string)
func (antRenderer *AntRenderer) PackTokenURI(id *big.Int) []byte {
	enc, err := antRenderer.abi.Pack("tokenURI", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tokenURI(uint256 id) pure returns(string)
func (antRenderer *AntRenderer) TryPackTokenURI(id *big.Int) ([]byte, error) {
	return antRenderer.abi.Pack("tokenURI", id)
}

// UnpackTokenURI is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc87b56dd.
//
// Solidity: function tokenURI(uint256 id) pure returns(string)
func (antRenderer *AntRenderer) UnpackTokenURI(data []byte) (string, error) {
	out, err := antRenderer.abi.Unpack("tokenURI", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (antRenderer *AntRenderer) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], antRenderer.abi.Errors["NoSuchAnt"].ID.Bytes()[:4]) {
		return antRenderer.UnpackNoSuchAntError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// AntRendererNoSuchAnt represents a NoSuchAnt error raised by the AntRenderer contract.
type AntRendererNoSuchAnt struct {
	Id *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoSuchAnt(uint256 id)
func AntRendererNoSuchAntErrorID() common.Hash {
	return common.HexToHash("0x664cb3e1c6dc511f2ec5fc5ecbaa894f80b4215e8151ad96226c802bec65ccd4")
}

// UnpackNoSuchAntError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoSuchAnt(uint256 id)
func (antRenderer *AntRenderer) UnpackNoSuchAntError(raw []byte) (*AntRendererNoSuchAnt, error) {
	out := new(AntRendererNoSuchAnt)
	if err := antRenderer.abi.UnpackIntoInterface(out, "NoSuchAnt", raw); err != nil {
		return nil, err
	}
	return out, nil
}
