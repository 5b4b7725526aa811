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

// HandleRegistryMetaData contains all meta data concerning the HandleRegistry contract.
var HandleRegistryMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"AlreadyRegistered\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"ERC721IncorrectOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ERC721InsufficientApproval\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"approver\",\"type\":\"address\"}],\"name\":\"ERC721InvalidApprover\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"ERC721InvalidOperator\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"ERC721InvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"}],\"name\":\"ERC721InvalidReceiver\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"}],\"name\":\"ERC721InvalidSender\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ERC721NonexistentToken\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"HandleTaken\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidHandle\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Soulbound\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"approved\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Approval\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"approved\",\"type\":\"bool\"}],\"name\":\"ApprovalForAll\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Transfer\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"approve\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"getApproved\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"}],\"name\":\"handleOf\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"isApprovedForAll\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"handle\",\"type\":\"string\"}],\"name\":\"isValidHandle\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"name\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ownerOf\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"handle\",\"type\":\"string\"}],\"name\":\"ownerOfHandle\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"handle\",\"type\":\"string\"}],\"name\":\"register\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"safeTransferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"safeTransferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"approved\",\"type\":\"bool\"}],\"name\":\"setApprovalForAll\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes4\",\"name\":\"interfaceId\",\"type\":\"bytes4\"}],\"name\":\"supportsInterface\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"tokenURI\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "HandleRegistry",
	Bin: "0x608060405234801561001057600080fd5b506040518060400160405280600c81526020016b4167656e742048616e646c6560a01b8152506040518060400160405280600681526020016548414e444c4560d01b81525081600090816100649190610125565b5060016100718282610125565b5050506101e7565b634e487b7160e01b600052604160045260246000fd5b600181811c908216806100a357607f821691505b6020821081036100c357634e487b7160e01b600052602260045260246000fd5b50919050565b601f821115610120578282111561012057806000526020600020601f840160051c60208510156100f7575060005b90810190601f840160051c0360005b8181101561011c57600083820155600101610106565b5050505b505050565b81516001600160401b0381111561013e5761013e610079565b6101528161014c845461008f565b846100c9565b6020601f821160018114610186576000831561016e5750848201515b600019600385901b1c1916600184901b1784556101e0565b600084815260208120601f198516915b828110156101b65787850151825560209485019460019092019101610196565b50848210156101d45786840151600019600387901b60f8161c191681555b505060018360011b0184555b5050505050565b61141a806101f66000396000f3fe608060405234801561001057600080fd5b506004361061010b5760003560e01c80636352211e116100a2578063b88d4fde11610071578063b88d4fde14610228578063c50a15141461023b578063c87b56dd1461024e578063e985e9c514610261578063f2c298be1461027457600080fd5b80636352211e146101d957806370a08231146101ec57806395d89b411461020d578063a22cb4651461021557600080fd5b80631da94fb4116100de5780631da94fb41461018d57806323b872dd146101a05780633ff4dbc2146101b357806342842e0e146101c657600080fd5b806301ffc9a71461011057806306fdde0314610138578063081812fc1461014d578063095ea7b314610178575b600080fd5b61012361011e366004610efd565b610287565b60405190151581526020015b60405180910390f35b6101406102d9565b60405161012f9190610f6a565b61016061015b366004610f7d565b61036b565b6040516001600160a01b03909116815260200161012f565b61018b610186366004610fb2565b610394565b005b61016061019b366004610fdc565b6103a3565b61018b6101ae366004611050565b6103d4565b6101236101c1366004610fdc565b610464565b61018b6101d4366004611050565b6104de565b6101606101e7366004610f7d565b6104fe565b6101ff6101fa36600461108d565b610509565b60405190815260200161012f565b610140610551565b61018b6102233660046110a8565b610560565b61018b6102363660046110fa565b61056b565b61014061024936600461108d565b610583565b61014061025c366004610f7d565b61061d565b61012361026f3660046111de565b610691565b61018b610282366004610fdc565b6106bf565b60006001600160e01b031982166380ac58cd60e01b14806102b857506001600160e01b03198216635b5e139f60e01b145b806102d357506301ffc9a760e01b6001600160e01b03198316145b92915050565b6060600080546102e890611211565b80601f016020809104026020016040519081016040528092919081815260200182805461031490611211565b80156103615780601f1061033657610100808354040283529160200191610361565b820191906000526020600020905b81548152906001019060200180831161034457829003601f168201915b5050505050905090565b60006103768261076e565b506000828152600460205260409020546001600160a01b03166102d3565b61039f8282336107a7565b5050565b60006103cd6103b284846107b4565b6000908152600260205260409020546001600160a01b031690565b9392505050565b6001600160a01b03821661040357604051633250574960e11b8152600060048201526024015b60405180910390fd5b60006104108383336107d6565b9050836001600160a01b0316816001600160a01b03161461045e576040516364283d7b60e01b81526001600160a01b03808616600483015260248201849052821660448201526064016103fa565b50505050565b600082828060038110806104785750601481115b1561048957600093505050506102d3565b60005b818110156104d1576104b88484838181106104a9576104a961124b565b9050013560f81c60f81b61081f565b6104c95760009450505050506102d3565b60010161048c565b5060019695505050505050565b6104f98383836040518060200160405280600081525061056b565b505050565b60006102d38261076e565b60006001600160a01b038216610535576040516322718ad960e21b8152600060048201526024016103fa565b506001600160a01b031660009081526003602052604090205490565b6060600180546102e890611211565b61039f338383610884565b6105768484846103d4565b61045e3385858585610923565b6006602052600090815260409020805461059c90611211565b80601f01602080910402602001604051908101604052809291908181526020018280546105c890611211565b80156106155780601f106105ea57610100808354040283529160200191610615565b820191906000526020600020905b8154815290600101906020018083116105f857829003601f168201915b505050505081565b60606106288261076e565b50600061064060408051602081019091526000815290565b9050600081511161066057604051806020016040528060008152506103cd565b8061066a84610a4e565b60405160200161067b929190611261565b6040516020818303038152906040529392505050565b6001600160a01b03918216600090815260056020908152604080832093909416825291909152205460ff1690565b6106c98282610464565b6106e657604051630125ec3160e01b815260040160405180910390fd5b60006106f283836103a3565b6001600160a01b0316146107195760405163902815b960e01b815260040160405180910390fd5b61072233610509565b1561074057604051630ea075bf60e21b815260040160405180910390fd5b33600090815260066020526040902061075a8284836112e3565b5061039f3361076984846107b4565b610ae1565b6000818152600260205260408120546001600160a01b0316806102d357604051637e27328960e01b8152600481018490526024016103fa565b6104f98383836001610b46565b600082826040516107c69291906113a3565b6040519081900390209392505050565b6000828152600260205260408120546001600160a01b03161561080c5760405163a4420a9560e01b815260040160405180910390fd5b610817848484610c4c565b949350505050565b6000606160f81b6001600160f81b031983161080159061084d5750603d60f91b6001600160f81b0319831611155b806102d35750600360fc1b6001600160f81b03198316108015906102d35750603960f81b6001600160f81b03198316111592915050565b6001600160a01b0382166108b657604051630b61174360e31b81526001600160a01b03831660048201526024016103fa565b6001600160a01b03838116600081815260056020908152604080832094871680845294825291829020805460ff191686151590811790915591519182527f17307eab39ab6107e8899845ad3d59bd9653f200f220920489ca2b5937696c31910160405180910390a3505050565b6001600160a01b0383163b15610a4757604051630a85bd0160e11b81526001600160a01b0384169063150b7a02906109659088908890879087906004016113b3565b6020604051808303816000875af19250505080156109a0575060408051601f3d908101601f1916820190925261099d918101906113f0565b60015b610a09573d8080156109ce576040519150601f19603f3d011682016040523d82523d6000602084013e6109d3565b606091505b508051600003610a0157604051633250574960e11b81526001600160a01b03851660048201526024016103fa565b805181602001fd5b6001600160e01b03198116630a85bd0160e11b14610a4557604051633250574960e11b81526001600160a01b03851660048201526024016103fa565b505b5050505050565b60606000610a5b83610d45565b600101905060008167ffffffffffffffff811115610a7b57610a7b6110e4565b6040519080825280601f01601f191660200182016040528015610aa5576020820181803683370190505b5090508181016020015b600019016f181899199a1a9b1b9c1cb0b131b232b360811b600a86061a8153600a8504945084610aaf57509392505050565b6001600160a01b038216610b0b57604051633250574960e11b8152600060048201526024016103fa565b6000610b19838360006107d6565b90506001600160a01b038116156104f9576040516339e3563760e11b8152600060048201526024016103fa565b8080610b5a57506001600160a01b03821615155b15610c1c576000610b6a8461076e565b90506001600160a01b03831615801590610b965750826001600160a01b0316816001600160a01b031614155b8015610ba95750610ba78184610691565b155b15610bd25760405163a9fbf51f60e01b81526001600160a01b03841660048201526024016103fa565b8115610c1a5783856001600160a01b0316826001600160a01b03167f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92560405160405180910390a45b505b5050600090815260046020526040902080546001600160a01b0319166001600160a01b0392909216919091179055565b6000828152600260205260408120546001600160a01b0390811690831615610c7957610c79818486610e1d565b6001600160a01b03811615610cb757610c96600085600080610b46565b6001600160a01b038116600090815260036020526040902080546000190190555b6001600160a01b03851615610ce6576001600160a01b0385166000908152600360205260409020805460010190555b60008481526002602052604080822080546001600160a01b0319166001600160a01b0389811691821790925591518793918516917fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef91a4949350505050565b60008072184f03e93ff9f4daa797ed6e38ed64bf6a1f0160401b8310610d845772184f03e93ff9f4daa797ed6e38ed64bf6a1f0160401b830492506040015b6d04ee2d6d415b85acef81000000008310610db0576d04ee2d6d415b85acef8100000000830492506020015b662386f26fc100008310610dce57662386f26fc10000830492506010015b6305f5e1008310610de6576305f5e100830492506008015b6127108310610dfa57612710830492506004015b60648310610e0c576064830492506002015b600a83106102d35760010192915050565b610e28838383610e81565b6104f9576001600160a01b038316610e5657604051637e27328960e01b8152600481018290526024016103fa565b60405163177e802f60e01b81526001600160a01b0383166004820152602481018290526044016103fa565b60006001600160a01b038316158015906108175750826001600160a01b0316846001600160a01b03161480610ebb5750610ebb8484610691565b806108175750506000908152600460205260409020546001600160a01b03908116911614919050565b6001600160e01b031981168114610efa57600080fd5b50565b600060208284031215610f0f57600080fd5b81356103cd81610ee4565b60005b83811015610f35578181015183820152602001610f1d565b50506000910152565b60008151808452610f56816020860160208601610f1a565b601f01601f19169290920160200192915050565b6020815260006103cd6020830184610f3e565b600060208284031215610f8f57600080fd5b5035919050565b80356001600160a01b0381168114610fad57600080fd5b919050565b60008060408385031215610fc557600080fd5b610fce83610f96565b946020939093013593505050565b60008060208385031215610fef57600080fd5b823567ffffffffffffffff81111561100657600080fd5b8301601f8101851361101757600080fd5b803567ffffffffffffffff81111561102e57600080fd5b85602082840101111561104057600080fd5b6020919091019590945092505050565b60008060006060848603121561106557600080fd5b61106e84610f96565b925061107c60208501610f96565b929592945050506040919091013590565b60006020828403121561109f57600080fd5b6103cd82610f96565b600080604083850312156110bb57600080fd5b6110c483610f96565b9150602083013580151581146110d957600080fd5b809150509250929050565b634e487b7160e01b600052604160045260246000fd5b6000806000806080858703121561111057600080fd5b61111985610f96565b935061112760208601610f96565b925060408501359150606085013567ffffffffffffffff81111561114a57600080fd5b8501601f8101871361115b57600080fd5b803567ffffffffffffffff811115611175576111756110e4565b604051601f8201601f19908116603f0116810167ffffffffffffffff811182821017156111a4576111a46110e4565b6040528181528282016020018910156111bc57600080fd5b8160208401602083013760006020838301015280935050505092959194509250565b600080604083850312156111f157600080fd5b6111fa83610f96565b915061120860208401610f96565b90509250929050565b600181811c9082168061122557607f821691505b60208210810361124557634e487b7160e01b600052602260045260246000fd5b50919050565b634e487b7160e01b600052603260045260246000fd5b60008351611273818460208801610f1a565b835190830190611287818360208801610f1a565b01949350505050565b601f8211156104f957828211156104f957806000526020600020601f840160051c60208510156112be575060005b90810190601f840160051c0360005b81811015610a45576000838201556001016112cd565b67ffffffffffffffff8311156112fb576112fb6110e4565b61130f836113098354611211565b83611290565b6000601f841160018114611343576000851561132b5750838201355b600019600387901b1c1916600186901b178355610a47565b600083815260209020601f19861690835b828110156113745786850135825560209485019460019092019101611354565b50868210156113915760001960f88860031b161c19848701351681555b505060018560011b0183555050505050565b8183823760009101908152919050565b6001600160a01b03858116825284166020820152604081018390526080606082018190526000906113e690830184610f3e565b9695505050505050565b60006020828403121561140257600080fd5b81516103cd81610ee456fea164736f6c6343000825000a",
}

