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

// SmartWalletMetaData contains all meta data concerning the SmartWallet contract.
var SmartWalletMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"firstOwner\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"FailedCall\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"execute\",\"outputs\":[{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"hash\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"isValidSignature\",\"outputs\":[{\"internalType\":\"bytes4\",\"name\":\"\",\"type\":\"bytes4\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"setOwner\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"stateMutability\":\"payable\",\"type\":\"receive\"}]",
	ID:  "SmartWallet",
	Bin: "0x6080604052348015600e575f5ffd5b50604051610607380380610607833981016040819052602b91604e565b5f80546001600160a01b0319166001600160a01b03929092169190911790556079565b5f60208284031215605d575f5ffd5b81516001600160a01b03811681146072575f5ffd5b9392505050565b610581806100865f395ff3fe608060405260043610610041575f3560e01c806313af40351461004c5780631626ba7e1461006d5780638da5cb5b146100aa578063b61d27f6146100e0575f5ffd5b3661004857005b5f5ffd5b348015610057575f5ffd5b5061006b6100663660046103f9565b61010c565b005b348015610078575f5ffd5b5061008c610087366004610457565b610157565b6040516001600160e01b031990911681526020015b60405180910390f35b3480156100b5575f5ffd5b505f546100c8906001600160a01b031681565b6040516001600160a01b0390911681526020016100a1565b3480156100eb575f5ffd5b506100ff6100fa36600461049f565b6101e1565b6040516100a191906104f5565b5f546001600160a01b03163314610136576040516330cd747160e01b815260040160405180910390fd5b5f80546001600160a01b0319166001600160a01b0392909216919091179055565b5f604182101561017057506001600160e01b03196101da565b5f8061018886610183604184888a61052a565b610284565b5090925090505f8160038111156101a1576101a1610551565b1480156101ba57505f546001600160a01b038381169116145b6101cc576001600160e01b03196101d5565b630b135d3f60e11b5b925050505b9392505050565b5f546060906001600160a01b0316331461020e576040516330cd747160e01b815260040160405180910390fd5b5f5f866001600160a01b031686868660405161022b929190610565565b5f6040518083038185875af1925050503d805f8114610265576040519150601f19603f3d011682016040523d82523d5f602084013e61026a565b606091505b509150915061027982826102cb565b979650505050505050565b5f808060418490036102b8578435602086013560408701355f1a6102aa8982858561030e565b9550955095505050506102c2565b505f915060029050825b93509350939050565b606082156102da575080610308565b8151156102ef576102ea826103d6565b610308565b60405163d6bda27560e01b815260040160405180910390fd5b92915050565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084111561034757505f915060039050826103cc565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610398573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b0381166103c357505f9250600191508290506103cc565b92505f91508190505b9450945094915050565b805160208201fd5b80356001600160a01b03811681146103f4575f5ffd5b919050565b5f60208284031215610409575f5ffd5b6101da826103de565b5f5f83601f840112610422575f5ffd5b50813567ffffffffffffffff811115610439575f5ffd5b602083019150836020828501011115610450575f5ffd5b9250929050565b5f5f5f60408486031215610469575f5ffd5b83359250602084013567ffffffffffffffff811115610486575f5ffd5b61049286828701610412565b9497909650939450505050565b5f5f5f5f606085870312156104b2575f5ffd5b6104bb856103de565b935060208501359250604085013567ffffffffffffffff8111156104dd575f5ffd5b6104e987828801610412565b95989497509550505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b5f5f85851115610538575f5ffd5b83861115610544575f5ffd5b5050820193919092039150565b634e487b7160e01b5f52602160045260245ffd5b818382375f910190815291905056fea164736f6c6343000825000a",
}

// SmartWallet is an auto generated Go binding around an Ethereum contract.
type SmartWallet struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *SmartWallet) GetABI() abi.ABI {
	return c.abi
}

// NewSmartWallet creates a new instance of SmartWallet.
func NewSmartWallet() *SmartWallet {
	parsed, err := SmartWalletMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &SmartWallet{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *SmartWallet) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address firstOwner) returns()
