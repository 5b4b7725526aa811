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

// GuestbookMetaData contains all meta data concerning the Guestbook contract.
var GuestbookMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"Closed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ECDSAInvalidSignature\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"length\",\"type\":\"uint256\"}],\"name\":\"ECDSAInvalidSignatureLength\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"s\",\"type\":\"bytes32\"}],\"name\":\"ECDSAInvalidSignatureS\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"guest\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"note\",\"type\":\"string\"}],\"name\":\"Signed\",\"type\":\"event\"},{\"stateMutability\":\"payable\",\"type\":\"fallback\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"guest\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"ticket\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"admit\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"signer\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"closed\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"decimals\",\"outputs\":[{\"internalType\":\"uint8\",\"name\":\"\",\"type\":\"uint8\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"eip712Domain\",\"outputs\":[{\"internalType\":\"bytes1\",\"name\":\"fields\",\"type\":\"bytes1\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"version\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"chainId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"verifyingContract\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256[]\",\"name\":\"extensions\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bool\",\"name\":\"isClosed\",\"type\":\"bool\"}],\"name\":\"setClosed\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"guest\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"note\",\"type\":\"string\"}],\"name\":\"sign\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"guest\",\"type\":\"address\"}],\"name\":\"totalOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"wipe\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"stateMutability\":\"payable\",\"type\":\"receive\"}]",
	ID:  "Guestbook",
	Bin: "0x61016060405234801561001157600080fd5b5060408051808201825260098152684775657374626f6f6b60b81b602080830191909152825180840190935260018352603160f81b9083015290610056826000610100565b61012052610065816001610100565b61014052815160208084019190912060e052815190820120610100524660a0526100f260e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a082015260009060c00160405160208183030381529060405280519060200120905090565b60805250503060c05261035a565b600060208351101561011c5761011583610133565b905061012d565b816101278482610226565b5060ff90505b92915050565b600080829050601f81511115610167578260405163305a27a960e01b815260040161015e91906102e8565b60405180910390fd5b805161017282610336565b179392505050565b634e487b7160e01b600052604160045260246000fd5b600181811c908216806101a457607f821691505b6020821081036101c457634e487b7160e01b600052602260045260246000fd5b50919050565b601f821115610221578282111561022157806000526020600020601f840160051c60208510156101f8575060005b90810190601f840160051c0360005b8181101561021d57600083820155600101610207565b5050505b505050565b81516001600160401b0381111561023f5761023f61017a565b6102538161024d8454610190565b846101ca565b6020601f821160018114610287576000831561026f5750848201515b600019600385901b1c1916600184901b1784556102e1565b600084815260208120601f198516915b828110156102b75787850151825560209485019460019092019101610297565b50848210156102d55786840151600019600387901b60f8161c191681555b505060018360011b0184555b5050505050565b602081526000825180602084015260005b8181101561031657602081860181015160408684010152016102f9565b506000604082850101526040601f19601f83011684010191505092915050565b805160208083015191908110156101c45760001960209190910360031b1b16919050565b60805160a05160c05160e051610100516101205161014051610c4d6103b460003960006104c501526000610493015260006105c50152600061059d015260006104f8015260006105220152600061054c0152610c4d6000f3fe6080604052600436106100785760003560e01c806384b0196e1161004b57806384b0196e1461012b578063912c267314610153578063ab31b0591461018e578063b13b4f2d146101ae57005b806304288dba1461007a578063313ce567146100a8578063597e1fb5146100c95780637b8fe08f146100f3575b005b34801561008657600080fd5b5061007861009536600461093a565b6003805460ff1916911515919091179055565b3480156100b457600080fd5b50604051601281526020015b60405180910390f35b3480156100d557600080fd5b506003546100e39060ff1681565b60405190151581526020016100c0565b3480156100ff57600080fd5b5061011361010e3660046109c8565b6101c3565b6040516001600160a01b0390911681526020016100c0565b34801561013757600080fd5b50610140610280565b6040516100c09796959493929190610a76565b34801561015f57600080fd5b5061018061016e366004610b0e565b60026020526000908152604090205481565b6040519081526020016100c0565b34801561019a57600080fd5b506100786101a9366004610b29565b6102c6565b3480156101ba57600080fd5b506100786103cf565b604080517f36c90ccd8f34de1f9f1e676553184b8128f3644dea09a8a0ec707262f5bcf0ba60208201526001600160a01b03871691810191909152606081018590526080810184905260009081906102339060a0016040516020818303038152906040528051906020012061042f565b90506102758185858080601f01602080910402602001604051908101604052809392919081815260200183838082843760009201919091525061046292505050565b979650505050505050565b60006060806000806000606061029461048c565b61029c6104be565b60408051600080825260208201909252600f60f81b9b939a50919850469750309650945092509050565b60035460ff16156102ea57604051631cdde67b60e01b815260040160405180910390fd5b6001600160a01b038416600090815260026020526040812054900361035557600480546001810182556000919091527f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b0180546001600160a01b0319166001600160a01b0386161790555b6001600160a01b0384166000908152600260205260408120805485929061037d908490610b83565b92505081905550836001600160a01b03167f95812dd7b1ec8af26cc5f8e3cf0cc8f56ad6b6bad9817afadc48ec4d230a68f08484846040516103c193929190610ba4565b60405180910390a250505050565b60005b6004548110156104205760026000600483815481106103f3576103f3610bda565b60009182526020808320909101546001600160a01b031683528201929092526040018120556001016103d2565b5061042d60046000610906565b565b600061045c61043c6104eb565b8360405161190160f01b8152600281019290925260228201526042902090565b92915050565b6000806000806104728686610616565b9250925092506104828282610663565b5090949350505050565b60606104b97f00000000000000000000000000000000000000000000000000000000000000006000610725565b905090565b60606104b97f00000000000000000000000000000000000000000000000000000000000000006001610725565b6000306001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001614801561054457507f000000000000000000000000000000000000000000000000000000000000000046145b1561056e57507f000000000000000000000000000000000000000000000000000000000000000090565b6104b9604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260009060c00160405160208183030381529060405280519060200120905090565b600080600083516041036106505760208401516040850151606086015160001a610642888285856107d0565b95509550955050505061065c565b50508151600091506002905b9250925092565b600082600381111561067757610677610bf0565b03610680575050565b600182600381111561069457610694610bf0565b036106b25760405163f645eedf60e01b815260040160405180910390fd5b60028260038111156106c6576106c6610bf0565b036106ec5760405163fce698f760e01b8152600481018290526024015b60405180910390fd5b600382600381111561070057610700610bf0565b03610721576040516335e2f38360e21b8152600481018290526024016106e3565b5050565b606060ff831461073f576107388361089f565b905061045c565b81805461074b90610c06565b80601f016020809104026020016040519081016040528092919081815260200182805461077790610c06565b80156107c45780601f10610799576101008083540402835291602001916107c4565b820191906000526020600020905b8154815290600101906020018083116107a757829003601f168201915b5050505050905061045c565b600080807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084111561080b5750600091506003905082610895565b604080516000808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa15801561085f573d6000803e3d6000fd5b5050604051601f1901519150506001600160a01b03811661088b57506000925060019150829050610895565b9250600091508190505b9450945094915050565b606060006108ac836108de565b604080516020808252818301909252919250600091906020820181803683375050509182525060208101929092525090565b600060ff8216601f81111561045c57604051632cd44ac360e21b815260040160405180910390fd5b508054600082559060005260206000209061042d919060005b808211156109355760008184015560010161091f565b505050565b60006020828403121561094c57600080fd5b8135801515811461095c57600080fd5b9392505050565b80356001600160a01b038116811461097a57600080fd5b919050565b60008083601f84011261099157600080fd5b50813567ffffffffffffffff8111156109a957600080fd5b6020830191508360208285010111156109c157600080fd5b9250929050565b6000806000806000608086880312156109e057600080fd5b6109e986610963565b94506020860135935060408601359250606086013567ffffffffffffffff811115610a1357600080fd5b610a1f8882890161097f565b969995985093965092949392505050565b6000815180845260005b81811015610a5657602081850181015186830182015201610a3a565b506000602082860101526020601f19601f83011685010191505092915050565b60ff60f81b8816815260e060208201526000610a9560e0830189610a30565b8281036040840152610aa78189610a30565b606084018890526001600160a01b038716608085015260a0840186905283810360c08501528451808252602080870193509091019060005b81811015610afd578351835260209384019390920191600101610adf565b50909b9a5050505050505050505050565b600060208284031215610b2057600080fd5b61095c82610963565b60008060008060608587031215610b3f57600080fd5b610b4885610963565b935060208501359250604085013567ffffffffffffffff811115610b6b57600080fd5b610b778782880161097f565b95989497509550505050565b8082018082111561045c57634e487b7160e01b600052601160045260246000fd5b83815260406020820152816040820152818360608301376000818301606090810191909152601f909201601f1916010192915050565b634e487b7160e01b600052603260045260246000fd5b634e487b7160e01b600052602160045260246000fd5b600181811c90821680610c1a57607f821691505b602082108103610c3a57634e487b7160e01b600052602260045260246000fd5b5091905056fea164736f6c6343000825000a",
}

