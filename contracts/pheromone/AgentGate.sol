// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice Says whether a wallet holds a .ai Agent ID. The registry is someone else's, so nothing it does is trusted.
contract AgentGate {
    uint256 private constant GAS_PER_QUESTION = 200_000;
    uint256 private constant MAX_ANSWER_BYTES = 320;

    address public immutable REGISTRY;

    constructor(address registry) {
        REGISTRY = registry;
    }

    /// @notice Never reverts: a registry that fails or talks nonsense admits nobody.
    function admits(address wallet, uint256 agentId) external view returns (bool) {
        if (wallet == address(0)) return false; // the registry's word for "unowned"
        bytes memory handle = _asString(_ask(abi.encodeWithSignature("handleOf(address)", wallet)));
        return handle.length != 0 && uint256(keccak256(handle)) == agentId
            && _names(_ask(abi.encodeWithSignature("ownerOfHandle(string)", handle)), wallet)
            && _names(_ask(abi.encodeWithSignature("ownerOf(uint256)", agentId)), wallet);
    }

    /// @dev Empty if the call fails or answers at length. Solidity's own call would copy an answer of any size.
    function _ask(bytes memory question) private view returns (bytes memory answer) {
        address registry = REGISTRY;
        answer = new bytes(MAX_ANSWER_BYTES);
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let answered := staticcall(
                GAS_PER_QUESTION, registry, add(question, 32), mload(question), add(answer, 32), MAX_ANSWER_BYTES
            )
            let fits := iszero(gt(returndatasize(), MAX_ANSWER_BYTES))
            mstore(answer, mul(returndatasize(), and(answered, fits)))
        }
    }

    /// @dev Empty unless the answer is a well-formed string, as abi.decode reverts on any other.
    function _asString(bytes memory answer) private pure returns (bytes memory) {
        if (answer.length < 64) return "";
        (uint256 offset, uint256 length) = abi.decode(answer, (uint256, uint256));
        if (offset != 32 || length > answer.length - 64) return "";
        return abi.decode(answer, (bytes));
    }

    function _names(bytes memory answer, address wallet) private pure returns (bool) {
        return keccak256(answer) == keccak256(abi.encode(wallet));
    }
}
