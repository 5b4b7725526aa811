// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";

/// @notice For tests: something to call, read, watch and sign for, which is not a token however much it looks like one.
contract Guestbook is EIP712 {
    bytes32 private constant PASS_TYPEHASH = keccak256("Pass(address guest,uint256 amount,bytes32 ticket)");

    mapping(address guest => uint256) public totalOf;
    bool public closed;
    address[] private _guests;

    event Signed(address indexed guest, uint256 amount, string note);

    error Closed();

    constructor() EIP712("Guestbook", "1") {}

    /// @notice Accepts any unknown call and does nothing, as WETH does.
    fallback() external payable {}

    receive() external payable {}

    function sign(address guest, uint256 amount, string calldata note) external {
        if (closed) revert Closed();
        if (totalOf[guest] == 0) _guests.push(guest);
        totalOf[guest] += amount;
        emit Signed(guest, amount, note);
    }

    /// @notice Sets every guest's total to zero.
    function wipe() external {
        for (uint256 i = 0; i < _guests.length; ++i) {
            delete totalOf[_guests[i]];
        }
        delete _guests;
    }

    function setClosed(bool isClosed) external {
        closed = isClosed;
    }

    function admit(address guest, uint256 amount, bytes32 ticket, bytes calldata signature)
        external
        view
        returns (address signer)
    {
        bytes32 digest = _hashTypedDataV4(keccak256(abi.encode(PASS_TYPEHASH, guest, amount, ticket)));
        return ECDSA.recover(digest, signature);
    }

    function decimals() external pure returns (uint8) {
        return 18;
    }
}
