// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {AgentGate} from "./AgentGate.sol";
import {AlwaysOwned} from "./AlwaysOwned.sol";
import {Ants} from "./Ants.sol";

/// @notice Turns the verifier's word that an agent solved a trail into a ticket for an ant.
contract Mint is EIP712, AlwaysOwned {
    bytes32 private constant AUTHORIZATION =
        keccak256("MintAuthorization(bytes32 attempt,address wallet,uint256 agentId,uint256 expiry)");

    Ants public immutable ANTS;
    AgentGate public immutable GATE;

    bool public paused;
    bool public admission = true;
    address public verifier;
    /// @notice May pause, and nothing else. Zero for nobody.
    address public guardian;
    /// @notice Who is expected to reveal. It has no privilege.
    address public keeper;
    /// @notice Zero for an attempt that has not minted.
    mapping(bytes32 attempt => uint256) public ticketOf;

    event Minted(bytes32 indexed attempt, address indexed wallet, uint256 indexed ticket);
    event Switched(bool paused, bool admission, address verifier, address guardian, address keeper);

    error Paused();
    error AdmissionClosed();
    error AttemptUsed(bytes32 attempt);
    error Expired(uint256 expiry);
    error WrongSigner();
    error NotAdmitted(address wallet, uint256 agentId);

    modifier announced() {
        _;
        emit Switched(paused, admission, verifier, guardian, keeper);
    }

    constructor(address ants, address gate, address firstVerifier, address owner)
        EIP712("Pheromone Mint", "1")
        AlwaysOwned(owner)
        announced
    {
        ANTS = Ants(_nonZero(ants));
        GATE = AgentGate(_nonZero(gate));
        verifier = _nonZero(firstVerifier);
        keeper = firstVerifier;
    }

    /// @param expiry The last Unix second in which the authorization holds.
    function mint(bytes32 attempt, uint256 agentId, uint256 expiry, bytes calldata signature)
        external
        returns (uint256 ticket)
    {
        if (paused) revert Paused();
        if (!admission) revert AdmissionClosed();
        if (ticketOf[attempt] != 0) revert AttemptUsed(attempt);
        if (block.timestamp > expiry) revert Expired(expiry);
        bytes32 digest = _hashTypedDataV4(keccak256(abi.encode(AUTHORIZATION, attempt, msg.sender, agentId, expiry)));
        if (ECDSA.recover(digest, signature) != verifier) revert WrongSigner();
        if (!GATE.admits(msg.sender, agentId)) revert NotAdmitted(msg.sender, agentId);

        ticket = ANTS.commit(msg.sender);
        ticketOf[attempt] = ticket;
        emit Minted(attempt, msg.sender, ticket);
    }

    function pause() external announced {
        if (msg.sender != guardian) _checkOwner();
        paused = true;
    }

    function resume() external onlyOwner announced {
        paused = false;
    }

    function setAdmission(bool open) external onlyOwner announced {
        admission = open;
    }

    /// @notice Voids every authorization that the former verifier signed.
    function setVerifier(address next) external onlyOwner announced {
        verifier = _nonZero(next);
    }

    function setGuardian(address next) external onlyOwner announced {
        guardian = next;
    }

    function setKeeper(address next) external onlyOwner announced {
        keeper = next;
    }
}
