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
	Bin: "0x610160604052348015610010575f5ffd5b50604051806040016040528060098152602001684775657374626f6f6b60b81b815250604051806040016040528060018152602001603160f81b81525061005c8261010360201b60201c565b6101205261006981610103565b61014052815160208084019190912060e052815190820120610100524660a0526100f560e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526101a4565b5f5f829050601f81511115610136578260405163305a27a960e01b815260040161012d9190610149565b60405180910390fd5b80516101418261017e565b179392505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b8051602080830151919081101561019e575f198160200360031b1b821691505b50919050565b60805160a05160c05160e051610100516101205161014051610acc6101f55f395f61047701525f61044701525f61057401525f61054c01525f6104a701525f6104d101525f6104fb0152610acc5ff3fe608060405260043610610077575f3560e01c806384b0196e1161004a57806384b0196e14610126578063912c26731461014d578063ab31b05914610186578063b13b4f2d146101a557005b806304288dba14610079578063313ce567146100a6578063597e1fb5146100c65780637b8fe08f146100ef575b005b348015610084575f5ffd5b50610077610093366004610827565b6003805460ff1916911515919091179055565b3480156100b1575f5ffd5b50604051601281526020015b60405180910390f35b3480156100d1575f5ffd5b506003546100df9060ff1681565b60405190151581526020016100bd565b3480156100fa575f5ffd5b5061010e6101093660046108ad565b6101b9565b6040516001600160a01b0390911681526020016100bd565b348015610131575f5ffd5b5061013a610240565b6040516100bd979695949392919061093e565b348015610158575f5ffd5b506101786101673660046109d4565b60026020525f908152604090205481565b6040519081526020016100bd565b348015610191575f5ffd5b506100776101a03660046109ed565b610282565b3480156101b0575f5ffd5b50610077610388565b604080517f36c90ccd8f34de1f9f1e676553184b8128f3644dea09a8a0ec707262f5bcf0ba60208201526001600160a01b0387169181019190915260608101859052608081018490525f9081906102289060a001604051602081830303815290604052805190602001206103e4565b9050610235818585610416565b979650505050505050565b5f6060805f5f5f6060610251610440565b610259610470565b604080515f80825260208201909252600f60f81b9b939a50919850469750309650945092509050565b60035460ff16156102a657604051631cdde67b60e01b815260040160405180910390fd5b6001600160a01b0384165f90815260026020526040812054900361030f57600480546001810182555f919091527f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b0180546001600160a01b0319166001600160a01b0386161790555b6001600160a01b0384165f9081526002602052604081208054859290610336908490610a43565b92505081905550836001600160a01b03167f95812dd7b1ec8af26cc5f8e3cf0cc8f56ad6b6bad9817afadc48ec4d230a68f084848460405161037a93929190610a62565b60405180910390a250505050565b5f5b6004548110156103d65760025f600483815481106103aa576103aa610a97565b5f9182526020808320909101546001600160a01b0316835282019290925260400181205560010161038a565b506103e260045f6107f8565b565b5f6104106103f061049b565b8360405161190160f01b8152600281019290925260228201526042902090565b92915050565b5f5f5f5f6104258787876105c4565b925092509250610435828261060b565b509095945050505050565b606061046b7f00000000000000000000000000000000000000000000000000000000000000006106cc565b905090565b606061046b7f00000000000000000000000000000000000000000000000000000000000000006106cc565b5f306001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000161480156104f357507f000000000000000000000000000000000000000000000000000000000000000046145b1561051d57507f000000000000000000000000000000000000000000000000000000000000000090565b61046b604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b5f808060418490036105f8578435602086013560408701355f1a6105ea89828585610709565b955095509550505050610602565b505f915060029050825b93509350939050565b5f82600381111561061e5761061e610aab565b03610627575050565b600182600381111561063b5761063b610aab565b036106595760405163f645eedf60e01b815260040160405180910390fd5b600282600381111561066d5761066d610aab565b036106935760405163fce698f760e01b8152600481018290526024015b60405180910390fd5b60038260038111156106a7576106a7610aab565b036106c8576040516335e2f38360e21b81526004810182905260240161068a565b5050565b60605f6106d8836107d1565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084111561074257505f915060039050826107c7565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610793573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b0381166107be57505f9250600191508290506107c7565b92505f91508190505b9450945094915050565b5f60ff8216601f81111561041057604051632cd44ac360e21b815260040160405180910390fd5b5080545f8255905f5260205f20906103e291905f5b80821115610822575f8184015560010161080d565b505050565b5f60208284031215610837575f5ffd5b81358015158114610846575f5ffd5b9392505050565b80356001600160a01b0381168114610863575f5ffd5b919050565b5f5f83601f840112610878575f5ffd5b50813567ffffffffffffffff81111561088f575f5ffd5b6020830191508360208285010111156108a6575f5ffd5b9250929050565b5f5f5f5f5f608086880312156108c1575f5ffd5b6108ca8661084d565b94506020860135935060408601359250606086013567ffffffffffffffff8111156108f3575f5ffd5b6108ff88828901610868565b969995985093965092949392505050565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b60ff60f81b8816815260e060208201525f61095c60e0830189610910565b828103604084015261096e8189610910565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b818110156109c35783518352602093840193909201916001016109a5565b50909b9a5050505050505050505050565b5f602082840312156109e4575f5ffd5b6108468261084d565b5f5f5f5f60608587031215610a00575f5ffd5b610a098561084d565b935060208501359250604085013567ffffffffffffffff811115610a2b575f5ffd5b610a3787828801610868565b95989497509550505050565b8082018082111561041057634e487b7160e01b5f52601160045260245ffd5b83815260406020820152816040820152818360608301375f818301606090810191909152601f909201601f1916010192915050565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52602160045260245ffdfea164736f6c6343000825000a",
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

// Eip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type Eip712DomainOutput struct {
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
func (guestbook *Guestbook) UnpackEip712Domain(data []byte) (Eip712DomainOutput, error) {
	out, err := guestbook.abi.Unpack("eip712Domain", data)
	outstruct := new(Eip712DomainOutput)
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
