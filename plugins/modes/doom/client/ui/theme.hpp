// The colours of the HUD and the menus.
#pragma once

#include "support/ui/canvas.hpp"

#include <array>

namespace doom::theme {

inline constexpr agd_color panel = 0x1C1C1C;
inline constexpr agd_color rule = 0x4E4E4E;
inline constexpr agd_color faint = 0x767676;
inline constexpr agd_color label = 0x9E9E9E;
inline constexpr agd_color text = 0xEEEEEE;
inline constexpr agd_color accent = 0xAF0000;

inline constexpr agd_color red = 0xFF4040;
inline constexpr agd_color amber = 0xFFAF00;
inline constexpr agd_color yellow = 0xFFE85F;
inline constexpr agd_color green = 0x5FD75F;
inline constexpr agd_color cyan = 0x5FD7FF;
inline constexpr agd_color blue = 0x5F87FF;
inline constexpr agd_color violet = 0xD787FF;

/// The colours of the keycards and skull keys, in the game's order.
inline constexpr std::array<agd_color, 3> keys{red, blue, yellow};

inline constexpr support::Pen border{accent, panel};

constexpr support::Pen on_panel(agd_color color) {
    return {color, panel};
}

} // namespace doom::theme
