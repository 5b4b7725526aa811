// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuard} from "@openzeppelin/contracts/utils/ReentrancyGuard.sol";
import {AlwaysOwned} from "./AlwaysOwned.sol";
import {Ants} from "./Ants.sol";
import {ITradeGate} from "./ITradeGate.sol";

/// @notice Sells ants for USDT at fixed prices, with no fee. It never holds an ant or a payment.
contract Market is AlwaysOwned, ReentrancyGuard {
    using SafeERC20 for IERC20;

    struct Listing {
        address seller;
        uint48 expiry;
        uint48 transferCount;
        uint256 price;
    }

    /// @notice Moved and Expired are for good. Unapproved ends when the seller approves again.
    enum Status {
        Unlisted,
        Live,
        Moved,
        Expired,
        Unapproved,
        Locked
    }

    uint256 public constant MAX_DURATION = 30 days;
    uint256 public constant MAX_BATCH = 50;

    Ants public immutable ANTS;
    IERC20 public immutable USDT;

    ITradeGate public tradeGate;
    mapping(uint256 tokenId => Listing) public listings;

    event Listed(uint256 indexed tokenId, address indexed seller, uint256 price, uint256 expiry, uint256 transferCount);
    event Sold(uint256 indexed tokenId, address indexed seller, address indexed buyer, uint256 price);
    event Cancelled(uint256 indexed tokenId, address indexed seller);
    event TradeGateSet(address indexed gate);

    error NotYourAnt(uint256 tokenId);
    error NotApproved(uint256 tokenId);
    error AntLocked(uint256 tokenId);
    error ZeroPrice();
    error BadExpiry(uint256 expiry);
    error NotForSale(uint256 tokenId, Status status);
    error ListingChanged(uint256 tokenId);
    error NotListed(uint256 tokenId);
    error NotYourListing(uint256 tokenId);
    error BatchTooLarge();
    error LengthsDiffer();
    error TradeGateAlreadySet();
    error NotAContract(address gate);

    constructor(address ants, address usdt, address owner) AlwaysOwned(owner) {
        ANTS = Ants(_nonZero(ants));
        USDT = IERC20(_nonZero(usdt));
    }

    /// @notice Cancels any earlier listing of the ant.
    /// @param expiry The last Unix second in which the ant can be bought.
    function list(uint256 tokenId, uint256 price, uint256 expiry) external {
        if (ANTS.ownerOf(tokenId) != msg.sender) revert NotYourAnt(tokenId);
        if (!_isApproved(tokenId, msg.sender)) revert NotApproved(tokenId);
        if (_isLocked(tokenId)) revert AntLocked(tokenId);
        if (price == 0) revert ZeroPrice();
        if (expiry < block.timestamp || expiry > block.timestamp + MAX_DURATION) revert BadExpiry(expiry);

        if (_isListed(tokenId)) _remove(tokenId);
        uint256 transferCount = ANTS.transferCount(tokenId);
        listings[tokenId] = Listing(msg.sender, uint48(expiry), uint48(transferCount), price);
        emit Listed(tokenId, msg.sender, price, expiry, transferCount);
    }

    /// @notice The price and the transfer count are those the buyer saw. If either differs, nothing moves.
    function buy(uint256 tokenId, uint256 price, uint256 transferCount) external nonReentrant {
        Status status = statusOf(tokenId);
        if (status != Status.Live) revert NotForSale(tokenId, status);
        if (!_hasTerms(tokenId, price, transferCount)) revert ListingChanged(tokenId);
        _settle(tokenId);
    }

    /// @notice Buys in order. Skips an ant that buy would refuse, or that would take the total past maxTotal.
    function buyMany(
        uint256[] calldata tokenIds,
        uint256[] calldata prices,
        uint256[] calldata transferCounts,
        uint256 maxTotal
    ) external nonReentrant returns (uint256 spent) {
        uint256 count = _batchSize(tokenIds);
        if (prices.length != count || transferCounts.length != count) revert LengthsDiffer();
        for (uint256 i = 0; i < count; ++i) {
            (uint256 tokenId, uint256 price) = (tokenIds[i], prices[i]);
            if (price > maxTotal - spent) continue;
            if (!_hasTerms(tokenId, price, transferCounts[i]) || statusOf(tokenId) != Status.Live) continue;
            spent += price;
            _settle(tokenId);
        }
    }

    /// @notice For the seller and the trade gate, and for anybody once the listing has expired or the ant has moved.
    function cancel(uint256 tokenId) external {
        if (!_isListed(tokenId)) revert NotListed(tokenId);
        _cancel(tokenId);
    }

    /// @notice As cancel, but skips an ant that has no listing.
    function cancelMany(uint256[] calldata tokenIds) external {
        uint256 count = _batchSize(tokenIds);
        for (uint256 i = 0; i < count; ++i) {
            if (_isListed(tokenIds[i])) _cancel(tokenIds[i]);
        }
    }

    function setTradeGate(address gate) external onlyOwner {
        if (address(tradeGate) != address(0)) revert TradeGateAlreadySet();
        if (gate.code.length == 0) revert NotAContract(gate); // it would stop all trade for good
        tradeGate = ITradeGate(gate);
        emit TradeGateSet(gate);
    }

    function statusOf(uint256 tokenId) public view returns (Status) {
        Listing storage listing = listings[tokenId];
        if (!_isListed(tokenId)) return Status.Unlisted;
        if (ANTS.transferCount(tokenId) != listing.transferCount) return Status.Moved;
        if (block.timestamp > listing.expiry) return Status.Expired;
        if (!_isApproved(tokenId, listing.seller)) return Status.Unapproved;
        if (_isLocked(tokenId)) return Status.Locked;
        return Status.Live;
    }

    /// @dev The payment goes last, as it is the only step that runs code of a stranger's.
    function _settle(uint256 tokenId) private {
        Listing memory listing = listings[tokenId];
        delete listings[tokenId];
        ANTS.transferFrom(listing.seller, msg.sender, tokenId);
        emit Sold(tokenId, listing.seller, msg.sender, listing.price);
        USDT.safeTransferFrom(msg.sender, listing.seller, listing.price);
    }

    function _cancel(uint256 tokenId) private {
        bool entitled = msg.sender == listings[tokenId].seller || msg.sender == address(tradeGate);
        if (!entitled && !_isDead(tokenId)) revert NotYourListing(tokenId);
        _remove(tokenId);
    }

    function _remove(uint256 tokenId) private {
        emit Cancelled(tokenId, listings[tokenId].seller);
        delete listings[tokenId];
    }

    function _isListed(uint256 tokenId) private view returns (bool) {
        return listings[tokenId].seller != address(0);
    }

    function _isDead(uint256 tokenId) private view returns (bool) {
        Status status = statusOf(tokenId);
        return status == Status.Moved || status == Status.Expired;
    }

    function _hasTerms(uint256 tokenId, uint256 price, uint256 transferCount) private view returns (bool) {
        return listings[tokenId].price == price && listings[tokenId].transferCount == transferCount;
    }

    function _isApproved(uint256 tokenId, address seller) private view returns (bool) {
        return ANTS.getApproved(tokenId) == address(this) || ANTS.isApprovedForAll(seller, address(this));
    }

    function _isLocked(uint256 tokenId) private view returns (bool) {
        return address(tradeGate) != address(0) && tradeGate.isLocked(tokenId);
    }

    function _batchSize(uint256[] calldata tokenIds) private pure returns (uint256) {
        if (tokenIds.length > MAX_BATCH) revert BatchTooLarge();
        return tokenIds.length;
    }
}