// HandleRegistry is an auto generated Go binding around an Ethereum contract.
type HandleRegistry struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *HandleRegistry) GetABI() abi.ABI {
	return c.abi
}

// NewHandleRegistry creates a new instance of HandleRegistry.
func NewHandleRegistry() *HandleRegistry {
	parsed, err := HandleRegistryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &HandleRegistry{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *HandleRegistry) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address to, uint256 tokenId) returns()
func (handleRegistry *HandleRegistry) PackApprove(to common.Address, tokenId *big.Int) []byte {
	enc, err := handleRegistry.abi.Pack("approve", to, tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address to, uint256 tokenId) returns()
func (handleRegistry *HandleRegistry) TryPackApprove(to common.Address, tokenId *big.Int) ([]byte, error) {
	return handleRegistry.abi.Pack("approve", to, tokenId)
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (handleRegistry *HandleRegistry) PackBalanceOf(owner common.Address) []byte {
	enc, err := handleRegistry.abi.Pack("balanceOf", owner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (handleRegistry *HandleRegistry) TryPackBalanceOf(owner common.Address) ([]byte, error) {
	return handleRegistry.abi.Pack("balanceOf", owner)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (handleRegistry *HandleRegistry) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := handleRegistry.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetApproved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x081812fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (handleRegistry *HandleRegistry) PackGetApproved(tokenId *big.Int) []byte {
	enc, err := handleRegistry.abi.Pack("getApproved", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetApproved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x081812fc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (handleRegistry *HandleRegistry) TryPackGetApproved(tokenId *big.Int) ([]byte, error) {
	return handleRegistry.abi.Pack("getApproved", tokenId)
}

// UnpackGetApproved is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x081812fc.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (handleRegistry *HandleRegistry) UnpackGetApproved(data []byte) (common.Address, error) {
	out, err := handleRegistry.abi.Unpack("getApproved", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackHandleOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc50a1514.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function handleOf(address wallet) view returns(string)
func (handleRegistry *HandleRegistry) PackHandleOf(wallet common.Address) []byte {
	enc, err := handleRegistry.abi.Pack("handleOf", wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHandleOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc50a1514.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function handleOf(address wallet) view returns(string)
func (handleRegistry *HandleRegistry) TryPackHandleOf(wallet common.Address) ([]byte, error) {
	return handleRegistry.abi.Pack("handleOf", wallet)
}

// UnpackHandleOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc50a1514.
//
// Solidity: function handleOf(address wallet) view returns(string)
func (handleRegistry *HandleRegistry) UnpackHandleOf(data []byte) (string, error) {
	out, err := handleRegistry.abi.Unpack("handleOf", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackIsApprovedForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe985e9c5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (handleRegistry *HandleRegistry) PackIsApprovedForAll(owner common.Address, operator common.Address) []byte {
	enc, err := handleRegistry.abi.Pack("isApprovedForAll", owner, operator)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsApprovedForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe985e9c5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (handleRegistry *HandleRegistry) TryPackIsApprovedForAll(owner common.Address, operator common.Address) ([]byte, error) {
	return handleRegistry.abi.Pack("isApprovedForAll", owner, operator)
}

// UnpackIsApprovedForAll is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe985e9c5.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (handleRegistry *HandleRegistry) UnpackIsApprovedForAll(data []byte) (bool, error) {
	out, err := handleRegistry.abi.Unpack("isApprovedForAll", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsValidHandle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3ff4dbc2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isValidHandle(string handle) pure returns(bool)
func (handleRegistry *HandleRegistry) PackIsValidHandle(handle string) []byte {
	enc, err := handleRegistry.abi.Pack("isValidHandle", handle)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsValidHandle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3ff4dbc2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isValidHandle(string handle) pure returns(bool)
func (handleRegistry *HandleRegistry) TryPackIsValidHandle(handle string) ([]byte, error) {
	return handleRegistry.abi.Pack("isValidHandle", handle)
}

// UnpackIsValidHandle is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3ff4dbc2.
//
// Solidity: function isValidHandle(string handle) pure returns(bool)
func (handleRegistry *HandleRegistry) UnpackIsValidHandle(data []byte) (bool, error) {
	out, err := handleRegistry.abi.Unpack("isValidHandle", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (handleRegistry *HandleRegistry) PackName() []byte {
	enc, err := handleRegistry.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (handleRegistry *HandleRegistry) TryPackName() ([]byte, error) {
	return handleRegistry.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (handleRegistry *HandleRegistry) UnpackName(data []byte) (string, error) {
	out, err := handleRegistry.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackOwnerOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6352211e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (handleRegistry *HandleRegistry) PackOwnerOf(tokenId *big.Int) []byte {
	enc, err := handleRegistry.abi.Pack("ownerOf", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwnerOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6352211e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (handleRegistry *HandleRegistry) TryPackOwnerOf(tokenId *big.Int) ([]byte, error) {
	return handleRegistry.abi.Pack("ownerOf", tokenId)
}

// UnpackOwnerOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6352211e.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (handleRegistry *HandleRegistry) UnpackOwnerOf(data []byte) (common.Address, error) {
	out, err := handleRegistry.abi.Unpack("ownerOf", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOwnerOfHandle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1da94fb4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ownerOfHandle(string handle) view returns(address)
func (handleRegistry *HandleRegistry) PackOwnerOfHandle(handle string) []byte {
	enc, err := handleRegistry.abi.Pack("ownerOfHandle", handle)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwnerOfHandle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1da94fb4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ownerOfHandle(string handle) view returns(address)
func (handleRegistry *HandleRegistry) TryPackOwnerOfHandle(handle string) ([]byte, error) {
	return handleRegistry.abi.Pack("ownerOfHandle", handle)
}

// UnpackOwnerOfHandle is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1da94fb4.
//
// Solidity: function ownerOfHandle(string handle) view returns(address)
func (handleRegistry *HandleRegistry) UnpackOwnerOfHandle(data []byte) (common.Address, error) {
	out, err := handleRegistry.abi.Unpack("ownerOfHandle", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2c298be.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function register(string handle) returns()
func (handleRegistry *HandleRegistry) PackRegister(handle string) []byte {
	enc, err := handleRegistry.abi.Pack("register", handle)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2c298be.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function register(string handle) returns()
func (handleRegistry *HandleRegistry) TryPackRegister(handle string) ([]byte, error) {
	return handleRegistry.abi.Pack("register", handle)
}

// PackSafeTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x42842e0e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId) returns()
func (handleRegistry *HandleRegistry) PackSafeTransferFrom(from common.Address, to common.Address, tokenId *big.Int) []byte {
	enc, err := handleRegistry.abi.Pack("safeTransferFrom", from, to, tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSafeTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x42842e0e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId) returns()
func (handleRegistry *HandleRegistry) TryPackSafeTransferFrom(from common.Address, to common.Address, tokenId *big.Int) ([]byte, error) {
	return handleRegistry.abi.Pack("safeTransferFrom", from, to, tokenId)
}

// PackSafeTransferFrom0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb88d4fde.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId, bytes data) returns()
func (handleRegistry *HandleRegistry) PackSafeTransferFrom0(from common.Address, to common.Address, tokenId *big.Int, data []byte) []byte {
	enc, err := handleRegistry.abi.Pack("safeTransferFrom0", from, to, tokenId, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSafeTransferFrom0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb88d4fde.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId, bytes data) returns()
func (handleRegistry *HandleRegistry) TryPackSafeTransferFrom0(from common.Address, to common.Address, tokenId *big.Int, data []byte) ([]byte, error) {
	return handleRegistry.abi.Pack("safeTransferFrom0", from, to, tokenId, data)
}

// PackSetApprovalForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa22cb465.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setApprovalForAll(address operator, bool approved) returns()
func (handleRegistry *HandleRegistry) PackSetApprovalForAll(operator common.Address, approved bool) []byte {
	enc, err := handleRegistry.abi.Pack("setApprovalForAll", operator, approved)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetApprovalForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa22cb465.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setApprovalForAll(address operator, bool approved) returns()
func (handleRegistry *HandleRegistry) TryPackSetApprovalForAll(operator common.Address, approved bool) ([]byte, error) {
	return handleRegistry.abi.Pack("setApprovalForAll", operator, approved)
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (handleRegistry *HandleRegistry) PackSupportsInterface(interfaceId [4]byte) []byte {
	enc, err := handleRegistry.abi.Pack("supportsInterface", interfaceId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (handleRegistry *HandleRegistry) TryPackSupportsInterface(interfaceId [4]byte) ([]byte, error) {
	return handleRegistry.abi.Pack("supportsInterface", interfaceId)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (handleRegistry *HandleRegistry) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := handleRegistry.abi.Unpack("supportsInterface", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (handleRegistry *HandleRegistry) PackSymbol() []byte {
	enc, err := handleRegistry.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (handleRegistry *HandleRegistry) TryPackSymbol() ([]byte, error) {
	return handleRegistry.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (handleRegistry *HandleRegistry) UnpackSymbol(data []byte) (string, error) {
	out, err := handleRegistry.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (handleRegistry *HandleRegistry) PackTokenURI(tokenId *big.Int) []byte {
	enc, err := handleRegistry.abi.Pack("tokenURI", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (handleRegistry *HandleRegistry) TryPackTokenURI(tokenId *big.Int) ([]byte, error) {
	return handleRegistry.abi.Pack("tokenURI", tokenId)
}

// UnpackTokenURI is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc87b56dd.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (handleRegistry *HandleRegistry) UnpackTokenURI(data []byte) (string, error) {
	out, err := handleRegistry.abi.Unpack("tokenURI", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 tokenId) returns()
func (handleRegistry *HandleRegistry) PackTransferFrom(from common.Address, to common.Address, tokenId *big.Int) []byte {
	enc, err := handleRegistry.abi.Pack("transferFrom", from, to, tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 tokenId) returns()
func (handleRegistry *HandleRegistry) TryPackTransferFrom(from common.Address, to common.Address, tokenId *big.Int) ([]byte, error) {
	return handleRegistry.abi.Pack("transferFrom", from, to, tokenId)
}

// HandleRegistryApproval represents a Approval event raised by the HandleRegistry contract.
type HandleRegistryApproval struct {
	Owner    common.Address
	Approved common.Address
	TokenId  *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const HandleRegistryApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (HandleRegistryApproval) ContractEventName() string {
	return HandleRegistryApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed approved, uint256 indexed tokenId)
func (handleRegistry *HandleRegistry) UnpackApprovalEvent(log *types.Log) (*HandleRegistryApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != handleRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(HandleRegistryApproval)
	if len(log.Data) > 0 {
		if err := handleRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range handleRegistry.abi.Events[event].Inputs {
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

// HandleRegistryApprovalForAll represents a ApprovalForAll event raised by the HandleRegistry contract.
type HandleRegistryApprovalForAll struct {
	Owner    common.Address
	Operator common.Address
	Approved bool
	Raw      *types.Log // Blockchain specific contextual infos
}

const HandleRegistryApprovalForAllEventName = "ApprovalForAll"

// ContractEventName returns the user-defined event name.
func (HandleRegistryApprovalForAll) ContractEventName() string {
	return HandleRegistryApprovalForAllEventName
}

// UnpackApprovalForAllEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ApprovalForAll(address indexed owner, address indexed operator, bool approved)
func (handleRegistry *HandleRegistry) UnpackApprovalForAllEvent(log *types.Log) (*HandleRegistryApprovalForAll, error) {
	event := "ApprovalForAll"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != handleRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(HandleRegistryApprovalForAll)
	if len(log.Data) > 0 {
		if err := handleRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range handleRegistry.abi.Events[event].Inputs {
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

// HandleRegistryTransfer represents a Transfer event raised by the HandleRegistry contract.
type HandleRegistryTransfer struct {
	From    common.Address
	To      common.Address
	TokenId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const HandleRegistryTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (HandleRegistryTransfer) ContractEventName() string {
	return HandleRegistryTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 indexed tokenId)
func (handleRegistry *HandleRegistry) UnpackTransferEvent(log *types.Log) (*HandleRegistryTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != handleRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(HandleRegistryTransfer)
	if len(log.Data) > 0 {
		if err := handleRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range handleRegistry.abi.Events[event].Inputs {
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
func (handleRegistry *HandleRegistry) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["AlreadyRegistered"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackAlreadyRegisteredError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["ERC721IncorrectOwner"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackERC721IncorrectOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["ERC721InsufficientApproval"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackERC721InsufficientApprovalError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["ERC721InvalidApprover"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackERC721InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["ERC721InvalidOperator"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackERC721InvalidOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["ERC721InvalidOwner"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackERC721InvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["ERC721InvalidReceiver"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackERC721InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["ERC721InvalidSender"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackERC721InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["ERC721NonexistentToken"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackERC721NonexistentTokenError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["HandleTaken"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackHandleTakenError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["InvalidHandle"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackInvalidHandleError(raw[4:])
	}
	if bytes.Equal(raw[:4], handleRegistry.abi.Errors["Soulbound"].ID.Bytes()[:4]) {
		return handleRegistry.UnpackSoulboundError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// HandleRegistryAlreadyRegistered represents a AlreadyRegistered error raised by the HandleRegistry contract.
type HandleRegistryAlreadyRegistered struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyRegistered()
func HandleRegistryAlreadyRegisteredErrorID() common.Hash {
	return common.HexToHash("0x3a81d6fc79a5635b1f06f5006b0b65f8bc72a09a41893acedbabc02c660943ca")
}

// UnpackAlreadyRegisteredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyRegistered()
func (handleRegistry *HandleRegistry) UnpackAlreadyRegisteredError(raw []byte) (*HandleRegistryAlreadyRegistered, error) {
	out := new(HandleRegistryAlreadyRegistered)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "AlreadyRegistered", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryERC721IncorrectOwner represents a ERC721IncorrectOwner error raised by the HandleRegistry contract.
type HandleRegistryERC721IncorrectOwner struct {
	Sender  common.Address
	TokenId *big.Int
	Owner   common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721IncorrectOwner(address sender, uint256 tokenId, address owner)
func HandleRegistryERC721IncorrectOwnerErrorID() common.Hash {
	return common.HexToHash("0x64283d7b313c8117c125f736876fa2b4e90ea3831a4716dfdb87d2f540e26289")
}

// UnpackERC721IncorrectOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721IncorrectOwner(address sender, uint256 tokenId, address owner)
func (handleRegistry *HandleRegistry) UnpackERC721IncorrectOwnerError(raw []byte) (*HandleRegistryERC721IncorrectOwner, error) {
	out := new(HandleRegistryERC721IncorrectOwner)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "ERC721IncorrectOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryERC721InsufficientApproval represents a ERC721InsufficientApproval error raised by the HandleRegistry contract.
type HandleRegistryERC721InsufficientApproval struct {
	Operator common.Address
	TokenId  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InsufficientApproval(address operator, uint256 tokenId)
func HandleRegistryERC721InsufficientApprovalErrorID() common.Hash {
	return common.HexToHash("0x177e802f6f313bc89797ecace66d6d29ab4719cbaaacbb87367264048b1eb861")
}

// UnpackERC721InsufficientApprovalError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InsufficientApproval(address operator, uint256 tokenId)
func (handleRegistry *HandleRegistry) UnpackERC721InsufficientApprovalError(raw []byte) (*HandleRegistryERC721InsufficientApproval, error) {
	out := new(HandleRegistryERC721InsufficientApproval)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "ERC721InsufficientApproval", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryERC721InvalidApprover represents a ERC721InvalidApprover error raised by the HandleRegistry contract.
type HandleRegistryERC721InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidApprover(address approver)
func HandleRegistryERC721InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xa9fbf51f86b8e03595d59dc726bb10c329bb24f62589be276d8dd193ca0b69ea")
}

// UnpackERC721InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidApprover(address approver)
func (handleRegistry *HandleRegistry) UnpackERC721InvalidApproverError(raw []byte) (*HandleRegistryERC721InvalidApprover, error) {
	out := new(HandleRegistryERC721InvalidApprover)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryERC721InvalidOperator represents a ERC721InvalidOperator error raised by the HandleRegistry contract.
type HandleRegistryERC721InvalidOperator struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidOperator(address operator)
func HandleRegistryERC721InvalidOperatorErrorID() common.Hash {
	return common.HexToHash("0x5b08ba185e8f577075361f3a3555a6580a227ce22734dcc979c1aeadf894658b")
}

// UnpackERC721InvalidOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidOperator(address operator)
func (handleRegistry *HandleRegistry) UnpackERC721InvalidOperatorError(raw []byte) (*HandleRegistryERC721InvalidOperator, error) {
	out := new(HandleRegistryERC721InvalidOperator)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryERC721InvalidOwner represents a ERC721InvalidOwner error raised by the HandleRegistry contract.
type HandleRegistryERC721InvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidOwner(address owner)
func HandleRegistryERC721InvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x89c62b6479af2e623826dcc39c5133061d35b66d72de92833401dd2fd6567480")
}

// UnpackERC721InvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidOwner(address owner)
func (handleRegistry *HandleRegistry) UnpackERC721InvalidOwnerError(raw []byte) (*HandleRegistryERC721InvalidOwner, error) {
	out := new(HandleRegistryERC721InvalidOwner)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryERC721InvalidReceiver represents a ERC721InvalidReceiver error raised by the HandleRegistry contract.
type HandleRegistryERC721InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidReceiver(address receiver)
func HandleRegistryERC721InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0x64a0ae9278f805eaf991dcd18ca78756d280b7508b764ef1b255c55845c11df9")
}

// UnpackERC721InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidReceiver(address receiver)
func (handleRegistry *HandleRegistry) UnpackERC721InvalidReceiverError(raw []byte) (*HandleRegistryERC721InvalidReceiver, error) {
	out := new(HandleRegistryERC721InvalidReceiver)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryERC721InvalidSender represents a ERC721InvalidSender error raised by the HandleRegistry contract.
type HandleRegistryERC721InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidSender(address sender)
func HandleRegistryERC721InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x73c6ac6e10798e95d99e1f130d923eb40193ecb8d094ec3dce93292564eb3b17")
}

// UnpackERC721InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidSender(address sender)
func (handleRegistry *HandleRegistry) UnpackERC721InvalidSenderError(raw []byte) (*HandleRegistryERC721InvalidSender, error) {
	out := new(HandleRegistryERC721InvalidSender)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "ERC721InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryERC721NonexistentToken represents a ERC721NonexistentToken error raised by the HandleRegistry contract.
type HandleRegistryERC721NonexistentToken struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721NonexistentToken(uint256 tokenId)
func HandleRegistryERC721NonexistentTokenErrorID() common.Hash {
	return common.HexToHash("0x7e273289a3a9ef6670f06df7dca227856fc925e956db96980692764a8bc734d7")
}

// UnpackERC721NonexistentTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721NonexistentToken(uint256 tokenId)
func (handleRegistry *HandleRegistry) UnpackERC721NonexistentTokenError(raw []byte) (*HandleRegistryERC721NonexistentToken, error) {
	out := new(HandleRegistryERC721NonexistentToken)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "ERC721NonexistentToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryHandleTaken represents a HandleTaken error raised by the HandleRegistry contract.
type HandleRegistryHandleTaken struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error HandleTaken()
func HandleRegistryHandleTakenErrorID() common.Hash {
	return common.HexToHash("0x902815b99e38856d6d7c9ee99a2dd0cbe56962c3d0acb30e7036445a86508ccc")
}

// UnpackHandleTakenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error HandleTaken()
func (handleRegistry *HandleRegistry) UnpackHandleTakenError(raw []byte) (*HandleRegistryHandleTaken, error) {
	out := new(HandleRegistryHandleTaken)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "HandleTaken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistryInvalidHandle represents a InvalidHandle error raised by the HandleRegistry contract.
type HandleRegistryInvalidHandle struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidHandle()
func HandleRegistryInvalidHandleErrorID() common.Hash {
	return common.HexToHash("0x0125ec31280eda349041da104ee77c977394f41b97f14bec8359b08d6b905bd1")
}

// UnpackInvalidHandleError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidHandle()
func (handleRegistry *HandleRegistry) UnpackInvalidHandleError(raw []byte) (*HandleRegistryInvalidHandle, error) {
	out := new(HandleRegistryInvalidHandle)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "InvalidHandle", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HandleRegistrySoulbound represents a Soulbound error raised by the HandleRegistry contract.
type HandleRegistrySoulbound struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Soulbound()
func HandleRegistrySoulboundErrorID() common.Hash {
	return common.HexToHash("0xa4420a95d7f3ff69d13904950688298cd959b03d9bf658c77c6903bcb26e7911")
}

// UnpackSoulboundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Soulbound()
func (handleRegistry *HandleRegistry) UnpackSoulboundError(raw []byte) (*HandleRegistrySoulbound, error) {
	out := new(HandleRegistrySoulbound)
	if err := handleRegistry.abi.UnpackIntoInterface(out, "Soulbound", raw); err != nil {
		return nil, err
	}
	return out, nil
}
