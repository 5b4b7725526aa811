// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {AlwaysOwned} from "./AlwaysOwned.sol";

/// @notice Which contract may commit tickets. After the first, the owner can change it only with a day's notice.
abstract contract MintTimelock is AlwaysOwned {
    uint256 public constant MINT_NOTICE = 24 hours;

    address public mint;
    bool public mintLocked;
    address public proposedMint;
    /// @notice The first second in which the proposal may be executed.
    uint256 public proposedMintReadyAt;

    event MintSet(address indexed mint);
    event MintProposed(address indexed mint, uint256 readyAt);
    event MintProposalCancelled(address indexed mint);
    event MintLocked();

    error NotTheMint(address caller);
    error MintAlreadySet();
    error MintNotSet();
    error MintIsLocked();
    error NoMintProposed();
    error NoticeNotOver(uint256 readyAt);

    modifier onlyMint() {
        if (msg.sender != mint) revert NotTheMint(msg.sender);
        _;
    }

    modifier whileReplaceable() {
        if (mint == address(0)) revert MintNotSet();
        if (mintLocked) revert MintIsLocked();
        _;
    }

    function setFirstMint(address first) external onlyOwner {
        if (mint != address(0)) revert MintAlreadySet();
        _setMint(_nonZero(first));
    }

    /// @notice Takes the place of an earlier proposal, and starts the notice afresh.
    function proposeMint(address next) external onlyOwner whileReplaceable {
        proposedMint = _nonZero(next);
        proposedMintReadyAt = block.timestamp + MINT_NOTICE;
        emit MintProposed(next, proposedMintReadyAt);
    }

    function cancelMintProposal() external onlyOwner {
        emit MintProposalCancelled(_takeProposal());
    }

    function executeMintProposal() external onlyOwner {
        if (block.timestamp < proposedMintReadyAt) revert NoticeNotOver(proposedMintReadyAt);
        _setMint(_takeProposal());
    }

    /// @notice Keeps the current Mint for good, and cancels any proposal.
    function lockMint() external onlyOwner whileReplaceable {
        if (proposedMint != address(0)) emit MintProposalCancelled(_takeProposal());
        mintLocked = true;
        emit MintLocked();
    }

    function _setMint(address next) private {
        mint = next;
        emit MintSet(next);
    }

    function _takeProposal() private returns (address proposed) {
        proposed = proposedMint;
        if (proposed == address(0)) revert NoMintProposed();
        delete proposedMint;
        delete proposedMintReadyAt;
    }
}
