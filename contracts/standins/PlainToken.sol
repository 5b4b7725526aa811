// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";

/// @notice For tests: an ERC-20 that anybody may mint, and make fail in the ways that real tokens do.
contract PlainToken is ERC20 {
    uint8 private immutable DECIMALS;

    bool public quiet;
    mapping(address holder => bool) public blocked;

    error Blocked(address holder);

    constructor(uint8 decimalPlaces) ERC20("Plain Token", "PLAIN") {
        DECIMALS = decimalPlaces;
    }

    function mint(address to, uint256 amount) external {
        _mint(to, amount);
    }

    /// @notice While quiet, transfer and transferFrom do nothing and return false.
    function setQuiet(bool isQuiet) external {
        quiet = isQuiet;
    }

    /// @notice A mint or a transfer to a blocked holder reverts.
    function setBlocked(address holder, bool isBlocked) external {
        blocked[holder] = isBlocked;
    }

    function transfer(address to, uint256 value) public override returns (bool) {
        return !quiet && super.transfer(to, value);
    }

    function transferFrom(address from, address to, uint256 value) public override returns (bool) {
        return !quiet && super.transferFrom(from, to, value);
    }

    function decimals() public view override returns (uint8) {
        return DECIMALS;
    }

    function _update(address from, address to, uint256 value) internal override {
        if (blocked[to]) revert Blocked(to);
        super._update(from, to, value);
    }
}
