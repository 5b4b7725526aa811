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

// ColoniesMetaData contains all meta data concerning the Colonies contract.
var ColoniesMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"ants\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"market\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"AlreadyOpen\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"BatchTooLarge\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"colony\",\"type\":\"uint256\"}],\"name\":\"NoSuchColony\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"NotLocked\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotOpen\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotTheTradeGate\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"NotYourAnt\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OwnershipCannotBeRenounced\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAddress\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"colony\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"transferCount\",\"type\":\"uint256\"}],\"name\":\"Locked\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"OpenedEarly\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Unlocked\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"ANTS\",\"outputs\":[{\"internalType\":\"contractAnts\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MARKET\",\"outputs\":[{\"internalType\":\"contractMarket\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MAX_BATCH\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MAX_COLONY\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"colonyOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"isLocked\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"isOpen\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256[]\",\"name\":\"tokenIds\",\"type\":\"uint256[]\"},{\"internalType\":\"uint256\",\"name\":\"colony\",\"type\":\"uint256\"}],\"name\":\"lock\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"openEarly\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"openedEarly\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256[]\",\"name\":\"tokenIds\",\"type\":\"uint256[]\"}],\"name\":\"unlock\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Colonies",
	Bin: "0x60c060405234801561001057600080fd5b50604051610dcf380380610dcf83398101604081905261002f91610153565b80806001600160a01b03811661005f57604051631e4fbdf760e01b81526000600482015260240160405180910390fd5b6100688161009e565b506100749050836100ba565b6001600160a01b0316608052610089826100ba565b6001600160a01b031660a05250610196915050565b600180546001600160a01b03191690556100b7816100e7565b50565b60006001600160a01b0382166100e35760405163d92e233d60e01b815260040160405180910390fd5b5090565b600080546001600160a01b038381166001600160a01b0319831681178455604051919092169283917f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09190a35050565b80516001600160a01b038116811461014e57600080fd5b919050565b60008060006060848603121561016857600080fd5b61017184610137565b925061017f60208501610137565b915061018d60408501610137565b90509250925092565b60805160a051610bea6101e56000396000818161022101528181610324015261058401526000818161010a0152818161026e015281816104740152818161079c01526108de0152610bea6000f3fe608060405234801561001057600080fd5b50600436106101005760003560e01c80638dcfbd8f11610097578063e30c397811610066578063e30c3978146101f8578063f2fde38b14610209578063f46f16c21461021c578063f6aacfb11461024357600080fd5b80638dcfbd8f146101b2578063950bff9f146101c65780639f95030f146101dc578063dd95add7146101ef57600080fd5b8063715018a6116100d3578063715018a614610189578063748a10b01461019157806379ba5097146101995780638da5cb5b146101a157600080fd5b8063393df9281461010557806347535d7b146101495780635ceb8b5b146101615780635d36598f14610176575b600080fd5b61012c7f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b0390911681526020015b60405180910390f35b610151610256565b6040519015158152602001610140565b61017461016f366004610a56565b6102f3565b005b610174610184366004610aa2565b6105f3565b610174610688565b6101746106a1565b61017461070d565b6000546001600160a01b031661012c565b60015461015190600160a01b900460ff1681565b6101ce603281565b604051908152602001610140565b6101ce6101ea366004610ae4565b610751565b6101ce61270f81565b6001546001600160a01b031661012c565b610174610217366004610b12565b610837565b61012c7f000000000000000000000000000000000000000000000000000000000000000081565b610151610251366004610ae4565b6108a8565b600154600090600160a01b900460ff16806102ee57507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663893da6c96040518163ffffffff1660e01b8152600401602060405180830381865afa1580156102ca573d6000803e3d6000fd5b505050506040513d601f19601f820116820180604052508101906102ee9190610b36565b905090565b6102fb610256565b61031857604051631bb5f5b360e31b815260040160405180910390fd5b306001600160a01b03167f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663cb4c1fd86040518163ffffffff1660e01b8152600401602060405180830381865afa158015610380573d6000803e3d6000fd5b505050506040513d601f19601f820116820180604052508101906103a49190610b58565b6001600160a01b0316146103cb57604051632a7dc12f60e01b815260040160405180910390fd5b8015806103d9575061270f81115b156103ff576040516319598fb560e21b8152600481018290526024015b60405180910390fd5b816032811115610422576040516305beb17160e11b815260040160405180910390fd5b60005b8181101561056c57600061045086868481811061044457610444610b75565b905060200201356108bb565b60405163ec02ef5760e01b8152600481018290529091506000906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169063ec02ef5790602401602060405180830381865afa1580156104bb573d6000803e3d6000fd5b505050506040513d601f19601f820116820180604052508101906104df9190610b8b565b60408051808201825261ffff80891682526001600160f01b038085166020808501918252600089815260029091528590209351905190911662010000029116179055519091508590339084907fdb9f4f483629adc742ab3c617347f30d312040977540207f893353c316e41e659061055a9086815260200190565b60405180910390a45050600101610425565b50604051632b15e32b60e01b81526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690632b15e32b906105bb9087908790600401610ba4565b600060405180830381600087803b1580156105d557600080fd5b505af11580156105e9573d6000803e3d6000fd5b5050505050505050565b8060005b8181101561068257600061061685858481811061044457610444610b75565b9050610621816108a8565b6106415760405163debb09c360e01b8152600481018290526024016103f6565b6000818152600260205260408082208290555182917ff27b6ce5b2f5e68ddb2fd95a8a909d4ecf1daaac270935fff052feacb24f184291a2506001016105f7565b50505050565b6040516317d5c96560e11b815260040160405180910390fd5b6106a9610977565b6106b1610256565b156106cf57604051632597e36560e21b815260040160405180910390fd5b6001805460ff60a01b1916600160a01b1790556040517fadc993689b5cf3e00441f4b5da81ee22887ad0b9e9181a451a9c1e726b5c417890600090a1565b60015433906001600160a01b031681146107455760405163118cdaa760e01b81526001600160a01b03821660048201526024016103f6565b61074e816109a6565b50565b600081815260026020908152604080832081518083018352905461ffff811682526201000090046001600160f01b0316928101929092525163ec02ef5760e01b8152600481018490527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063ec02ef5790602401602060405180830381865afa1580156107eb573d6000803e3d6000fd5b505050506040513d601f19601f8201168201806040525081019061080f9190610b8b565b81602001516001600160f01b03161461082957600061082c565b80515b61ffff169392505050565b61083f610977565b600180546001600160a01b0383166001600160a01b031990911681179091556108706000546001600160a01b031690565b6001600160a01b03167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e2270060405160405180910390a350565b60006108b382610751565b151592915050565b6040516331a9108f60e11b81526004810182905260009033906001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690636352211e90602401602060405180830381865afa158015610925573d6000803e3d6000fd5b505050506040513d601f19601f820116820180604052508101906109499190610b58565b6001600160a01b03161461097357604051632fd39c5960e21b8152600481018390526024016103f6565b5090565b6000546001600160a01b031633146109a45760405163118cdaa760e01b81523360048201526024016103f6565b565b600180546001600160a01b031916905561074e81600080546001600160a01b038381166001600160a01b0319831681178455604051919092169283917f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09190a35050565b60008083601f840112610a1c57600080fd5b50813567ffffffffffffffff811115610a3457600080fd5b6020830191508360208260051b8501011115610a4f57600080fd5b9250929050565b600080600060408486031215610a6b57600080fd5b833567ffffffffffffffff811115610a8257600080fd5b610a8e86828701610a0a565b909790965060209590950135949350505050565b60008060208385031215610ab557600080fd5b823567ffffffffffffffff811115610acc57600080fd5b610ad885828601610a0a565b90969095509350505050565b600060208284031215610af657600080fd5b5035919050565b6001600160a01b038116811461074e57600080fd5b600060208284031215610b2457600080fd5b8135610b2f81610afd565b9392505050565b600060208284031215610b4857600080fd5b81518015158114610b2f57600080fd5b600060208284031215610b6a57600080fd5b8151610b2f81610afd565b634e487b7160e01b600052603260045260246000fd5b600060208284031215610b9d57600080fd5b5051919050565b6020808252810182905260006001600160fb1b03831115610bc457600080fd5b8260051b8085604085013791909101604001939250505056fea164736f6c6343000825000a",
}

