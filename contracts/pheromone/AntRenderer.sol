// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

// JSON needs double quotes.
// solhint-disable quotes

import {Base64} from "@openzeppelin/contracts/utils/Base64.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {Body} from "./art/Body.sol";
import {Cargo} from "./art/Cargo.sol";
import {Genes, Genome, Part} from "./art/Genes.sol";
import {Habitat} from "./art/Habitat.sol";
import {Head} from "./art/Head.sol";

/// @notice Draws an ant from its id alone.
contract AntRenderer {
    struct Ant {
        Part caste;
        Part colour;
        Part abdomen;
        Part marking;
        Part eyes;
        Part cargo;
        Part habitat;
    }

    uint256 private constant LAST_ID = 5555;

    error NoSuchAnt(uint256 id);

    /// @notice The metadata as a JSON data URI, whose image is an SVG data URI.
    function tokenURI(uint256 id) external pure returns (string memory) {
        Ant memory ant = _grow(genesOf(id));
        string memory json = string.concat(
            '{"name":"Ant #', Strings.toString(id), '","description":"One of 5,555 ants, each won by an agent.",'
            '"attributes":[', _attributes(ant), '],"image":"', _dataURI("image/svg+xml", _picture(ant)), '"}'
        );
        return _dataURI("application/json", json);
    }

    function genesOf(uint256 id) public pure returns (Genes memory) {
        if (id == 0 || id > LAST_ID) revert NoSuchAnt(id);
        return Genome.genesOf(id);
    }

    function _grow(Genes memory genes) private pure returns (Ant memory ant) {
        bool winged;
        (ant.caste, winged) = Head.caste(genes.caste);
        ant.colour = Body.colour(genes.colour);
        ant.abdomen = Body.abdomen(genes.abdomen);
        ant.marking = Body.marking(genes.marking);
        ant.eyes = Head.eyes(genes.eyes);
        ant.cargo = winged ? Cargo.none() : Cargo.cargo(genes.cargo);
        ant.habitat = Habitat.habitat(genes.habitat);
    }

    function _picture(Ant memory ant) private pure returns (string memory) {
        return string.concat(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 200'>",
            ant.habitat.svg,
            ant.colour.svg,
            Body.draw(ant.abdomen.svg, ant.marking.svg),
            Cargo.draw(ant.cargo.svg),
            Head.draw(ant.eyes.svg, ant.caste.svg),
            "</g></svg>"
        );
    }

    function _attributes(Ant memory ant) private pure returns (string memory list) {
        list = _trait("Caste", ant.caste);
        list = _also(list, "Colour", ant.colour);
        list = _also(list, "Abdomen", ant.abdomen);
        list = _also(list, "Marking", ant.marking);
        list = _also(list, "Eyes", ant.eyes);
        list = _also(list, "Cargo", ant.cargo);
        list = _also(list, "Habitat", ant.habitat);
    }

    function _also(string memory list, string memory kind, Part memory part) private pure returns (string memory) {
        return string.concat(list, ",", _trait(kind, part));
    }

    function _trait(string memory kind, Part memory part) private pure returns (string memory) {
        return string.concat('{"trait_type":"', kind, '","value":"', part.name, '"}');
    }

    function _dataURI(string memory mediaType, string memory content) private pure returns (string memory) {
        return string.concat("data:", mediaType, ";base64,", Base64.encode(bytes(content)));
    }
}
