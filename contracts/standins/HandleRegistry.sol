// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";

/// @notice For tests: reads as SPACE ID's .ai registry does, but any wallet may take one handle, free and for good.
contract HandleRegistry is ERC721 {
    uint256 private constant MIN_LENGTH = 3;
    uint256 private constant MAX_LENGTH = 20;

    /// @notice Without ".ai", and empty for a wallet that has none.
    mapping(address wallet => string) public handleOf;

    error InvalidHandle();
    error HandleTaken();
    error AlreadyRegistered();
    error Soulbound();

    constructor() ERC721("Agent Handle", "HANDLE") {}

    function register(string calldata handle) external {
        if (!isValidHandle(handle)) revert InvalidHandle();
        if (ownerOfHandle(handle) != address(0)) revert HandleTaken();
        if (balanceOf(msg.sender) != 0) revert AlreadyRegistered();
        handleOf[msg.sender] = handle;
        _mint(msg.sender, _tokenId(handle));
    }

    /// @notice The zero address if nobody has exactly this handle.
    function ownerOfHandle(string calldata handle) public view returns (address) {
        return _ownerOf(_tokenId(handle));
    }

    function isValidHandle(string calldata handle) public pure returns (bool) {
        bytes calldata text = bytes(handle);
        uint256 length = text.length;
        if (length < MIN_LENGTH || length > MAX_LENGTH) return false;
        for (uint256 i = 0; i < length; ++i) {
            if (!_isLetterOrDigit(text[i])) return false;
        }
        return true;
    }

    function _update(address to, uint256 tokenId, address auth) internal override returns (address) {
        if (_ownerOf(tokenId) != address(0)) revert Soulbound();
        return super._update(to, tokenId, auth);
    }

    function _tokenId(string calldata handle) private pure returns (uint256) {
        return uint256(keccak256(bytes(handle)));
    }

    function _isLetterOrDigit(bytes1 char) private pure returns (bool) {
        return (char >= "a" && char <= "z") || (char >= "0" && char <= "9");
    }
}
