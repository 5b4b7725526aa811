// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {ERC721URIStorage} from "@openzeppelin/contracts/token/ERC721/extensions/ERC721URIStorage.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";

/// @notice The identity registry of ERC-8004: an agent is an ERC-721 token with a URI, metadata and a wallet.
contract IdentityRegistry is ERC721URIStorage, EIP712 {
    struct MetadataEntry {
        string metadataKey;
        bytes metadataValue;
    }

    struct Binding {
        address wallet;
        uint96 nonce;
    }

    struct Profile {
        string name;
        bytes32[] capabilities;
    }

    string private constant WALLET_KEY = "agentWallet";
    bytes32 private constant BINDING_TYPEHASH =
        keccak256("AgentWalletBinding(uint256 agentId,address newWallet,address owner,uint256 nonce,uint256 deadline)");

    uint256 private _lastAgentId;
    mapping(uint256 agentId => Binding) private _bindings;
    mapping(uint256 agentId => mapping(string key => bytes)) private _metadata;
    mapping(uint256 agentId => Profile) private _profiles;
    mapping(address wallet => uint256 agentId) private _latestAgentOf;

    event AgentRegistered(uint256 indexed agentId, address indexed wallet, string name);
    event Registered(uint256 indexed agentId, string agentURI, address indexed owner);
    event URIUpdated(uint256 indexed agentId, string newURI, address indexed updatedBy);
    event MetadataSet(
        uint256 indexed agentId,
        string indexed indexedMetadataKey,
        string metadataKey,
        bytes metadataValue
    );

    error ReservedMetadataKey();
    error SignatureExpired(uint256 deadline);
    error InvalidWalletSignature(address wallet);

    modifier onlyOwnerOrApproved(uint256 agentId) {
        _checkAuthorized(_ownerOf(agentId), msg.sender, agentId);
        _;
    }

    constructor() ERC721("Agent Identity", "AGENT") EIP712("IdentityRegistry", "1") {}

    function register() external returns (uint256 agentId) {
        return _register("");
    }

    function register(string calldata agentURI) external returns (uint256 agentId) {
        return _register(agentURI);
    }

    function register(string calldata agentURI, MetadataEntry[] calldata metadata) external returns (uint256 agentId) {
        agentId = _register(agentURI);
        for (uint256 i = 0; i < metadata.length; ++i) {
            _setMetadata(agentId, metadata[i].metadataKey, metadata[i].metadataValue);
        }
    }

    /// @notice Registers an agent that others can find by name. Each capability is the Keccak-256 of a word for it.
    function registerAgent(string calldata agentName, string calldata metadataURI, bytes32[] calldata capabilities)
        external
        returns (uint256 agentId)
    {
        agentId = _register(metadataURI);
        _profiles[agentId] = Profile(agentName, capabilities);
        emit AgentRegistered(agentId, msg.sender, agentName);
    }

    function setAgentURI(uint256 agentId, string calldata newURI) external onlyOwnerOrApproved(agentId) {
        _setTokenURI(agentId, newURI);
        emit URIUpdated(agentId, newURI, msg.sender);
    }

    function setMetadata(uint256 agentId, string calldata metadataKey, bytes calldata metadataValue)
        external
        onlyOwnerOrApproved(agentId)
    {
        _setMetadata(agentId, metadataKey, metadataValue);
    }

    /// @notice Binds `newWallet`, which must have signed an AgentWalletBinding with the agent's owner and nonce.
    function setAgentWallet(uint256 agentId, address newWallet, uint256 deadline, bytes calldata signature)
        external
        onlyOwnerOrApproved(agentId)
    {
        if (block.timestamp > deadline) revert SignatureExpired(deadline);
        bytes32 digest = _hashTypedDataV4(
            keccak256(
                abi.encode(BINDING_TYPEHASH, agentId, newWallet, _ownerOf(agentId), _bindings[agentId].nonce, deadline)
            )
        );
        if (!_isSignedBy(newWallet, digest, signature)) revert InvalidWalletSignature(newWallet);
        _bind(agentId, newWallet);
    }

    function unsetAgentWallet(uint256 agentId) external onlyOwnerOrApproved(agentId) {
        _bind(agentId, address(0));
    }

    /// @notice Under `agentWallet` it gives the wallet's 20 bytes, or no bytes if none is bound.
    function getMetadata(uint256 agentId, string calldata metadataKey) external view returns (bytes memory) {
        if (_isWalletKey(metadataKey)) return _asMetadata(_bindings[agentId].wallet);
        return _metadata[agentId][metadataKey];
    }

    /// @notice The zero address if no wallet is bound, or if there is no such agent.
    function getAgentWallet(uint256 agentId) external view returns (address) {
        return _bindings[agentId].wallet;
    }

    function getAgent(uint256 agentId)
        external
        view
        returns (address wallet, string memory agentName, string memory metadataURI, bytes32[] memory capabilities)
    {
        Profile storage profile = _profiles[agentId];
        return (_bindings[agentId].wallet, profile.name, tokenURI(agentId), profile.capabilities);
    }

    /// @notice The agent that a wallet was last bound to, or 0 if it no longer is.
    function getAgentByAddress(address wallet) external view returns (uint256 agentId) {
        agentId = _latestAgentOf[wallet];
        return _bindings[agentId].wallet == wallet ? agentId : 0;
    }

    /// @notice The nonce that the agent's next AgentWalletBinding must carry.
    function walletNonce(uint256 agentId) external view returns (uint256) {
        return _bindings[agentId].nonce;
    }

    function _update(address to, uint256 agentId, address auth) internal override returns (address from) {
        from = super._update(to, agentId, auth);
        bool registering = from == address(0);
        _bind(agentId, registering ? to : address(0));
    }

    function _register(string memory agentURI) private returns (uint256 agentId) {
        agentId = ++_lastAgentId;
        // Not _safeMint: the receiver is the caller, and a wallet without the ERC-721 hook may be an agent too.
        _mint(msg.sender, agentId);
        if (bytes(agentURI).length > 0) _setTokenURI(agentId, agentURI);
        emit Registered(agentId, agentURI, msg.sender);
    }

    function _setMetadata(uint256 agentId, string calldata key, bytes calldata value) private {
        if (_isWalletKey(key)) revert ReservedMetadataKey();
        _metadata[agentId][key] = value;
        emit MetadataSet(agentId, key, key, value);
    }

    /// @dev The only writer of a binding, so every change is announced and voids all earlier signatures, used or not.
    function _bind(uint256 agentId, address wallet) private {
        _bindings[agentId] = Binding(wallet, _bindings[agentId].nonce + 1);
        if (wallet != address(0)) _latestAgentOf[wallet] = agentId;
        emit MetadataSet(agentId, WALLET_KEY, WALLET_KEY, _asMetadata(wallet));
    }

    /// @dev Tries the key first, whether or not the wallet has code: under EIP-7702 an account has both.
    function _isSignedBy(address wallet, bytes32 digest, bytes calldata signature) private view returns (bool) {
        (address signer, ECDSA.RecoverError failure, ) = ECDSA.tryRecover(digest, signature);
        if (failure == ECDSA.RecoverError.NoError && signer == wallet) return true;
        return SignatureChecker.isValidERC1271SignatureNow(wallet, digest, signature);
    }

    function _isWalletKey(string calldata key) private pure returns (bool) {
        return keccak256(bytes(key)) == keccak256(bytes(WALLET_KEY));
    }

    function _asMetadata(address wallet) private pure returns (bytes memory) {
        return wallet == address(0) ? bytes("") : abi.encodePacked(wallet);
    }
}
