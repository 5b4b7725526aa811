// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";

/// @notice For tests: an ERC-1271 wallet with one owner.
contract SmartWallet is IERC1271 {
    uint256 private constant SIGNATURE_LENGTH = 65;
    bytes4 private constant REFUSED = 0xffffffff;

    address public owner;

    error NotOwner();

    modifier onlyOwner() {
        if (msg.sender != owner) revert NotOwner();
        _;
    }

    constructor(address firstOwner) {
        owner = firstOwner;
    }

    receive() external payable {}

    function setOwner(address newOwner) external onlyOwner {
        owner = newOwner;
    }

    function execute(address to, uint256 value, bytes calldata data) external onlyOwner returns (bytes memory) {
        // solhint-disable-next-line avoid-low-level-calls
        (bool success, bytes memory result) = to.call{value: value}(data);
        return Address.verifyCallResult(success, result);
    }

    /// @notice Ignores whatever follows the owner's signature, since real wallets' signatures are longer than 65 bytes.
    function isValidSignature(bytes32 hash, bytes calldata signature) external view returns (bytes4) {
        if (signature.length < SIGNATURE_LENGTH) return REFUSED;
        (address signer, ECDSA.RecoverError failure, ) = ECDSA.tryRecover(hash, signature[:SIGNATURE_LENGTH]);
        return failure == ECDSA.RecoverError.NoError && signer == owner ? IERC1271.isValidSignature.selector : REFUSED;
    }
}
