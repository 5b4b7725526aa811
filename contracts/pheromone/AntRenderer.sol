// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Base64} from "@openzeppelin/contracts/utils/Base64.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";

/// @notice Draws an ant from its id alone.
contract AntRenderer {
    error NoSuchAnt(uint256 id);

    function tokenURI(uint256 id) external pure returns (string memory) {
        if (id == 0 || id > 5555) revert NoSuchAnt(id);
        string memory number = Strings.toString(id);
        string memory svg = string.concat(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'><text y='32'>", number, "</text></svg>"
        );
        // solhint-disable quotes
        string memory json = string.concat(
            '{"name":"Ant #', number, '","attributes":[],"image":"data:image/svg+xml;base64,',
            Base64.encode(bytes(svg)), '"}'
        );
        return string.concat("data:application/json;base64,", Base64.encode(bytes(json)));
    }
}
