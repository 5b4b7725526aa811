// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {AlwaysOwned} from "./AlwaysOwned.sol";
import {Ants} from "./Ants.sol";
import {ITradeGate} from "./ITradeGate.sol";
import {Market} from "./Market.sol";

/// @notice Records which colony an ant mines for, and keeps it off the Market meanwhile. The ant stays in its wallet.
contract Colonies is ITradeGate, AlwaysOwned {
    struct Lock {
        uint16 colony;
        uint240 transferCount; // the lock holds only while the ant's count is still this
    }

    uint256 public constant MAX_COLONY = 9999;
    uint256 public constant MAX_BATCH = 50;

    Ants public immutable ANTS;
    Market public immutable MARKET;

    bool public openedEarly;
    mapping(uint256 tokenId => Lock) private _locks;

    event Locked(uint256 indexed tokenId, address indexed owner, uint256 indexed colony, uint256 transferCount);
    event Unlocked(uint256 indexed tokenId);
    event OpenedEarly();

    error NotOpen();
    error AlreadyOpen();
    error NotTheTradeGate();
    error NoSuchColony(uint256 colony);
    error BatchTooLarge();
    error NotYourAnt(uint256 tokenId);
    error NotLocked(uint256 tokenId);

    constructor(address ants, address market, address owner) AlwaysOwned(owner) {
        ANTS = Ants(_nonZero(ants));
        MARKET = Market(_nonZero(market));
    }

    /// @notice Moves an ant that is locked already. Cancels listings, so that unlocking revives no old price.
    function lock(uint256[] calldata tokenIds, uint256 colony) external {
        if (!isOpen()) revert NotOpen();
        if (address(MARKET.tradeGate()) != address(this)) revert NotTheTradeGate(); // or a locked ant could be sold
        if (colony == 0 || colony > MAX_COLONY) revert NoSuchColony(colony);
        uint256 count = tokenIds.length;
        if (count > MAX_BATCH) revert BatchTooLarge();

        for (uint256 i = 0; i < count; ++i) {
            uint256 tokenId = _callersAnt(tokenIds[i]);
            uint256 transferCount = ANTS.transferCount(tokenId);
            _locks[tokenId] = Lock(uint16(colony), uint240(transferCount));
            emit Locked(tokenId, msg.sender, colony, transferCount);
        }
        MARKET.cancelMany(tokenIds);
    }

    function unlock(uint256[] calldata tokenIds) external {
        uint256 count = tokenIds.length;
        for (uint256 i = 0; i < count; ++i) {
            uint256 tokenId = _callersAnt(tokenIds[i]);
            if (!isLocked(tokenId)) revert NotLocked(tokenId);
            delete _locks[tokenId];
            emit Unlocked(tokenId);
        }
    }

    /// @notice Opens locking before the mint has sold out. It cannot be undone.
    function openEarly() external onlyOwner {
        if (isOpen()) revert AlreadyOpen();
        openedEarly = true;
        emit OpenedEarly();
    }

    function isOpen() public view returns (bool) {
        return openedEarly || ANTS.soldOut();
    }

    function isLocked(uint256 tokenId) public view returns (bool) {
        return colonyOf(tokenId) != 0;
    }

    /// @notice Zero for an ant that is not locked.
    function colonyOf(uint256 tokenId) public view returns (uint256) {
        Lock memory held = _locks[tokenId];
        return held.transferCount == ANTS.transferCount(tokenId) ? held.colony : 0;
    }

    function _callersAnt(uint256 tokenId) private view returns (uint256) {
        if (ANTS.ownerOf(tokenId) != msg.sender) revert NotYourAnt(tokenId);
        return tokenId;
    }
}
