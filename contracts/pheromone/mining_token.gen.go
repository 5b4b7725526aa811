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

// MiningTokenMetaData contains all meta data concerning the MiningToken contract.
var MiningTokenMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"firstVerifier\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"claimed\",\"type\":\"uint256\"}],\"name\":\"ClaimOutOfDate\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ECDSAInvalidSignature\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"length\",\"type\":\"uint256\"}],\"name\":\"ECDSAInvalidSignatureLength\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"s\",\"type\":\"bytes32\"}],\"name\":\"ECDSAInvalidSignatureS\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"increasedSupply\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"cap\",\"type\":\"uint256\"}],\"name\":\"ERC20ExceededCap\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"allowance\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"needed\",\"type\":\"uint256\"}],\"name\":\"ERC20InsufficientAllowance\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"balance\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"needed\",\"type\":\"uint256\"}],\"name\":\"ERC20InsufficientBalance\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"approver\",\"type\":\"address\"}],\"name\":\"ERC20InvalidApprover\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"cap\",\"type\":\"uint256\"}],\"name\":\"ERC20InvalidCap\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"}],\"name\":\"ERC20InvalidReceiver\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"}],\"name\":\"ERC20InvalidSender\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"}],\"name\":\"ERC20InvalidSpender\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OwnershipCannotBeRenounced\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongSigner\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAddress\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAmount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Approval\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"total\",\"type\":\"uint256\"}],\"name\":\"Claimed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Transfer\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"verifier\",\"type\":\"address\"}],\"name\":\"VerifierSet\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"}],\"name\":\"allowance\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"approve\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"cap\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"claimed\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"claim\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"}],\"name\":\"claimedBy\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"decimals\",\"outputs\":[{\"internalType\":\"uint8\",\"name\":\"\",\"type\":\"uint8\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"eip712Domain\",\"outputs\":[{\"internalType\":\"bytes1\",\"name\":\"fields\",\"type\":\"bytes1\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"version\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"chainId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"verifyingContract\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256[]\",\"name\":\"extensions\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"name\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"next\",\"type\":\"address\"}],\"name\":\"setVerifier\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalSupply\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"transfer\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"verifier\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "MiningToken",
	Bin: "0x61018060405234801561001157600080fd5b5060405161192e38038061192e8339810160408190526100309161037f565b80806040518060400160405280600f81526020016e283432b937b6b7b732902a37b5b2b760891b815250604051806040016040528060018152602001603160f81b8152506a115eec47f6cf7e3500000060405180604001604052806009815260200168506865726f6d6f6e6560b81b81525060405180604001604052806004815260200163282422a960e11b81525081600390816100ce919061045e565b5060046100db828261045e565b505050806000036101075760405163392e1e2760e01b8152600060048201526024015b60405180910390fd5b608052610115826005610202565b61014052610124816006610202565b61016052815160208084019190912061010052815190820120610120524660c0526101b36101005161012051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a082015260009060c00160405160208183030381529060405280519060200120905090565b60a05250503060e0526001600160a01b0381166101e657604051631e4fbdf760e01b8152600060048201526024016100fe565b6101ef81610235565b506101fb905082610251565b5050610592565b600060208351101561021e57610217836102a6565b905061022f565b81610229848261045e565b5060ff90505b92915050565b600880546001600160a01b031916905561024e816102e4565b50565b61025a81610336565b600980546001600160a01b0319166001600160a01b03928316179055604051908216907f480b37e3d134e44cb444c9703493c7db564c707cb8a18cecea165f340431da1f90600090a250565b600080829050601f815111156102d1578260405163305a27a960e01b81526004016100fe9190610520565b80516102dc8261056e565b179392505050565b600780546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e090600090a35050565b60006001600160a01b03821661035f5760405163d92e233d60e01b815260040160405180910390fd5b5090565b80516001600160a01b038116811461037a57600080fd5b919050565b6000806040838503121561039257600080fd5b61039b83610363565b91506103a960208401610363565b90509250929050565b634e487b7160e01b600052604160045260246000fd5b600181811c908216806103dc57607f821691505b6020821081036103fc57634e487b7160e01b600052602260045260246000fd5b50919050565b601f821115610459578282111561045957806000526020600020601f840160051c6020851015610430575060005b90810190601f840160051c0360005b818110156104555760008382015560010161043f565b5050505b505050565b81516001600160401b03811115610477576104776103b2565b61048b8161048584546103c8565b84610402565b6020601f8211600181146104bf57600083156104a75750848201515b600019600385901b1c1916600184901b178455610519565b600084815260208120601f198516915b828110156104ef57878501518255602094850194600190920191016104cf565b508482101561050d5786840151600019600387901b60f8161c191681555b505060018360011b0184555b5050505050565b602081526000825180602084015260005b8181101561054e5760208186018101516040868401015201610531565b506000604082850101526040601f19601f83011684010191505092915050565b805160208083015191908110156103fc5760001960209190910360031b1b16919050565b60805160a05160c05160e051610100516101205161014051610160516113306105fe60003960006109400152600061090e01526000610bb201526000610b8a01526000610ae501526000610b0f01526000610b390152600081816101f30152610a5901526113306000f3fe608060405234801561001057600080fd5b506004361061012c5760003560e01c806370a08231116100ad57806395d89b411161007157806395d89b41146102a4578063a9059cbb146102ac578063dd62ed3e146102bf578063e30c3978146102f8578063f2fde38b1461030957600080fd5b806370a082311461023f578063715018a61461026857806379ba50971461027057806384b0196e146102785780638da5cb5b1461029357600080fd5b80632b7ac3f3116100f45780632b7ac3f3146101b7578063313ce567146101e2578063355274ea146101f15780635437988d146102175780635eddd1571461022c57600080fd5b806306fdde0314610131578063095ea7b31461014f57806318160ddd1461017257806323b872dd1461018457806329998d4b14610197575b600080fd5b61013961031c565b60405161014691906110ac565b60405180910390f35b61016261015d3660046110e2565b6103ae565b6040519015158152602001610146565b6002545b604051908152602001610146565b61016261019236600461110c565b6103c8565b6101766101a5366004611149565b600a6020526000908152604090205481565b6009546101ca906001600160a01b031681565b6040516001600160a01b039091168152602001610146565b60405160128152602001610146565b7f0000000000000000000000000000000000000000000000000000000000000000610176565b61022a610225366004611149565b6103ec565b005b61022a61023a366004611164565b610400565b61017661024d366004611149565b6001600160a01b031660009081526020819052604090205490565b61022a6105bb565b61022a6105d4565b610280610615565b60405161014697969594939291906111e7565b6007546001600160a01b03166101ca565b61013961065b565b6101626102ba3660046110e2565b61066a565b6101766102cd36600461127f565b6001600160a01b03918216600090815260016020908152604080832093909416825291909152205490565b6008546001600160a01b03166101ca565b61022a610317366004611149565b610678565b60606003805461032b906112b2565b80601f0160208091040260200160405190810160405280929190818152602001828054610357906112b2565b80156103a45780601f10610379576101008083540402835291602001916103a4565b820191906000526020600020905b81548152906001019060200180831161038757829003601f168201915b5050505050905090565b6000336103bc8185856106e9565b60019150505b92915050565b6000336103d68582856106fb565b6103e185858561077a565b506001949350505050565b6103f46107d9565b6103fd81610808565b50565b8260000361042157604051631f2a200560e01b815260040160405180910390fd5b336000908152600a6020526040902054841461046a57336000908152600a602052604090819020549051632218bfcf60e21b815260048101919091526024015b60405180910390fd5b604080517f5790621987f379d916eb4d1951c634ec861a016ec373dda56255d511bee613346020820152339181019190915260608101859052608081018490526000906104cf9060a0016040516020818303038152906040528051906020012061085d565b600954604080516020601f87018190048102820181019092528581529293506001600160a01b039091169161052191849190879087908190840183828082843760009201919091525061088a92505050565b6001600160a01b031614610548576040516353c9973560e11b815260040160405180910390fd5b61055284866112ec565b336000818152600a602052604090209190915561056f90856108b4565b337f987d620f307ff6b94d58743cb7a7509f24071586a77759b77c2d4e29f75a2f9a8561059c81896112ec565b6040805192835260208301919091520160405180910390a25050505050565b6040516317d5c96560e11b815260040160405180910390fd5b60085433906001600160a01b0316811461060c5760405163118cdaa760e01b81526001600160a01b0382166004820152602401610461565b6103fd816108ee565b600060608060008060006060610629610907565b610631610939565b60408051600080825260208201909252600f60f81b9b939a50919850469750309650945092509050565b60606004805461032b906112b2565b6000336103bc81858561077a565b6106806107d9565b600880546001600160a01b0383166001600160a01b031990911681179091556106b16007546001600160a01b031690565b6001600160a01b03167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e2270060405160405180910390a350565b6106f68383836001610966565b505050565b6001600160a01b03838116600090815260016020908152604080832093861683529290522054600019811015610774578181101561076557604051637dc7a0d960e11b81526001600160a01b03841660048201526024810182905260448101839052606401610461565b61077484848484036000610966565b50505050565b6001600160a01b0383166107a457604051634b637e8f60e11b815260006004820152602401610461565b6001600160a01b0382166107ce5760405163ec442f0560e01b815260006004820152602401610461565b6106f6838383610a3b565b6007546001600160a01b031633146108065760405163118cdaa760e01b8152336004820152602401610461565b565b61081181610aab565b600980546001600160a01b0319166001600160a01b03928316179055604051908216907f480b37e3d134e44cb444c9703493c7db564c707cb8a18cecea165f340431da1f90600090a250565b60006103c261086a610ad8565b8360405161190160f01b8152600281019290925260228201526042902090565b60008060008061089a8686610c03565b9250925092506108aa8282610c50565b5090949350505050565b6001600160a01b0382166108de5760405163ec442f0560e01b815260006004820152602401610461565b6108ea60008383610a3b565b5050565b600880546001600160a01b03191690556103fd81610d09565b60606109347f00000000000000000000000000000000000000000000000000000000000000006005610d5b565b905090565b60606109347f00000000000000000000000000000000000000000000000000000000000000006006610d5b565b6001600160a01b0384166109905760405163e602df0560e01b815260006004820152602401610461565b6001600160a01b0383166109ba57604051634a1406b160e11b815260006004820152602401610461565b6001600160a01b038085166000908152600160209081526040808320938716835292905220829055801561077457826001600160a01b0316846001600160a01b03167f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92584604051610a2d91815260200190565b60405180910390a350505050565b610a46838383610e06565b6001600160a01b0383166106f6576002547f00000000000000000000000000000000000000000000000000000000000000009081811115610aa45760405163279e7e1560e21b81526004810182905260248101839052604401610461565b5050505050565b60006001600160a01b038216610ad45760405163d92e233d60e01b815260040160405180910390fd5b5090565b6000306001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016148015610b3157507f000000000000000000000000000000000000000000000000000000000000000046145b15610b5b57507f000000000000000000000000000000000000000000000000000000000000000090565b610934604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260009060c00160405160208183030381529060405280519060200120905090565b60008060008351604103610c3d5760208401516040850151606086015160001a610c2f88828585610f30565b955095509550505050610c49565b50508151600091506002905b9250925092565b6000826003811115610c6457610c6461130d565b03610c6d575050565b6001826003811115610c8157610c8161130d565b03610c9f5760405163f645eedf60e01b815260040160405180910390fd5b6002826003811115610cb357610cb361130d565b03610cd45760405163fce698f760e01b815260048101829052602401610461565b6003826003811115610ce857610ce861130d565b036108ea576040516335e2f38360e21b815260048101829052602401610461565b600780546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e090600090a35050565b606060ff8314610d7557610d6e83610fff565b90506103c2565b818054610d81906112b2565b80601f0160208091040260200160405190810160405280929190818152602001828054610dad906112b2565b8015610dfa5780601f10610dcf57610100808354040283529160200191610dfa565b820191906000526020600020905b815481529060010190602001808311610ddd57829003601f168201915b505050505090506103c2565b6001600160a01b038316610e31578060026000828254610e2691906112ec565b90915550610ea39050565b6001600160a01b03831660009081526020819052604090205481811015610e845760405163391434e360e21b81526001600160a01b03851660048201526024810182905260448101839052606401610461565b6001600160a01b03841660009081526020819052604090209082900390555b6001600160a01b038216610ebf57600280548290039055610ede565b6001600160a01b03821660009081526020819052604090208054820190555b816001600160a01b0316836001600160a01b03167fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef83604051610f2391815260200190565b60405180910390a3505050565b600080807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115610f6b5750600091506003905082610ff5565b604080516000808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610fbf573d6000803e3d6000fd5b5050604051601f1901519150506001600160a01b038116610feb57506000925060019150829050610ff5565b9250600091508190505b9450945094915050565b6060600061100c8361103e565b604080516020808252818301909252919250600091906020820181803683375050509182525060208101929092525090565b600060ff8216601f8111156103c257604051632cd44ac360e21b815260040160405180910390fd5b6000815180845260005b8181101561108c57602081850181015186830182015201611070565b506000602082860101526020601f19601f83011685010191505092915050565b6020815260006110bf6020830184611066565b9392505050565b80356001600160a01b03811681146110dd57600080fd5b919050565b600080604083850312156110f557600080fd5b6110fe836110c6565b946020939093013593505050565b60008060006060848603121561112157600080fd5b61112a846110c6565b9250611138602085016110c6565b929592945050506040919091013590565b60006020828403121561115b57600080fd5b6110bf826110c6565b6000806000806060858703121561117a57600080fd5b8435935060208501359250604085013567ffffffffffffffff81111561119f57600080fd5b8501601f810187136111b057600080fd5b803567ffffffffffffffff8111156111c757600080fd5b8760208284010111156111d957600080fd5b949793965060200194505050565b60ff60f81b8816815260e06020820152600061120660e0830189611066565b82810360408401526112188189611066565b606084018890526001600160a01b038716608085015260a0840186905283810360c08501528451808252602080870193509091019060005b8181101561126e578351835260209384019390920191600101611250565b50909b9a5050505050505050505050565b6000806040838503121561129257600080fd5b61129b836110c6565b91506112a9602084016110c6565b90509250929050565b600181811c908216806112c657607f821691505b6020821081036112e657634e487b7160e01b600052602260045260246000fd5b50919050565b808201808211156103c257634e487b7160e01b600052601160045260246000fd5b634e487b7160e01b600052602160045260246000fdfea164736f6c6343000825000a",
}