// Colonies is an auto generated Go binding around an Ethereum contract.
type Colonies struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Colonies) GetABI() abi.ABI {
	return c.abi
}

// NewColonies creates a new instance of Colonies.
func NewColonies() *Colonies {
	parsed, err := ColoniesMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Colonies{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Colonies) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address ants, address market, address owner) returns()
func (colonies *Colonies) PackConstructor(ants common.Address, market common.Address, owner common.Address) []byte {
	enc, err := colonies.abi.Pack("", ants, market, owner)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackANTS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x393df928.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ANTS() view returns(address)
func (colonies *Colonies) PackANTS() []byte {
	enc, err := colonies.abi.Pack("ANTS")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackANTS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x393df928.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ANTS() view returns(address)
func (colonies *Colonies) TryPackANTS() ([]byte, error) {
	return colonies.abi.Pack("ANTS")
}

// UnpackANTS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x393df928.
//
// Solidity: function ANTS() view returns(address)
func (colonies *Colonies) UnpackANTS(data []byte) (common.Address, error) {
	out, err := colonies.abi.Unpack("ANTS", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackMARKET is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf46f16c2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MARKET() view returns(address)
func (colonies *Colonies) PackMARKET() []byte {
	enc, err := colonies.abi.Pack("MARKET")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMARKET is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf46f16c2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MARKET() view returns(address)
func (colonies *Colonies) TryPackMARKET() ([]byte, error) {
	return colonies.abi.Pack("MARKET")
}

// UnpackMARKET is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf46f16c2.
//
// Solidity: function MARKET() view returns(address)
func (colonies *Colonies) UnpackMARKET(data []byte) (common.Address, error) {
	out, err := colonies.abi.Unpack("MARKET", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackMAXBATCH is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x950bff9f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_BATCH() view returns(uint256)
func (colonies *Colonies) PackMAXBATCH() []byte {
	enc, err := colonies.abi.Pack("MAX_BATCH")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXBATCH is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x950bff9f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_BATCH() view returns(uint256)
func (colonies *Colonies) TryPackMAXBATCH() ([]byte, error) {
	return colonies.abi.Pack("MAX_BATCH")
}

// UnpackMAXBATCH is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x950bff9f.
//
// Solidity: function MAX_BATCH() view returns(uint256)
func (colonies *Colonies) UnpackMAXBATCH(data []byte) (*big.Int, error) {
	out, err := colonies.abi.Unpack("MAX_BATCH", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMAXCOLONY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd95add7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_COLONY() view returns(uint256)
func (colonies *Colonies) PackMAXCOLONY() []byte {
	enc, err := colonies.abi.Pack("MAX_COLONY")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXCOLONY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd95add7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_COLONY() view returns(uint256)
func (colonies *Colonies) TryPackMAXCOLONY() ([]byte, error) {
	return colonies.abi.Pack("MAX_COLONY")
}

// UnpackMAXCOLONY is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd95add7.
//
// Solidity: function MAX_COLONY() view returns(uint256)
func (colonies *Colonies) UnpackMAXCOLONY(data []byte) (*big.Int, error) {
	out, err := colonies.abi.Unpack("MAX_COLONY", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (colonies *Colonies) PackAcceptOwnership() []byte {
	enc, err := colonies.abi.Pack("acceptOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function acceptOwnership() returns()
func (colonies *Colonies) TryPackAcceptOwnership() ([]byte, error) {
	return colonies.abi.Pack("acceptOwnership")
}

// PackColonyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9f95030f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function colonyOf(uint256 tokenId) view returns(uint256)
func (colonies *Colonies) PackColonyOf(tokenId *big.Int) []byte {
	enc, err := colonies.abi.Pack("colonyOf", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackColonyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9f95030f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function colonyOf(uint256 tokenId) view returns(uint256)
func (colonies *Colonies) TryPackColonyOf(tokenId *big.Int) ([]byte, error) {
	return colonies.abi.Pack("colonyOf", tokenId)
}

// UnpackColonyOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9f95030f.
//
// Solidity: function colonyOf(uint256 tokenId) view returns(uint256)
func (colonies *Colonies) UnpackColonyOf(data []byte) (*big.Int, error) {
	out, err := colonies.abi.Unpack("colonyOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackIsLocked is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf6aacfb1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isLocked(uint256 tokenId) view returns(bool)
func (colonies *Colonies) PackIsLocked(tokenId *big.Int) []byte {
	enc, err := colonies.abi.Pack("isLocked", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsLocked is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf6aacfb1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isLocked(uint256 tokenId) view returns(bool)
func (colonies *Colonies) TryPackIsLocked(tokenId *big.Int) ([]byte, error) {
	return colonies.abi.Pack("isLocked", tokenId)
}

// UnpackIsLocked is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf6aacfb1.
//
// Solidity: function isLocked(uint256 tokenId) view returns(bool)
func (colonies *Colonies) UnpackIsLocked(data []byte) (bool, error) {
	out, err := colonies.abi.Unpack("isLocked", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47535d7b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isOpen() view returns(bool)
func (colonies *Colonies) PackIsOpen() []byte {
	enc, err := colonies.abi.Pack("isOpen")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47535d7b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isOpen() view returns(bool)
func (colonies *Colonies) TryPackIsOpen() ([]byte, error) {
	return colonies.abi.Pack("isOpen")
}

// UnpackIsOpen is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x47535d7b.
//
// Solidity: function isOpen() view returns(bool)
func (colonies *Colonies) UnpackIsOpen(data []byte) (bool, error) {
	out, err := colonies.abi.Unpack("isOpen", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackLock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5ceb8b5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function lock(uint256[] tokenIds, uint256 colony) returns()
func (colonies *Colonies) PackLock(tokenIds []*big.Int, colony *big.Int) []byte {
	enc, err := colonies.abi.Pack("lock", tokenIds, colony)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5ceb8b5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function lock(uint256[] tokenIds, uint256 colony) returns()
func (colonies *Colonies) TryPackLock(tokenIds []*big.Int, colony *big.Int) ([]byte, error) {
	return colonies.abi.Pack("lock", tokenIds, colony)
}

// PackOpenEarly is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x748a10b0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function openEarly() returns()
func (colonies *Colonies) PackOpenEarly() []byte {
	enc, err := colonies.abi.Pack("openEarly")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpenEarly is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x748a10b0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function openEarly() returns()
func (colonies *Colonies) TryPackOpenEarly() ([]byte, error) {
	return colonies.abi.Pack("openEarly")
}

// PackOpenedEarly is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8dcfbd8f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function openedEarly() view returns(bool)
func (colonies *Colonies) PackOpenedEarly() []byte {
	enc, err := colonies.abi.Pack("openedEarly")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpenedEarly is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8dcfbd8f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function openedEarly() view returns(bool)
func (colonies *Colonies) TryPackOpenedEarly() ([]byte, error) {
	return colonies.abi.Pack("openedEarly")
}

// UnpackOpenedEarly is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8dcfbd8f.
//
// Solidity: function openedEarly() view returns(bool)
func (colonies *Colonies) UnpackOpenedEarly(data []byte) (bool, error) {
	out, err := colonies.abi.Unpack("openedEarly", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (colonies *Colonies) PackOwner() []byte {
	enc, err := colonies.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (colonies *Colonies) TryPackOwner() ([]byte, error) {
	return colonies.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (colonies *Colonies) UnpackOwner(data []byte) (common.Address, error) {
	out, err := colonies.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (colonies *Colonies) PackPendingOwner() []byte {
	enc, err := colonies.abi.Pack("pendingOwner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingOwner() view returns(address)
func (colonies *Colonies) TryPackPendingOwner() ([]byte, error) {
	return colonies.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (colonies *Colonies) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := colonies.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() pure returns()
func (colonies *Colonies) PackRenounceOwnership() []byte {
	enc, err := colonies.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() pure returns()
func (colonies *Colonies) TryPackRenounceOwnership() ([]byte, error) {
	return colonies.abi.Pack("renounceOwnership")
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (colonies *Colonies) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := colonies.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (colonies *Colonies) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return colonies.abi.Pack("transferOwnership", newOwner)
}

// PackUnlock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5d36598f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unlock(uint256[] tokenIds) returns()
func (colonies *Colonies) PackUnlock(tokenIds []*big.Int) []byte {
	enc, err := colonies.abi.Pack("unlock", tokenIds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnlock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5d36598f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unlock(uint256[] tokenIds) returns()
func (colonies *Colonies) TryPackUnlock(tokenIds []*big.Int) ([]byte, error) {
	return colonies.abi.Pack("unlock", tokenIds)
}

// ColoniesLocked represents a Locked event raised by the Colonies contract.
type ColoniesLocked struct {
	TokenId       *big.Int
	Owner         common.Address
	Colony        *big.Int
	TransferCount *big.Int
	Raw           *types.Log // Blockchain specific contextual infos
}

const ColoniesLockedEventName = "Locked"

// ContractEventName returns the user-defined event name.
func (ColoniesLocked) ContractEventName() string {
	return ColoniesLockedEventName
}

// UnpackLockedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Locked(uint256 indexed tokenId, address indexed owner, uint256 indexed colony, uint256 transferCount)
func (colonies *Colonies) UnpackLockedEvent(log *types.Log) (*ColoniesLocked, error) {
	event := "Locked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != colonies.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ColoniesLocked)
	if len(log.Data) > 0 {
		if err := colonies.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range colonies.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ColoniesOpenedEarly represents a OpenedEarly event raised by the Colonies contract.
type ColoniesOpenedEarly struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const ColoniesOpenedEarlyEventName = "OpenedEarly"

// ContractEventName returns the user-defined event name.
func (ColoniesOpenedEarly) ContractEventName() string {
	return ColoniesOpenedEarlyEventName
}

// UnpackOpenedEarlyEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OpenedEarly()
func (colonies *Colonies) UnpackOpenedEarlyEvent(log *types.Log) (*ColoniesOpenedEarly, error) {
	event := "OpenedEarly"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != colonies.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ColoniesOpenedEarly)
	if len(log.Data) > 0 {
		if err := colonies.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range colonies.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ColoniesOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the Colonies contract.
type ColoniesOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ColoniesOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (ColoniesOwnershipTransferStarted) ContractEventName() string {
	return ColoniesOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (colonies *Colonies) UnpackOwnershipTransferStartedEvent(log *types.Log) (*ColoniesOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != colonies.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ColoniesOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := colonies.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range colonies.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ColoniesOwnershipTransferred represents a OwnershipTransferred event raised by the Colonies contract.
type ColoniesOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ColoniesOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (ColoniesOwnershipTransferred) ContractEventName() string {
	return ColoniesOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (colonies *Colonies) UnpackOwnershipTransferredEvent(log *types.Log) (*ColoniesOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != colonies.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ColoniesOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := colonies.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range colonies.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ColoniesUnlocked represents a Unlocked event raised by the Colonies contract.
type ColoniesUnlocked struct {
	TokenId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const ColoniesUnlockedEventName = "Unlocked"

// ContractEventName returns the user-defined event name.
func (ColoniesUnlocked) ContractEventName() string {
	return ColoniesUnlockedEventName
}

// UnpackUnlockedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Unlocked(uint256 indexed tokenId)
func (colonies *Colonies) UnpackUnlockedEvent(log *types.Log) (*ColoniesUnlocked, error) {
	event := "Unlocked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != colonies.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ColoniesUnlocked)
	if len(log.Data) > 0 {
		if err := colonies.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range colonies.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (colonies *Colonies) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], colonies.abi.Errors["AlreadyOpen"].ID.Bytes()[:4]) {
		return colonies.UnpackAlreadyOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["BatchTooLarge"].ID.Bytes()[:4]) {
		return colonies.UnpackBatchTooLargeError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["NoSuchColony"].ID.Bytes()[:4]) {
		return colonies.UnpackNoSuchColonyError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["NotLocked"].ID.Bytes()[:4]) {
		return colonies.UnpackNotLockedError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["NotOpen"].ID.Bytes()[:4]) {
		return colonies.UnpackNotOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["NotTheTradeGate"].ID.Bytes()[:4]) {
		return colonies.UnpackNotTheTradeGateError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["NotYourAnt"].ID.Bytes()[:4]) {
		return colonies.UnpackNotYourAntError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return colonies.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return colonies.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["OwnershipCannotBeRenounced"].ID.Bytes()[:4]) {
		return colonies.UnpackOwnershipCannotBeRenouncedError(raw[4:])
	}
	if bytes.Equal(raw[:4], colonies.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return colonies.UnpackZeroAddressError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ColoniesAlreadyOpen represents a AlreadyOpen error raised by the Colonies contract.
type ColoniesAlreadyOpen struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyOpen()
func ColoniesAlreadyOpenErrorID() common.Hash {
	return common.HexToHash("0x965f8d9458b8ab0a423272d2f650c37547dab9482f9ccb60ee09da42bed12db9")
}

// UnpackAlreadyOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyOpen()
func (colonies *Colonies) UnpackAlreadyOpenError(raw []byte) (*ColoniesAlreadyOpen, error) {
	out := new(ColoniesAlreadyOpen)
	if err := colonies.abi.UnpackIntoInterface(out, "AlreadyOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesBatchTooLarge represents a BatchTooLarge error raised by the Colonies contract.
type ColoniesBatchTooLarge struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BatchTooLarge()
func ColoniesBatchTooLargeErrorID() common.Hash {
	return common.HexToHash("0x0b7d62e2d53fba9a0d9b16c7c2641f3a03df0d0e373b7f526e2b3b6689b72325")
}

// UnpackBatchTooLargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BatchTooLarge()
func (colonies *Colonies) UnpackBatchTooLargeError(raw []byte) (*ColoniesBatchTooLarge, error) {
	out := new(ColoniesBatchTooLarge)
	if err := colonies.abi.UnpackIntoInterface(out, "BatchTooLarge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesNoSuchColony represents a NoSuchColony error raised by the Colonies contract.
type ColoniesNoSuchColony struct {
	Colony *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoSuchColony(uint256 colony)
func ColoniesNoSuchColonyErrorID() common.Hash {
	return common.HexToHash("0x65663ed459c95c1a6cf1168c811d33ad85b95f5db5d8362592f6f56d619eb520")
}

// UnpackNoSuchColonyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoSuchColony(uint256 colony)
func (colonies *Colonies) UnpackNoSuchColonyError(raw []byte) (*ColoniesNoSuchColony, error) {
	out := new(ColoniesNoSuchColony)
	if err := colonies.abi.UnpackIntoInterface(out, "NoSuchColony", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesNotLocked represents a NotLocked error raised by the Colonies contract.
type ColoniesNotLocked struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotLocked(uint256 tokenId)
func ColoniesNotLockedErrorID() common.Hash {
	return common.HexToHash("0xdebb09c3d4083419d47da1079812fe078afb4c99a4c2c37453e263943321f01a")
}

// UnpackNotLockedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotLocked(uint256 tokenId)
func (colonies *Colonies) UnpackNotLockedError(raw []byte) (*ColoniesNotLocked, error) {
	out := new(ColoniesNotLocked)
	if err := colonies.abi.UnpackIntoInterface(out, "NotLocked", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesNotOpen represents a NotOpen error raised by the Colonies contract.
type ColoniesNotOpen struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOpen()
func ColoniesNotOpenErrorID() common.Hash {
	return common.HexToHash("0xddafad98957e3330f4cfa14cb453d4f55c78b759d3c470492e4866db3bf3857e")
}

// UnpackNotOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOpen()
func (colonies *Colonies) UnpackNotOpenError(raw []byte) (*ColoniesNotOpen, error) {
	out := new(ColoniesNotOpen)
	if err := colonies.abi.UnpackIntoInterface(out, "NotOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesNotTheTradeGate represents a NotTheTradeGate error raised by the Colonies contract.
type ColoniesNotTheTradeGate struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotTheTradeGate()
func ColoniesNotTheTradeGateErrorID() common.Hash {
	return common.HexToHash("0x2a7dc12f48af05f5e448c9a240f13f237e00a38b45eae887ccb08603263534f2")
}

// UnpackNotTheTradeGateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotTheTradeGate()
func (colonies *Colonies) UnpackNotTheTradeGateError(raw []byte) (*ColoniesNotTheTradeGate, error) {
	out := new(ColoniesNotTheTradeGate)
	if err := colonies.abi.UnpackIntoInterface(out, "NotTheTradeGate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesNotYourAnt represents a NotYourAnt error raised by the Colonies contract.
type ColoniesNotYourAnt struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotYourAnt(uint256 tokenId)
func ColoniesNotYourAntErrorID() common.Hash {
	return common.HexToHash("0xbf4e7164db79b73351ffab405c3bf8ed0d1e20dca099ff03dc10dba8ec7af701")
}

// UnpackNotYourAntError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotYourAnt(uint256 tokenId)
func (colonies *Colonies) UnpackNotYourAntError(raw []byte) (*ColoniesNotYourAnt, error) {
	out := new(ColoniesNotYourAnt)
	if err := colonies.abi.UnpackIntoInterface(out, "NotYourAnt", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Colonies contract.
type ColoniesOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func ColoniesOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (colonies *Colonies) UnpackOwnableInvalidOwnerError(raw []byte) (*ColoniesOwnableInvalidOwner, error) {
	out := new(ColoniesOwnableInvalidOwner)
	if err := colonies.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Colonies contract.
type ColoniesOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func ColoniesOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (colonies *Colonies) UnpackOwnableUnauthorizedAccountError(raw []byte) (*ColoniesOwnableUnauthorizedAccount, error) {
	out := new(ColoniesOwnableUnauthorizedAccount)
	if err := colonies.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesOwnershipCannotBeRenounced represents a OwnershipCannotBeRenounced error raised by the Colonies contract.
type ColoniesOwnershipCannotBeRenounced struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnershipCannotBeRenounced()
func ColoniesOwnershipCannotBeRenouncedErrorID() common.Hash {
	return common.HexToHash("0x2fab92ca4da7e80162387e93e02720bc4b98838c093385cac8fecf71a9b7de25")
}

// UnpackOwnershipCannotBeRenouncedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnershipCannotBeRenounced()
func (colonies *Colonies) UnpackOwnershipCannotBeRenouncedError(raw []byte) (*ColoniesOwnershipCannotBeRenounced, error) {
	out := new(ColoniesOwnershipCannotBeRenounced)
	if err := colonies.abi.UnpackIntoInterface(out, "OwnershipCannotBeRenounced", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ColoniesZeroAddress represents a ZeroAddress error raised by the Colonies contract.
type ColoniesZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func ColoniesZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (colonies *Colonies) UnpackZeroAddressError(raw []byte) (*ColoniesZeroAddress, error) {
	out := new(ColoniesZeroAddress)
	if err := colonies.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}
