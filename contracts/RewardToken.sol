// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {ERC20Capped} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Capped.sol";

/// @notice A network's reward: an ERC-20 that starts with no supply and that only its owner mints, up to a cap.
contract RewardToken is ERC20Capped, Ownable2Step {
    uint256 private constant CAP = 1_000_000_000 * 1e18;

    error OwnershipCannotBeRenounced();

    constructor(string memory name, string memory symbol, address owner)
        ERC20(name, symbol)
        ERC20Capped(CAP)
        Ownable(owner)
    {}

    function mint(address to, uint256 amount) external onlyOwner {
        _mint(to, amount);
    }

    /// @notice Always reverts: without an owner, rewards already earned could never be minted.
    function renounceOwnership() public pure override {
        revert OwnershipCannotBeRenounced();
    }
}