// MiningToken is an auto generated Go binding around an Ethereum contract.
type MiningToken struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *MiningToken) GetABI() abi.ABI {
	return c.abi
}

// NewMiningToken creates a new instance of MiningToken.
func NewMiningToken() *MiningToken {
	parsed, err := MiningTokenMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &MiningToken{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *MiningToken) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address firstVerifier, address owner) returns()
func (miningToken *MiningToken) PackConstructor(firstVerifier common.Address, owner common.Address) []byte {
	enc, err := miningToken.abi.Pack("", firstVerifier, owner)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (miningToken *MiningToken) PackAcceptOwnership() []byte {
	enc, err := miningToken.abi.Pack("acceptOwnership")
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
func (miningToken *MiningToken) TryPackAcceptOwnership() ([]byte, error) {
	return miningToken.abi.Pack("acceptOwnership")
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (miningToken *MiningToken) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := miningToken.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (miningToken *MiningToken) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return miningToken.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (miningToken *MiningToken) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := miningToken.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (miningToken *MiningToken) PackApprove(spender common.Address, value *big.Int) []byte {
	enc, err := miningToken.abi.Pack("approve", spender, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (miningToken *MiningToken) TryPackApprove(spender common.Address, value *big.Int) ([]byte, error) {
	return miningToken.abi.Pack("approve", spender, value)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (miningToken *MiningToken) UnpackApprove(data []byte) (bool, error) {
	out, err := miningToken.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (miningToken *MiningToken) PackBalanceOf(account common.Address) []byte {
	enc, err := miningToken.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (miningToken *MiningToken) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return miningToken.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (miningToken *MiningToken) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := miningToken.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCap is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x355274ea.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cap() view returns(uint256)
func (miningToken *MiningToken) PackCap() []byte {
	enc, err := miningToken.abi.Pack("cap")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCap is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x355274ea.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cap() view returns(uint256)
func (miningToken *MiningToken) TryPackCap() ([]byte, error) {
	return miningToken.abi.Pack("cap")
}

// UnpackCap is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x355274ea.
//
// Solidity: function cap() view returns(uint256)
func (miningToken *MiningToken) UnpackCap(data []byte) (*big.Int, error) {
	out, err := miningToken.abi.Unpack("cap", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackClaim is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5eddd157.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claim(uint256 claimed, uint256 amount, bytes signature) returns()
func (miningToken *MiningToken) PackClaim(claimed *big.Int, amount *big.Int, signature []byte) []byte {
	enc, err := miningToken.abi.Pack("claim", claimed, amount, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaim is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5eddd157.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claim(uint256 claimed, uint256 amount, bytes signature) returns()
func (miningToken *MiningToken) TryPackClaim(claimed *big.Int, amount *big.Int, signature []byte) ([]byte, error) {
	return miningToken.abi.Pack("claim", claimed, amount, signature)
}

// PackClaimedBy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29998d4b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimedBy(address wallet) view returns(uint256)
func (miningToken *MiningToken) PackClaimedBy(wallet common.Address) []byte {
	enc, err := miningToken.abi.Pack("claimedBy", wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimedBy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29998d4b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimedBy(address wallet) view returns(uint256)
func (miningToken *MiningToken) TryPackClaimedBy(wallet common.Address) ([]byte, error) {
	return miningToken.abi.Pack("claimedBy", wallet)
}

// UnpackClaimedBy is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x29998d4b.
//
// Solidity: function claimedBy(address wallet) view returns(uint256)
func (miningToken *MiningToken) UnpackClaimedBy(data []byte) (*big.Int, error) {
	out, err := miningToken.abi.Unpack("claimedBy", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() view returns(uint8)
func (miningToken *MiningToken) PackDecimals() []byte {
	enc, err := miningToken.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() view returns(uint8)
func (miningToken *MiningToken) TryPackDecimals() ([]byte, error) {
	return miningToken.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() view returns(uint8)
func (miningToken *MiningToken) UnpackDecimals(data []byte) (uint8, error) {
	out, err := miningToken.abi.Unpack("decimals", data)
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
func (miningToken *MiningToken) PackEip712Domain() []byte {
	enc, err := miningToken.abi.Pack("eip712Domain")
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
func (miningToken *MiningToken) TryPackEip712Domain() ([]byte, error) {
	return miningToken.abi.Pack("eip712Domain")
}

// MiningTokenEip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type MiningTokenEip712DomainOutput struct {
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
func (miningToken *MiningToken) UnpackEip712Domain(data []byte) (MiningTokenEip712DomainOutput, error) {
	out, err := miningToken.abi.Unpack("eip712Domain", data)
	outstruct := new(MiningTokenEip712DomainOutput)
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

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (miningToken *MiningToken) PackName() []byte {
	enc, err := miningToken.abi.Pack("name")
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
func (miningToken *MiningToken) TryPackName() ([]byte, error) {
	return miningToken.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (miningToken *MiningToken) UnpackName(data []byte) (string, error) {
	out, err := miningToken.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (miningToken *MiningToken) PackOwner() []byte {
	enc, err := miningToken.abi.Pack("owner")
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
func (miningToken *MiningToken) TryPackOwner() ([]byte, error) {
	return miningToken.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (miningToken *MiningToken) UnpackOwner(data []byte) (common.Address, error) {
	out, err := miningToken.abi.Unpack("owner", data)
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
func (miningToken *MiningToken) PackPendingOwner() []byte {
	enc, err := miningToken.abi.Pack("pendingOwner")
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
func (miningToken *MiningToken) TryPackPendingOwner() ([]byte, error) {
	return miningToken.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (miningToken *MiningToken) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := miningToken.abi.Unpack("pendingOwner", data)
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
func (miningToken *MiningToken) PackRenounceOwnership() []byte {
	enc, err := miningToken.abi.Pack("renounceOwnership")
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
func (miningToken *MiningToken) TryPackRenounceOwnership() ([]byte, error) {
	return miningToken.abi.Pack("renounceOwnership")
}

// PackSetVerifier is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5437988d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setVerifier(address next) returns()
func (miningToken *MiningToken) PackSetVerifier(next common.Address) []byte {
	enc, err := miningToken.abi.Pack("setVerifier", next)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetVerifier is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5437988d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setVerifier(address next) returns()
func (miningToken *MiningToken) TryPackSetVerifier(next common.Address) ([]byte, error) {
	return miningToken.abi.Pack("setVerifier", next)
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (miningToken *MiningToken) PackSymbol() []byte {
	enc, err := miningToken.abi.Pack("symbol")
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
func (miningToken *MiningToken) TryPackSymbol() ([]byte, error) {
	return miningToken.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (miningToken *MiningToken) UnpackSymbol(data []byte) (string, error) {
	out, err := miningToken.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (miningToken *MiningToken) PackTotalSupply() []byte {
	enc, err := miningToken.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (miningToken *MiningToken) TryPackTotalSupply() ([]byte, error) {
	return miningToken.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (miningToken *MiningToken) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := miningToken.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (miningToken *MiningToken) PackTransfer(to common.Address, value *big.Int) []byte {
	enc, err := miningToken.abi.Pack("transfer", to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (miningToken *MiningToken) TryPackTransfer(to common.Address, value *big.Int) ([]byte, error) {
	return miningToken.abi.Pack("transfer", to, value)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (miningToken *MiningToken) UnpackTransfer(data []byte) (bool, error) {
	out, err := miningToken.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (miningToken *MiningToken) PackTransferFrom(from common.Address, to common.Address, value *big.Int) []byte {
	enc, err := miningToken.abi.Pack("transferFrom", from, to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (miningToken *MiningToken) TryPackTransferFrom(from common.Address, to common.Address, value *big.Int) ([]byte, error) {
	return miningToken.abi.Pack("transferFrom", from, to, value)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (miningToken *MiningToken) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := miningToken.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (miningToken *MiningToken) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := miningToken.abi.Pack("transferOwnership", newOwner)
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
func (miningToken *MiningToken) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return miningToken.abi.Pack("transferOwnership", newOwner)
}

// PackVerifier is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2b7ac3f3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifier() view returns(address)
func (miningToken *MiningToken) PackVerifier() []byte {
	enc, err := miningToken.abi.Pack("verifier")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerifier is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2b7ac3f3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verifier() view returns(address)
func (miningToken *MiningToken) TryPackVerifier() ([]byte, error) {
	return miningToken.abi.Pack("verifier")
}

// UnpackVerifier is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2b7ac3f3.
//
// Solidity: function verifier() view returns(address)
func (miningToken *MiningToken) UnpackVerifier(data []byte) (common.Address, error) {
	out, err := miningToken.abi.Unpack("verifier", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// MiningTokenApproval represents a Approval event raised by the MiningToken contract.
type MiningTokenApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const MiningTokenApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (MiningTokenApproval) ContractEventName() string {
	return MiningTokenApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (miningToken *MiningToken) UnpackApprovalEvent(log *types.Log) (*MiningTokenApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != miningToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MiningTokenApproval)
	if len(log.Data) > 0 {
		if err := miningToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range miningToken.abi.Events[event].Inputs {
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

// MiningTokenClaimed represents a Claimed event raised by the MiningToken contract.
type MiningTokenClaimed struct {
	Wallet common.Address
	Amount *big.Int
	Total  *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const MiningTokenClaimedEventName = "Claimed"

// ContractEventName returns the user-defined event name.
func (MiningTokenClaimed) ContractEventName() string {
	return MiningTokenClaimedEventName
}

// UnpackClaimedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Claimed(address indexed wallet, uint256 amount, uint256 total)
func (miningToken *MiningToken) UnpackClaimedEvent(log *types.Log) (*MiningTokenClaimed, error) {
	event := "Claimed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != miningToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MiningTokenClaimed)
	if len(log.Data) > 0 {
		if err := miningToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range miningToken.abi.Events[event].Inputs {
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

// MiningTokenEIP712DomainChanged represents a EIP712DomainChanged event raised by the MiningToken contract.
type MiningTokenEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const MiningTokenEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (MiningTokenEIP712DomainChanged) ContractEventName() string {
	return MiningTokenEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (miningToken *MiningToken) UnpackEIP712DomainChangedEvent(log *types.Log) (*MiningTokenEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != miningToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MiningTokenEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := miningToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range miningToken.abi.Events[event].Inputs {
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

// MiningTokenOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the MiningToken contract.
type MiningTokenOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const MiningTokenOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (MiningTokenOwnershipTransferStarted) ContractEventName() string {
	return MiningTokenOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (miningToken *MiningToken) UnpackOwnershipTransferStartedEvent(log *types.Log) (*MiningTokenOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != miningToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MiningTokenOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := miningToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range miningToken.abi.Events[event].Inputs {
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

// MiningTokenOwnershipTransferred represents a OwnershipTransferred event raised by the MiningToken contract.
type MiningTokenOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const MiningTokenOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (MiningTokenOwnershipTransferred) ContractEventName() string {
	return MiningTokenOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (miningToken *MiningToken) UnpackOwnershipTransferredEvent(log *types.Log) (*MiningTokenOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != miningToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MiningTokenOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := miningToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range miningToken.abi.Events[event].Inputs {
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

// MiningTokenTransfer represents a Transfer event raised by the MiningToken contract.
type MiningTokenTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const MiningTokenTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (MiningTokenTransfer) ContractEventName() string {
	return MiningTokenTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (miningToken *MiningToken) UnpackTransferEvent(log *types.Log) (*MiningTokenTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != miningToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MiningTokenTransfer)
	if len(log.Data) > 0 {
		if err := miningToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range miningToken.abi.Events[event].Inputs {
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

// MiningTokenVerifierSet represents a VerifierSet event raised by the MiningToken contract.
type MiningTokenVerifierSet struct {
	Verifier common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const MiningTokenVerifierSetEventName = "VerifierSet"

// ContractEventName returns the user-defined event name.
func (MiningTokenVerifierSet) ContractEventName() string {
	return MiningTokenVerifierSetEventName
}

// UnpackVerifierSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event VerifierSet(address indexed verifier)
func (miningToken *MiningToken) UnpackVerifierSetEvent(log *types.Log) (*MiningTokenVerifierSet, error) {
	event := "VerifierSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != miningToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MiningTokenVerifierSet)
	if len(log.Data) > 0 {
		if err := miningToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range miningToken.abi.Events[event].Inputs {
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
func (miningToken *MiningToken) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ClaimOutOfDate"].ID.Bytes()[:4]) {
		return miningToken.UnpackClaimOutOfDateError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ECDSAInvalidSignature"].ID.Bytes()[:4]) {
		return miningToken.UnpackECDSAInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ECDSAInvalidSignatureLength"].ID.Bytes()[:4]) {
		return miningToken.UnpackECDSAInvalidSignatureLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ECDSAInvalidSignatureS"].ID.Bytes()[:4]) {
		return miningToken.UnpackECDSAInvalidSignatureSError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ERC20ExceededCap"].ID.Bytes()[:4]) {
		return miningToken.UnpackERC20ExceededCapError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ERC20InsufficientAllowance"].ID.Bytes()[:4]) {
		return miningToken.UnpackERC20InsufficientAllowanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ERC20InsufficientBalance"].ID.Bytes()[:4]) {
		return miningToken.UnpackERC20InsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ERC20InvalidApprover"].ID.Bytes()[:4]) {
		return miningToken.UnpackERC20InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ERC20InvalidCap"].ID.Bytes()[:4]) {
		return miningToken.UnpackERC20InvalidCapError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ERC20InvalidReceiver"].ID.Bytes()[:4]) {
		return miningToken.UnpackERC20InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ERC20InvalidSender"].ID.Bytes()[:4]) {
		return miningToken.UnpackERC20InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ERC20InvalidSpender"].ID.Bytes()[:4]) {
		return miningToken.UnpackERC20InvalidSpenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return miningToken.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return miningToken.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return miningToken.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["OwnershipCannotBeRenounced"].ID.Bytes()[:4]) {
		return miningToken.UnpackOwnershipCannotBeRenouncedError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return miningToken.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["WrongSigner"].ID.Bytes()[:4]) {
		return miningToken.UnpackWrongSignerError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return miningToken.UnpackZeroAddressError(raw[4:])
	}
	if bytes.Equal(raw[:4], miningToken.abi.Errors["ZeroAmount"].ID.Bytes()[:4]) {
		return miningToken.UnpackZeroAmountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// MiningTokenClaimOutOfDate represents a ClaimOutOfDate error raised by the MiningToken contract.
type MiningTokenClaimOutOfDate struct {
	Claimed *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ClaimOutOfDate(uint256 claimed)
func MiningTokenClaimOutOfDateErrorID() common.Hash {
	return common.HexToHash("0x8862ff3c626a3df567f180eaf75bee40c84b4a83847a95142404ef889c20836e")
}

// UnpackClaimOutOfDateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ClaimOutOfDate(uint256 claimed)
func (miningToken *MiningToken) UnpackClaimOutOfDateError(raw []byte) (*MiningTokenClaimOutOfDate, error) {
	out := new(MiningTokenClaimOutOfDate)
	if err := miningToken.abi.UnpackIntoInterface(out, "ClaimOutOfDate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenECDSAInvalidSignature represents a ECDSAInvalidSignature error raised by the MiningToken contract.
type MiningTokenECDSAInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignature()
func MiningTokenECDSAInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0xf645eedf0193584640b6b90cb9477e4c95b98636c148a891d4c0a146dc46e75a")
}

// UnpackECDSAInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignature()
func (miningToken *MiningToken) UnpackECDSAInvalidSignatureError(raw []byte) (*MiningTokenECDSAInvalidSignature, error) {
	out := new(MiningTokenECDSAInvalidSignature)
	if err := miningToken.abi.UnpackIntoInterface(out, "ECDSAInvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenECDSAInvalidSignatureLength represents a ECDSAInvalidSignatureLength error raised by the MiningToken contract.
type MiningTokenECDSAInvalidSignatureLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func MiningTokenECDSAInvalidSignatureLengthErrorID() common.Hash {
	return common.HexToHash("0xfce698f7e8e5342cd615f641317bc45fe7e1e4a8b0a14dd1383ff8dc9c41917f")
}

// UnpackECDSAInvalidSignatureLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func (miningToken *MiningToken) UnpackECDSAInvalidSignatureLengthError(raw []byte) (*MiningTokenECDSAInvalidSignatureLength, error) {
	out := new(MiningTokenECDSAInvalidSignatureLength)
	if err := miningToken.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenECDSAInvalidSignatureS represents a ECDSAInvalidSignatureS error raised by the MiningToken contract.
type MiningTokenECDSAInvalidSignatureS struct {
	S [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func MiningTokenECDSAInvalidSignatureSErrorID() common.Hash {
	return common.HexToHash("0xd78bce0cccb935155ed6428d1c13e50b7f3550fd2b66b9fe266006fea4a5e1eb")
}

// UnpackECDSAInvalidSignatureSError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func (miningToken *MiningToken) UnpackECDSAInvalidSignatureSError(raw []byte) (*MiningTokenECDSAInvalidSignatureS, error) {
	out := new(MiningTokenECDSAInvalidSignatureS)
	if err := miningToken.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureS", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenERC20ExceededCap represents a ERC20ExceededCap error raised by the MiningToken contract.
type MiningTokenERC20ExceededCap struct {
	IncreasedSupply *big.Int
	Cap             *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20ExceededCap(uint256 increasedSupply, uint256 cap)
func MiningTokenERC20ExceededCapErrorID() common.Hash {
	return common.HexToHash("0x9e79f854e7e443a7e81774a004f97452fde67fc40f1ae7a0ecb8c360c4f564ac")
}

// UnpackERC20ExceededCapError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20ExceededCap(uint256 increasedSupply, uint256 cap)
func (miningToken *MiningToken) UnpackERC20ExceededCapError(raw []byte) (*MiningTokenERC20ExceededCap, error) {
	out := new(MiningTokenERC20ExceededCap)
	if err := miningToken.abi.UnpackIntoInterface(out, "ERC20ExceededCap", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenERC20InsufficientAllowance represents a ERC20InsufficientAllowance error raised by the MiningToken contract.
type MiningTokenERC20InsufficientAllowance struct {
	Spender   common.Address
	Allowance *big.Int
	Needed    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func MiningTokenERC20InsufficientAllowanceErrorID() common.Hash {
	return common.HexToHash("0xfb8f41b23e99d2101d86da76cdfa87dd51c82ed07d3cb62cbc473e469dbc75c3")
}

// UnpackERC20InsufficientAllowanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func (miningToken *MiningToken) UnpackERC20InsufficientAllowanceError(raw []byte) (*MiningTokenERC20InsufficientAllowance, error) {
	out := new(MiningTokenERC20InsufficientAllowance)
	if err := miningToken.abi.UnpackIntoInterface(out, "ERC20InsufficientAllowance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenERC20InsufficientBalance represents a ERC20InsufficientBalance error raised by the MiningToken contract.
type MiningTokenERC20InsufficientBalance struct {
	Sender  common.Address
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func MiningTokenERC20InsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xe450d38cd8d9f7d95077d567d60ed49c7254716e6ad08fc9872816c97e0ffec6")
}

// UnpackERC20InsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func (miningToken *MiningToken) UnpackERC20InsufficientBalanceError(raw []byte) (*MiningTokenERC20InsufficientBalance, error) {
	out := new(MiningTokenERC20InsufficientBalance)
	if err := miningToken.abi.UnpackIntoInterface(out, "ERC20InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenERC20InvalidApprover represents a ERC20InvalidApprover error raised by the MiningToken contract.
type MiningTokenERC20InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidApprover(address approver)
func MiningTokenERC20InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xe602df05cc75712490294c6c104ab7c17f4030363910a7a2626411c6d3118847")
}

// UnpackERC20InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidApprover(address approver)
func (miningToken *MiningToken) UnpackERC20InvalidApproverError(raw []byte) (*MiningTokenERC20InvalidApprover, error) {
	out := new(MiningTokenERC20InvalidApprover)
	if err := miningToken.abi.UnpackIntoInterface(out, "ERC20InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenERC20InvalidCap represents a ERC20InvalidCap error raised by the MiningToken contract.
type MiningTokenERC20InvalidCap struct {
	Cap *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidCap(uint256 cap)
func MiningTokenERC20InvalidCapErrorID() common.Hash {
	return common.HexToHash("0x392e1e27cbe1cbe0653ae0435ec8f503f6a25b76c3c7164a5cacb005b0b68677")
}

// UnpackERC20InvalidCapError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidCap(uint256 cap)
func (miningToken *MiningToken) UnpackERC20InvalidCapError(raw []byte) (*MiningTokenERC20InvalidCap, error) {
	out := new(MiningTokenERC20InvalidCap)
	if err := miningToken.abi.UnpackIntoInterface(out, "ERC20InvalidCap", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenERC20InvalidReceiver represents a ERC20InvalidReceiver error raised by the MiningToken contract.
type MiningTokenERC20InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func MiningTokenERC20InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0xec442f055133b72f3b2f9f0bb351c406b178527de2040a7d1feb4e058771f613")
}

// UnpackERC20InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func (miningToken *MiningToken) UnpackERC20InvalidReceiverError(raw []byte) (*MiningTokenERC20InvalidReceiver, error) {
	out := new(MiningTokenERC20InvalidReceiver)
	if err := miningToken.abi.UnpackIntoInterface(out, "ERC20InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenERC20InvalidSender represents a ERC20InvalidSender error raised by the MiningToken contract.
type MiningTokenERC20InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSender(address sender)
func MiningTokenERC20InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x96c6fd1edd0cd6ef7ff0ecc0facdf53148dc0048b57fe58af65755250a7a96bd")
}

// UnpackERC20InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSender(address sender)
func (miningToken *MiningToken) UnpackERC20InvalidSenderError(raw []byte) (*MiningTokenERC20InvalidSender, error) {
	out := new(MiningTokenERC20InvalidSender)
	if err := miningToken.abi.UnpackIntoInterface(out, "ERC20InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenERC20InvalidSpender represents a ERC20InvalidSpender error raised by the MiningToken contract.
type MiningTokenERC20InvalidSpender struct {
	Spender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSpender(address spender)
func MiningTokenERC20InvalidSpenderErrorID() common.Hash {
	return common.HexToHash("0x94280d62c347d8d9f4d59a76ea321452406db88df38e0c9da304f58b57b373a2")
}

// UnpackERC20InvalidSpenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSpender(address spender)
func (miningToken *MiningToken) UnpackERC20InvalidSpenderError(raw []byte) (*MiningTokenERC20InvalidSpender, error) {
	out := new(MiningTokenERC20InvalidSpender)
	if err := miningToken.abi.UnpackIntoInterface(out, "ERC20InvalidSpender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenInvalidShortString represents a InvalidShortString error raised by the MiningToken contract.
type MiningTokenInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func MiningTokenInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (miningToken *MiningToken) UnpackInvalidShortStringError(raw []byte) (*MiningTokenInvalidShortString, error) {
	out := new(MiningTokenInvalidShortString)
	if err := miningToken.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the MiningToken contract.
type MiningTokenOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func MiningTokenOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (miningToken *MiningToken) UnpackOwnableInvalidOwnerError(raw []byte) (*MiningTokenOwnableInvalidOwner, error) {
	out := new(MiningTokenOwnableInvalidOwner)
	if err := miningToken.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the MiningToken contract.
type MiningTokenOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func MiningTokenOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (miningToken *MiningToken) UnpackOwnableUnauthorizedAccountError(raw []byte) (*MiningTokenOwnableUnauthorizedAccount, error) {
	out := new(MiningTokenOwnableUnauthorizedAccount)
	if err := miningToken.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenOwnershipCannotBeRenounced represents a OwnershipCannotBeRenounced error raised by the MiningToken contract.
type MiningTokenOwnershipCannotBeRenounced struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnershipCannotBeRenounced()
func MiningTokenOwnershipCannotBeRenouncedErrorID() common.Hash {
	return common.HexToHash("0x2fab92ca4da7e80162387e93e02720bc4b98838c093385cac8fecf71a9b7de25")
}

// UnpackOwnershipCannotBeRenouncedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnershipCannotBeRenounced()
func (miningToken *MiningToken) UnpackOwnershipCannotBeRenouncedError(raw []byte) (*MiningTokenOwnershipCannotBeRenounced, error) {
	out := new(MiningTokenOwnershipCannotBeRenounced)
	if err := miningToken.abi.UnpackIntoInterface(out, "OwnershipCannotBeRenounced", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenStringTooLong represents a StringTooLong error raised by the MiningToken contract.
type MiningTokenStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func MiningTokenStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (miningToken *MiningToken) UnpackStringTooLongError(raw []byte) (*MiningTokenStringTooLong, error) {
	out := new(MiningTokenStringTooLong)
	if err := miningToken.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenWrongSigner represents a WrongSigner error raised by the MiningToken contract.
type MiningTokenWrongSigner struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongSigner()
func MiningTokenWrongSignerErrorID() common.Hash {
	return common.HexToHash("0xa7932e6aada72effcdc0289c8eb5741bae8c70968f5d6c6ab8df648257fb7b89")
}

// UnpackWrongSignerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongSigner()
func (miningToken *MiningToken) UnpackWrongSignerError(raw []byte) (*MiningTokenWrongSigner, error) {
	out := new(MiningTokenWrongSigner)
	if err := miningToken.abi.UnpackIntoInterface(out, "WrongSigner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenZeroAddress represents a ZeroAddress error raised by the MiningToken contract.
type MiningTokenZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func MiningTokenZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (miningToken *MiningToken) UnpackZeroAddressError(raw []byte) (*MiningTokenZeroAddress, error) {
	out := new(MiningTokenZeroAddress)
	if err := miningToken.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MiningTokenZeroAmount represents a ZeroAmount error raised by the MiningToken contract.
type MiningTokenZeroAmount struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAmount()
func MiningTokenZeroAmountErrorID() common.Hash {
	return common.HexToHash("0x1f2a2005cb66a8e145327e8814e243a0996aec9bfe1e15a495778b1236dbd485")
}

// UnpackZeroAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAmount()
func (miningToken *MiningToken) UnpackZeroAmountError(raw []byte) (*MiningTokenZeroAmount, error) {
	out := new(MiningTokenZeroAmount)
	if err := miningToken.abi.UnpackIntoInterface(out, "ZeroAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
