// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

// solhint-disable no-inline-assembly, no-complex-fallback, payable-fallback

/// @notice For tests: answers each method with whatever it was told to, well-formed or not.
contract Puppet {
    enum Manner {
        Return,
        Revert,
        BurnGas,
        Flood
    }

    struct Line {
        Manner manner;
        bytes answer;
    }

    uint256 private constant FLOOD_BYTES = 100_000;

    mapping(bytes4 selector => Line) private _lines;

    /// @notice Flood returns the answer with zeros after it.
    function script(bytes4 selector, Manner manner, bytes calldata answer) external {
        _lines[selector] = Line(manner, answer);
    }

    fallback() external {
        Manner manner = _lines[msg.sig].manner;
        bytes memory answer = _lines[msg.sig].answer;
        uint256 size = manner == Manner.Flood ? FLOOD_BYTES : answer.length;
        if (manner == Manner.BurnGas) assembly { invalid() }
        if (manner == Manner.Revert) assembly { revert(add(answer, 32), size) }
        assembly { return(add(answer, 32), size) }
    }
}
