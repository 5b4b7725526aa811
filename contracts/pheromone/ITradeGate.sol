// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice What the Market asks before it lets an ant be listed or bought.
interface ITradeGate {
    function isLocked(uint256 tokenId) external view returns (bool);
}
