// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @notice For tests: a token whose transferFrom moves nothing, and instead makes a call to whoever called it.
contract CallbackToken {
    bytes private _callback;

    function setCallback(bytes calldata callback) external {
        _callback = callback;
    }

    function transferFrom(address, address, uint256) external returns (bool) {
        Address.functionCall(msg.sender, _callback);
        return true;
    }
}
