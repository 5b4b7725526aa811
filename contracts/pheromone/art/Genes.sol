// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice Which variant of each trait an ant has.
struct Genes {
    uint256 colour;
    uint256 habitat;
    uint256 marking;
    uint256 abdomen;
    // These three are rolls from 0 to 999, so that a variant can be rare.
    uint256 caste;
    uint256 cargo;
    uint256 eyes;
}

/// @notice One variant of a trait: its name in the metadata, and its share of the picture.
struct Part {
    string name;
    string svg;
}

library Genome {
    uint256 private constant COLOURS = 12;
    uint256 private constant HABITATS = 10;
    uint256 private constant MARKINGS = 8;
    uint256 private constant ABDOMENS = 6;
    uint256 private constant COMBINATIONS = COLOURS * HABITATS * MARKINGS * ABDOMENS;
    /// @dev Shares no factor with COMBINATIONS, so no two ids land on the same one.
    uint256 private constant STRIDE = 3559;

    /// @dev The first four genes are the digits of a number that is the id's alone, and all four always show.
    function genesOf(uint256 id) internal pure returns (Genes memory genes) {
        uint256 rest = id * STRIDE % COMBINATIONS;
        (genes.colour, rest) = _digit(rest, COLOURS);
        (genes.habitat, rest) = _digit(rest, HABITATS);
        (genes.marking, genes.abdomen) = _digit(rest, MARKINGS);

        uint256 dice = uint256(keccak256(abi.encode(id)));
        genes.caste = dice % 1000;
        genes.cargo = dice / 1e3 % 1000;
        genes.eyes = dice / 1e6 % 1000;
    }

    /// @dev Turning each digit by a hash of the higher ones loses nothing, and hides the stride's pattern.
    function _digit(uint256 number, uint256 base) private pure returns (uint256 digit, uint256 rest) {
        rest = number / base;
        digit = addmod(number, uint256(keccak256(abi.encode(base, rest))), base);
    }
}
