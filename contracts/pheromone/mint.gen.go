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

// MintMetaData contains all meta data concerning the Mint contract.
var MintMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"ants\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"gate\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"firstVerifier\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"AdmissionClosed\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"attempt\",\"type\":\"bytes32\"}],\"name\":\"AttemptUsed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ECDSAInvalidSignature\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"length\",\"type\":\"uint256\"}],\"name\":\"ECDSAInvalidSignatureLength\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"s\",\"type\":\"bytes32\"}],\"name\":\"ECDSAInvalidSignatureS\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"expiry\",\"type\":\"uint256\"}],\"name\":\"Expired\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"NotAdmitted\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OwnershipCannotBeRenounced\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Paused\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongSigner\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAddress\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"attempt\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"ticket\",\"type\":\"uint256\"}],\"name\":\"Minted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"paused\",\"type\":\"bool\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"admission\",\"type\":\"bool\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"verifier\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"guardian\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"keeper\",\"type\":\"address\"}],\"name\":\"Switched\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"ANTS\",\"outputs\":[{\"internalType\":\"contractAnts\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"GATE\",\"outputs\":[{\"internalType\":\"contractAgentGate\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"admission\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"eip712Domain\",\"outputs\":[{\"internalType\":\"bytes1\",\"name\":\"fields\",\"type\":\"bytes1\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"version\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"chainId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"verifyingContract\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256[]\",\"name\":\"extensions\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"guardian\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"keeper\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"attempt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"expiry\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"mint\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"ticket\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pause\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"paused\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"resume\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bool\",\"name\":\"open\",\"type\":\"bool\"}],\"name\":\"setAdmission\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"next\",\"type\":\"address\"}],\"name\":\"setGuardian\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"next\",\"type\":\"address\"}],\"name\":\"setKeeper\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"next\",\"type\":\"address\"}],\"name\":\"setVerifier\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"attempt\",\"type\":\"bytes32\"}],\"name\":\"ticketOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"verifier\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "Mint",
	Bin: "0x6101a06040526003805460ff60a81b1916600160a81b17905534801561002457600080fd5b5060405161187f38038061187f8339810160408190526100439161037c565b80806040518060400160405280600e81526020016d141a195c9bdb5bdb9948135a5b9d60921b815250604051806040016040528060018152602001603160f81b81525061009a60008361025460201b90919060201c565b610120526100a9816001610254565b61014052815160208084019190912060e052815190820120610100524660a05261013660e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a082015260009060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526001600160a01b03811661016e57604051631e4fbdf760e01b8152600060048201526024015b60405180910390fd5b61017781610287565b506101839050846102a3565b6001600160a01b031661016052610199836102a3565b6001600160a01b0316610180526101af826102a3565b600480546001600160a01b039283166001600160a01b03199182168117909255600680548685169216821790556003546005546040805160ff600160a01b8504811615158252600160a81b9094049093161515602084015282019390935291909216606082015260808101919091527fa89bb26b941c4903b0138c415827f629f23f4e7c316c508daecacc95285c54549060a00160405180910390a1505050506105b0565b600060208351101561027057610269836102d0565b9050610281565b8161027b848261047c565b5060ff90505b92915050565b600380546001600160a01b03191690556102a08161030e565b50565b60006001600160a01b0382166102cc5760405163d92e233d60e01b815260040160405180910390fd5b5090565b600080829050601f815111156102fb578260405163305a27a960e01b8152600401610165919061053e565b80516103068261058c565b179392505050565b600280546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e090600090a35050565b80516001600160a01b038116811461037757600080fd5b919050565b6000806000806080858703121561039257600080fd5b61039b85610360565b93506103a960208601610360565b92506103b760408601610360565b91506103c560608601610360565b905092959194509250565b634e487b7160e01b600052604160045260246000fd5b600181811c908216806103fa57607f821691505b60208210810361041a57634e487b7160e01b600052602260045260246000fd5b50919050565b601f821115610477578282111561047757806000526020600020601f840160051c602085101561044e575060005b90810190601f840160051c0360005b818110156104735760008382015560010161045d565b5050505b505050565b81516001600160401b03811115610495576104956103d0565b6104a9816104a384546103e6565b84610420565b6020601f8211600181146104dd57600083156104c55750848201515b600019600385901b1c1916600184901b178455610537565b600084815260208120601f198516915b8281101561050d57878501518255602094850194600190920191016104ed565b508482101561052b5786840151600019600387901b60f8161c191681555b505060018360011b0184555b5050505050565b602081526000825180602084015260005b8181101561056c576020818601810151604086840101520161054f565b506000604082850101526040601f19601f83011684010191505092915050565b8051602080830151919081101561041a5760001960209190910360031b1b16919050565b60805160a05160c05160e051610100516101205161014051610160516101805161125161062e6000396000818161014b01526105b40152600081816101a2015261066201526000610aff01526000610acd01526000610bff01526000610bd701526000610b3201526000610b5c01526000610b8601526112516000f3fe608060405234801561001057600080fd5b50600436106101375760003560e01c8063748747e6116100b85780638da5cb5b1161007c5780638da5cb5b146102a8578063a59f185f146102b9578063aced1661146102cd578063db119515146102e0578063e30c3978146102f3578063f2fde38b1461030457600080fd5b8063748747e61461025757806379ba50971461026a5780638456cb591461027257806384b0196e1461027a5780638a0dac4a1461029557600080fd5b80635437988d116100ff5780635437988d146101d75780635b5e9ae8146101ea5780635c975abb1461020b57806361477b6d1461022f578063715018a61461024f57600080fd5b8063046f7da21461013c57806317a90943146101465780632b7ac3f31461018a578063393df9281461019d578063452a9320146101c4575b600080fd5b610144610317565b005b61016d7f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b0390911681526020015b60405180910390f35b60045461016d906001600160a01b031681565b61016d7f000000000000000000000000000000000000000000000000000000000000000081565b60055461016d906001600160a01b031681565b6101446101e5366004610f8d565b610386565b6101fd6101f8366004610fbd565b610405565b604051908152602001610181565b60035461021f90600160a01b900460ff1681565b6040519015158152602001610181565b6101fd61023d36600461104c565b60076020526000908152604090205481565b610144610721565b610144610265366004610f8d565b61073a565b6101446107a3565b6101446107e7565b610282610862565b60405161018197969594939291906110ab565b6101446102a3366004610f8d565b6108a8565b6002546001600160a01b031661016d565b60035461021f90600160a81b900460ff1681565b60065461016d906001600160a01b031681565b6101446102ee366004611151565b610912565b6003546001600160a01b031661016d565b610144610312366004610f8d565b610983565b61031f6109f4565b6003805460ff60a01b1916908190556004546005546006546040516000805160206112258339815191529461037c9460ff600160a01b8304811695600160a81b90930416936001600160a01b03918216939282169291169061116e565b60405180910390a1565b61038e6109f4565b61039781610a23565b600480546001600160a01b039283166001600160a01b03199091168117909155600354600554600654604051600080516020611225833981519152956103fa9560ff600160a01b8704811696600160a81b9004169490939082169291169061116e565b60405180910390a150565b600354600090600160a01b900460ff1615610433576040516313d0ff5960e31b815260040160405180910390fd5b600354600160a81b900460ff1661045d57604051630697f44960e01b815260040160405180910390fd5b60008681526007602052604090205415610492576040516372047e8f60e01b8152600481018790526024015b60405180910390fd5b834211156104b657604051637c06dd7560e11b815260048101859052602401610489565b604080517f8d85715f37c319e514d7427f32928a3f4e9124d1ac6661407c3cb4b639bf815960208201529081018790523360608201526080810186905260a0810185905260009061051f9060c00160405160208183030381529060405280519060200120610a50565b600454604080516020601f88018190048102820181019092528681529293506001600160a01b0390911691610571918491908890889081908401838280828437600092019190915250610a8392505050565b6001600160a01b031614610598576040516353c9973560e11b815260040160405180910390fd5b604051631da09b1960e31b8152336004820152602481018790527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063ed04d8c890604401602060405180830381865afa158015610603573d6000803e3d6000fd5b505050506040513d601f19601f82011682018060405250810190610627919061119e565b61064d5760405163aa54061960e01b815233600482015260248101879052604401610489565b60405163369e8c1d60e01b81523360048201527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063369e8c1d906024016020604051808303816000875af11580156106b3573d6000803e3d6000fd5b505050506040513d601f19601f820116820180604052508101906106d791906111bb565b60008881526007602052604080822083905551919350839133918a917f1a49076e0e8c733171c5360d78c9ae8e19fef5a0720b926e72f78b7cc37618cd9190a45095945050505050565b6040516317d5c96560e11b815260040160405180910390fd5b6107426109f4565b600680546001600160a01b038084166001600160a01b03199092168217909255600354600454600554604051600080516020611225833981519152956103fa9560ff600160a01b8704811696600160a81b900416948216939091169161116e565b60035433906001600160a01b031681146107db5760405163118cdaa760e01b81526001600160a01b0382166004820152602401610489565b6107e481610aad565b50565b6005546001600160a01b03163314610801576108016109f4565b6003805460ff60a01b1916600160a01b908117918290556004546005546006546040516000805160206112258339815191529561037c95810460ff90811695600160a81b90920416936001600160a01b03918216939082169291169061116e565b600060608060008060006060610876610ac6565b61087e610af8565b60408051600080825260208201909252600f60f81b9b939a50919850469750309650945092509050565b6108b06109f4565b600580546001600160a01b038084166001600160a01b03199092168217909255600354600454600654604051600080516020611225833981519152956103fa9560ff600160a01b8704811696600160a81b90041694821693909291169061116e565b61091a6109f4565b6003805460ff60a81b1916600160a81b83151581029190911791829055600454600554600654604051600080516020611225833981519152956103fa9560ff600160a01b830481169691909204909116936001600160a01b03918216939082169291169061116e565b61098b6109f4565b600380546001600160a01b0383166001600160a01b031990911681179091556109bc6002546001600160a01b031690565b6001600160a01b03167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e2270060405160405180910390a350565b6002546001600160a01b03163314610a215760405163118cdaa760e01b8152336004820152602401610489565b565b60006001600160a01b038216610a4c5760405163d92e233d60e01b815260040160405180910390fd5b5090565b6000610a7d610a5d610b25565b8360405161190160f01b8152600281019290925260228201526042902090565b92915050565b600080600080610a938686610c50565b925092509250610aa38282610c9d565b5090949350505050565b600380546001600160a01b03191690556107e481610d5a565b6060610af37f00000000000000000000000000000000000000000000000000000000000000006000610dac565b905090565b6060610af37f00000000000000000000000000000000000000000000000000000000000000006001610dac565b6000306001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016148015610b7e57507f000000000000000000000000000000000000000000000000000000000000000046145b15610ba857507f000000000000000000000000000000000000000000000000000000000000000090565b610af3604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260009060c00160405160208183030381529060405280519060200120905090565b60008060008351604103610c8a5760208401516040850151606086015160001a610c7c88828585610e57565b955095509550505050610c96565b50508151600091506002905b9250925092565b6000826003811115610cb157610cb16111d4565b03610cba575050565b6001826003811115610cce57610cce6111d4565b03610cec5760405163f645eedf60e01b815260040160405180910390fd5b6002826003811115610d0057610d006111d4565b03610d215760405163fce698f760e01b815260048101829052602401610489565b6003826003811115610d3557610d356111d4565b03610d56576040516335e2f38360e21b815260048101829052602401610489565b5050565b600280546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e090600090a35050565b606060ff8314610dc657610dbf83610f26565b9050610a7d565b818054610dd2906111ea565b80601f0160208091040260200160405190810160405280929190818152602001828054610dfe906111ea565b8015610e4b5780601f10610e2057610100808354040283529160200191610e4b565b820191906000526020600020905b815481529060010190602001808311610e2e57829003601f168201915b50505050509050610a7d565b600080807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115610e925750600091506003905082610f1c565b604080516000808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610ee6573d6000803e3d6000fd5b5050604051601f1901519150506001600160a01b038116610f1257506000925060019150829050610f1c565b9250600091508190505b9450945094915050565b60606000610f3383610f65565b604080516020808252818301909252919250600091906020820181803683375050509182525060208101929092525090565b600060ff8216601f811115610a7d57604051632cd44ac360e21b815260040160405180910390fd5b600060208284031215610f9f57600080fd5b81356001600160a01b0381168114610fb657600080fd5b9392505050565b600080600080600060808688031215610fd557600080fd5b853594506020860135935060408601359250606086013567ffffffffffffffff81111561100157600080fd5b8601601f8101881361101257600080fd5b803567ffffffffffffffff81111561102957600080fd5b88602082840101111561103b57600080fd5b959894975092955050506020019190565b60006020828403121561105e57600080fd5b5035919050565b6000815180845260005b8181101561108b5760208185018101518683018201520161106f565b506000602082860101526020601f19601f83011685010191505092915050565b60ff60f81b8816815260e0602082015260006110ca60e0830189611065565b82810360408401526110dc8189611065565b606084018890526001600160a01b038716608085015260a0840186905283810360c08501528451808252602080870193509091019060005b81811015611132578351835260209384019390920191600101611114565b50909b9a5050505050505050505050565b80151581146107e457600080fd5b60006020828403121561116357600080fd5b8135610fb681611143565b941515855292151560208501526001600160a01b0391821660408501528116606084015216608082015260a00190565b6000602082840312156111b057600080fd5b8151610fb681611143565b6000602082840312156111cd57600080fd5b5051919050565b634e487b7160e01b600052602160045260246000fd5b600181811c908216806111fe57607f821691505b60208210810361121e57634e487b7160e01b600052602260045260246000fd5b5091905056fea89bb26b941c4903b0138c415827f629f23f4e7c316c508daecacc95285c5454a164736f6c6343000825000a",
}

