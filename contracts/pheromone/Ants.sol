// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {AlwaysOwned} from "./AlwaysOwned.sol";
import {AntRenderer} from "./AntRenderer.sol";
import {BlockHashes} from "./BlockHashes.sol";
import {MintTimelock} from "./MintTimelock.sol";

/// @notice The collection. The Mint commits a ticket, and the hash of the following block decides which ant it is.
contract Ants is ERC721, MintTimelock, BlockHashes {
    struct Ticket {
        address wallet;
        uint64 drawBlock;
        uint32 tokenId; // zero until revealed
    }

    uint256 public constant MAX_SUPPLY = 5555;
    uint256 public constant MAX_PER_WALLET = 2;

    AntRenderer public immutable RENDERER;

    /// @notice Tickets 1 to `committed` exist, and 1 to `revealed` have their ants.
    uint256 public committed;
    uint256 public revealed;
    mapping(uint256 ticket => Ticket) public tickets;
    mapping(address wallet => uint256) public committedBy;
    /// @notice How many Transfer events the ant has had, its mint included.
    mapping(uint256 tokenId => uint256) public transferCount;

    /// @dev The ids not yet drawn are at places 1 to MAX_SUPPLY - revealed. An unset place holds its own number.
    mapping(uint256 place => uint256 tokenId) private _deck;

    event Committed(uint256 indexed ticket, address indexed wallet);
    event Revealed(uint256 indexed ticket, address indexed wallet, uint256 indexed tokenId);

    error SoldOut();
    error QuotaUsed(address wallet);
    error NoSuchTicket(uint256 ticket);

    constructor(address renderer, address owner) ERC721("Pheromone Ants", "ANT") AlwaysOwned(owner) {
        RENDERER = AntRenderer(_nonZero(renderer));
    }

    function commit(address wallet) external onlyMint returns (uint256 ticket) {
        if (soldOut()) revert SoldOut();
        if (committedBy[wallet] == MAX_PER_WALLET) revert QuotaUsed(wallet);
        ++committedBy[wallet];
        ticket = ++committed;
        // A ticket of the zero address could never be minted, and would hold up all behind it.
        tickets[ticket] = Ticket({wallet: _nonZero(wallet), drawBlock: uint64(block.number + 1), tokenId: 0});
        _await(block.number + 1);
        emit Committed(ticket, wallet);
    }

    /// @notice Draws every waiting ticket up to this one. Each draw changes the deck, so only a fixed order
    /// keeps the caller from choosing among outcomes.
    function reveal(uint256 ticket) external {
        if (ticket == 0 || ticket > committed) revert NoSuchTicket(ticket);
        while (revealed < ticket) _revealNext();
    }

    function totalSupply() external view returns (uint256) {
        return revealed;
    }

    function soldOut() public view returns (bool) {
        return committed == MAX_SUPPLY;
    }

    function tokenURI(uint256 tokenId) public view override returns (string memory) {
        _requireOwned(tokenId);
        return RENDERER.tokenURI(tokenId);
    }

    function _update(address to, uint256 tokenId, address auth) internal override returns (address) {
        ++transferCount[tokenId];
        return super._update(to, tokenId, auth);
    }

    function _revealNext() private {
        uint256 deckSize = MAX_SUPPLY - revealed;
        uint256 number = ++revealed;
        Ticket storage ticket = tickets[number];
        uint256 roll = uint256(keccak256(abi.encode(_knownHash(ticket.drawBlock), number)));
        uint256 tokenId = _take(1 + roll % deckSize, deckSize);
        ticket.tokenId = uint32(tokenId);
        _mint(ticket.wallet, tokenId); // not _safeMint, with which one wallet could refuse and block the queue
        emit Revealed(number, ticket.wallet, tokenId);
    }

    /// @dev One step of a Fisher-Yates shuffle: the deck's last id fills the gap.
    function _take(uint256 place, uint256 last) private returns (uint256 tokenId) {
        tokenId = _idAt(place);
        _deck[place] = _idAt(last);
    }

    function _idAt(uint256 place) private view returns (uint256) {
        uint256 moved = _deck[place];
        return moved == 0 ? place : moved;
    }
}
