// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Part} from "./Genes.sol";

/// @notice The head, drawn around the origin, and what the ant's caste adds to it.
library Head {
    string private constant WINGS = "<path fill='#eaf8ff' fill-opacity='.8' stroke-width='1.5' d='"
        "M-36 12C-60-24-112-28-108-10C-104 2-60 4-36 12C-42-30-84-66-94-48C-100-34-62-8-36 12Z"
        "M-36 12Q-56-22-82-43M-36 12Q-66-8-96-12'/>";

    /// @dev A winged ant has no room on its back for cargo.
    function caste(uint256 roll) internal pure returns (Part memory part, bool winged) {
        if (roll < 440) return (Part("Worker", ""), false);
        if (roll < 640) {
            part = Part(
                "Scout",
                "<path fill='#f0453a' d='M-23-9l-15-6 3 10-4 9ZM-24-6Q0-17 23-11L18-18Q-2-24-21-13Z'/>"
            );
            return (part, false);
        }
        if (roll < 810) {
            part = Part(
                "Soldier",
                "<path fill='#fff3d6' stroke-width='2' d='M21 13q9 13-5 21q3-9-2-15ZM-6 20q-2 13 13 15q-6-6-4-14Z'/>"
                "<path fill='#9aa7b8' d='M-27-3C-28-36 22-36 26-12Q-4-16-27-3Z'/>"
                "<path d='M-13-17h.1M-3-20h.1M8-20h.1'/>"
            );
            return (part, false);
        }
        if (roll < 910) {
            part = Part(
                "Gardener", "<path fill='#f5d37a' d='M-17-19C-20-42 14-44 15-22Q54-18 0-13Q-56-4-17-19Z'/>"
                "<path fill='none' stroke='#3f9142' stroke-width='4' d='M-14-22Q0-21 12-25'/>"
            );
            return (part, false);
        }
        if (roll < 988) return (Part("Drone", WINGS), true);
        string memory crown = "<path fill='#ffd23e' d='M-15-18l-6-22 12 8 7-15 8 14 11-9-3 23q-14-3-29 1Z'/>"
            "<path stroke='#e8285a' stroke-width='6' d='M-1-27h.1'/>";
        return (Part("Queen", string.concat(WINGS, crown)), true);
    }

    function eyes(uint256 roll) internal pure returns (Part memory) {
        if (roll < 400) return Part("Curious", _wideEyes(""));
        if (roll < 600) {
            return Part(
                "Beady",
                "<path stroke-width='10' d='M-2-3v3M16-4v3'/>"
                "<path stroke='#fff' stroke-width='3' d='M-1-4h.1M17-5h.1'/>"
            );
        }
        if (roll < 760) return Part("Happy", "<path fill='none' stroke-width='3' d='M-8 1q5-10 11 0M10 0q5-10 10 0'/>");
        if (roll < 880) {
            return Part("Sleepy", _wideEyes("<path d='M-11-2a8 9 0 0 1 16 0ZM9-3a7 8 0 0 1 14 0Z'/>"));
        }
        if (roll < 950) return Part("Fierce", _wideEyes("<path stroke-width='4' d='M-11-11l16 6M9-6l14-6'/>"));
        if (roll < 990) {
            return Part(
                "Shades",
                "<path fill='#231a2b' d='M-24-6l49-2q0 14-9 14-7 0-8-10H5Q4 7-4 7q-9 0-9-12Z'/>"
                "<path stroke='#fff' stroke-width='1.5' d='M-7 2l4-5M13 1l4-5'/>"
            );
        }
        return Part(
            "Visor",
            "<rect x='-17' y='-9' width='44' height='14' rx='7' fill='#231a2b'/>"
            "<path stroke='#3dffe0' stroke-width='4' d='M-10-2H9M16-2h4'/>"
        );
    }

    function draw(string memory eyesSvg, string memory casteSvg) internal pure returns (string memory) {
        return string.concat(
            "<g transform='translate(141 94)'>"
            "<path fill='none' stroke-width='3' d='M-9-20l-9-25 11-12M10-20l8-24 15-5'/>"
            "<circle cx='-7' cy='-57' r='4.5'/><circle cx='33' cy='-49' r='4.5'/><ellipse rx='26' ry='24'/>"
            "<path stroke='#ff6b81' opacity='.55' stroke-width='7' d='M-13 11h3'/>"
            "<path fill='none' d='M2 12q6 6 12-1'/>",
            eyesSvg,
            casteSvg,
            "</g>"
        );
    }

    function _wideEyes(string memory lids) private pure returns (string memory) {
        return string.concat(
            "<g fill='#fff' stroke-width='2'><ellipse cx='-3' cy='-2' rx='8' ry='9'/>"
            "<ellipse cx='16' cy='-3' rx='7' ry='8'/></g><path stroke-width='8' d='M-1-1v1M17-2v1'/>"
            "<path stroke='#fff' d='M0-3h.1M18-4h.1'/>",
            lids
        );
    }
}