// Guestbook is an auto generated Go binding around an Ethereum contract.
type Guestbook struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Guestbook) GetABI() abi.ABI {
	return c.abi
}

// NewGuestbook creates a new instance of Guestbook.
func NewGuestbook() *Guestbook {
	parsed, err := GuestbookMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Guestbook{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Guestbook) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAdmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b8fe08f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function admit(address guest, uint256 amount, bytes32 ticket, bytes signature) view returns(address signer)
func (guestbook *Guestbook) PackAdmit(guest common.Address, amount *big.Int, ticket [32]byte, signature []byte) []byte {
	enc, err := guestbook.abi.Pack("admit", guest, amount, ticket, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAdmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b8fe08f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function admit(address guest, uint256 amount, bytes32 ticket, bytes signature) view returns(address signer)
func (guestbook *Guestbook) TryPackAdmit(guest common.Address, amount *big.Int, ticket [32]byte, signature []byte) ([]byte, error) {
	return guestbook.abi.Pack("admit", guest, amount, ticket, signature)
}

// UnpackAdmit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7b8fe08f.
//
// Solidity: function admit(address guest, uint256 amount, bytes32 ticket, bytes signature) view returns(address signer)
func (guestbook *Guestbook) UnpackAdmit(data []byte) (common.Address, error) {
	out, err := guestbook.abi.Unpack("admit", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackClosed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x597e1fb5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function closed() view returns(bool)
func (guestbook *Guestbook) PackClosed() []byte {
	enc, err := guestbook.abi.Pack("closed")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClosed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x597e1fb5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function closed() view returns(bool)
func (guestbook *Guestbook) TryPackClosed() ([]byte, error) {
	return guestbook.abi.Pack("closed")
}

// UnpackClosed is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x597e1fb5.
//
// Solidity: function closed() view returns(bool)
func (guestbook *Guestbook) UnpackClosed(data []byte) (bool, error) {
	out, err := guestbook.abi.Unpack("closed", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() pure returns(uint8)
func (guestbook *Guestbook) PackDecimals() []byte {
	enc, err := guestbook.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() pure returns(uint8)
func (guestbook *Guestbook) TryPackDecimals() ([]byte, error) {
	return guestbook.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() pure returns(uint8)
func (guestbook *Guestbook) UnpackDecimals(data []byte) (uint8, error) {
	out, err := guestbook.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (guestbook *Guestbook) PackEip712Domain() []byte {
	enc, err := guestbook.abi.Pack("eip712Domain")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (guestbook *Guestbook) TryPackEip712Domain() ([]byte, error) {
	return guestbook.abi.Pack("eip712Domain")
}

// GuestbookEip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type GuestbookEip712DomainOutput struct {
	Fields            [1]byte
	Name              string
	Version           string
	ChainId           *big.Int
	VerifyingContract common.Address
	Salt              [32]byte
	Extensions        []*big.Int
}

// UnpackEip712Domain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x84b0196e.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (guestbook *Guestbook) UnpackEip712Domain(data []byte) (GuestbookEip712DomainOutput, error) {
	out, err := guestbook.abi.Unpack("eip712Domain", data)
	outstruct := new(GuestbookEip712DomainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fields = *abi.ConvertType(out[0], new([1]byte)).(*[1]byte)
	outstruct.Name = *abi.ConvertType(out[1], new(string)).(*string)
	outstruct.Version = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.ChainId = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.VerifyingContract = *abi.ConvertType(out[4], new(common.Address)).(*common.Address)
	outstruct.Salt = *abi.ConvertType(out[5], new([32]byte)).(*[32]byte)
	outstruct.Extensions = *abi.ConvertType(out[6], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackSetClosed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x04288dba.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setClosed(bool isClosed) returns()
func (guestbook *Guestbook) PackSetClosed(isClosed bool) []byte {
	enc, err := guestbook.abi.Pack("setClosed", isClosed)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetClosed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x04288dba.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setClosed(bool isClosed) returns()
func (guestbook *Guestbook) TryPackSetClosed(isClosed bool) ([]byte, error) {
	return guestbook.abi.Pack("setClosed", isClosed)
}

// PackSign is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xab31b059.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sign(address guest, uint256 amount, string note) returns()
func (guestbook *Guestbook) PackSign(guest common.Address, amount *big.Int, note string) []byte {
	enc, err := guestbook.abi.Pack("sign", guest, amount, note)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSign is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xab31b059.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sign(address guest, uint256 amount, string note) returns()
func (guestbook *Guestbook) TryPackSign(guest common.Address, amount *big.Int, note string) ([]byte, error) {
	return guestbook.abi.Pack("sign", guest, amount, note)
}

// PackTotalOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x912c2673.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalOf(address guest) view returns(uint256)
func (guestbook *Guestbook) PackTotalOf(guest common.Address) []byte {
	enc, err := guestbook.abi.Pack("totalOf", guest)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x912c2673.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalOf(address guest) view returns(uint256)
func (guestbook *Guestbook) TryPackTotalOf(guest common.Address) ([]byte, error) {
	return guestbook.abi.Pack("totalOf", guest)
}

// UnpackTotalOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x912c2673.
//
// Solidity: function totalOf(address guest) view returns(uint256)
func (guestbook *Guestbook) UnpackTotalOf(data []byte) (*big.Int, error) {
	out, err := guestbook.abi.Unpack("totalOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackWipe is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb13b4f2d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function wipe() returns()
func (guestbook *Guestbook) PackWipe() []byte {
	enc, err := guestbook.abi.Pack("wipe")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWipe is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb13b4f2d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function wipe() returns()
func (guestbook *Guestbook) TryPackWipe() ([]byte, error) {
	return guestbook.abi.Pack("wipe")
}

// GuestbookEIP712DomainChanged represents a EIP712DomainChanged event raised by the Guestbook contract.
type GuestbookEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const GuestbookEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (GuestbookEIP712DomainChanged) ContractEventName() string {
	return GuestbookEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (guestbook *Guestbook) UnpackEIP712DomainChangedEvent(log *types.Log) (*GuestbookEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != guestbook.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(GuestbookEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := guestbook.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range guestbook.abi.Events[event].Inputs {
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

// GuestbookSigned represents a Signed event raised by the Guestbook contract.
type GuestbookSigned struct {
	Guest  common.Address
	Amount *big.Int
	Note   string
	Raw    *types.Log // Blockchain specific contextual infos
}

const GuestbookSignedEventName = "Signed"

// ContractEventName returns the user-defined event name.
func (GuestbookSigned) ContractEventName() string {
	return GuestbookSignedEventName
}

// UnpackSignedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Signed(address indexed guest, uint256 amount, string note)
func (guestbook *Guestbook) UnpackSignedEvent(log *types.Log) (*GuestbookSigned, error) {
	event := "Signed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != guestbook.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(GuestbookSigned)
	if len(log.Data) > 0 {
		if err := guestbook.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range guestbook.abi.Events[event].Inputs {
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
func (guestbook *Guestbook) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], guestbook.abi.Errors["Closed"].ID.Bytes()[:4]) {
		return guestbook.UnpackClosedError(raw[4:])
	}
	if bytes.Equal(raw[:4], guestbook.abi.Errors["ECDSAInvalidSignature"].ID.Bytes()[:4]) {
		return guestbook.UnpackECDSAInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], guestbook.abi.Errors["ECDSAInvalidSignatureLength"].ID.Bytes()[:4]) {
		return guestbook.UnpackECDSAInvalidSignatureLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], guestbook.abi.Errors["ECDSAInvalidSignatureS"].ID.Bytes()[:4]) {
		return guestbook.UnpackECDSAInvalidSignatureSError(raw[4:])
	}
	if bytes.Equal(raw[:4], guestbook.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return guestbook.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], guestbook.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return guestbook.UnpackStringTooLongError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// GuestbookClosed represents a Closed error raised by the Guestbook contract.
type GuestbookClosed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Closed()
func GuestbookClosedErrorID() common.Hash {
	return common.HexToHash("0x1cdde67b72a90f19919ac732a437ac2f7a10fc128d28c2a6e525d89ce5cd9d3a")
}

// UnpackClosedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Closed()
func (guestbook *Guestbook) UnpackClosedError(raw []byte) (*GuestbookClosed, error) {
	out := new(GuestbookClosed)
	if err := guestbook.abi.UnpackIntoInterface(out, "Closed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// GuestbookECDSAInvalidSignature represents a ECDSAInvalidSignature error raised by the Guestbook contract.
type GuestbookECDSAInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignature()
func GuestbookECDSAInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0xf645eedf0193584640b6b90cb9477e4c95b98636c148a891d4c0a146dc46e75a")
}

// UnpackECDSAInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignature()
func (guestbook *Guestbook) UnpackECDSAInvalidSignatureError(raw []byte) (*GuestbookECDSAInvalidSignature, error) {
	out := new(GuestbookECDSAInvalidSignature)
	if err := guestbook.abi.UnpackIntoInterface(out, "ECDSAInvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// GuestbookECDSAInvalidSignatureLength represents a ECDSAInvalidSignatureLength error raised by the Guestbook contract.
type GuestbookECDSAInvalidSignatureLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func GuestbookECDSAInvalidSignatureLengthErrorID() common.Hash {
	return common.HexToHash("0xfce698f7e8e5342cd615f641317bc45fe7e1e4a8b0a14dd1383ff8dc9c41917f")
}

// UnpackECDSAInvalidSignatureLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func (guestbook *Guestbook) UnpackECDSAInvalidSignatureLengthError(raw []byte) (*GuestbookECDSAInvalidSignatureLength, error) {
	out := new(GuestbookECDSAInvalidSignatureLength)
	if err := guestbook.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// GuestbookECDSAInvalidSignatureS represents a ECDSAInvalidSignatureS error raised by the Guestbook contract.
type GuestbookECDSAInvalidSignatureS struct {
	S [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func GuestbookECDSAInvalidSignatureSErrorID() common.Hash {
	return common.HexToHash("0xd78bce0cccb935155ed6428d1c13e50b7f3550fd2b66b9fe266006fea4a5e1eb")
}

// UnpackECDSAInvalidSignatureSError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func (guestbook *Guestbook) UnpackECDSAInvalidSignatureSError(raw []byte) (*GuestbookECDSAInvalidSignatureS, error) {
	out := new(GuestbookECDSAInvalidSignatureS)
	if err := guestbook.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureS", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// GuestbookInvalidShortString represents a InvalidShortString error raised by the Guestbook contract.
type GuestbookInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func GuestbookInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (guestbook *Guestbook) UnpackInvalidShortStringError(raw []byte) (*GuestbookInvalidShortString, error) {
	out := new(GuestbookInvalidShortString)
	if err := guestbook.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// GuestbookStringTooLong represents a StringTooLong error raised by the Guestbook contract.
type GuestbookStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func GuestbookStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (guestbook *Guestbook) UnpackStringTooLongError(raw []byte) (*GuestbookStringTooLong, error) {
	out := new(GuestbookStringTooLong)
	if err := guestbook.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}
