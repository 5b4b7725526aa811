// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Part} from "./Genes.sol";

/// @notice The sky, the scenery and the ground, on a square of 200.
library Habitat {
    string private constant SUN = "<circle cx='100' cy='92' r='68'/>";
    string private constant HILLS = "<path d='M0 112Q44 66 104 124Q160 84 200 104V200H0Z'/>"
        "<circle cx='26' cy='28' r='14' fill='#fffbd6'/>";
    string private constant PEAKS = "<path d='M0 110L34 52 72 104 108 40 158 112 184 78 200 98V200H0Z'/>";
    string private constant GRASS = "<path d='M0 160Q-2 80 12 28Q12 100 20 130Q24 90 42 62Q32 110 36 160Z"
        "M160 160Q172 110 164 64Q180 96 182 126Q184 70 198 22V160ZM88 160Q98 80 92 16Q116 80 108 160Z'/>";
    string private constant STARS = "<path d='M34 14a17 17 0 1 0 14 25A15 15 0 0 1 34 14Z"
        "M104 20l2 6 6 2-6 2-2 6-2-6-6-2 6-2Z"
        "M184 100l2 5 5 2-5 2-2 5-2-5-5-2 5-2Z'/><path stroke='#fff' stroke-width='2.5' stroke-linecap='round'"
        " d='M70 16h.1M158 16h.1M186 28h.1M12 70h.1M98 62h.1M188 72h.1M172 134h.1'/>";
    string private constant DRIPS = "<path d='M0 0H200V20L188 62 176 18 150 12 140 28 126 12 108 16 98 48 86 14 52 10"
        " 40 34 28 16 14 70 0 24ZM168 160l14-46 16 46Z'/>";

    function habitat(uint256 gene) internal pure returns (Part memory) {
        if (gene == 0) return _scene("Meadow", "8fd8ff", "e8fbff", HILLS, "c4eda8", "7cc75e");
        if (gene == 1) return _scene("Dunes", "ffc98a", "fff0cf", HILLS, "ffe2a3", "e8ad5e");
        if (gene == 2) return _scene("Sunset", "9c5fc4", "ff9478", SUN, "ffd391", "a85a78");
        if (gene == 3) return _scene("Night", "2c2f78", "7a78d1", STARS, "fff3bd", "5a57a3");
        if (gene == 4) return _scene("Jungle", "1f8a70", "b5e89c", GRASS, "54b877", "3d9160");
        if (gene == 5) return _scene("Tundra", "9db8e8", "edf3ff", PEAKS, "d0def7", "f2f7ff");
        if (gene == 6) return _scene("Blossom", "ffc2dc", "ffe3ec", SUN, "fff6f2", "f09ab8");
        if (gene == 7) return _scene("Burrow", "a8744c", "e3b681", DRIPS, "855639", "9e6b45");
        if (gene == 8) return _scene("Volcano", "732b47", "ff9a52", PEAKS, "b84a48", "80434f");
        return _scene("Lagoon", "2ec4cf", "d1fff0", GRASS, "8ae6d6", "ffebb5");
    }

    function _scene(
        string memory name,
        string memory zenith,
        string memory horizon,
        string memory scenery,
        string memory sceneryColour,
        string memory ground
    ) private pure returns (Part memory) {
        string memory sky = string.concat(
            "<linearGradient id='sky' x2='0' y2='.8'><stop stop-color='#", zenith, "'/><stop offset='1' stop-color='#",
            horizon, "'/></linearGradient><path fill='url(#sky)' d='M0 0H200V200H0Z'/>"
        );
        string memory land = string.concat(
            "<g fill='#", sceneryColour, "'>", scenery, "</g><path fill='#", ground,
            "' d='M0 154Q100 138 200 154V200H0Z'/><ellipse cx='96' cy='163' rx='66' ry='8' opacity='.15'/>"
            "<path fill='none' stroke='#000' opacity='.16' stroke-width='4' stroke-linecap='round'"
            " stroke-dasharray='0 10' d='M4 180Q50 196 100 185T200 178'/>"
        );
        return Part(name, string.concat(sky, land));
    }
}