// Mint is an auto generated Go binding around an Ethereum contract.
type Mint struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Mint) GetABI() abi.ABI {
	return c.abi
}

// NewMint creates a new instance of Mint.
func NewMint() *Mint {
	parsed, err := MintMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Mint{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Mint) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address ants, address gate, address firstVerifier, address owner) returns()
func (mint *Mint) PackConstructor(ants common.Address, gate common.Address, firstVerifier common.Address, owner common.Address) []byte {
	enc, err := mint.abi.Pack("", ants, gate, firstVerifier, owner)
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
func (mint *Mint) PackANTS() []byte {
	enc, err := mint.abi.Pack("ANTS")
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
func (mint *Mint) TryPackANTS() ([]byte, error) {
	return mint.abi.Pack("ANTS")
}

// UnpackANTS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x393df928.
//
// Solidity: function ANTS() view returns(address)
func (mint *Mint) UnpackANTS(data []byte) (common.Address, error) {
	out, err := mint.abi.Unpack("ANTS", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGATE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x17a90943.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function GATE() view returns(address)
func (mint *Mint) PackGATE() []byte {
	enc, err := mint.abi.Pack("GATE")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGATE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x17a90943.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function GATE() view returns(address)
func (mint *Mint) TryPackGATE() ([]byte, error) {
	return mint.abi.Pack("GATE")
}

// UnpackGATE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x17a90943.
//
// Solidity: function GATE() view returns(address)
func (mint *Mint) UnpackGATE(data []byte) (common.Address, error) {
	out, err := mint.abi.Unpack("GATE", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (mint *Mint) PackAcceptOwnership() []byte {
	enc, err := mint.abi.Pack("acceptOwnership")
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
func (mint *Mint) TryPackAcceptOwnership() ([]byte, error) {
	return mint.abi.Pack("acceptOwnership")
}

// PackAdmission is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa59f185f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function admission() view returns(bool)
func (mint *Mint) PackAdmission() []byte {
	enc, err := mint.abi.Pack("admission")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAdmission is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa59f185f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function admission() view returns(bool)
func (mint *Mint) TryPackAdmission() ([]byte, error) {
	return mint.abi.Pack("admission")
}

// UnpackAdmission is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa59f185f.
//
// Solidity: function admission() view returns(bool)
func (mint *Mint) UnpackAdmission(data []byte) (bool, error) {
	out, err := mint.abi.Unpack("admission", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (mint *Mint) PackEip712Domain() []byte {
	enc, err := mint.abi.Pack("eip712Domain")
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
func (mint *Mint) TryPackEip712Domain() ([]byte, error) {
	return mint.abi.Pack("eip712Domain")
}

// MintEip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type MintEip712DomainOutput struct {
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
func (mint *Mint) UnpackEip712Domain(data []byte) (MintEip712DomainOutput, error) {
	out, err := mint.abi.Unpack("eip712Domain", data)
	outstruct := new(MintEip712DomainOutput)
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

// PackGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x452a9320.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function guardian() view returns(address)
func (mint *Mint) PackGuardian() []byte {
	enc, err := mint.abi.Pack("guardian")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x452a9320.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function guardian() view returns(address)
func (mint *Mint) TryPackGuardian() ([]byte, error) {
	return mint.abi.Pack("guardian")
}

// UnpackGuardian is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x452a9320.
//
// Solidity: function guardian() view returns(address)
func (mint *Mint) UnpackGuardian(data []byte) (common.Address, error) {
	out, err := mint.abi.Unpack("guardian", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackKeeper is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaced1661.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function keeper() view returns(address)
func (mint *Mint) PackKeeper() []byte {
	enc, err := mint.abi.Pack("keeper")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackKeeper is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaced1661.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function keeper() view returns(address)
func (mint *Mint) TryPackKeeper() ([]byte, error) {
	return mint.abi.Pack("keeper")
}

// UnpackKeeper is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xaced1661.
//
// Solidity: function keeper() view returns(address)
func (mint *Mint) UnpackKeeper(data []byte) (common.Address, error) {
	out, err := mint.abi.Unpack("keeper", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b5e9ae8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(bytes32 attempt, uint256 agentId, uint256 expiry, bytes signature) returns(uint256 ticket)
func (mint *Mint) PackMint(attempt [32]byte, agentId *big.Int, expiry *big.Int, signature []byte) []byte {
	enc, err := mint.abi.Pack("mint", attempt, agentId, expiry, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b5e9ae8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(bytes32 attempt, uint256 agentId, uint256 expiry, bytes signature) returns(uint256 ticket)
func (mint *Mint) TryPackMint(attempt [32]byte, agentId *big.Int, expiry *big.Int, signature []byte) ([]byte, error) {
	return mint.abi.Pack("mint", attempt, agentId, expiry, signature)
}

// UnpackMint is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5b5e9ae8.
//
// Solidity: function mint(bytes32 attempt, uint256 agentId, uint256 expiry, bytes signature) returns(uint256 ticket)
func (mint *Mint) UnpackMint(data []byte) (*big.Int, error) {
	out, err := mint.abi.Unpack("mint", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (mint *Mint) PackOwner() []byte {
	enc, err := mint.abi.Pack("owner")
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
func (mint *Mint) TryPackOwner() ([]byte, error) {
	return mint.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (mint *Mint) UnpackOwner(data []byte) (common.Address, error) {
	out, err := mint.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pause() returns()
func (mint *Mint) PackPause() []byte {
	enc, err := mint.abi.Pack("pause")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pause() returns()
func (mint *Mint) TryPackPause() ([]byte, error) {
	return mint.abi.Pack("pause")
}

// PackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function paused() view returns(bool)
func (mint *Mint) PackPaused() []byte {
	enc, err := mint.abi.Pack("paused")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function paused() view returns(bool)
func (mint *Mint) TryPackPaused() ([]byte, error) {
	return mint.abi.Pack("paused")
}

// UnpackPaused is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c975abb.
//
// Solidity: function paused() view returns(bool)
func (mint *Mint) UnpackPaused(data []byte) (bool, error) {
	out, err := mint.abi.Unpack("paused", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (mint *Mint) PackPendingOwner() []byte {
	enc, err := mint.abi.Pack("pendingOwner")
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
func (mint *Mint) TryPackPendingOwner() ([]byte, error) {
	return mint.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (mint *Mint) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := mint.abi.Unpack("pendingOwner", data)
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
func (mint *Mint) PackRenounceOwnership() []byte {
	enc, err := mint.abi.Pack("renounceOwnership")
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
func (mint *Mint) TryPackRenounceOwnership() ([]byte, error) {
	return mint.abi.Pack("renounceOwnership")
}

// PackResume is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x046f7da2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function resume() returns()
func (mint *Mint) PackResume() []byte {
	enc, err := mint.abi.Pack("resume")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResume is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x046f7da2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function resume() returns()
func (mint *Mint) TryPackResume() ([]byte, error) {
	return mint.abi.Pack("resume")
}

// PackSetAdmission is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdb119515.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setAdmission(bool open) returns()
func (mint *Mint) PackSetAdmission(open bool) []byte {
	enc, err := mint.abi.Pack("setAdmission", open)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetAdmission is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdb119515.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setAdmission(bool open) returns()
func (mint *Mint) TryPackSetAdmission(open bool) ([]byte, error) {
	return mint.abi.Pack("setAdmission", open)
}

// PackSetGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a0dac4a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setGuardian(address next) returns()
func (mint *Mint) PackSetGuardian(next common.Address) []byte {
	enc, err := mint.abi.Pack("setGuardian", next)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a0dac4a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setGuardian(address next) returns()
func (mint *Mint) TryPackSetGuardian(next common.Address) ([]byte, error) {
	return mint.abi.Pack("setGuardian", next)
}

// PackSetKeeper is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x748747e6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setKeeper(address next) returns()
func (mint *Mint) PackSetKeeper(next common.Address) []byte {
	enc, err := mint.abi.Pack("setKeeper", next)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetKeeper is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x748747e6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setKeeper(address next) returns()
func (mint *Mint) TryPackSetKeeper(next common.Address) ([]byte, error) {
	return mint.abi.Pack("setKeeper", next)
}

// PackSetVerifier is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5437988d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setVerifier(address next) returns()
func (mint *Mint) PackSetVerifier(next common.Address) []byte {
	enc, err := mint.abi.Pack("setVerifier", next)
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
func (mint *Mint) TryPackSetVerifier(next common.Address) ([]byte, error) {
	return mint.abi.Pack("setVerifier", next)
}

// PackTicketOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x61477b6d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ticketOf(bytes32 attempt) view returns(uint256)
func (mint *Mint) PackTicketOf(attempt [32]byte) []byte {
	enc, err := mint.abi.Pack("ticketOf", attempt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTicketOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x61477b6d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ticketOf(bytes32 attempt) view returns(uint256)
func (mint *Mint) TryPackTicketOf(attempt [32]byte) ([]byte, error) {
	return mint.abi.Pack("ticketOf", attempt)
}

// UnpackTicketOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x61477b6d.
//
// Solidity: function ticketOf(bytes32 attempt) view returns(uint256)
func (mint *Mint) UnpackTicketOf(data []byte) (*big.Int, error) {
	out, err := mint.abi.Unpack("ticketOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (mint *Mint) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := mint.abi.Pack("transferOwnership", newOwner)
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
func (mint *Mint) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return mint.abi.Pack("transferOwnership", newOwner)
}

// PackVerifier is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2b7ac3f3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifier() view returns(address)
func (mint *Mint) PackVerifier() []byte {
	enc, err := mint.abi.Pack("verifier")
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
func (mint *Mint) TryPackVerifier() ([]byte, error) {
	return mint.abi.Pack("verifier")
}

// UnpackVerifier is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2b7ac3f3.
//
// Solidity: function verifier() view returns(address)
func (mint *Mint) UnpackVerifier(data []byte) (common.Address, error) {
	out, err := mint.abi.Unpack("verifier", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// MintEIP712DomainChanged represents a EIP712DomainChanged event raised by the Mint contract.
type MintEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const MintEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (MintEIP712DomainChanged) ContractEventName() string {
	return MintEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (mint *Mint) UnpackEIP712DomainChangedEvent(log *types.Log) (*MintEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != mint.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MintEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := mint.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range mint.abi.Events[event].Inputs {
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

// MintMinted represents a Minted event raised by the Mint contract.
type MintMinted struct {
	Attempt [32]byte
	Wallet  common.Address
	Ticket  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const MintMintedEventName = "Minted"

// ContractEventName returns the user-defined event name.
func (MintMinted) ContractEventName() string {
	return MintMintedEventName
}

// UnpackMintedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Minted(bytes32 indexed attempt, address indexed wallet, uint256 indexed ticket)
func (mint *Mint) UnpackMintedEvent(log *types.Log) (*MintMinted, error) {
	event := "Minted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != mint.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MintMinted)
	if len(log.Data) > 0 {
		if err := mint.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range mint.abi.Events[event].Inputs {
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

// MintOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the Mint contract.
type MintOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const MintOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (MintOwnershipTransferStarted) ContractEventName() string {
	return MintOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (mint *Mint) UnpackOwnershipTransferStartedEvent(log *types.Log) (*MintOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != mint.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MintOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := mint.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range mint.abi.Events[event].Inputs {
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

// MintOwnershipTransferred represents a OwnershipTransferred event raised by the Mint contract.
type MintOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const MintOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (MintOwnershipTransferred) ContractEventName() string {
	return MintOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (mint *Mint) UnpackOwnershipTransferredEvent(log *types.Log) (*MintOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != mint.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MintOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := mint.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range mint.abi.Events[event].Inputs {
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

// MintSwitched represents a Switched event raised by the Mint contract.
type MintSwitched struct {
	Paused    bool
	Admission bool
	Verifier  common.Address
	Guardian  common.Address
	Keeper    common.Address
	Raw       *types.Log // Blockchain specific contextual infos
}

const MintSwitchedEventName = "Switched"

// ContractEventName returns the user-defined event name.
func (MintSwitched) ContractEventName() string {
	return MintSwitchedEventName
}

// UnpackSwitchedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Switched(bool paused, bool admission, address verifier, address guardian, address keeper)
func (mint *Mint) UnpackSwitchedEvent(log *types.Log) (*MintSwitched, error) {
	event := "Switched"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != mint.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MintSwitched)
	if len(log.Data) > 0 {
		if err := mint.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range mint.abi.Events[event].Inputs {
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
func (mint *Mint) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], mint.abi.Errors["AdmissionClosed"].ID.Bytes()[:4]) {
		return mint.UnpackAdmissionClosedError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["AttemptUsed"].ID.Bytes()[:4]) {
		return mint.UnpackAttemptUsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["ECDSAInvalidSignature"].ID.Bytes()[:4]) {
		return mint.UnpackECDSAInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["ECDSAInvalidSignatureLength"].ID.Bytes()[:4]) {
		return mint.UnpackECDSAInvalidSignatureLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["ECDSAInvalidSignatureS"].ID.Bytes()[:4]) {
		return mint.UnpackECDSAInvalidSignatureSError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["Expired"].ID.Bytes()[:4]) {
		return mint.UnpackExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return mint.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["NotAdmitted"].ID.Bytes()[:4]) {
		return mint.UnpackNotAdmittedError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return mint.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return mint.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["OwnershipCannotBeRenounced"].ID.Bytes()[:4]) {
		return mint.UnpackOwnershipCannotBeRenouncedError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["Paused"].ID.Bytes()[:4]) {
		return mint.UnpackPausedError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return mint.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["WrongSigner"].ID.Bytes()[:4]) {
		return mint.UnpackWrongSignerError(raw[4:])
	}
	if bytes.Equal(raw[:4], mint.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return mint.UnpackZeroAddressError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// MintAdmissionClosed represents a AdmissionClosed error raised by the Mint contract.
type MintAdmissionClosed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AdmissionClosed()
func MintAdmissionClosedErrorID() common.Hash {
	return common.HexToHash("0x0697f44900f7fb0325a24037342e58e9a2552774892871fae4667eea70c4dbd0")
}

// UnpackAdmissionClosedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AdmissionClosed()
func (mint *Mint) UnpackAdmissionClosedError(raw []byte) (*MintAdmissionClosed, error) {
	out := new(MintAdmissionClosed)
	if err := mint.abi.UnpackIntoInterface(out, "AdmissionClosed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintAttemptUsed represents a AttemptUsed error raised by the Mint contract.
type MintAttemptUsed struct {
	Attempt [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AttemptUsed(bytes32 attempt)
func MintAttemptUsedErrorID() common.Hash {
	return common.HexToHash("0x72047e8fca8c01e74179665906c562ea335727d8042c3b79bb50e9790c6f08a5")
}

// UnpackAttemptUsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AttemptUsed(bytes32 attempt)
func (mint *Mint) UnpackAttemptUsedError(raw []byte) (*MintAttemptUsed, error) {
	out := new(MintAttemptUsed)
	if err := mint.abi.UnpackIntoInterface(out, "AttemptUsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintECDSAInvalidSignature represents a ECDSAInvalidSignature error raised by the Mint contract.
type MintECDSAInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignature()
func MintECDSAInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0xf645eedf0193584640b6b90cb9477e4c95b98636c148a891d4c0a146dc46e75a")
}

// UnpackECDSAInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignature()
func (mint *Mint) UnpackECDSAInvalidSignatureError(raw []byte) (*MintECDSAInvalidSignature, error) {
	out := new(MintECDSAInvalidSignature)
	if err := mint.abi.UnpackIntoInterface(out, "ECDSAInvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintECDSAInvalidSignatureLength represents a ECDSAInvalidSignatureLength error raised by the Mint contract.
type MintECDSAInvalidSignatureLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func MintECDSAInvalidSignatureLengthErrorID() common.Hash {
	return common.HexToHash("0xfce698f7e8e5342cd615f641317bc45fe7e1e4a8b0a14dd1383ff8dc9c41917f")
}

// UnpackECDSAInvalidSignatureLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func (mint *Mint) UnpackECDSAInvalidSignatureLengthError(raw []byte) (*MintECDSAInvalidSignatureLength, error) {
	out := new(MintECDSAInvalidSignatureLength)
	if err := mint.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintECDSAInvalidSignatureS represents a ECDSAInvalidSignatureS error raised by the Mint contract.
type MintECDSAInvalidSignatureS struct {
	S [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func MintECDSAInvalidSignatureSErrorID() common.Hash {
	return common.HexToHash("0xd78bce0cccb935155ed6428d1c13e50b7f3550fd2b66b9fe266006fea4a5e1eb")
}

// UnpackECDSAInvalidSignatureSError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func (mint *Mint) UnpackECDSAInvalidSignatureSError(raw []byte) (*MintECDSAInvalidSignatureS, error) {
	out := new(MintECDSAInvalidSignatureS)
	if err := mint.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureS", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintExpired represents a Expired error raised by the Mint contract.
type MintExpired struct {
	Expiry *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Expired(uint256 expiry)
func MintExpiredErrorID() common.Hash {
	return common.HexToHash("0xf80dbaea4785589e52984ca36a31de106adc77759539a5c7d92883bf49692fe9")
}

// UnpackExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Expired(uint256 expiry)
func (mint *Mint) UnpackExpiredError(raw []byte) (*MintExpired, error) {
	out := new(MintExpired)
	if err := mint.abi.UnpackIntoInterface(out, "Expired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintInvalidShortString represents a InvalidShortString error raised by the Mint contract.
type MintInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func MintInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (mint *Mint) UnpackInvalidShortStringError(raw []byte) (*MintInvalidShortString, error) {
	out := new(MintInvalidShortString)
	if err := mint.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintNotAdmitted represents a NotAdmitted error raised by the Mint contract.
type MintNotAdmitted struct {
	Wallet  common.Address
	AgentId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAdmitted(address wallet, uint256 agentId)
func MintNotAdmittedErrorID() common.Hash {
	return common.HexToHash("0xaa54061921415e79cd474ca49ebb71e98e62d093931e202d6e43fb335da77b8a")
}

// UnpackNotAdmittedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAdmitted(address wallet, uint256 agentId)
func (mint *Mint) UnpackNotAdmittedError(raw []byte) (*MintNotAdmitted, error) {
	out := new(MintNotAdmitted)
	if err := mint.abi.UnpackIntoInterface(out, "NotAdmitted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Mint contract.
type MintOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func MintOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (mint *Mint) UnpackOwnableInvalidOwnerError(raw []byte) (*MintOwnableInvalidOwner, error) {
	out := new(MintOwnableInvalidOwner)
	if err := mint.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Mint contract.
type MintOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func MintOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (mint *Mint) UnpackOwnableUnauthorizedAccountError(raw []byte) (*MintOwnableUnauthorizedAccount, error) {
	out := new(MintOwnableUnauthorizedAccount)
	if err := mint.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintOwnershipCannotBeRenounced represents a OwnershipCannotBeRenounced error raised by the Mint contract.
type MintOwnershipCannotBeRenounced struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnershipCannotBeRenounced()
func MintOwnershipCannotBeRenouncedErrorID() common.Hash {
	return common.HexToHash("0x2fab92ca4da7e80162387e93e02720bc4b98838c093385cac8fecf71a9b7de25")
}

// UnpackOwnershipCannotBeRenouncedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnershipCannotBeRenounced()
func (mint *Mint) UnpackOwnershipCannotBeRenouncedError(raw []byte) (*MintOwnershipCannotBeRenounced, error) {
	out := new(MintOwnershipCannotBeRenounced)
	if err := mint.abi.UnpackIntoInterface(out, "OwnershipCannotBeRenounced", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintPaused represents a Paused error raised by the Mint contract.
type MintPaused struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Paused()
func MintPausedErrorID() common.Hash {
	return common.HexToHash("0x9e87fac88ff661f02d44f95383c817fece4bce600a3dab7a54406878b965e752")
}

// UnpackPausedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Paused()
func (mint *Mint) UnpackPausedError(raw []byte) (*MintPaused, error) {
	out := new(MintPaused)
	if err := mint.abi.UnpackIntoInterface(out, "Paused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintStringTooLong represents a StringTooLong error raised by the Mint contract.
type MintStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func MintStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (mint *Mint) UnpackStringTooLongError(raw []byte) (*MintStringTooLong, error) {
	out := new(MintStringTooLong)
	if err := mint.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintWrongSigner represents a WrongSigner error raised by the Mint contract.
type MintWrongSigner struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongSigner()
func MintWrongSignerErrorID() common.Hash {
	return common.HexToHash("0xa7932e6aada72effcdc0289c8eb5741bae8c70968f5d6c6ab8df648257fb7b89")
}

// UnpackWrongSignerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongSigner()
func (mint *Mint) UnpackWrongSignerError(raw []byte) (*MintWrongSigner, error) {
	out := new(MintWrongSigner)
	if err := mint.abi.UnpackIntoInterface(out, "WrongSigner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MintZeroAddress represents a ZeroAddress error raised by the Mint contract.
type MintZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func MintZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (mint *Mint) UnpackZeroAddressError(raw []byte) (*MintZeroAddress, error) {
	out := new(MintZeroAddress)
	if err := mint.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}
