// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {ERC20Capped} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Capped.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {AlwaysOwned} from "./AlwaysOwned.sol";

/// @notice What colonies mine. It starts with no supply, and grows only by claims that the verifier has signed.
contract MiningToken is ERC20Capped, EIP712, AlwaysOwned {
    uint256 private constant CAP = 21_000_000 * 1e18;
    bytes32 private constant CLAIM = keccak256("Claim(address wallet,uint256 claimed,uint256 amount)");

    address public verifier;
    mapping(address wallet => uint256) public claimedBy;

    event Claimed(address indexed wallet, uint256 amount, uint256 total);
    event VerifierSet(address indexed verifier);

    error ZeroAmount();
    error ClaimOutOfDate(uint256 claimed);
    error WrongSigner();

    constructor(address firstVerifier, address owner)
        ERC20("Pheromone", "PHER")
        ERC20Capped(CAP)
        EIP712("Pheromone Token", "1")
        AlwaysOwned(owner)
    {
        _setVerifier(firstVerifier);
    }

    /// @param claimed All that the caller has claimed so far. Of the signatures for one such total, only one can pay.
    function claim(uint256 claimed, uint256 amount, bytes calldata signature) external {
        if (amount == 0) revert ZeroAmount();
        if (claimedBy[msg.sender] != claimed) revert ClaimOutOfDate(claimedBy[msg.sender]);
        bytes32 digest = _hashTypedDataV4(keccak256(abi.encode(CLAIM, msg.sender, claimed, amount)));
        if (ECDSA.recover(digest, signature) != verifier) revert WrongSigner();

        claimedBy[msg.sender] = claimed + amount;
        _mint(msg.sender, amount);
        emit Claimed(msg.sender, amount, claimed + amount);
    }

    /// @notice Voids every claim that the former verifier signed.
    function setVerifier(address next) external onlyOwner {
        _setVerifier(next);
    }

    function _setVerifier(address next) private {
        verifier = _nonZero(next);
        emit VerifierSet(next);
    }
}
