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

// AntsMetaData contains all meta data concerning the Ants contract.
var AntsMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"renderer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"ERC721IncorrectOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ERC721InsufficientApproval\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"approver\",\"type\":\"address\"}],\"name\":\"ERC721InvalidApprover\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"ERC721InvalidOperator\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"ERC721InvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"}],\"name\":\"ERC721InvalidReceiver\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"}],\"name\":\"ERC721InvalidSender\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ERC721NonexistentToken\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"blockNumber\",\"type\":\"uint256\"}],\"name\":\"HashUnknown\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"MintAlreadySet\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"MintIsLocked\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"MintNotSet\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NoMintProposed\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"ticket\",\"type\":\"uint256\"}],\"name\":\"NoSuchTicket\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"caller\",\"type\":\"address\"}],\"name\":\"NotTheMint\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"readyAt\",\"type\":\"uint256\"}],\"name\":\"NoticeNotOver\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OwnershipCannotBeRenounced\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"}],\"name\":\"QuotaUsed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"SoldOut\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"blockNumber\",\"type\":\"uint256\"}],\"name\":\"WrongHeader\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAddress\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"approved\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Approval\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"approved\",\"type\":\"bool\"}],\"name\":\"ApprovalForAll\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"ticket\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"}],\"name\":\"Committed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"blockNumber\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"blockHash\",\"type\":\"bytes32\"}],\"name\":\"HashProved\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"MintLocked\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"mint\",\"type\":\"address\"}],\"name\":\"MintProposalCancelled\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"mint\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"readyAt\",\"type\":\"uint256\"}],\"name\":\"MintProposed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"mint\",\"type\":\"address\"}],\"name\":\"MintSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"ticket\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Revealed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Transfer\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"MAX_PER_WALLET\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MAX_SUPPLY\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MINT_NOTICE\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"RENDERER\",\"outputs\":[{\"internalType\":\"contractAntRenderer\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"approve\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"cancelMintProposal\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"}],\"name\":\"commit\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"ticket\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"committed\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"}],\"name\":\"committedBy\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"executeMintProposal\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"getApproved\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"blockNumber\",\"type\":\"uint256\"}],\"name\":\"hashOf\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"found\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"isApprovedForAll\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"lockMint\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"mint\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"mintLocked\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"name\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ownerOf\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"next\",\"type\":\"address\"}],\"name\":\"proposeMint\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"proposedMint\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"proposedMintReadyAt\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"newest\",\"type\":\"uint256\"},{\"internalType\":\"bytes[]\",\"name\":\"headers\",\"type\":\"bytes[]\"}],\"name\":\"proveAncestors\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"blockNumber\",\"type\":\"uint256\"}],\"name\":\"provedHash\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"ticket\",\"type\":\"uint256\"}],\"name\":\"reveal\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"revealed\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"safeTransferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"safeTransferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"approved\",\"type\":\"bool\"}],\"name\":\"setApprovalForAll\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"first\",\"type\":\"address\"}],\"name\":\"setFirstMint\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"soldOut\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes4\",\"name\":\"interfaceId\",\"type\":\"bytes4\"}],\"name\":\"supportsInterface\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"ticket\",\"type\":\"uint256\"}],\"name\":\"tickets\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"drawBlock\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"tokenId\",\"type\":\"uint32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"tokenURI\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalSupply\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"transferCount\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Ants",
	Bin: "0x60a060405234801561001057600080fd5b506040516122e93803806122e983398101604081905261002f916101a1565b80806040518060400160405280600e81526020016d506865726f6d6f6e6520416e747360901b8152506040518060400160405280600381526020016210539560ea1b81525081600090816100839190610280565b5060016100908282610280565b5050506001600160a01b0381166100c157604051631e4fbdf760e01b81526000600482015260240160405180910390fd5b6100ca816100ea565b506100d6905082610106565b6001600160a01b0316608052506103429050565b600780546001600160a01b031916905561010381610133565b50565b60006001600160a01b03821661012f5760405163d92e233d60e01b815260040160405180910390fd5b5090565b600680546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e090600090a35050565b80516001600160a01b038116811461019c57600080fd5b919050565b600080604083850312156101b457600080fd5b6101bd83610185565b91506101cb60208401610185565b90509250929050565b634e487b7160e01b600052604160045260246000fd5b600181811c908216806101fe57607f821691505b60208210810361021e57634e487b7160e01b600052602260045260246000fd5b50919050565b601f82111561027b578282111561027b57806000526020600020601f840160051c6020851015610252575060005b90810190601f840160051c0360005b8181101561027757600083820155600101610261565b5050505b505050565b81516001600160401b03811115610299576102996101d4565b6102ad816102a784546101ea565b84610224565b6020601f8211600181146102e157600083156102c95750848201515b600019600385901b1c1916600184901b17845561033b565b600084815260208120601f198516915b8281101561031157878501518255602094850194600190920191016102f1565b508482101561032f5786840151600019600387901b60f8161c191681555b505060018360011b0184555b5050505050565b608051611f85610364600039600081816104690152610d6c0152611f856000f3fe608060405234801561001057600080fd5b50600436106102695760003560e01c8063715018a611610151578063c2ca0ac5116100c3578063e985e9c511610087578063e985e9c51461057a578063ec02ef571461058d578063ef1eba37146105ad578063f2fde38b146105cd578063f4c463e9146105e0578063fcd69919146105e857600080fd5b8063c2ca0ac514610527578063c87b56dd1461053a578063df3c3a301461054d578063e0b6bb6714610561578063e30c39781461056957600080fd5b80638da5cb5b116101155780638da5cb5b146104d757806395d89b41146104e85780639b6b9664146104f0578063a22cb465146104f9578063b1448b931461050c578063b88d4fde1461051457600080fd5b8063715018a61461049e57806379ba5097146104a65780637e551b75146104ae578063893da6c9146104c157806389692cb9146104cd57600080fd5b806323b872dd116101ea57806350b44712116101ae57806350b44712146103b757806350fb570f1461043557806351830227146104485780636352211e146104515780636cd2b36f1461046457806370a082311461048b57600080fd5b806323b872dd1461035557806332cb6b0c14610368578063369e8c1d1461037157806337bcbbbf1461038457806342842e0e146103a457600080fd5b806310c6f0641161023157806310c6f064146103015780631249c58b1461031457806315a856e41461032757806318160ddd1461033a5780631bf4c69f1461034257600080fd5b806301ffc9a71461026e57806306fdde0314610296578063081812fc146102ab578063095ea7b3146102d65780630f2cdd6c146102eb575b600080fd5b61028161027c366004611997565b6105f1565b60405190151581526020015b60405180910390f35b61029e610643565b60405161028d9190611a04565b6102be6102b9366004611a17565b6106d5565b6040516001600160a01b03909116815260200161028d565b6102e96102e4366004611a47565b6106fe565b005b6102f3600281565b60405190815260200161028d565b6009546102be906001600160a01b031681565b6008546102be906001600160a01b031681565b6102e9610335366004611a71565b61070d565b600e546102f3565b6102e9610350366004611af2565b6107f3565b6102e9610363366004611b0d565b6108cb565b6102f36115b381565b6102f361037f366004611af2565b610956565b6102f3610392366004611a17565b600b6020526000908152604090205481565b6102e96103b2366004611b0d565b610b42565b6104016103c5366004611a17565b600f602052600090815260409020546001600160a01b03811690600160a01b810467ffffffffffffffff1690600160e01b900463ffffffff1683565b604080516001600160a01b03909416845267ffffffffffffffff909216602084015263ffffffff169082015260600161028d565b6102e9610443366004611af2565b610b62565b6102f3600e5481565b6102be61045f366004611a17565b610ba8565b6102be7f000000000000000000000000000000000000000000000000000000000000000081565b6102f3610499366004611af2565b610bb3565b6102e9610bfb565b6102e9610c14565b6102f36104bc366004611a17565b610c55565b600d546115b314610281565b6102f36201518081565b6006546001600160a01b03166102be565b61029e610c8b565b6102f3600d5481565b6102e9610507366004611b4a565b610c9a565b6102e9610ca5565b6102e9610522366004611bf5565b610cec565b6102e9610535366004611a17565b610d04565b61029e610548366004611a17565b610d4a565b60085461028190600160a01b900460ff1681565b6102e9610de3565b6007546001600160a01b03166102be565b610281610588366004611ca0565b610ecc565b6102f361059b366004611a17565b60116020526000908152604090205481565b6102f36105bb366004611af2565b60106020526000908152604090205481565b6102e96105db366004611af2565b610efa565b6102e9610f6b565b6102f3600a5481565b60006001600160e01b031982166380ac58cd60e01b148061062257506001600160e01b03198216635b5e139f60e01b145b8061063d57506301ffc9a760e01b6001600160e01b03198316145b92915050565b60606000805461065290611cd3565b80601f016020809104026020016040519081016040528092919081815260200182805461067e90611cd3565b80156106cb5780601f106106a0576101008083540402835291602001916106cb565b820191906000526020600020905b8154815290600101906020018083116106ae57829003601f168201915b5050505050905090565b60006106e082610fa9565b506000828152600460205260409020546001600160a01b031661063d565b610709828233610fe2565b5050565b82600061071982610fef565b90508260005b818110156107e05736600087878481811061073c5761073c611d0d565b905060200281019061074e9190611d23565b91509150848282604051610763929190611d71565b60405180910390201461079157604051630826fd9960e41b8152600481018790526024015b60405180910390fd5b600886901c6000908152600c6020526040902054600160ff88161b16156107bc576107bc8686611021565b6107c68282611072565b94506107d186611d97565b9550505080600101905061071f565b506107eb8383611021565b505050505050565b6107fb6110e7565b6008546001600160a01b031661082457604051630ddd805b60e41b815260040160405180910390fd5b600854600160a01b900460ff161561084f57604051637af9244560e11b815260040160405180910390fd5b61085881611114565b600980546001600160a01b0319166001600160a01b03929092169190911790556108856201518042611dae565b600a8190556040519081526001600160a01b038216907f26c331002c95570b5f1f5612efa7e6b6b63241e5722567f03898aa1facf9d8129060200160405180910390a250565b6001600160a01b0382166108f557604051633250574960e11b815260006004820152602401610788565b6000610902838333611141565b9050836001600160a01b0316816001600160a01b031614610950576040516364283d7b60e01b81526001600160a01b0380861660048301526024820184905282166044820152606401610788565b50505050565b6008546000906001600160a01b031633146109865760405163e76fb15960e01b8152336004820152602401610788565b600d546115b3036109aa576040516352df9fe560e01b815260040160405180910390fd5b6001600160a01b038216600090815260106020526040902054600119016109ef57604051637eb43f5760e01b81526001600160a01b0383166004820152602401610788565b6001600160a01b03821660009081526010602052604081208054909190610a1590611dc1565b90915550600d8054600090610a2990611dc1565b91905081905590506040518060600160405280610a4584611114565b6001600160a01b03168152602001610a5e436001611dae565b67ffffffffffffffff908116825260006020928301819052848152600f83526040908190208451815494860151959092015163ffffffff16600160e01b026001600160e01b0395909316600160a01b026001600160e01b03199094166001600160a01b03909216919091179290921792909216919091179055610b07610ae5436001611dae565b600881901c6000908152600c602052604090208054600160ff84161b17905550565b6040516001600160a01b0383169082907f452c97fab23345463f6fbb454d3bf4f408941c88abe2e79586032f5c8f9711fb90600090a3919050565b610b5d83838360405180602001604052806000815250610cec565b505050565b610b6a6110e7565b6008546001600160a01b031615610b945760405163158877df60e21b815260040160405180910390fd5b610ba5610ba082611114565b611173565b50565b600061063d82610fa9565b60006001600160a01b038216610bdf576040516322718ad960e21b815260006004820152602401610788565b506001600160a01b031660009081526003602052604090205490565b6040516317d5c96560e11b815260040160405180910390fd5b60075433906001600160a01b03168114610c4c5760405163118cdaa760e01b81526001600160a01b0382166004820152602401610788565b610ba5816111bd565b80406000819003610c6c57610c69826111d6565b90505b6000819003610c8657506000818152600b60205260409020545b919050565b60606001805461065290611cd3565b61070933838361128b565b610cad6110e7565b610cb561132a565b6001600160a01b03167f5dd16d4b989fc1c7ccae51cbb3ad655d369017c201b5192498b6a1b9117dfa1f60405160405180910390a2565b610cf78484846108cb565b610950338585858561136c565b801580610d125750600d5481115b15610d3357604051636c41afd160e01b815260048101829052602401610788565b80600e541015610ba557610d45611495565b610d33565b6060610d5582610fa9565b5060405163c87b56dd60e01b8152600481018390527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063c87b56dd90602401600060405180830381865afa158015610dbb573d6000803e3d6000fd5b505050506040513d6000823e601f3d908101601f1916820160405261063d9190810190611dda565b610deb6110e7565b6008546001600160a01b0316610e1457604051630ddd805b60e41b815260040160405180910390fd5b600854600160a01b900460ff1615610e3f57604051637af9244560e11b815260040160405180910390fd5b6009546001600160a01b031615610e8e57610e5861132a565b6001600160a01b03167f5dd16d4b989fc1c7ccae51cbb3ad655d369017c201b5192498b6a1b9117dfa1f60405160405180910390a25b6008805460ff60a01b1916600160a01b1790556040517faa71a6e005bc4e0ea53d6184338a28d3f4737f18bed30c92d93a239ad5a7174790600090a1565b6001600160a01b03918216600090815260056020908152604080832093909416825291909152205460ff1690565b610f026110e7565b600780546001600160a01b0383166001600160a01b03199091168117909155610f336006546001600160a01b031690565b6001600160a01b03167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e2270060405160405180910390a350565b610f736110e7565b600a54421015610f9c57600a546040516301e32ad960e71b815260040161078891815260200190565b610fa7610ba061132a565b565b6000818152600260205260408120546001600160a01b03168061063d57604051637e27328960e01b815260048101849052602401610788565b610b5d83838360016115b3565b6000610ffa82610c55565b90506000819003610c865760405163eeb105d360e01b815260048101839052602401610788565b6000828152600b6020526040908190208290555182907f171b4e1d7b1588062039ad229e6f36b0ecd43b158ecc44ec4ce6915c763622c6906110669084815260200190565b60405180910390a25050565b60008060f78484600081811061108a5761108a611d0d565b61109b9392013560f81c9050611e48565b60ff16905060006110ad826001611dae565b6110b8906001611dae565b90508481856110c8826020611dae565b926110d593929190611e61565b6110de91611e8b565b95945050505050565b6006546001600160a01b03163314610fa75760405163118cdaa760e01b8152336004820152602401610788565b60006001600160a01b03821661113d5760405163d92e233d60e01b815260040160405180910390fd5b5090565b60008281526011602052604081208054829061115c90611dc1565b9091555061116b8484846116b9565b949350505050565b600880546001600160a01b0319166001600160a01b0383169081179091556040517f550def9b56df880451569697efe949d6ad6b93a0e5c7f6c55ab5ce377c1dec3f90600090a250565b600780546001600160a01b0319169055610ba5816117b2565b600080600071f90827f1c53a10cb7a02335b1753200029356001600160a01b03168460405160200161120a91815260200190565b60408051601f198184030181529082905261122491611ea9565b600060405180830381855afa9150503d806000811461125f576040519150601f19603f3d011682016040523d82523d6000602084013e611264565b606091505b5091509150818015611277575080516020145b61128257600061116b565b61116b81611ec5565b6001600160a01b0382166112bd57604051630b61174360e31b81526001600160a01b0383166004820152602401610788565b6001600160a01b03838116600081815260056020908152604080832094871680845294825291829020805460ff191686151590811790915591519182527f17307eab39ab6107e8899845ad3d59bd9653f200f220920489ca2b5937696c31910160405180910390a3505050565b6009546001600160a01b03168061135457604051634b1683f960e01b815260040160405180910390fd5b600980546001600160a01b03191690556000600a5590565b6001600160a01b0383163b1561148e57604051630a85bd0160e11b81526001600160a01b0384169063150b7a02906113ae908890889087908790600401611ee9565b6020604051808303816000875af19250505080156113e9575060408051601f3d908101601f191682019092526113e691810190611f26565b60015b611452573d808015611417576040519150601f19603f3d011682016040523d82523d6000602084013e61141c565b606091505b50805160000361144a57604051633250574960e11b81526001600160a01b0385166004820152602401610788565b805181602001fd5b6001600160e01b03198116630a85bd0160e11b146107eb57604051633250574960e11b81526001600160a01b0385166004820152602401610788565b5050505050565b6000600e546115b36114a79190611f43565b90506000600e600081546114ba90611dc1565b91829055506000818152600f602052604081208054929350916114ed90600160a01b900467ffffffffffffffff16610fef565b604080516020810192909252810184905260600160408051601f1981840301815291905280516020909101209050600061153b61152a8684611f56565b611535906001611dae565b86611804565b835463ffffffff8216600160e01b026001600160e01b03821681178655919250611573916001600160a01b0390811691161782611831565b825460405182916001600160a01b03169086907ff87397f8ccf18c41bfee81144299ad64e11085c5a27b280fde98beeefd3e71bd90600090a45050505050565b80806115c757506001600160a01b03821615155b156116895760006115d784610fa9565b90506001600160a01b038316158015906116035750826001600160a01b0316816001600160a01b031614155b801561161657506116148184610ecc565b155b1561163f5760405163a9fbf51f60e01b81526001600160a01b0384166004820152602401610788565b81156116875783856001600160a01b0316826001600160a01b03167f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92560405160405180910390a45b505b5050600090815260046020526040902080546001600160a01b0319166001600160a01b0392909216919091179055565b6000828152600260205260408120546001600160a01b03908116908316156116e6576116e6818486611896565b6001600160a01b03811615611724576117036000856000806115b3565b6001600160a01b038116600090815260036020526040902080546000190190555b6001600160a01b03851615611753576001600160a01b0385166000908152600360205260409020805460010190555b60008481526002602052604080822080546001600160a01b0319166001600160a01b0389811691821790925591518793918516917fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef91a4949350505050565b600680546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e090600090a35050565b600061180f836118fa565b905061181a826118fa565b600093845260126020526040909320929092555090565b6001600160a01b03821661185b57604051633250574960e11b815260006004820152602401610788565b600061186983836000611141565b90506001600160a01b03811615610b5d576040516339e3563760e11b815260006004820152602401610788565b6118a183838361191e565b610b5d576001600160a01b0383166118cf57604051637e27328960e01b815260048101829052602401610788565b60405163177e802f60e01b81526001600160a01b038316600482015260248101829052604401610788565b60008181526012602052604081205480156119155780611917565b825b9392505050565b60006001600160a01b0383161580159061116b5750826001600160a01b0316846001600160a01b0316148061195857506119588484610ecc565b8061116b5750506000908152600460205260409020546001600160a01b03908116911614919050565b6001600160e01b031981168114610ba557600080fd5b6000602082840312156119a957600080fd5b813561191781611981565b60005b838110156119cf5781810151838201526020016119b7565b50506000910152565b600081518084526119f08160208601602086016119b4565b601f01601f19169290920160200192915050565b60208152600061191760208301846119d8565b600060208284031215611a2957600080fd5b5035919050565b80356001600160a01b0381168114610c8657600080fd5b60008060408385031215611a5a57600080fd5b611a6383611a30565b946020939093013593505050565b600080600060408486031215611a8657600080fd5b83359250602084013567ffffffffffffffff811115611aa457600080fd5b8401601f81018613611ab557600080fd5b803567ffffffffffffffff811115611acc57600080fd5b8660208260051b8401011115611ae157600080fd5b939660209190910195509293505050565b600060208284031215611b0457600080fd5b61191782611a30565b600080600060608486031215611b2257600080fd5b611b2b84611a30565b9250611b3960208501611a30565b929592945050506040919091013590565b60008060408385031215611b5d57600080fd5b611b6683611a30565b915060208301358015158114611b7b57600080fd5b809150509250929050565b634e487b7160e01b600052604160045260246000fd5b604051601f8201601f1916810167ffffffffffffffff81118282101715611bc557611bc5611b86565b604052919050565b600067ffffffffffffffff821115611be757611be7611b86565b50601f01601f191660200190565b60008060008060808587031215611c0b57600080fd5b611c1485611a30565b9350611c2260208601611a30565b925060408501359150606085013567ffffffffffffffff811115611c4557600080fd5b8501601f81018713611c5657600080fd5b8035611c69611c6482611bcd565b611b9c565b818152886020838501011115611c7e57600080fd5b8160208401602083013760006020838301015280935050505092959194509250565b60008060408385031215611cb357600080fd5b611cbc83611a30565b9150611cca60208401611a30565b90509250929050565b600181811c90821680611ce757607f821691505b602082108103611d0757634e487b7160e01b600052602260045260246000fd5b50919050565b634e487b7160e01b600052603260045260246000fd5b6000808335601e19843603018112611d3a57600080fd5b83018035915067ffffffffffffffff821115611d5557600080fd5b602001915036819003821315611d6a57600080fd5b9250929050565b8183823760009101908152919050565b634e487b7160e01b600052601160045260246000fd5b600081611da657611da6611d81565b506000190190565b8082018082111561063d5761063d611d81565b600060018201611dd357611dd3611d81565b5060010190565b600060208284031215611dec57600080fd5b815167ffffffffffffffff811115611e0357600080fd5b8201601f81018413611e1457600080fd5b8051611e22611c6482611bcd565b818152856020838501011115611e3757600080fd5b6110de8260208301602086016119b4565b60ff828116828216039081111561063d5761063d611d81565b60008085851115611e7157600080fd5b83861115611e7e57600080fd5b5050820193919092039150565b8035602083101561063d57600019602084900360031b1b1692915050565b60008251611ebb8184602087016119b4565b9190910192915050565b80516020808301519190811015611d075760001960209190910360031b1b16919050565b6001600160a01b0385811682528416602082015260408101839052608060608201819052600090611f1c908301846119d8565b9695505050505050565b600060208284031215611f3857600080fd5b815161191781611981565b8181038181111561063d5761063d611d81565b600082611f7357634e487b7160e01b600052601260045260246000fd5b50069056fea164736f6c6343000825000a",
}

