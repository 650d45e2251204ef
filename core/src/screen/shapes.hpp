// Classifies glyphs (blocks, shades, sextants), and gives how much of its cell each covers.
#pragma once

#include "common/blocks.hpp"

#include <agdoom/cells.h>

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace agd {

using common::first_sextant;
using common::is_sextant;

/// A bit for each sixth that is inked, in reading order. Unicode skips the two that are ▌ and ▐.
constexpr unsigned sextant_pattern(std::uint32_t glyph) {
    const unsigned index = glyph - first_sextant;
    return index + 1 + index / 20;
}

/// Whether a glyph is one of Unicode's block elements: halves, quarters, sixths, eighths and
/// shades.
constexpr bool is_block(std::uint32_t glyph) {
    return (glyph >= U'▀' && glyph <= U'▟') || is_sextant(glyph) || common::is_octant(glyph);
}

constexpr bool is_shade(std::uint32_t glyph) {
    return glyph >= U'░' && glyph <= U'▓';
}

/// How many quarters of its cell a glyph inks. Any text character counts as one, and any octant as
/// two.
constexpr unsigned quarters_inked(std::uint32_t glyph) {
    constexpr std::string_view blocks = "21122334433221112123111113233123";
    static_assert(blocks.size() == U'▟' - U'▀' + 1);
    if (is_sextant(glyph)) {
        return (2 * std::popcount(sextant_pattern(glyph)) + 1) / 3;
    }
    if (common::is_octant(glyph)) {
        return 2;
    }
    return is_block(glyph) ? blocks[glyph - U'▀'] - '0' : unsigned{glyph != ' '};
}

/// A cell's mean colour: its foreground and background blended by the glyph's coverage.
constexpr agd_color average_color(const agd_cell& cell) {
    const unsigned ink = quarters_inked(cell.glyph);
    const auto blend = [&](agd_color mask) {
        return (((cell.foreground & mask) * ink + (cell.background & mask) * (4 - ink)) / 4) & mask;
    };
    return blend(0xFF00FF) | blend(0x00FF00);
}

} // namespace agd
