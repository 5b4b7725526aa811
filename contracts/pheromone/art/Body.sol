// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Part} from "./Genes.sol";

/// @notice The ant from the neck back, facing right. The abdomen and its marking are drawn around the origin.
library Body {
    /// @dev Opens a group. Within it url(#shell) is the ant's colour, and currentColor that of its marking.
    function colour(uint256 gene) internal pure returns (Part memory) {
        if (gene == 0) return _coat("Fire", "ff8a5c", "d1301c", "ffe08a");
        if (gene == 1) return _coat("Amber", "ffc04d", "e07410", "6e2f12");
        if (gene == 2) return _coat("Lemon", "fff38a", "e6b818", "3a3040");
        if (gene == 3) return _coat("Moss", "c3e36b", "569632", "fffbd9");
        if (gene == 4) return _coat("Jade", "6fe8bd", "13917c", "0d4a52");
        if (gene == 5) return _coat("Glacier", "c9f2ff", "55b0e0", "24569e");
        if (gene == 6) return _coat("Cobalt", "739eff", "2b44c2", "a8f5ff");
        if (gene == 7) return _coat("Violet", "c79bff", "7239c7", "ffd966");
        if (gene == 8) return _coat("Rose", "ffb3d1", "e84f8e", "fff");
        if (gene == 9) return _coat("Chestnut", "c48758", "753d22", "ffe3b8");
        if (gene == 10) return _coat("Onyx", "737891", "2e2f42", "ff7452");
        return _coat("Ivory", "fff", "d9c9b0", "d9482f");
    }

    /// @dev Path data.
    function abdomen(uint256 gene) internal pure returns (Part memory) {
        if (gene == 0) return Part("Oval", "M33 0A33 24 0 0 0-33 0A33 24 0 0 0 33 0Z");
        if (gene == 1) return Part("Honeypot", "M33 4A32 31 0 0 0-31 4A32 31 0 0 0 33 4Z");
        if (gene == 2) return Part("Teardrop", "M33 0C33-30-18-36-42 4C-16 32 33 30 33 0Z");
        if (gene == 3) return Part("Acrobat", "M33 2C33-30-12-26-20-24Q-32-22-41-32C-44 30 33 42 33 2Z");
        if (gene == 4) return Part("Stinger", "M33 0C33-31-24-33-31-6L-47 2-31 7C-22 32 33 30 33 0Z");
        return Part("Armoured", "M33-8L21-22 8-21-2-28-12-21-25-23-27-12-38-6-33 4-34 15-21 17-12 26-1 22 14 25 33 9Z");
    }

    function marking(uint256 gene) internal pure returns (Part memory) {
        if (gene == 0) return Part("Plain", "");
        if (gene == 1) return Part("Bands", "<path d='M-17-36q-12 36 0 72M0-36q-12 36 0 72M17-36q-12 36 0 72'/>");
        if (gene == 2) {
            return Part(
                "Spots", "<path stroke-width='10' d='M-19-7h.1M-3-14h.1M15-8h.1M-14 12h.1M1 3h.1M18 10h.1M3 20h.1'/>"
            );
        }
        if (gene == 3) {
            return Part("Zigzag", "<path stroke-width='5' d='M-42 7l9-10 9 10 9-10 9 10 9-10 9 10 9-10 9 10'/>");
        }
        if (gene == 4) return Part("Dipped", "<path stroke-width='36' d='M-22-40q-16 40 0 80'/>");
        if (gene == 5) return Part("Bullseye", "<circle r='14' stroke-width='4'/><circle r='3'/>");
        if (gene == 6) return Part("Heart", _badge("M0 14C-28-4-8-20 0-7C8-20 28-4 0 14Z"));
        return Part("Star", _badge("M0-15l4 10 11 1-8 8 2 11-9-6-9 6 2-11-8-8 11-1Z"));
    }

    function draw(string memory abdomenPath, string memory markingSvg) internal pure returns (string memory) {
        return string.concat(
            "<path fill='none' stroke-width='3.5' d='M100 122L86 139 82 158h-5M106 122l9 18-3 18h5"
            "M112 119l25 16 7 22h5'/><circle cx='88' cy='118' r='7'/>"
            "<g transform='translate(54 116)rotate(-8)'><clipPath id='abdomen'><path id='outline' d='",
            abdomenPath,
            "'/></clipPath><use href='#outline'/>"
            "<g clip-path='url(#abdomen)' fill='none' stroke='currentColor' stroke-width='7'>",
            markingSvg,
            "</g><use href='#outline' fill='none'/>"
            "<path fill='none' stroke='#fff' opacity='.55' stroke-width='3' d='M8-17q10 1 16 8'/></g>"
            "<ellipse cx='108' cy='116' rx='18' ry='13' transform='rotate(-18 108 116)'/>"
            "<path fill='none' stroke-width='4' d='M99 124L76 144 66 165h-6M106 125l-6 20 1 21h6"
            "M115 122l13 20 2 23h6'/>"
        );
    }

    function _badge(string memory path) private pure returns (string memory) {
        return string.concat("<path fill='currentColor' stroke-width='1' d='", path, "'/>");
    }

    function _coat(string memory name, string memory light, string memory dark, string memory accent)
        private
        pure
        returns (Part memory)
    {
        return Part(
            name,
            string.concat(
                "<radialGradient id='shell' cx='.6' cy='.25' r='.8'><stop stop-color='#", light,
                "'/><stop offset='1' stop-color='#", dark, "'/></radialGradient><g color='#", accent,
                "' fill='url(#shell)' stroke='#231a2b' stroke-width='2.5'"
                " stroke-linecap='round' stroke-linejoin='round'>"
            )
        );
    }
}
