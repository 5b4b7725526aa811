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

// MarketMetaData contains all meta data concerning the Market contract.
var MarketMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"ants\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"usdt\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"AntLocked\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"expiry\",\"type\":\"uint256\"}],\"name\":\"BadExpiry\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"BatchTooLarge\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"LengthsDiffer\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ListingChanged\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"gate\",\"type\":\"address\"}],\"name\":\"NotAContract\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"NotApproved\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"enumMarket.Status\",\"name\":\"status\",\"type\":\"uint8\"}],\"name\":\"NotForSale\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"NotListed\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"NotYourAnt\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"NotYourListing\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OwnershipCannotBeRenounced\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ReentrancyGuardReentrantCall\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"SafeERC20FailedOperation\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"TradeGateAlreadySet\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAddress\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroPrice\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"seller\",\"type\":\"address\"}],\"name\":\"Cancelled\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"seller\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"price\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"expiry\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"transferCount\",\"type\":\"uint256\"}],\"name\":\"Listed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"seller\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"buyer\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"price\",\"type\":\"uint256\"}],\"name\":\"Sold\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"gate\",\"type\":\"address\"}],\"name\":\"TradeGateSet\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"ANTS\",\"outputs\":[{\"internalType\":\"contractAnts\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MAX_BATCH\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MAX_DURATION\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"USDT\",\"outputs\":[{\"internalType\":\"contractIERC20\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"price\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"transferCount\",\"type\":\"uint256\"}],\"name\":\"buy\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256[]\",\"name\":\"tokenIds\",\"type\":\"uint256[]\"},{\"internalType\":\"uint256[]\",\"name\":\"prices\",\"type\":\"uint256[]\"},{\"internalType\":\"uint256[]\",\"name\":\"transferCounts\",\"type\":\"uint256[]\"},{\"internalType\":\"uint256\",\"name\":\"maxTotal\",\"type\":\"uint256\"}],\"name\":\"buyMany\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"spent\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"cancel\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256[]\",\"name\":\"tokenIds\",\"type\":\"uint256[]\"}],\"name\":\"cancelMany\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"price\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"expiry\",\"type\":\"uint256\"}],\"name\":\"list\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"listings\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"seller\",\"type\":\"address\"},{\"internalType\":\"uint48\",\"name\":\"expiry\",\"type\":\"uint48\"},{\"internalType\":\"uint48\",\"name\":\"transferCount\",\"type\":\"uint48\"},{\"internalType\":\"uint256\",\"name\":\"price\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"gate\",\"type\":\"address\"}],\"name\":\"setTradeGate\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"statusOf\",\"outputs\":[{\"internalType\":\"enumMarket.Status\",\"name\":\"\",\"type\":\"uint8\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"tradeGate\",\"outputs\":[{\"internalType\":\"contractITradeGate\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Market",
	Bin: "0x60c060405234801561001057600080fd5b5060405161163b38038061163b83398101604081905261002f91610157565b80806001600160a01b03811661005f57604051631e4fbdf760e01b81526000600482015260240160405180910390fd5b610068816100a2565b50506001600255610078836100be565b6001600160a01b031660805261008d826100be565b6001600160a01b031660a0525061019a915050565b600180546001600160a01b03191690556100bb816100eb565b50565b60006001600160a01b0382166100e75760405163d92e233d60e01b815260040160405180910390fd5b5090565b600080546001600160a01b038381166001600160a01b0319831681178455604051919092169283917f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09190a35050565b80516001600160a01b038116811461015257600080fd5b919050565b60008060006060848603121561016c57600080fd5b6101758461013b565b92506101836020850161013b565b91506101916040850161013b565b90509250925092565b60805160a05161144b6101f0600039600081816102390152610fb501526000818161014801528181610335015281816104bd015281816109ea01528181610b6301528181610c030152610eee015261144b6000f3fe608060405234801561001057600080fd5b50600436106101165760003560e01c8063950bff9f116100a2578063c54e44eb11610071578063c54e44eb14610234578063cb4c1fd81461025b578063de74e57b1461026e578063e30c3978146102f1578063f2fde38b1461030257600080fd5b8063950bff9f146101e1578063a1d1663b146101f7578063ad35efd41461020a578063b1724b461461022a57600080fd5b806340e58ee5116100e957806340e58ee51461019a57806370142185146101ad578063715018a6146101c057806379ba5097146101c85780638da5cb5b146101d057600080fd5b806319aeb4901461011b5780632b15e32b14610130578063393df9281461014357806340993b2614610187575b600080fd5b61012e610129366004611186565b610315565b005b61012e61013e3660046111fe565b610607565b61016a7f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b0390911681526020015b60405180910390f35b61012e610195366004611186565b61068d565b61012e6101a8366004611240565b61071c565b61012e6101bb36600461126e565b610760565b61012e610812565b61012e61082b565b6000546001600160a01b031661016a565b6101e9603281565b60405190815260200161017e565b6101e961020536600461128b565b61086c565b61021d610218366004611240565b61099b565b60405161017e9190611372565b6101e962278d0081565b61016a7f000000000000000000000000000000000000000000000000000000000000000081565b60035461016a906001600160a01b031681565b6102bb61027c366004611240565b600460205260009081526040902080546001909101546001600160a01b0382169165ffffffffffff600160a01b8204811692600160d01b909204169084565b604080516001600160a01b0395909516855265ffffffffffff93841660208601529190921690830152606082015260800161017e565b6001546001600160a01b031661016a565b61012e61031036600461126e565b610acf565b6040516331a9108f60e11b81526004810184905233906001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690636352211e90602401602060405180830381865afa15801561037c573d6000803e3d6000fd5b505050506040513d601f19601f820116820180604052508101906103a09190611380565b6001600160a01b0316146103cf57604051632fd39c5960e21b8152600481018490526024015b60405180910390fd5b6103d98333610b40565b6103f9576040516319db8bf560e21b8152600481018490526024016103c6565b61040283610c77565b15610423576040516367bfbfa360e11b8152600481018490526024016103c6565b8160000361044457604051634dfba02360e01b815260040160405180910390fd5b4281108061045d575061045a62278d00426113b3565b81115b1561047e5760405163b0f5af9f60e01b8152600481018290526024016103c6565b6000838152600460205260409020546001600160a01b0316156104a4576104a483610cfc565b60405163ec02ef5760e01b8152600481018490526000907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063ec02ef5790602401602060405180830381865afa15801561050c573d6000803e3d6000fd5b505050506040513d601f19601f8201168201806040525081019061053091906113c6565b604080516080810182523380825265ffffffffffff868116602080850191825286831685870190815260608087018c815260008e81526004855289902097518854955193518716600160d01b026001600160d01b0394909716600160a01b026001600160d01b03199096166001600160a01b039091161794909417919091169390931785559051600190940193909355835188815292830187905292820184905292935086917fd0e2632082726e989c9a9cac6d495b05080e0d6836ee21e07618b32d5719a404910160405180910390a350505050565b60006106138383610d57565b905060005b8181101561068757610659848483818110610635576106356113df565b905060200201356000908152600460205260409020546001600160a01b0316151590565b1561067f5761067f848483818110610673576106736113df565b90506020020135610d81565b600101610618565b50505050565b610695610df4565b60006106a08461099b565b905060018160058111156106b6576106b661133a565b146106d8578381604051632660544760e11b81526004016103c69291906113f5565b6106e3848484610e1c565b61070357604051631246369760e31b8152600481018590526024016103c6565b61070c84610e62565b506107176001600255565b505050565b6000818152600460205260409020546001600160a01b03166107545760405163068bb67560e51b8152600481018290526024016103c6565b61075d81610d81565b50565b610768610fde565b6003546001600160a01b031615610792576040516324df800d60e11b815260040160405180910390fd5b806001600160a01b03163b6000036107c8576040516322a2d07b60e21b81526001600160a01b03821660048201526024016103c6565b600380546001600160a01b0319166001600160a01b0383169081179091556040517f3517f1126ba5ba46922f03f844001123a7100f31d3b500c0008cab4f158f4b3390600090a250565b6040516317d5c96560e11b815260040160405180910390fd5b60015433906001600160a01b031681146108635760405163118cdaa760e01b81526001600160a01b03821660048201526024016103c6565b61075d8161100d565b6000610876610df4565b60006108828989610d57565b905085811415806108935750838114155b156108b157604051631083f70960e01b815260040160405180910390fd5b60005b81811015610984576000808b8b848181106108d1576108d16113df565b905060200201358a8a858181106108ea576108ea6113df565b905060200201359150915084866109019190611409565b81111561090f57505061097c565b61093282828a8a87818110610926576109266113df565b90506020020135610e1c565b1580610958575060016109448361099b565b60058111156109555761095561133a565b14155b1561096457505061097c565b61096e81866113b3565b945061097982610e62565b50505b6001016108b4565b50506109906001600255565b979650505050505050565b600081815260046020526040812080546001600160a01b03166109c15750600092915050565b805460405163ec02ef5760e01b815260048101859052600160d01b90910465ffffffffffff16907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063ec02ef5790602401602060405180830381865afa158015610a39573d6000803e3d6000fd5b505050506040513d601f19601f82011682018060405250810190610a5d91906113c6565b14610a6b5750600292915050565b8054600160a01b900465ffffffffffff16421115610a8c5750600392915050565b8054610aa29084906001600160a01b0316610b40565b610aaf5750600492915050565b610ab883610c77565b15610ac65750600592915050565b50600192915050565b610ad7610fde565b600180546001600160a01b0383166001600160a01b03199091168117909155610b086000546001600160a01b031690565b6001600160a01b03167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e2270060405160405180910390a350565b60405163020604bf60e21b81526004810183905260009030906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169063081812fc90602401602060405180830381865afa158015610baa573d6000803e3d6000fd5b505050506040513d601f19601f82011682018060405250810190610bce9190611380565b6001600160a01b03161480610c6e575060405163e985e9c560e01b81526001600160a01b0383811660048301523060248301527f0000000000000000000000000000000000000000000000000000000000000000169063e985e9c590604401602060405180830381865afa158015610c4a573d6000803e3d6000fd5b505050506040513d601f19601f82011682018060405250810190610c6e919061141c565b90505b92915050565b6003546000906001600160a01b031615801590610c71575060035460405163f6aacfb160e01b8152600481018490526001600160a01b039091169063f6aacfb190602401602060405180830381865afa158015610cd8573d6000803e3d6000fd5b505050506040513d601f19601f82011682018060405250810190610c71919061141c565b6000818152600460205260408082205490516001600160a01b039091169183917f26deca31ff8139a06c52453ce8985d34f7648a6d9af1d283c4063d052c355a0f9190a3600090815260046020526040812081815560010155565b60006032821115610d7b576040516305beb17160e11b815260040160405180910390fd5b50919050565b6000818152600460205260408120546001600160a01b0316331480610db057506003546001600160a01b031633145b905080158015610dc65750610dc482611026565b155b15610de7576040516305331d1360e01b8152600481018390526024016103c6565b610df082610cfc565b5050565b6002805403610e1657604051633ee5aeb560e01b815260040160405180910390fd5b60028055565b60008381526004602052604081206001015483148015610e585750600084815260046020526040902054600160d01b900465ffffffffffff1682145b90505b9392505050565b6000818152600460208181526040808420815160808101835281546001600160a01b03808216835265ffffffffffff600160a01b8304811684880152600160d01b909204909116828501526001830180546060840152888852948690529186905594909255835190516323b872dd60e01b815290821692810192909252336024830152604482018490527f000000000000000000000000000000000000000000000000000000000000000016906323b872dd90606401600060405180830381600087803b158015610f3257600080fd5b505af1158015610f46573d6000803e3d6000fd5b50505050336001600160a01b031681600001516001600160a01b0316837f23f50d55776d8003622a982ade45a6c7f083116c8dbbcd980f59942f440badb18460600151604051610f9891815260200190565b60405180910390a480516060820151610df0916001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169133919061106b565b6000546001600160a01b0316331461100b5760405163118cdaa760e01b81523360048201526024016103c6565b565b600180546001600160a01b031916905561075d816110c5565b6000806110328361099b565b905060028160058111156110485761104861133a565b1480610e5b575060038160058111156110635761106361133a565b149392505050565b604080516001600160a01b0385811660248301528416604482015260648082018490528251808303909101815260849091019091526020810180516001600160e01b03166323b872dd60e01b179052610687908590611115565b600080546001600160a01b038381166001600160a01b0319831681178455604051919092169283917f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09190a35050565b600080602060008451602086016000885af180611138576040513d6000823e3d81fd5b50506000513d9150811561115057806001141561115d565b6001600160a01b0384163b155b1561068757604051635274afe760e01b81526001600160a01b03851660048201526024016103c6565b60008060006060848603121561119b57600080fd5b505081359360208301359350604090920135919050565b60008083601f8401126111c457600080fd5b50813567ffffffffffffffff8111156111dc57600080fd5b6020830191508360208260051b85010111156111f757600080fd5b9250929050565b6000806020838503121561121157600080fd5b823567ffffffffffffffff81111561122857600080fd5b611234858286016111b2565b90969095509350505050565b60006020828403121561125257600080fd5b5035919050565b6001600160a01b038116811461075d57600080fd5b60006020828403121561128057600080fd5b8135610e5b81611259565b60008060008060008060006080888a0312156112a657600080fd5b873567ffffffffffffffff8111156112bd57600080fd5b6112c98a828b016111b2565b909850965050602088013567ffffffffffffffff8111156112e957600080fd5b6112f58a828b016111b2565b909650945050604088013567ffffffffffffffff81111561131557600080fd5b6113218a828b016111b2565b989b979a50959894979596606090950135949350505050565b634e487b7160e01b600052602160045260246000fd5b6006811061136e57634e487b7160e01b600052602160045260246000fd5b9052565b60208101610c718284611350565b60006020828403121561139257600080fd5b8151610e5b81611259565b634e487b7160e01b600052601160045260246000fd5b80820180821115610c7157610c7161139d565b6000602082840312156113d857600080fd5b5051919050565b634e487b7160e01b600052603260045260246000fd5b82815260408101610e5b6020830184611350565b81810381811115610c7157610c7161139d565b60006020828403121561142e57600080fd5b81518015158114610e5b57600080fdfea164736f6c6343000825000a",
}