func (smartWallet *SmartWallet) PackConstructor(firstOwner common.Address) []byte {
	enc, err := smartWallet.abi.Pack("", firstOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb61d27f6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function execute(address to, uint256 value, bytes data) returns(bytes)
func (smartWallet *SmartWallet) PackExecute(to common.Address, value *big.Int, data []byte) []byte {
	enc, err := smartWallet.abi.Pack("execute", to, value, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb61d27f6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function execute(address to, uint256 value, bytes data) returns(bytes)
func (smartWallet *SmartWallet) TryPackExecute(to common.Address, value *big.Int, data []byte) ([]byte, error) {
	return smartWallet.abi.Pack("execute", to, value, data)
}

// UnpackExecute is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb61d27f6.
//
// Solidity: function execute(address to, uint256 value, bytes data) returns(bytes)
func (smartWallet *SmartWallet) UnpackExecute(data []byte) ([]byte, error) {
	out, err := smartWallet.abi.Unpack("execute", data)
	if err != nil {
		return *new([]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([]byte)).(*[]byte)
	return out0, nil
}

// PackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isValidSignature(bytes32 hash, bytes signature) view returns(bytes4)
func (smartWallet *SmartWallet) PackIsValidSignature(hash [32]byte, signature []byte) []byte {
	enc, err := smartWallet.abi.Pack("isValidSignature", hash, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isValidSignature(bytes32 hash, bytes signature) view returns(bytes4)
func (smartWallet *SmartWallet) TryPackIsValidSignature(hash [32]byte, signature []byte) ([]byte, error) {
	return smartWallet.abi.Pack("isValidSignature", hash, signature)
}

// UnpackIsValidSignature is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1626ba7e.
//
// Solidity: function isValidSignature(bytes32 hash, bytes signature) view returns(bytes4)
func (smartWallet *SmartWallet) UnpackIsValidSignature(data []byte) ([4]byte, error) {
	out, err := smartWallet.abi.Unpack("isValidSignature", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (smartWallet *SmartWallet) PackOwner() []byte {
	enc, err := smartWallet.abi.Pack("owner")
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
func (smartWallet *SmartWallet) TryPackOwner() ([]byte, error) {
	return smartWallet.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (smartWallet *SmartWallet) UnpackOwner(data []byte) (common.Address, error) {
	out, err := smartWallet.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackSetOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x13af4035.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setOwner(address newOwner) returns()
func (smartWallet *SmartWallet) PackSetOwner(newOwner common.Address) []byte {
	enc, err := smartWallet.abi.Pack("setOwner", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x13af4035.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setOwner(address newOwner) returns()
func (smartWallet *SmartWallet) TryPackSetOwner(newOwner common.Address) ([]byte, error) {
	return smartWallet.abi.Pack("setOwner", newOwner)
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (smartWallet *SmartWallet) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], smartWallet.abi.Errors["FailedCall"].ID.Bytes()[:4]) {
		return smartWallet.UnpackFailedCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], smartWallet.abi.Errors["NotOwner"].ID.Bytes()[:4]) {
		return smartWallet.UnpackNotOwnerError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// SmartWalletFailedCall represents a FailedCall error raised by the SmartWallet contract.
type SmartWalletFailedCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedCall()
func SmartWalletFailedCallErrorID() common.Hash {
	return common.HexToHash("0xd6bda27508c0fb6d8a39b4b122878dab26f731a7d4e4abe711dd3731899052a4")
}

// UnpackFailedCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedCall()
func (smartWallet *SmartWallet) UnpackFailedCallError(raw []byte) (*SmartWalletFailedCall, error) {
	out := new(SmartWalletFailedCall)
	if err := smartWallet.abi.UnpackIntoInterface(out, "FailedCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SmartWalletNotOwner represents a NotOwner error raised by the SmartWallet contract.
type SmartWalletNotOwner struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOwner()
func SmartWalletNotOwnerErrorID() common.Hash {
	return common.HexToHash("0x30cd74712f59d478562d48e2d35de830db72c60a63dd08ae59199eec990b5bc4")
}

// UnpackNotOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOwner()
func (smartWallet *SmartWallet) UnpackNotOwnerError(raw []byte) (*SmartWalletNotOwner, error) {
	out := new(SmartWalletNotOwner)
	if err := smartWallet.abi.UnpackIntoInterface(out, "NotOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}