// Ants is an auto generated Go binding around an Ethereum contract.
type Ants struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Ants) GetABI() abi.ABI {
	return c.abi
}

// NewAnts creates a new instance of Ants.
func NewAnts() *Ants {
	parsed, err := AntsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Ants{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Ants) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address renderer, address owner) returns()
func (ants *Ants) PackConstructor(renderer common.Address, owner common.Address) []byte {
	enc, err := ants.abi.Pack("", renderer, owner)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackMAXPERWALLET is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0f2cdd6c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_PER_WALLET() view returns(uint256)
func (ants *Ants) PackMAXPERWALLET() []byte {
	enc, err := ants.abi.Pack("MAX_PER_WALLET")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXPERWALLET is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0f2cdd6c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_PER_WALLET() view returns(uint256)
func (ants *Ants) TryPackMAXPERWALLET() ([]byte, error) {
	return ants.abi.Pack("MAX_PER_WALLET")
}

// UnpackMAXPERWALLET is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0f2cdd6c.
//
// Solidity: function MAX_PER_WALLET() view returns(uint256)
func (ants *Ants) UnpackMAXPERWALLET(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("MAX_PER_WALLET", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMAXSUPPLY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x32cb6b0c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_SUPPLY() view returns(uint256)
func (ants *Ants) PackMAXSUPPLY() []byte {
	enc, err := ants.abi.Pack("MAX_SUPPLY")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXSUPPLY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x32cb6b0c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_SUPPLY() view returns(uint256)
func (ants *Ants) TryPackMAXSUPPLY() ([]byte, error) {
	return ants.abi.Pack("MAX_SUPPLY")
}

// UnpackMAXSUPPLY is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x32cb6b0c.
//
// Solidity: function MAX_SUPPLY() view returns(uint256)
func (ants *Ants) UnpackMAXSUPPLY(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("MAX_SUPPLY", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMINTNOTICE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x89692cb9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MINT_NOTICE() view returns(uint256)
func (ants *Ants) PackMINTNOTICE() []byte {
	enc, err := ants.abi.Pack("MINT_NOTICE")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMINTNOTICE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x89692cb9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MINT_NOTICE() view returns(uint256)
func (ants *Ants) TryPackMINTNOTICE() ([]byte, error) {
	return ants.abi.Pack("MINT_NOTICE")
}

// UnpackMINTNOTICE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x89692cb9.
//
// Solidity: function MINT_NOTICE() view returns(uint256)
func (ants *Ants) UnpackMINTNOTICE(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("MINT_NOTICE", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRENDERER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6cd2b36f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function RENDERER() view returns(address)
func (ants *Ants) PackRENDERER() []byte {
	enc, err := ants.abi.Pack("RENDERER")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRENDERER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6cd2b36f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function RENDERER() view returns(address)
func (ants *Ants) TryPackRENDERER() ([]byte, error) {
	return ants.abi.Pack("RENDERER")
}

// UnpackRENDERER is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6cd2b36f.
//
// Solidity: function RENDERER() view returns(address)
func (ants *Ants) UnpackRENDERER(data []byte) (common.Address, error) {
	out, err := ants.abi.Unpack("RENDERER", data)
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
func (ants *Ants) PackAcceptOwnership() []byte {
	enc, err := ants.abi.Pack("acceptOwnership")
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
func (ants *Ants) TryPackAcceptOwnership() ([]byte, error) {
	return ants.abi.Pack("acceptOwnership")
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address to, uint256 tokenId) returns()
func (ants *Ants) PackApprove(to common.Address, tokenId *big.Int) []byte {
	enc, err := ants.abi.Pack("approve", to, tokenId)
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
func (ants *Ants) TryPackApprove(to common.Address, tokenId *big.Int) ([]byte, error) {
	return ants.abi.Pack("approve", to, tokenId)
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (ants *Ants) PackBalanceOf(owner common.Address) []byte {
	enc, err := ants.abi.Pack("balanceOf", owner)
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
func (ants *Ants) TryPackBalanceOf(owner common.Address) ([]byte, error) {
	return ants.abi.Pack("balanceOf", owner)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (ants *Ants) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCancelMintProposal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb1448b93.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelMintProposal() returns()
func (ants *Ants) PackCancelMintProposal() []byte {
	enc, err := ants.abi.Pack("cancelMintProposal")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelMintProposal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb1448b93.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelMintProposal() returns()
func (ants *Ants) TryPackCancelMintProposal() ([]byte, error) {
	return ants.abi.Pack("cancelMintProposal")
}

// PackCommit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x369e8c1d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function commit(address wallet) returns(uint256 ticket)
func (ants *Ants) PackCommit(wallet common.Address) []byte {
	enc, err := ants.abi.Pack("commit", wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCommit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x369e8c1d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function commit(address wallet) returns(uint256 ticket)
func (ants *Ants) TryPackCommit(wallet common.Address) ([]byte, error) {
	return ants.abi.Pack("commit", wallet)
}

// UnpackCommit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x369e8c1d.
//
// Solidity: function commit(address wallet) returns(uint256 ticket)
func (ants *Ants) UnpackCommit(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("commit", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCommitted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9b6b9664.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function committed() view returns(uint256)
func (ants *Ants) PackCommitted() []byte {
	enc, err := ants.abi.Pack("committed")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCommitted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9b6b9664.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function committed() view returns(uint256)
func (ants *Ants) TryPackCommitted() ([]byte, error) {
	return ants.abi.Pack("committed")
}

// UnpackCommitted is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9b6b9664.
//
// Solidity: function committed() view returns(uint256)
func (ants *Ants) UnpackCommitted(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("committed", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCommittedBy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xef1eba37.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function committedBy(address wallet) view returns(uint256)
func (ants *Ants) PackCommittedBy(wallet common.Address) []byte {
	enc, err := ants.abi.Pack("committedBy", wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCommittedBy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xef1eba37.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function committedBy(address wallet) view returns(uint256)
func (ants *Ants) TryPackCommittedBy(wallet common.Address) ([]byte, error) {
	return ants.abi.Pack("committedBy", wallet)
}

// UnpackCommittedBy is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xef1eba37.
//
// Solidity: function committedBy(address wallet) view returns(uint256)
func (ants *Ants) UnpackCommittedBy(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("committedBy", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackExecuteMintProposal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4c463e9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function executeMintProposal() returns()
func (ants *Ants) PackExecuteMintProposal() []byte {
	enc, err := ants.abi.Pack("executeMintProposal")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecuteMintProposal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4c463e9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function executeMintProposal() returns()
func (ants *Ants) TryPackExecuteMintProposal() ([]byte, error) {
	return ants.abi.Pack("executeMintProposal")
}

// PackGetApproved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x081812fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (ants *Ants) PackGetApproved(tokenId *big.Int) []byte {
	enc, err := ants.abi.Pack("getApproved", tokenId)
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
func (ants *Ants) TryPackGetApproved(tokenId *big.Int) ([]byte, error) {
	return ants.abi.Pack("getApproved", tokenId)
}

// UnpackGetApproved is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x081812fc.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (ants *Ants) UnpackGetApproved(data []byte) (common.Address, error) {
	out, err := ants.abi.Unpack("getApproved", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackHashOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7e551b75.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function hashOf(uint256 blockNumber) view returns(bytes32 found)
func (ants *Ants) PackHashOf(blockNumber *big.Int) []byte {
	enc, err := ants.abi.Pack("hashOf", blockNumber)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHashOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7e551b75.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function hashOf(uint256 blockNumber) view returns(bytes32 found)
func (ants *Ants) TryPackHashOf(blockNumber *big.Int) ([]byte, error) {
	return ants.abi.Pack("hashOf", blockNumber)
}

// UnpackHashOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7e551b75.
//
// Solidity: function hashOf(uint256 blockNumber) view returns(bytes32 found)
func (ants *Ants) UnpackHashOf(data []byte) ([32]byte, error) {
	out, err := ants.abi.Unpack("hashOf", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackIsApprovedForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe985e9c5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (ants *Ants) PackIsApprovedForAll(owner common.Address, operator common.Address) []byte {
	enc, err := ants.abi.Pack("isApprovedForAll", owner, operator)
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
func (ants *Ants) TryPackIsApprovedForAll(owner common.Address, operator common.Address) ([]byte, error) {
	return ants.abi.Pack("isApprovedForAll", owner, operator)
}

// UnpackIsApprovedForAll is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe985e9c5.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (ants *Ants) UnpackIsApprovedForAll(data []byte) (bool, error) {
	out, err := ants.abi.Unpack("isApprovedForAll", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackLockMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe0b6bb67.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function lockMint() returns()
func (ants *Ants) PackLockMint() []byte {
	enc, err := ants.abi.Pack("lockMint")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLockMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe0b6bb67.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function lockMint() returns()
func (ants *Ants) TryPackLockMint() ([]byte, error) {
	return ants.abi.Pack("lockMint")
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1249c58b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint() view returns(address)
func (ants *Ants) PackMint() []byte {
	enc, err := ants.abi.Pack("mint")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1249c58b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint() view returns(address)
func (ants *Ants) TryPackMint() ([]byte, error) {
	return ants.abi.Pack("mint")
}

// UnpackMint is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1249c58b.
//
// Solidity: function mint() view returns(address)
func (ants *Ants) UnpackMint(data []byte) (common.Address, error) {
	out, err := ants.abi.Unpack("mint", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackMintLocked is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdf3c3a30.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mintLocked() view returns(bool)
func (ants *Ants) PackMintLocked() []byte {
	enc, err := ants.abi.Pack("mintLocked")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMintLocked is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdf3c3a30.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mintLocked() view returns(bool)
func (ants *Ants) TryPackMintLocked() ([]byte, error) {
	return ants.abi.Pack("mintLocked")
}

// UnpackMintLocked is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdf3c3a30.
//
// Solidity: function mintLocked() view returns(bool)
func (ants *Ants) UnpackMintLocked(data []byte) (bool, error) {
	out, err := ants.abi.Unpack("mintLocked", data)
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
func (ants *Ants) PackName() []byte {
	enc, err := ants.abi.Pack("name")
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
func (ants *Ants) TryPackName() ([]byte, error) {
	return ants.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (ants *Ants) UnpackName(data []byte) (string, error) {
	out, err := ants.abi.Unpack("name", data)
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
func (ants *Ants) PackOwner() []byte {
	enc, err := ants.abi.Pack("owner")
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
func (ants *Ants) TryPackOwner() ([]byte, error) {
	return ants.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (ants *Ants) UnpackOwner(data []byte) (common.Address, error) {
	out, err := ants.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOwnerOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6352211e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (ants *Ants) PackOwnerOf(tokenId *big.Int) []byte {
	enc, err := ants.abi.Pack("ownerOf", tokenId)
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
func (ants *Ants) TryPackOwnerOf(tokenId *big.Int) ([]byte, error) {
	return ants.abi.Pack("ownerOf", tokenId)
}

// UnpackOwnerOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6352211e.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (ants *Ants) UnpackOwnerOf(data []byte) (common.Address, error) {
	out, err := ants.abi.Unpack("ownerOf", data)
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
func (ants *Ants) PackPendingOwner() []byte {
	enc, err := ants.abi.Pack("pendingOwner")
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
func (ants *Ants) TryPackPendingOwner() ([]byte, error) {
	return ants.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (ants *Ants) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := ants.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackProposeMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bf4c69f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function proposeMint(address next) returns()
func (ants *Ants) PackProposeMint(next common.Address) []byte {
	enc, err := ants.abi.Pack("proposeMint", next)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProposeMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bf4c69f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function proposeMint(address next) returns()
func (ants *Ants) TryPackProposeMint(next common.Address) ([]byte, error) {
	return ants.abi.Pack("proposeMint", next)
}

// PackProposedMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x10c6f064.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function proposedMint() view returns(address)
func (ants *Ants) PackProposedMint() []byte {
	enc, err := ants.abi.Pack("proposedMint")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProposedMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x10c6f064.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function proposedMint() view returns(address)
func (ants *Ants) TryPackProposedMint() ([]byte, error) {
	return ants.abi.Pack("proposedMint")
}

// UnpackProposedMint is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x10c6f064.
//
// Solidity: function proposedMint() view returns(address)
func (ants *Ants) UnpackProposedMint(data []byte) (common.Address, error) {
	out, err := ants.abi.Unpack("proposedMint", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackProposedMintReadyAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfcd69919.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function proposedMintReadyAt() view returns(uint256)
func (ants *Ants) PackProposedMintReadyAt() []byte {
	enc, err := ants.abi.Pack("proposedMintReadyAt")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProposedMintReadyAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfcd69919.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function proposedMintReadyAt() view returns(uint256)
func (ants *Ants) TryPackProposedMintReadyAt() ([]byte, error) {
	return ants.abi.Pack("proposedMintReadyAt")
}

// UnpackProposedMintReadyAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfcd69919.
//
// Solidity: function proposedMintReadyAt() view returns(uint256)
func (ants *Ants) UnpackProposedMintReadyAt(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("proposedMintReadyAt", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackProveAncestors is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x15a856e4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function proveAncestors(uint256 newest, bytes[] headers) returns()
func (ants *Ants) PackProveAncestors(newest *big.Int, headers [][]byte) []byte {
	enc, err := ants.abi.Pack("proveAncestors", newest, headers)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProveAncestors is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x15a856e4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function proveAncestors(uint256 newest, bytes[] headers) returns()
func (ants *Ants) TryPackProveAncestors(newest *big.Int, headers [][]byte) ([]byte, error) {
	return ants.abi.Pack("proveAncestors", newest, headers)
}

// PackProvedHash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x37bcbbbf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function provedHash(uint256 blockNumber) view returns(bytes32)
func (ants *Ants) PackProvedHash(blockNumber *big.Int) []byte {
	enc, err := ants.abi.Pack("provedHash", blockNumber)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProvedHash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x37bcbbbf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function provedHash(uint256 blockNumber) view returns(bytes32)
func (ants *Ants) TryPackProvedHash(blockNumber *big.Int) ([]byte, error) {
	return ants.abi.Pack("provedHash", blockNumber)
}

// UnpackProvedHash is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x37bcbbbf.
//
// Solidity: function provedHash(uint256 blockNumber) view returns(bytes32)
func (ants *Ants) UnpackProvedHash(data []byte) ([32]byte, error) {
	out, err := ants.abi.Unpack("provedHash", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() pure returns()
func (ants *Ants) PackRenounceOwnership() []byte {
	enc, err := ants.abi.Pack("renounceOwnership")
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
func (ants *Ants) TryPackRenounceOwnership() ([]byte, error) {
	return ants.abi.Pack("renounceOwnership")
}

// PackReveal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc2ca0ac5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reveal(uint256 ticket) returns()
func (ants *Ants) PackReveal(ticket *big.Int) []byte {
	enc, err := ants.abi.Pack("reveal", ticket)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReveal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc2ca0ac5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reveal(uint256 ticket) returns()
func (ants *Ants) TryPackReveal(ticket *big.Int) ([]byte, error) {
	return ants.abi.Pack("reveal", ticket)
}

// PackRevealed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51830227.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revealed() view returns(uint256)
func (ants *Ants) PackRevealed() []byte {
	enc, err := ants.abi.Pack("revealed")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevealed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51830227.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revealed() view returns(uint256)
func (ants *Ants) TryPackRevealed() ([]byte, error) {
	return ants.abi.Pack("revealed")
}

// UnpackRevealed is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x51830227.
//
// Solidity: function revealed() view returns(uint256)
func (ants *Ants) UnpackRevealed(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("revealed", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSafeTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x42842e0e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId) returns()
func (ants *Ants) PackSafeTransferFrom(from common.Address, to common.Address, tokenId *big.Int) []byte {
	enc, err := ants.abi.Pack("safeTransferFrom", from, to, tokenId)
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
func (ants *Ants) TryPackSafeTransferFrom(from common.Address, to common.Address, tokenId *big.Int) ([]byte, error) {
	return ants.abi.Pack("safeTransferFrom", from, to, tokenId)
}

// PackSafeTransferFrom0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb88d4fde.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId, bytes data) returns()
func (ants *Ants) PackSafeTransferFrom0(from common.Address, to common.Address, tokenId *big.Int, data []byte) []byte {
	enc, err := ants.abi.Pack("safeTransferFrom0", from, to, tokenId, data)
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
func (ants *Ants) TryPackSafeTransferFrom0(from common.Address, to common.Address, tokenId *big.Int, data []byte) ([]byte, error) {
	return ants.abi.Pack("safeTransferFrom0", from, to, tokenId, data)
}

// PackSetApprovalForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa22cb465.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setApprovalForAll(address operator, bool approved) returns()
func (ants *Ants) PackSetApprovalForAll(operator common.Address, approved bool) []byte {
	enc, err := ants.abi.Pack("setApprovalForAll", operator, approved)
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
func (ants *Ants) TryPackSetApprovalForAll(operator common.Address, approved bool) ([]byte, error) {
	return ants.abi.Pack("setApprovalForAll", operator, approved)
}

// PackSetFirstMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50fb570f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setFirstMint(address first) returns()
func (ants *Ants) PackSetFirstMint(first common.Address) []byte {
	enc, err := ants.abi.Pack("setFirstMint", first)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetFirstMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50fb570f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setFirstMint(address first) returns()
func (ants *Ants) TryPackSetFirstMint(first common.Address) ([]byte, error) {
	return ants.abi.Pack("setFirstMint", first)
}

// PackSoldOut is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x893da6c9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function soldOut() view returns(bool)
func (ants *Ants) PackSoldOut() []byte {
	enc, err := ants.abi.Pack("soldOut")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSoldOut is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x893da6c9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function soldOut() view returns(bool)
func (ants *Ants) TryPackSoldOut() ([]byte, error) {
	return ants.abi.Pack("soldOut")
}

// UnpackSoldOut is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x893da6c9.
//
// Solidity: function soldOut() view returns(bool)
func (ants *Ants) UnpackSoldOut(data []byte) (bool, error) {
	out, err := ants.abi.Unpack("soldOut", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (ants *Ants) PackSupportsInterface(interfaceId [4]byte) []byte {
	enc, err := ants.abi.Pack("supportsInterface", interfaceId)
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
func (ants *Ants) TryPackSupportsInterface(interfaceId [4]byte) ([]byte, error) {
	return ants.abi.Pack("supportsInterface", interfaceId)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (ants *Ants) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := ants.abi.Unpack("supportsInterface", data)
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
func (ants *Ants) PackSymbol() []byte {
	enc, err := ants.abi.Pack("symbol")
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
func (ants *Ants) TryPackSymbol() ([]byte, error) {
	return ants.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (ants *Ants) UnpackSymbol(data []byte) (string, error) {
	out, err := ants.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTickets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50b44712.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tickets(uint256 ticket) view returns(address wallet, uint64 drawBlock, uint32 tokenId)
func (ants *Ants) PackTickets(ticket *big.Int) []byte {
	enc, err := ants.abi.Pack("tickets", ticket)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTickets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50b44712.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tickets(uint256 ticket) view returns(address wallet, uint64 drawBlock, uint32 tokenId)
func (ants *Ants) TryPackTickets(ticket *big.Int) ([]byte, error) {
	return ants.abi.Pack("tickets", ticket)
}

// TicketsOutput serves as a container for the return parameters of contract
// method Tickets.
type TicketsOutput struct {
	Wallet    common.Address
	DrawBlock uint64
	TokenId   uint32
}

// UnpackTickets is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x50b44712.
//
// Solidity: function tickets(uint256 ticket) view returns(address wallet, uint64 drawBlock, uint32 tokenId)
func (ants *Ants) UnpackTickets(data []byte) (TicketsOutput, error) {
	out, err := ants.abi.Unpack("tickets", data)
	outstruct := new(TicketsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Wallet = *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	outstruct.DrawBlock = *abi.ConvertType(out[1], new(uint64)).(*uint64)
	outstruct.TokenId = *abi.ConvertType(out[2], new(uint32)).(*uint32)
	return *outstruct, nil
}

// PackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (ants *Ants) PackTokenURI(tokenId *big.Int) []byte {
	enc, err := ants.abi.Pack("tokenURI", tokenId)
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
func (ants *Ants) TryPackTokenURI(tokenId *big.Int) ([]byte, error) {
	return ants.abi.Pack("tokenURI", tokenId)
}

// UnpackTokenURI is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc87b56dd.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (ants *Ants) UnpackTokenURI(data []byte) (string, error) {
	out, err := ants.abi.Unpack("tokenURI", data)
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
func (ants *Ants) PackTotalSupply() []byte {
	enc, err := ants.abi.Pack("totalSupply")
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
func (ants *Ants) TryPackTotalSupply() ([]byte, error) {
	return ants.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (ants *Ants) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransferCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xec02ef57.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferCount(uint256 tokenId) view returns(uint256)
func (ants *Ants) PackTransferCount(tokenId *big.Int) []byte {
	enc, err := ants.abi.Pack("transferCount", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xec02ef57.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferCount(uint256 tokenId) view returns(uint256)
func (ants *Ants) TryPackTransferCount(tokenId *big.Int) ([]byte, error) {
	return ants.abi.Pack("transferCount", tokenId)
}

// UnpackTransferCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xec02ef57.
//
// Solidity: function transferCount(uint256 tokenId) view returns(uint256)
func (ants *Ants) UnpackTransferCount(data []byte) (*big.Int, error) {
	out, err := ants.abi.Unpack("transferCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 tokenId) returns()
func (ants *Ants) PackTransferFrom(from common.Address, to common.Address, tokenId *big.Int) []byte {
	enc, err := ants.abi.Pack("transferFrom", from, to, tokenId)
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
func (ants *Ants) TryPackTransferFrom(from common.Address, to common.Address, tokenId *big.Int) ([]byte, error) {
	return ants.abi.Pack("transferFrom", from, to, tokenId)
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (ants *Ants) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := ants.abi.Pack("transferOwnership", newOwner)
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
func (ants *Ants) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return ants.abi.Pack("transferOwnership", newOwner)
}

// AntsApproval represents a Approval event raised by the Ants contract.
type AntsApproval struct {
	Owner    common.Address
	Approved common.Address
	TokenId  *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const AntsApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (AntsApproval) ContractEventName() string {
	return AntsApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed approved, uint256 indexed tokenId)
func (ants *Ants) UnpackApprovalEvent(log *types.Log) (*AntsApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsApproval)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsApprovalForAll represents a ApprovalForAll event raised by the Ants contract.
type AntsApprovalForAll struct {
	Owner    common.Address
	Operator common.Address
	Approved bool
	Raw      *types.Log // Blockchain specific contextual infos
}

const AntsApprovalForAllEventName = "ApprovalForAll"

// ContractEventName returns the user-defined event name.
func (AntsApprovalForAll) ContractEventName() string {
	return AntsApprovalForAllEventName
}

// UnpackApprovalForAllEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ApprovalForAll(address indexed owner, address indexed operator, bool approved)
func (ants *Ants) UnpackApprovalForAllEvent(log *types.Log) (*AntsApprovalForAll, error) {
	event := "ApprovalForAll"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsApprovalForAll)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsCommitted represents a Committed event raised by the Ants contract.
type AntsCommitted struct {
	Ticket *big.Int
	Wallet common.Address
	Raw    *types.Log // Blockchain specific contextual infos
}

const AntsCommittedEventName = "Committed"

// ContractEventName returns the user-defined event name.
func (AntsCommitted) ContractEventName() string {
	return AntsCommittedEventName
}

// UnpackCommittedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Committed(uint256 indexed ticket, address indexed wallet)
func (ants *Ants) UnpackCommittedEvent(log *types.Log) (*AntsCommitted, error) {
	event := "Committed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsCommitted)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsHashProved represents a HashProved event raised by the Ants contract.
type AntsHashProved struct {
	BlockNumber *big.Int
	BlockHash   [32]byte
	Raw         *types.Log // Blockchain specific contextual infos
}

const AntsHashProvedEventName = "HashProved"

// ContractEventName returns the user-defined event name.
func (AntsHashProved) ContractEventName() string {
	return AntsHashProvedEventName
}

// UnpackHashProvedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event HashProved(uint256 indexed blockNumber, bytes32 blockHash)
func (ants *Ants) UnpackHashProvedEvent(log *types.Log) (*AntsHashProved, error) {
	event := "HashProved"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsHashProved)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsMintLocked represents a MintLocked event raised by the Ants contract.
type AntsMintLocked struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const AntsMintLockedEventName = "MintLocked"

// ContractEventName returns the user-defined event name.
func (AntsMintLocked) ContractEventName() string {
	return AntsMintLockedEventName
}

// UnpackMintLockedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MintLocked()
func (ants *Ants) UnpackMintLockedEvent(log *types.Log) (*AntsMintLocked, error) {
	event := "MintLocked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsMintLocked)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsMintProposalCancelled represents a MintProposalCancelled event raised by the Ants contract.
type AntsMintProposalCancelled struct {
	Mint common.Address
	Raw  *types.Log // Blockchain specific contextual infos
}

const AntsMintProposalCancelledEventName = "MintProposalCancelled"

// ContractEventName returns the user-defined event name.
func (AntsMintProposalCancelled) ContractEventName() string {
	return AntsMintProposalCancelledEventName
}

// UnpackMintProposalCancelledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MintProposalCancelled(address indexed mint)
func (ants *Ants) UnpackMintProposalCancelledEvent(log *types.Log) (*AntsMintProposalCancelled, error) {
	event := "MintProposalCancelled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsMintProposalCancelled)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsMintProposed represents a MintProposed event raised by the Ants contract.
type AntsMintProposed struct {
	Mint    common.Address
	ReadyAt *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const AntsMintProposedEventName = "MintProposed"

// ContractEventName returns the user-defined event name.
func (AntsMintProposed) ContractEventName() string {
	return AntsMintProposedEventName
}

// UnpackMintProposedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MintProposed(address indexed mint, uint256 readyAt)
func (ants *Ants) UnpackMintProposedEvent(log *types.Log) (*AntsMintProposed, error) {
	event := "MintProposed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsMintProposed)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsMintSet represents a MintSet event raised by the Ants contract.
type AntsMintSet struct {
	Mint common.Address
	Raw  *types.Log // Blockchain specific contextual infos
}

const AntsMintSetEventName = "MintSet"

// ContractEventName returns the user-defined event name.
func (AntsMintSet) ContractEventName() string {
	return AntsMintSetEventName
}

// UnpackMintSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MintSet(address indexed mint)
func (ants *Ants) UnpackMintSetEvent(log *types.Log) (*AntsMintSet, error) {
	event := "MintSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsMintSet)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the Ants contract.
type AntsOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const AntsOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (AntsOwnershipTransferStarted) ContractEventName() string {
	return AntsOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (ants *Ants) UnpackOwnershipTransferStartedEvent(log *types.Log) (*AntsOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsOwnershipTransferred represents a OwnershipTransferred event raised by the Ants contract.
type AntsOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const AntsOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (AntsOwnershipTransferred) ContractEventName() string {
	return AntsOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (ants *Ants) UnpackOwnershipTransferredEvent(log *types.Log) (*AntsOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsRevealed represents a Revealed event raised by the Ants contract.
type AntsRevealed struct {
	Ticket  *big.Int
	Wallet  common.Address
	TokenId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const AntsRevealedEventName = "Revealed"

// ContractEventName returns the user-defined event name.
func (AntsRevealed) ContractEventName() string {
	return AntsRevealedEventName
}

// UnpackRevealedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Revealed(uint256 indexed ticket, address indexed wallet, uint256 indexed tokenId)
func (ants *Ants) UnpackRevealedEvent(log *types.Log) (*AntsRevealed, error) {
	event := "Revealed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsRevealed)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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

// AntsTransfer represents a Transfer event raised by the Ants contract.
type AntsTransfer struct {
	From    common.Address
	To      common.Address
	TokenId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const AntsTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (AntsTransfer) ContractEventName() string {
	return AntsTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 indexed tokenId)
func (ants *Ants) UnpackTransferEvent(log *types.Log) (*AntsTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != ants.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AntsTransfer)
	if len(log.Data) > 0 {
		if err := ants.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range ants.abi.Events[event].Inputs {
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
func (ants *Ants) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], ants.abi.Errors["ERC721IncorrectOwner"].ID.Bytes()[:4]) {
		return ants.UnpackERC721IncorrectOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["ERC721InsufficientApproval"].ID.Bytes()[:4]) {
		return ants.UnpackERC721InsufficientApprovalError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["ERC721InvalidApprover"].ID.Bytes()[:4]) {
		return ants.UnpackERC721InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["ERC721InvalidOperator"].ID.Bytes()[:4]) {
		return ants.UnpackERC721InvalidOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["ERC721InvalidOwner"].ID.Bytes()[:4]) {
		return ants.UnpackERC721InvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["ERC721InvalidReceiver"].ID.Bytes()[:4]) {
		return ants.UnpackERC721InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["ERC721InvalidSender"].ID.Bytes()[:4]) {
		return ants.UnpackERC721InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["ERC721NonexistentToken"].ID.Bytes()[:4]) {
		return ants.UnpackERC721NonexistentTokenError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["HashUnknown"].ID.Bytes()[:4]) {
		return ants.UnpackHashUnknownError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["MintAlreadySet"].ID.Bytes()[:4]) {
		return ants.UnpackMintAlreadySetError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["MintIsLocked"].ID.Bytes()[:4]) {
		return ants.UnpackMintIsLockedError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["MintNotSet"].ID.Bytes()[:4]) {
		return ants.UnpackMintNotSetError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["NoMintProposed"].ID.Bytes()[:4]) {
		return ants.UnpackNoMintProposedError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["NoSuchTicket"].ID.Bytes()[:4]) {
		return ants.UnpackNoSuchTicketError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["NotTheMint"].ID.Bytes()[:4]) {
		return ants.UnpackNotTheMintError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["NoticeNotOver"].ID.Bytes()[:4]) {
		return ants.UnpackNoticeNotOverError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return ants.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return ants.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["OwnershipCannotBeRenounced"].ID.Bytes()[:4]) {
		return ants.UnpackOwnershipCannotBeRenouncedError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["QuotaUsed"].ID.Bytes()[:4]) {
		return ants.UnpackQuotaUsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["SoldOut"].ID.Bytes()[:4]) {
		return ants.UnpackSoldOutError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["WrongHeader"].ID.Bytes()[:4]) {
		return ants.UnpackWrongHeaderError(raw[4:])
	}
	if bytes.Equal(raw[:4], ants.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return ants.UnpackZeroAddressError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// AntsERC721IncorrectOwner represents a ERC721IncorrectOwner error raised by the Ants contract.
type AntsERC721IncorrectOwner struct {
	Sender  common.Address
	TokenId *big.Int
	Owner   common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721IncorrectOwner(address sender, uint256 tokenId, address owner)
func AntsERC721IncorrectOwnerErrorID() common.Hash {
	return common.HexToHash("0x64283d7b313c8117c125f736876fa2b4e90ea3831a4716dfdb87d2f540e26289")
}

// UnpackERC721IncorrectOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721IncorrectOwner(address sender, uint256 tokenId, address owner)
func (ants *Ants) UnpackERC721IncorrectOwnerError(raw []byte) (*AntsERC721IncorrectOwner, error) {
	out := new(AntsERC721IncorrectOwner)
	if err := ants.abi.UnpackIntoInterface(out, "ERC721IncorrectOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsERC721InsufficientApproval represents a ERC721InsufficientApproval error raised by the Ants contract.
type AntsERC721InsufficientApproval struct {
	Operator common.Address
	TokenId  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InsufficientApproval(address operator, uint256 tokenId)
func AntsERC721InsufficientApprovalErrorID() common.Hash {
	return common.HexToHash("0x177e802f6f313bc89797ecace66d6d29ab4719cbaaacbb87367264048b1eb861")
}

// UnpackERC721InsufficientApprovalError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InsufficientApproval(address operator, uint256 tokenId)
func (ants *Ants) UnpackERC721InsufficientApprovalError(raw []byte) (*AntsERC721InsufficientApproval, error) {
	out := new(AntsERC721InsufficientApproval)
	if err := ants.abi.UnpackIntoInterface(out, "ERC721InsufficientApproval", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsERC721InvalidApprover represents a ERC721InvalidApprover error raised by the Ants contract.
type AntsERC721InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidApprover(address approver)
func AntsERC721InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xa9fbf51f86b8e03595d59dc726bb10c329bb24f62589be276d8dd193ca0b69ea")
}

// UnpackERC721InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidApprover(address approver)
func (ants *Ants) UnpackERC721InvalidApproverError(raw []byte) (*AntsERC721InvalidApprover, error) {
	out := new(AntsERC721InvalidApprover)
	if err := ants.abi.UnpackIntoInterface(out, "ERC721InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsERC721InvalidOperator represents a ERC721InvalidOperator error raised by the Ants contract.
type AntsERC721InvalidOperator struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidOperator(address operator)
func AntsERC721InvalidOperatorErrorID() common.Hash {
	return common.HexToHash("0x5b08ba185e8f577075361f3a3555a6580a227ce22734dcc979c1aeadf894658b")
}

// UnpackERC721InvalidOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidOperator(address operator)
func (ants *Ants) UnpackERC721InvalidOperatorError(raw []byte) (*AntsERC721InvalidOperator, error) {
	out := new(AntsERC721InvalidOperator)
	if err := ants.abi.UnpackIntoInterface(out, "ERC721InvalidOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsERC721InvalidOwner represents a ERC721InvalidOwner error raised by the Ants contract.
type AntsERC721InvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidOwner(address owner)
func AntsERC721InvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x89c62b6479af2e623826dcc39c5133061d35b66d72de92833401dd2fd6567480")
}

// UnpackERC721InvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidOwner(address owner)
func (ants *Ants) UnpackERC721InvalidOwnerError(raw []byte) (*AntsERC721InvalidOwner, error) {
	out := new(AntsERC721InvalidOwner)
	if err := ants.abi.UnpackIntoInterface(out, "ERC721InvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsERC721InvalidReceiver represents a ERC721InvalidReceiver error raised by the Ants contract.
type AntsERC721InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidReceiver(address receiver)
func AntsERC721InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0x64a0ae9278f805eaf991dcd18ca78756d280b7508b764ef1b255c55845c11df9")
}

// UnpackERC721InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidReceiver(address receiver)
func (ants *Ants) UnpackERC721InvalidReceiverError(raw []byte) (*AntsERC721InvalidReceiver, error) {
	out := new(AntsERC721InvalidReceiver)
	if err := ants.abi.UnpackIntoInterface(out, "ERC721InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsERC721InvalidSender represents a ERC721InvalidSender error raised by the Ants contract.
type AntsERC721InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidSender(address sender)
func AntsERC721InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x73c6ac6e10798e95d99e1f130d923eb40193ecb8d094ec3dce93292564eb3b17")
}

// UnpackERC721InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidSender(address sender)
func (ants *Ants) UnpackERC721InvalidSenderError(raw []byte) (*AntsERC721InvalidSender, error) {
	out := new(AntsERC721InvalidSender)
	if err := ants.abi.UnpackIntoInterface(out, "ERC721InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsERC721NonexistentToken represents a ERC721NonexistentToken error raised by the Ants contract.
type AntsERC721NonexistentToken struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721NonexistentToken(uint256 tokenId)
func AntsERC721NonexistentTokenErrorID() common.Hash {
	return common.HexToHash("0x7e273289a3a9ef6670f06df7dca227856fc925e956db96980692764a8bc734d7")
}

// UnpackERC721NonexistentTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721NonexistentToken(uint256 tokenId)
func (ants *Ants) UnpackERC721NonexistentTokenError(raw []byte) (*AntsERC721NonexistentToken, error) {
	out := new(AntsERC721NonexistentToken)
	if err := ants.abi.UnpackIntoInterface(out, "ERC721NonexistentToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsHashUnknown represents a HashUnknown error raised by the Ants contract.
type AntsHashUnknown struct {
	BlockNumber *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error HashUnknown(uint256 blockNumber)
func AntsHashUnknownErrorID() common.Hash {
	return common.HexToHash("0xeeb105d3a9cd444a4ee475009474339bab97d758dbe6e53f60d5a6f70ee5014a")
}

// UnpackHashUnknownError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error HashUnknown(uint256 blockNumber)
func (ants *Ants) UnpackHashUnknownError(raw []byte) (*AntsHashUnknown, error) {
	out := new(AntsHashUnknown)
	if err := ants.abi.UnpackIntoInterface(out, "HashUnknown", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsMintAlreadySet represents a MintAlreadySet error raised by the Ants contract.
type AntsMintAlreadySet struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MintAlreadySet()
func AntsMintAlreadySetErrorID() common.Hash {
	return common.HexToHash("0x5621df7c20a69c992b650125766588d2f3aca36827fda704555bedef54a8ee58")
}

// UnpackMintAlreadySetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MintAlreadySet()
func (ants *Ants) UnpackMintAlreadySetError(raw []byte) (*AntsMintAlreadySet, error) {
	out := new(AntsMintAlreadySet)
	if err := ants.abi.UnpackIntoInterface(out, "MintAlreadySet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsMintIsLocked represents a MintIsLocked error raised by the Ants contract.
type AntsMintIsLocked struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MintIsLocked()
func AntsMintIsLockedErrorID() common.Hash {
	return common.HexToHash("0xf5f2488a753e1e6231f45bfa79b25b8a7300ae214e6f0dcd180775d16ec82df4")
}

// UnpackMintIsLockedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MintIsLocked()
func (ants *Ants) UnpackMintIsLockedError(raw []byte) (*AntsMintIsLocked, error) {
	out := new(AntsMintIsLocked)
	if err := ants.abi.UnpackIntoInterface(out, "MintIsLocked", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsMintNotSet represents a MintNotSet error raised by the Ants contract.
type AntsMintNotSet struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MintNotSet()
func AntsMintNotSetErrorID() common.Hash {
	return common.HexToHash("0xddd805b0b28e428740c836e25bc060cb5b75bd82d87b29a9b311a3faaf64cc5f")
}

// UnpackMintNotSetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MintNotSet()
func (ants *Ants) UnpackMintNotSetError(raw []byte) (*AntsMintNotSet, error) {
	out := new(AntsMintNotSet)
	if err := ants.abi.UnpackIntoInterface(out, "MintNotSet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsNoMintProposed represents a NoMintProposed error raised by the Ants contract.
type AntsNoMintProposed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoMintProposed()
func AntsNoMintProposedErrorID() common.Hash {
	return common.HexToHash("0x4b1683f970ca1b4227f2bf150cd2ab39c3b6117e97d29367c7f6c40e93ec1556")
}

// UnpackNoMintProposedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoMintProposed()
func (ants *Ants) UnpackNoMintProposedError(raw []byte) (*AntsNoMintProposed, error) {
	out := new(AntsNoMintProposed)
	if err := ants.abi.UnpackIntoInterface(out, "NoMintProposed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsNoSuchTicket represents a NoSuchTicket error raised by the Ants contract.
type AntsNoSuchTicket struct {
	Ticket *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoSuchTicket(uint256 ticket)
func AntsNoSuchTicketErrorID() common.Hash {
	return common.HexToHash("0x6c41afd1614f22e14fbda87e7c539ad3286e7cb013b001baade6b3fb5173d5f2")
}

// UnpackNoSuchTicketError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoSuchTicket(uint256 ticket)
func (ants *Ants) UnpackNoSuchTicketError(raw []byte) (*AntsNoSuchTicket, error) {
	out := new(AntsNoSuchTicket)
	if err := ants.abi.UnpackIntoInterface(out, "NoSuchTicket", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsNotTheMint represents a NotTheMint error raised by the Ants contract.
type AntsNotTheMint struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotTheMint(address caller)
func AntsNotTheMintErrorID() common.Hash {
	return common.HexToHash("0xe76fb1596e205ddc22f4b49a760f91a3eae6b288447a82931399f747cce476d0")
}

// UnpackNotTheMintError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotTheMint(address caller)
func (ants *Ants) UnpackNotTheMintError(raw []byte) (*AntsNotTheMint, error) {
	out := new(AntsNotTheMint)
	if err := ants.abi.UnpackIntoInterface(out, "NotTheMint", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsNoticeNotOver represents a NoticeNotOver error raised by the Ants contract.
type AntsNoticeNotOver struct {
	ReadyAt *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoticeNotOver(uint256 readyAt)
func AntsNoticeNotOverErrorID() common.Hash {
	return common.HexToHash("0xf1956c8018d8e094e7a2e177cc0c2c1f4ada0c5868a85b6c19d135f6ee5ffd16")
}

// UnpackNoticeNotOverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoticeNotOver(uint256 readyAt)
func (ants *Ants) UnpackNoticeNotOverError(raw []byte) (*AntsNoticeNotOver, error) {
	out := new(AntsNoticeNotOver)
	if err := ants.abi.UnpackIntoInterface(out, "NoticeNotOver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Ants contract.
type AntsOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func AntsOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (ants *Ants) UnpackOwnableInvalidOwnerError(raw []byte) (*AntsOwnableInvalidOwner, error) {
	out := new(AntsOwnableInvalidOwner)
	if err := ants.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Ants contract.
type AntsOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func AntsOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (ants *Ants) UnpackOwnableUnauthorizedAccountError(raw []byte) (*AntsOwnableUnauthorizedAccount, error) {
	out := new(AntsOwnableUnauthorizedAccount)
	if err := ants.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsOwnershipCannotBeRenounced represents a OwnershipCannotBeRenounced error raised by the Ants contract.
type AntsOwnershipCannotBeRenounced struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnershipCannotBeRenounced()
func AntsOwnershipCannotBeRenouncedErrorID() common.Hash {
	return common.HexToHash("0x2fab92ca4da7e80162387e93e02720bc4b98838c093385cac8fecf71a9b7de25")
}

// UnpackOwnershipCannotBeRenouncedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnershipCannotBeRenounced()
func (ants *Ants) UnpackOwnershipCannotBeRenouncedError(raw []byte) (*AntsOwnershipCannotBeRenounced, error) {
	out := new(AntsOwnershipCannotBeRenounced)
	if err := ants.abi.UnpackIntoInterface(out, "OwnershipCannotBeRenounced", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsQuotaUsed represents a QuotaUsed error raised by the Ants contract.
type AntsQuotaUsed struct {
	Wallet common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error QuotaUsed(address wallet)
func AntsQuotaUsedErrorID() common.Hash {
	return common.HexToHash("0x7eb43f57e68eeb650163d382cf0539d6d3855cb61c8df6b149c22b966b7e097c")
}

// UnpackQuotaUsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error QuotaUsed(address wallet)
func (ants *Ants) UnpackQuotaUsedError(raw []byte) (*AntsQuotaUsed, error) {
	out := new(AntsQuotaUsed)
	if err := ants.abi.UnpackIntoInterface(out, "QuotaUsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsSoldOut represents a SoldOut error raised by the Ants contract.
type AntsSoldOut struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SoldOut()
func AntsSoldOutErrorID() common.Hash {
	return common.HexToHash("0x52df9fe5b9c9a7b0b4fdc2c9f89387959e35e4209c2a8d133a2b8165edad2a04")
}

// UnpackSoldOutError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SoldOut()
func (ants *Ants) UnpackSoldOutError(raw []byte) (*AntsSoldOut, error) {
	out := new(AntsSoldOut)
	if err := ants.abi.UnpackIntoInterface(out, "SoldOut", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsWrongHeader represents a WrongHeader error raised by the Ants contract.
type AntsWrongHeader struct {
	BlockNumber *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongHeader(uint256 blockNumber)
func AntsWrongHeaderErrorID() common.Hash {
	return common.HexToHash("0x826fd9905f24b48f5b4f1958774359e607b3b901720fa475023a8e5e1eb45d5c")
}

// UnpackWrongHeaderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongHeader(uint256 blockNumber)
func (ants *Ants) UnpackWrongHeaderError(raw []byte) (*AntsWrongHeader, error) {
	out := new(AntsWrongHeader)
	if err := ants.abi.UnpackIntoInterface(out, "WrongHeader", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AntsZeroAddress represents a ZeroAddress error raised by the Ants contract.
type AntsZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func AntsZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (ants *Ants) UnpackZeroAddressError(raw []byte) (*AntsZeroAddress, error) {
	out := new(AntsZeroAddress)
	if err := ants.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}
