// A key or focus event, independent of the terminal's keyboard protocol.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace agd {

using Clock = std::chrono::steady_clock;

struct KeyEvent {
    enum class Kind : std::uint8_t {
        typed, ///< from a terminal that cannot tell a press from a repeat, and sends no release
        pressed,
        repeated,
        released,
        confirmed, ///< the desktop has a key that was `typed` as down, and will tell its release
        releases_lost, ///< the desktop no longer tells releases
        focus_lost,
        focus_gained,
    };

    Kind kind = Kind::typed;
    std::string key = {};     ///< its canonical name
    std::string shifted = {}; ///< the symbol that Shift made of it, such as "?", or ""
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
    bool twin = false;     ///< the second key of that name, such as the right Shift
    std::string text = {}; ///< the character on the key, in the player's layout and case; or ""
    std::string also = {}; ///< another key that it may be, while the layout is not known; or ""

    bool operator==(const KeyEvent&) const = default;
};

} // namespace agd
