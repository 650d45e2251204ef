// The game's colours.
#pragma once

#include "rules/content.hpp"
#include "support/ui/canvas.hpp"

namespace colosseum::theme {

inline constexpr agd_color panel = 0x1C1814;
inline constexpr agd_color card = 0x2A241E;
inline constexpr agd_color chosen = 0x6B2018;
inline constexpr agd_color rule = 0x5F5040;
inline constexpr agd_color faint = 0x857868;
inline constexpr agd_color label = 0xB8A890;
inline constexpr agd_color text = 0xF0E8D8;
inline constexpr agd_color gold = 0xFFC83C;
inline constexpr agd_color bad = 0xFF6050;
inline constexpr agd_color good = 0x78DC68;
inline constexpr agd_color steel = 0x78C0FF;
inline constexpr agd_color favor = 0xFF90C8;

inline constexpr EnumArray<Rarity, agd_color> rarity{
    {0xD8D0C0, 0x78DC68, 0x68A8FF, 0xD080FF, 0xFFA030, 0xFF6890}};
inline constexpr EnumArray<Risk, agd_color> risk{{0x78DC68, 0xFFDC70, 0xFF7850}};
inline constexpr EnumArray<Status, agd_color> status{
    {0xFFE858, 0xFF6050, 0xE088FF, 0xFFA850, 0x70E0D8}};

inline constexpr EnumArray<StageKind, agd_color> stage{{text, gold, gold, good, bad, steel}};

inline constexpr support::Pen border{0x9C3020, panel};

/// A pen with this foreground colour and a transparent background.
constexpr support::Pen ink(agd_color color) {
    return {color, AGD_COLOR_CLEAR};
}

} // namespace colosseum::theme