// Market is an auto generated Go binding around an Ethereum contract.
type Market struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Market) GetABI() abi.ABI {
	return c.abi
}

// NewMarket creates a new instance of Market.
func NewMarket() *Market {
	parsed, err := MarketMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Market{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Market) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address ants, address usdt, address owner) returns()
func (market *Market) PackConstructor(ants common.Address, usdt common.Address, owner common.Address) []byte {
	enc, err := market.abi.Pack("", ants, usdt, owner)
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
func (market *Market) PackANTS() []byte {
	enc, err := market.abi.Pack("ANTS")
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
func (market *Market) TryPackANTS() ([]byte, error) {
	return market.abi.Pack("ANTS")
}

// UnpackANTS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x393df928.
//
// Solidity: function ANTS() view returns(address)
func (market *Market) UnpackANTS(data []byte) (common.Address, error) {
	out, err := market.abi.Unpack("ANTS", data)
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
func (market *Market) PackMAXBATCH() []byte {
	enc, err := market.abi.Pack("MAX_BATCH")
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
func (market *Market) TryPackMAXBATCH() ([]byte, error) {
	return market.abi.Pack("MAX_BATCH")
}

// UnpackMAXBATCH is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x950bff9f.
//
// Solidity: function MAX_BATCH() view returns(uint256)
func (market *Market) UnpackMAXBATCH(data []byte) (*big.Int, error) {
	out, err := market.abi.Unpack("MAX_BATCH", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMAXDURATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb1724b46.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_DURATION() view returns(uint256)
func (market *Market) PackMAXDURATION() []byte {
	enc, err := market.abi.Pack("MAX_DURATION")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXDURATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb1724b46.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_DURATION() view returns(uint256)
func (market *Market) TryPackMAXDURATION() ([]byte, error) {
	return market.abi.Pack("MAX_DURATION")
}

// UnpackMAXDURATION is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb1724b46.
//
// Solidity: function MAX_DURATION() view returns(uint256)
func (market *Market) UnpackMAXDURATION(data []byte) (*big.Int, error) {
	out, err := market.abi.Unpack("MAX_DURATION", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackUSDT is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc54e44eb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function USDT() view returns(address)
func (market *Market) PackUSDT() []byte {
	enc, err := market.abi.Pack("USDT")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUSDT is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc54e44eb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function USDT() view returns(address)
func (market *Market) TryPackUSDT() ([]byte, error) {
	return market.abi.Pack("USDT")
}

// UnpackUSDT is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc54e44eb.
//
// Solidity: function USDT() view returns(address)
func (market *Market) UnpackUSDT(data []byte) (common.Address, error) {
	out, err := market.abi.Unpack("USDT", data)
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
func (market *Market) PackAcceptOwnership() []byte {
	enc, err := market.abi.Pack("acceptOwnership")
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
func (market *Market) TryPackAcceptOwnership() ([]byte, error) {
	return market.abi.Pack("acceptOwnership")
}

// PackBuy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40993b26.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function buy(uint256 tokenId, uint256 price, uint256 transferCount) returns()
func (market *Market) PackBuy(tokenId *big.Int, price *big.Int, transferCount *big.Int) []byte {
	enc, err := market.abi.Pack("buy", tokenId, price, transferCount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBuy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40993b26.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function buy(uint256 tokenId, uint256 price, uint256 transferCount) returns()
func (market *Market) TryPackBuy(tokenId *big.Int, price *big.Int, transferCount *big.Int) ([]byte, error) {
	return market.abi.Pack("buy", tokenId, price, transferCount)
}

// PackBuyMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa1d1663b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function buyMany(uint256[] tokenIds, uint256[] prices, uint256[] transferCounts, uint256 maxTotal) returns(uint256 spent)
func (market *Market) PackBuyMany(tokenIds []*big.Int, prices []*big.Int, transferCounts []*big.Int, maxTotal *big.Int) []byte {
	enc, err := market.abi.Pack("buyMany", tokenIds, prices, transferCounts, maxTotal)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBuyMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa1d1663b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function buyMany(uint256[] tokenIds, uint256[] prices, uint256[] transferCounts, uint256 maxTotal) returns(uint256 spent)
func (market *Market) TryPackBuyMany(tokenIds []*big.Int, prices []*big.Int, transferCounts []*big.Int, maxTotal *big.Int) ([]byte, error) {
	return market.abi.Pack("buyMany", tokenIds, prices, transferCounts, maxTotal)
}

// UnpackBuyMany is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa1d1663b.
//
// Solidity: function buyMany(uint256[] tokenIds, uint256[] prices, uint256[] transferCounts, uint256 maxTotal) returns(uint256 spent)
func (market *Market) UnpackBuyMany(data []byte) (*big.Int, error) {
	out, err := market.abi.Unpack("buyMany", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCancel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40e58ee5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancel(uint256 tokenId) returns()
func (market *Market) PackCancel(tokenId *big.Int) []byte {
	enc, err := market.abi.Pack("cancel", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40e58ee5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancel(uint256 tokenId) returns()
func (market *Market) TryPackCancel(tokenId *big.Int) ([]byte, error) {
	return market.abi.Pack("cancel", tokenId)
}

// PackCancelMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2b15e32b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelMany(uint256[] tokenIds) returns()
func (market *Market) PackCancelMany(tokenIds []*big.Int) []byte {
	enc, err := market.abi.Pack("cancelMany", tokenIds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2b15e32b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelMany(uint256[] tokenIds) returns()
func (market *Market) TryPackCancelMany(tokenIds []*big.Int) ([]byte, error) {
	return market.abi.Pack("cancelMany", tokenIds)
}

// PackList is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19aeb490.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function list(uint256 tokenId, uint256 price, uint256 expiry) returns()
func (market *Market) PackList(tokenId *big.Int, price *big.Int, expiry *big.Int) []byte {
	enc, err := market.abi.Pack("list", tokenId, price, expiry)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackList is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19aeb490.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function list(uint256 tokenId, uint256 price, uint256 expiry) returns()
func (market *Market) TryPackList(tokenId *big.Int, price *big.Int, expiry *big.Int) ([]byte, error) {
	return market.abi.Pack("list", tokenId, price, expiry)
}

// PackListings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xde74e57b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function listings(uint256 tokenId) view returns(address seller, uint48 expiry, uint48 transferCount, uint256 price)
func (market *Market) PackListings(tokenId *big.Int) []byte {
	enc, err := market.abi.Pack("listings", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackListings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xde74e57b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function listings(uint256 tokenId) view returns(address seller, uint48 expiry, uint48 transferCount, uint256 price)
func (market *Market) TryPackListings(tokenId *big.Int) ([]byte, error) {
	return market.abi.Pack("listings", tokenId)
}

// ListingsOutput serves as a container for the return parameters of contract
// method Listings.
type ListingsOutput struct {
	Seller        common.Address
	Expiry        *big.Int
	TransferCount *big.Int
	Price         *big.Int
}

// UnpackListings is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xde74e57b.
//
// Solidity: function listings(uint256 tokenId) view returns(address seller, uint48 expiry, uint48 transferCount, uint256 price)
func (market *Market) UnpackListings(data []byte) (ListingsOutput, error) {
	out, err := market.abi.Unpack("listings", data)
	outstruct := new(ListingsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Seller = *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	outstruct.Expiry = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.TransferCount = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	outstruct.Price = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (market *Market) PackOwner() []byte {
	enc, err := market.abi.Pack("owner")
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
func (market *Market) TryPackOwner() ([]byte, error) {
	return market.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (market *Market) UnpackOwner(data []byte) (common.Address, error) {
	out, err := market.abi.Unpack("owner", data)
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
func (market *Market) PackPendingOwner() []byte {
	enc, err := market.abi.Pack("pendingOwner")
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
func (market *Market) TryPackPendingOwner() ([]byte, error) {
	return market.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (market *Market) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := market.abi.Unpack("pendingOwner", data)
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
func (market *Market) PackRenounceOwnership() []byte {
	enc, err := market.abi.Pack("renounceOwnership")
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
func (market *Market) TryPackRenounceOwnership() ([]byte, error) {
	return market.abi.Pack("renounceOwnership")
}

// PackSetTradeGate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70142185.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setTradeGate(address gate) returns()
func (market *Market) PackSetTradeGate(gate common.Address) []byte {
	enc, err := market.abi.Pack("setTradeGate", gate)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetTradeGate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70142185.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setTradeGate(address gate) returns()
func (market *Market) TryPackSetTradeGate(gate common.Address) ([]byte, error) {
	return market.abi.Pack("setTradeGate", gate)
}

// PackStatusOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xad35efd4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function statusOf(uint256 tokenId) view returns(uint8)
func (market *Market) PackStatusOf(tokenId *big.Int) []byte {
	enc, err := market.abi.Pack("statusOf", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStatusOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xad35efd4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function statusOf(uint256 tokenId) view returns(uint8)
func (market *Market) TryPackStatusOf(tokenId *big.Int) ([]byte, error) {
	return market.abi.Pack("statusOf", tokenId)
}

// UnpackStatusOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xad35efd4.
//
// Solidity: function statusOf(uint256 tokenId) view returns(uint8)
func (market *Market) UnpackStatusOf(data []byte) (uint8, error) {
	out, err := market.abi.Unpack("statusOf", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackTradeGate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcb4c1fd8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tradeGate() view returns(address)
func (market *Market) PackTradeGate() []byte {
	enc, err := market.abi.Pack("tradeGate")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTradeGate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcb4c1fd8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tradeGate() view returns(address)
func (market *Market) TryPackTradeGate() ([]byte, error) {
	return market.abi.Pack("tradeGate")
}

// UnpackTradeGate is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcb4c1fd8.
//
// Solidity: function tradeGate() view returns(address)
func (market *Market) UnpackTradeGate(data []byte) (common.Address, error) {
	out, err := market.abi.Unpack("tradeGate", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (market *Market) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := market.abi.Pack("transferOwnership", newOwner)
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
func (market *Market) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return market.abi.Pack("transferOwnership", newOwner)
}

// MarketCancelled represents a Cancelled event raised by the Market contract.
type MarketCancelled struct {
	TokenId *big.Int
	Seller  common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const MarketCancelledEventName = "Cancelled"

// ContractEventName returns the user-defined event name.
func (MarketCancelled) ContractEventName() string {
	return MarketCancelledEventName
}

// UnpackCancelledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Cancelled(uint256 indexed tokenId, address indexed seller)
func (market *Market) UnpackCancelledEvent(log *types.Log) (*MarketCancelled, error) {
	event := "Cancelled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != market.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MarketCancelled)
	if len(log.Data) > 0 {
		if err := market.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range market.abi.Events[event].Inputs {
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

// MarketListed represents a Listed event raised by the Market contract.
type MarketListed struct {
	TokenId       *big.Int
	Seller        common.Address
	Price         *big.Int
	Expiry        *big.Int
	TransferCount *big.Int
	Raw           *types.Log // Blockchain specific contextual infos
}

const MarketListedEventName = "Listed"

// ContractEventName returns the user-defined event name.
func (MarketListed) ContractEventName() string {
	return MarketListedEventName
}

// UnpackListedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Listed(uint256 indexed tokenId, address indexed seller, uint256 price, uint256 expiry, uint256 transferCount)
func (market *Market) UnpackListedEvent(log *types.Log) (*MarketListed, error) {
	event := "Listed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != market.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MarketListed)
	if len(log.Data) > 0 {
		if err := market.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range market.abi.Events[event].Inputs {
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

// MarketOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the Market contract.
type MarketOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const MarketOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (MarketOwnershipTransferStarted) ContractEventName() string {
	return MarketOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (market *Market) UnpackOwnershipTransferStartedEvent(log *types.Log) (*MarketOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != market.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MarketOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := market.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range market.abi.Events[event].Inputs {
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

// MarketOwnershipTransferred represents a OwnershipTransferred event raised by the Market contract.
type MarketOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const MarketOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (MarketOwnershipTransferred) ContractEventName() string {
	return MarketOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (market *Market) UnpackOwnershipTransferredEvent(log *types.Log) (*MarketOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != market.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MarketOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := market.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range market.abi.Events[event].Inputs {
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

// MarketSold represents a Sold event raised by the Market contract.
type MarketSold struct {
	TokenId *big.Int
	Seller  common.Address
	Buyer   common.Address
	Price   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const MarketSoldEventName = "Sold"

// ContractEventName returns the user-defined event name.
func (MarketSold) ContractEventName() string {
	return MarketSoldEventName
}

// UnpackSoldEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Sold(uint256 indexed tokenId, address indexed seller, address indexed buyer, uint256 price)
func (market *Market) UnpackSoldEvent(log *types.Log) (*MarketSold, error) {
	event := "Sold"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != market.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MarketSold)
	if len(log.Data) > 0 {
		if err := market.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range market.abi.Events[event].Inputs {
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

// MarketTradeGateSet represents a TradeGateSet event raised by the Market contract.
type MarketTradeGateSet struct {
	Gate common.Address
	Raw  *types.Log // Blockchain specific contextual infos
}

const MarketTradeGateSetEventName = "TradeGateSet"

// ContractEventName returns the user-defined event name.
func (MarketTradeGateSet) ContractEventName() string {
	return MarketTradeGateSetEventName
}

// UnpackTradeGateSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TradeGateSet(address indexed gate)
func (market *Market) UnpackTradeGateSetEvent(log *types.Log) (*MarketTradeGateSet, error) {
	event := "TradeGateSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != market.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MarketTradeGateSet)
	if len(log.Data) > 0 {
		if err := market.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range market.abi.Events[event].Inputs {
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
func (market *Market) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], market.abi.Errors["AntLocked"].ID.Bytes()[:4]) {
		return market.UnpackAntLockedError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["BadExpiry"].ID.Bytes()[:4]) {
		return market.UnpackBadExpiryError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["BatchTooLarge"].ID.Bytes()[:4]) {
		return market.UnpackBatchTooLargeError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["LengthsDiffer"].ID.Bytes()[:4]) {
		return market.UnpackLengthsDifferError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["ListingChanged"].ID.Bytes()[:4]) {
		return market.UnpackListingChangedError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["NotAContract"].ID.Bytes()[:4]) {
		return market.UnpackNotAContractError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["NotApproved"].ID.Bytes()[:4]) {
		return market.UnpackNotApprovedError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["NotForSale"].ID.Bytes()[:4]) {
		return market.UnpackNotForSaleError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["NotListed"].ID.Bytes()[:4]) {
		return market.UnpackNotListedError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["NotYourAnt"].ID.Bytes()[:4]) {
		return market.UnpackNotYourAntError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["NotYourListing"].ID.Bytes()[:4]) {
		return market.UnpackNotYourListingError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return market.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return market.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["OwnershipCannotBeRenounced"].ID.Bytes()[:4]) {
		return market.UnpackOwnershipCannotBeRenouncedError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return market.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return market.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["TradeGateAlreadySet"].ID.Bytes()[:4]) {
		return market.UnpackTradeGateAlreadySetError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return market.UnpackZeroAddressError(raw[4:])
	}
	if bytes.Equal(raw[:4], market.abi.Errors["ZeroPrice"].ID.Bytes()[:4]) {
		return market.UnpackZeroPriceError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// MarketAntLocked represents a AntLocked error raised by the Market contract.
type MarketAntLocked struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AntLocked(uint256 tokenId)
func MarketAntLockedErrorID() common.Hash {
	return common.HexToHash("0xcf7f7f467c4b40853e8afb8f3b52c04184e06758c3526f76aa12786e7ab352f6")
}

// UnpackAntLockedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AntLocked(uint256 tokenId)
func (market *Market) UnpackAntLockedError(raw []byte) (*MarketAntLocked, error) {
	out := new(MarketAntLocked)
	if err := market.abi.UnpackIntoInterface(out, "AntLocked", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketBadExpiry represents a BadExpiry error raised by the Market contract.
type MarketBadExpiry struct {
	Expiry *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadExpiry(uint256 expiry)
func MarketBadExpiryErrorID() common.Hash {
	return common.HexToHash("0xb0f5af9f5a7bb8f08b4c44290ae861547dac3873e87a4c9f1097a1a96b693d7a")
}

// UnpackBadExpiryError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadExpiry(uint256 expiry)
func (market *Market) UnpackBadExpiryError(raw []byte) (*MarketBadExpiry, error) {
	out := new(MarketBadExpiry)
	if err := market.abi.UnpackIntoInterface(out, "BadExpiry", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketBatchTooLarge represents a BatchTooLarge error raised by the Market contract.
type MarketBatchTooLarge struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BatchTooLarge()
func MarketBatchTooLargeErrorID() common.Hash {
	return common.HexToHash("0x0b7d62e2d53fba9a0d9b16c7c2641f3a03df0d0e373b7f526e2b3b6689b72325")
}

// UnpackBatchTooLargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BatchTooLarge()
func (market *Market) UnpackBatchTooLargeError(raw []byte) (*MarketBatchTooLarge, error) {
	out := new(MarketBatchTooLarge)
	if err := market.abi.UnpackIntoInterface(out, "BatchTooLarge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketLengthsDiffer represents a LengthsDiffer error raised by the Market contract.
type MarketLengthsDiffer struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error LengthsDiffer()
func MarketLengthsDifferErrorID() common.Hash {
	return common.HexToHash("0x1083f70995e52aa6eadd8e78b01552af3bdce1e96f03bae604a49b57ccab1ca5")
}

// UnpackLengthsDifferError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error LengthsDiffer()
func (market *Market) UnpackLengthsDifferError(raw []byte) (*MarketLengthsDiffer, error) {
	out := new(MarketLengthsDiffer)
	if err := market.abi.UnpackIntoInterface(out, "LengthsDiffer", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketListingChanged represents a ListingChanged error raised by the Market contract.
type MarketListingChanged struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ListingChanged(uint256 tokenId)
func MarketListingChangedErrorID() common.Hash {
	return common.HexToHash("0x9231b4b8c397f00f8f1d1dc904c9ffee73cf5889a77df30765bfa0823231ac0a")
}

// UnpackListingChangedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ListingChanged(uint256 tokenId)
func (market *Market) UnpackListingChangedError(raw []byte) (*MarketListingChanged, error) {
	out := new(MarketListingChanged)
	if err := market.abi.UnpackIntoInterface(out, "ListingChanged", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketNotAContract represents a NotAContract error raised by the Market contract.
type MarketNotAContract struct {
	Gate common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAContract(address gate)
func MarketNotAContractErrorID() common.Hash {
	return common.HexToHash("0x8a8b41ec6b8382733436ac0321a506b0d1e41dc29c8650d1fd1ff17e726ab809")
}

// UnpackNotAContractError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAContract(address gate)
func (market *Market) UnpackNotAContractError(raw []byte) (*MarketNotAContract, error) {
	out := new(MarketNotAContract)
	if err := market.abi.UnpackIntoInterface(out, "NotAContract", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketNotApproved represents a NotApproved error raised by the Market contract.
type MarketNotApproved struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotApproved(uint256 tokenId)
func MarketNotApprovedErrorID() common.Hash {
	return common.HexToHash("0x676e2fd47c52d0186d035c03e8a3bcde7996c5d00fa92ed08563cfd435cc77b9")
}

// UnpackNotApprovedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotApproved(uint256 tokenId)
func (market *Market) UnpackNotApprovedError(raw []byte) (*MarketNotApproved, error) {
	out := new(MarketNotApproved)
	if err := market.abi.UnpackIntoInterface(out, "NotApproved", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketNotForSale represents a NotForSale error raised by the Market contract.
type MarketNotForSale struct {
	TokenId *big.Int
	Status  uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotForSale(uint256 tokenId, uint8 status)
func MarketNotForSaleErrorID() common.Hash {
	return common.HexToHash("0x4cc0a88edeb255b05762e350600af21e3241ac9eb06e9f426e1daee9ce9e50dc")
}

// UnpackNotForSaleError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotForSale(uint256 tokenId, uint8 status)
func (market *Market) UnpackNotForSaleError(raw []byte) (*MarketNotForSale, error) {
	out := new(MarketNotForSale)
	if err := market.abi.UnpackIntoInterface(out, "NotForSale", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketNotListed represents a NotListed error raised by the Market contract.
type MarketNotListed struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotListed(uint256 tokenId)
func MarketNotListedErrorID() common.Hash {
	return common.HexToHash("0xd176cea0d27fd63dcbcf21630f5c3452bee00c238c2ad1142db4ae64e0f26fd0")
}

// UnpackNotListedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotListed(uint256 tokenId)
func (market *Market) UnpackNotListedError(raw []byte) (*MarketNotListed, error) {
	out := new(MarketNotListed)
	if err := market.abi.UnpackIntoInterface(out, "NotListed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketNotYourAnt represents a NotYourAnt error raised by the Market contract.
type MarketNotYourAnt struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotYourAnt(uint256 tokenId)
func MarketNotYourAntErrorID() common.Hash {
	return common.HexToHash("0xbf4e7164db79b73351ffab405c3bf8ed0d1e20dca099ff03dc10dba8ec7af701")
}

// UnpackNotYourAntError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotYourAnt(uint256 tokenId)
func (market *Market) UnpackNotYourAntError(raw []byte) (*MarketNotYourAnt, error) {
	out := new(MarketNotYourAnt)
	if err := market.abi.UnpackIntoInterface(out, "NotYourAnt", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketNotYourListing represents a NotYourListing error raised by the Market contract.
type MarketNotYourListing struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotYourListing(uint256 tokenId)
func MarketNotYourListingErrorID() common.Hash {
	return common.HexToHash("0x05331d13f047d6819cbf0a25216e5844df74b62b055f491fd0f500a12c01eed5")
}

// UnpackNotYourListingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotYourListing(uint256 tokenId)
func (market *Market) UnpackNotYourListingError(raw []byte) (*MarketNotYourListing, error) {
	out := new(MarketNotYourListing)
	if err := market.abi.UnpackIntoInterface(out, "NotYourListing", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Market contract.
type MarketOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func MarketOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (market *Market) UnpackOwnableInvalidOwnerError(raw []byte) (*MarketOwnableInvalidOwner, error) {
	out := new(MarketOwnableInvalidOwner)
	if err := market.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Market contract.
type MarketOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func MarketOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (market *Market) UnpackOwnableUnauthorizedAccountError(raw []byte) (*MarketOwnableUnauthorizedAccount, error) {
	out := new(MarketOwnableUnauthorizedAccount)
	if err := market.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketOwnershipCannotBeRenounced represents a OwnershipCannotBeRenounced error raised by the Market contract.
type MarketOwnershipCannotBeRenounced struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnershipCannotBeRenounced()
func MarketOwnershipCannotBeRenouncedErrorID() common.Hash {
	return common.HexToHash("0x2fab92ca4da7e80162387e93e02720bc4b98838c093385cac8fecf71a9b7de25")
}

// UnpackOwnershipCannotBeRenouncedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnershipCannotBeRenounced()
func (market *Market) UnpackOwnershipCannotBeRenouncedError(raw []byte) (*MarketOwnershipCannotBeRenounced, error) {
	out := new(MarketOwnershipCannotBeRenounced)
	if err := market.abi.UnpackIntoInterface(out, "OwnershipCannotBeRenounced", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the Market contract.
type MarketReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func MarketReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (market *Market) UnpackReentrancyGuardReentrantCallError(raw []byte) (*MarketReentrancyGuardReentrantCall, error) {
	out := new(MarketReentrancyGuardReentrantCall)
	if err := market.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Market contract.
type MarketSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func MarketSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (market *Market) UnpackSafeERC20FailedOperationError(raw []byte) (*MarketSafeERC20FailedOperation, error) {
	out := new(MarketSafeERC20FailedOperation)
	if err := market.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketTradeGateAlreadySet represents a TradeGateAlreadySet error raised by the Market contract.
type MarketTradeGateAlreadySet struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TradeGateAlreadySet()
func MarketTradeGateAlreadySetErrorID() common.Hash {
	return common.HexToHash("0x49bf001a74474af48aa6e33e1bf4b38d378d7f977ae62ee8ef6544eb3d86a9bf")
}

// UnpackTradeGateAlreadySetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TradeGateAlreadySet()
func (market *Market) UnpackTradeGateAlreadySetError(raw []byte) (*MarketTradeGateAlreadySet, error) {
	out := new(MarketTradeGateAlreadySet)
	if err := market.abi.UnpackIntoInterface(out, "TradeGateAlreadySet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketZeroAddress represents a ZeroAddress error raised by the Market contract.
type MarketZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func MarketZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (market *Market) UnpackZeroAddressError(raw []byte) (*MarketZeroAddress, error) {
	out := new(MarketZeroAddress)
	if err := market.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketZeroPrice represents a ZeroPrice error raised by the Market contract.
type MarketZeroPrice struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroPrice()
func MarketZeroPriceErrorID() common.Hash {
	return common.HexToHash("0x4dfba023c19aaad0ad1005b8a52f2ae0c7a1acb3f45ecd31562b980620d65f93")
}

// UnpackZeroPriceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroPrice()
func (market *Market) UnpackZeroPriceError(raw []byte) (*MarketZeroPrice, error) {
	out := new(MarketZeroPrice)
	if err := market.abi.UnpackIntoInterface(out, "ZeroPrice", raw); err != nil {
		return nil, err
	}
	return out, nil
}
