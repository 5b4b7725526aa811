// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Part} from "./Genes.sol";

/// @notice What an ant carries on its back. Each thing stands on the origin.
library Cargo {
    string private constant LEAF =
        "<path fill='#62c94f' d='M4-6C-30-6-30-40-20-58C8-52 28-30 4-6Z'/>"
        "<path fill='none' stroke-width='2' d='M6 1Q-2-22-14-46M-1-17l-13-5M-4-25l8-8M-7-32l-10-4'/>";
    string private constant SUGAR =
        "<path fill='#fff' d='M-18-6v-22l18-7 18 7v22L0 1Z'/><path fill='#d9e4f5' d='M0 1v-22l18-7v22Z'/>"
        "<path d='M-18-28L0-21'/>";
    string private constant CHERRY =
        "<path fill='#62c94f' d='M7-46q12-9 21 2q-11 7-21-2Z'/><circle cy='-14' r='15' fill='#e8284a'/>"
        "<path fill='none' d='M0-25q0-13 7-21'/><path stroke='#fff' d='M-9-15q0-4 3-6'/>";
    string private constant ACORN =
        "<path fill='#e0a050' d='M-14-24C-16-6-6-1 0 2C6-1 16-6 14-24Z'/>"
        "<path fill='#85502e' d='M-18-22c0-20 36-20 36 0Z'/><path stroke-width='4' d='M0-38l2-6'/>";
    string private constant DAISY =
        "<path fill='none' stroke-width='3' d='M2 1Q6-16 0-32'/><g fill='none' stroke-dasharray='0 9.425'>"
        "<circle cy='-36' r='12' stroke-width='15'/><circle cy='-36' r='12' stroke='#fff' stroke-width='11'/>"
        "</g><circle cy='-36' r='7' fill='#ffc933'/>";
    string private constant TOADSTOOL =
        "<path fill='#fff3d6' d='M-5-22L-8-1q8 4 16 0L5-22Z'/><path fill='#f0453a' d='M-24-20c0-32 48-32 48 0Z'/>"
        "<path stroke='#fff' stroke-width='7' d='M-13-28h.1M0-36h.1M12-27h.1'/>";
    string private constant DEWDROP =
        "<path fill='#8fdcff' d='M0-44C-28-10-12 1 0 1S28-10 0-44Z'/>"
        "<path fill='none' stroke='#fff' stroke-width='3' d='M-9-16q-1 8 5 10'/>";
    string private constant DOUGHNUT =
        "<g fill='none' transform='translate(0-21)'><circle r='14' stroke-width='18'/>"
        "<circle r='14' stroke='#e8b064' stroke-width='13'/><circle r='13' stroke='#ff8fc2' stroke-width='9'/>"
        "<circle r='13' stroke='#fff' stroke-dasharray='2 8.2'/></g>";
    string private constant DIAMOND =
        "<path fill='#a8f5ff' d='M0 1L-23-26l10-12h26l10 12Z'/><path fill='#fff' stroke-width='1.5'"
        " d='M0 1L-9-26 0-38 9-26ZM-23-26h46'/><path stroke='#fff' d='M-25-40l-5-5M0-45v-7M25-40l5-5'/>";

    function none() internal pure returns (Part memory) {
        return Part("None", "");
    }

    function cargo(uint256 roll) internal pure returns (Part memory) {
        if (roll < 160) return none();
        if (roll < 340) return Part("Leaf", LEAF);
        if (roll < 470) return Part("Sugar", SUGAR);
        if (roll < 600) return Part("Cherry", CHERRY);
        if (roll < 710) return Part("Acorn", ACORN);
        if (roll < 810) return Part("Daisy", DAISY);
        if (roll < 895) return Part("Toadstool", TOADSTOOL);
        if (roll < 960) return Part("Dewdrop", DEWDROP);
        if (roll < 992) return Part("Doughnut", DOUGHNUT);
        return Part("Diamond", DIAMOND);
    }

    function draw(string memory cargoSvg) internal pure returns (string memory) {
        return string.concat("<g transform='translate(60 91)rotate(-6)'>", cargoSvg, "</g>");
    }
}
