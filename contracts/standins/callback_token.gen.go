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

// CallbackTokenMetaData contains all meta data concerning the CallbackToken contract.
var CallbackTokenMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"}],\"name\":\"AddressEmptyCode\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"FailedCall\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"balance\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"needed\",\"type\":\"uint256\"}],\"name\":\"InsufficientBalance\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes\",\"name\":\"callback\",\"type\":\"bytes\"}],\"name\":\"setCallback\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "CallbackToken",
	Bin: "0x6080604052348015600f57600080fd5b506104b58061001f6000396000f3fe608060405234801561001057600080fd5b50600436106100365760003560e01c806323b872dd1461003b578063b3fb7a1014610062575b600080fd5b61004e61004936600461025d565b610077565b604051901515815260200160405180910390f35b610075610070366004610299565b61011a565b005b600061010d336000805461008a9061030d565b80601f01602080910402602001604051908101604052809291908181526020018280546100b69061030d565b80156101035780601f106100d857610100808354040283529160200191610103565b820191906000526020600020905b8154815290600101906020018083116100e657829003601f168201915b505050505061012c565b50600190505b9392505050565b60006101278284836103b8565b505050565b60606101138383600084610144565b60405180910390fd5b600080856001600160a01b031684866040516101609190610479565b60006040518083038185875af1925050503d806000811461019d576040519150601f19603f3d011682016040523d82523d6000602084013e6101a2565b606091505b50915091506101b28683836101bc565b9695505050505050565b6060826101d1576101cc82610218565b610113565b81511580156101e857506001600160a01b0384163b155b1561021157604051639996b31560e01b81526001600160a01b038516600482015260240161013b565b5080610113565b8051156102285780518082602001fd5b60405163d6bda27560e01b815260040160405180910390fd5b80356001600160a01b038116811461025857600080fd5b919050565b60008060006060848603121561027257600080fd5b61027b84610241565b925061028960208501610241565b9150604084013590509250925092565b600080602083850312156102ac57600080fd5b823567ffffffffffffffff8111156102c357600080fd5b8301601f810185136102d457600080fd5b803567ffffffffffffffff8111156102eb57600080fd5b8560208284010111156102fd57600080fd5b6020919091019590945092505050565b600181811c9082168061032157607f821691505b60208210810361034157634e487b7160e01b600052602260045260246000fd5b50919050565b634e487b7160e01b600052604160045260246000fd5b601f821115610127578282111561012757806000526020600020601f840160051c602085101561038b575060005b90810190601f840160051c0360005b818110156103b05760008382015560010161039a565b505050505050565b67ffffffffffffffff8311156103d0576103d0610347565b6103e4836103de835461030d565b8361035d565b6000601f84116001811461041857600085156104005750838201355b600019600387901b1c1916600186901b178355610472565b600083815260209020601f19861690835b828110156104495786850135825560209485019460019092019101610429565b50868210156104665760001960f88860031b161c19848701351681555b505060018560011b0183555b5050505050565b6000825160005b8181101561049a5760208186018101518583015201610480565b50600092019182525091905056fea164736f6c6343000825000a",
}

// CallbackToken is an auto generated Go binding around an Ethereum contract.
type CallbackToken struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *CallbackToken) GetABI() abi.ABI {
	return c.abi
}

// NewCallbackToken creates a new instance of CallbackToken.
func NewCallbackToken() *CallbackToken {
	parsed, err := CallbackTokenMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &CallbackToken{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *CallbackToken) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackSetCallback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3fb7a10.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setCallback(bytes callback) returns()
func (callbackToken *CallbackToken) PackSetCallback(callback []byte) []byte {
	enc, err := callbackToken.abi.Pack("setCallback", callback)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetCallback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3fb7a10.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setCallback(bytes callback) returns()
func (callbackToken *CallbackToken) TryPackSetCallback(callback []byte) ([]byte, error) {
	return callbackToken.abi.Pack("setCallback", callback)
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address , address , uint256 ) returns(bool)
func (callbackToken *CallbackToken) PackTransferFrom(arg0 common.Address, arg1 common.Address, arg2 *big.Int) []byte {
	enc, err := callbackToken.abi.Pack("transferFrom", arg0, arg1, arg2)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address , address , uint256 ) returns(bool)
func (callbackToken *CallbackToken) TryPackTransferFrom(arg0 common.Address, arg1 common.Address, arg2 *big.Int) ([]byte, error) {
	return callbackToken.abi.Pack("transferFrom", arg0, arg1, arg2)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address , address , uint256 ) returns(bool)
func (callbackToken *CallbackToken) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := callbackToken.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (callbackToken *CallbackToken) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], callbackToken.abi.Errors["AddressEmptyCode"].ID.Bytes()[:4]) {
		return callbackToken.UnpackAddressEmptyCodeError(raw[4:])
	}
	if bytes.Equal(raw[:4], callbackToken.abi.Errors["FailedCall"].ID.Bytes()[:4]) {
		return callbackToken.UnpackFailedCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], callbackToken.abi.Errors["InsufficientBalance"].ID.Bytes()[:4]) {
		return callbackToken.UnpackInsufficientBalanceError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// CallbackTokenAddressEmptyCode represents a AddressEmptyCode error raised by the CallbackToken contract.
type CallbackTokenAddressEmptyCode struct {
	Target common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AddressEmptyCode(address target)
func CallbackTokenAddressEmptyCodeErrorID() common.Hash {
	return common.HexToHash("0x9996b315c842ff135b8fc4a08ad5df1c344efbc03d2687aecc0678050d2aac89")
}

// UnpackAddressEmptyCodeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AddressEmptyCode(address target)
func (callbackToken *CallbackToken) UnpackAddressEmptyCodeError(raw []byte) (*CallbackTokenAddressEmptyCode, error) {
	out := new(CallbackTokenAddressEmptyCode)
	if err := callbackToken.abi.UnpackIntoInterface(out, "AddressEmptyCode", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CallbackTokenFailedCall represents a FailedCall error raised by the CallbackToken contract.
type CallbackTokenFailedCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedCall()
func CallbackTokenFailedCallErrorID() common.Hash {
	return common.HexToHash("0xd6bda27508c0fb6d8a39b4b122878dab26f731a7d4e4abe711dd3731899052a4")
}

// UnpackFailedCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedCall()
func (callbackToken *CallbackToken) UnpackFailedCallError(raw []byte) (*CallbackTokenFailedCall, error) {
	out := new(CallbackTokenFailedCall)
	if err := callbackToken.abi.UnpackIntoInterface(out, "FailedCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CallbackTokenInsufficientBalance represents a InsufficientBalance error raised by the CallbackToken contract.
type CallbackTokenInsufficientBalance struct {
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientBalance(uint256 balance, uint256 needed)
func CallbackTokenInsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xcf4791818fba6e019216eb4864093b4947f674afada5d305e57d598b641dad1d")
}

// UnpackInsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientBalance(uint256 balance, uint256 needed)
func (callbackToken *CallbackToken) UnpackInsufficientBalanceError(raw []byte) (*CallbackTokenInsufficientBalance, error) {
	out := new(CallbackTokenInsufficientBalance)
	if err := callbackToken.abi.UnpackIntoInterface(out, "InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}
