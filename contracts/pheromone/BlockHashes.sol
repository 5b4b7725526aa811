// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BitMaps} from "@openzeppelin/contracts/utils/structs/BitMaps.sol";

/// @notice The true hash of any past block, however old: from the chain while it remembers, and then by proof.
abstract contract BlockHashes {
    using BitMaps for BitMaps.BitMap;

    /// @dev EIP-2935's contract, which serves the last 8,191 hashes on a chain that has it.
    address private constant HISTORY = 0x0000F90827F1C53a10cb7A02335B175320002935;
    uint8 private constant RLP_LONG_LIST = 0xf7;

    /// @notice Zero unless a proof has stored it.
    mapping(uint256 blockNumber => bytes32) public provedHash;
    BitMaps.BitMap private _awaited;

    event HashProved(uint256 indexed blockNumber, bytes32 blockHash);

    error HashUnknown(uint256 blockNumber);
    error WrongHeader(uint256 blockNumber);

    /// @notice Walks back from block `newest`, whose hash must be known, through its RLP header and its ancestors'.
    /// Stores each awaited hash on the way, and the last header's parent, from which another proof can go on.
    function proveAncestors(uint256 newest, bytes[] calldata headers) external {
        uint256 number = newest;
        bytes32 expected = _knownHash(number);
        uint256 count = headers.length;
        for (uint256 i = 0; i < count; ++i) {
            bytes calldata header = headers[i];
            if (keccak256(header) != expected) revert WrongHeader(number);
            if (_awaited.get(number)) _store(number, expected);
            expected = _parentHash(header);
            --number;
        }
        _store(number, expected);
    }

    /// @notice Zero if the block is not finished, or is too old and has not been proved.
    function hashOf(uint256 blockNumber) public view returns (bytes32 found) {
        found = blockhash(blockNumber);
        if (found == 0) found = _fromHistory(blockNumber);
        if (found == 0) found = provedHash[blockNumber];
    }

    /// @dev Storing every hash that a proof passes would double its cost.
    function _await(uint256 blockNumber) internal {
        _awaited.set(blockNumber);
    }

    function _knownHash(uint256 blockNumber) internal view returns (bytes32 found) {
        found = hashOf(blockNumber);
        if (found == 0) revert HashUnknown(blockNumber);
    }

    function _store(uint256 blockNumber, bytes32 blockHash) private {
        provedHash[blockNumber] = blockHash;
        emit HashProved(blockNumber, blockHash);
    }

    function _fromHistory(uint256 blockNumber) private view returns (bytes32) {
        (bool served, bytes memory answer) = HISTORY.staticcall(abi.encode(blockNumber));
        return served && answer.length == 32 ? bytes32(answer) : bytes32(0);
    }

    /// @dev The header has matched its hash, so it is well-formed: a long list whose first item is the parent's hash.
    function _parentHash(bytes calldata header) private pure returns (bytes32) {
        uint256 lengthBytes = uint8(header[0]) - RLP_LONG_LIST;
        uint256 start = 1 + lengthBytes + 1; // the list's prefix, its length, and the item's prefix
        return bytes32(header[start:start + 32]);
    }
}
