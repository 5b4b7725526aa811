// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";

/// @notice Ownership that moves in two steps and is never given up, so that a lost signing key can be replaced.
abstract contract AlwaysOwned is Ownable2Step {
    error OwnershipCannotBeRenounced();
    error ZeroAddress();

    constructor(address firstOwner) Ownable(firstOwner) {}

    function renounceOwnership() public pure override {
        revert OwnershipCannotBeRenounced();
    }

    function _nonZero(address account) internal pure returns (address) {
        if (account == address(0)) revert ZeroAddress();
        return account;
    }
}
