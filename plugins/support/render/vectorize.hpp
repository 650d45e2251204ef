// Branchless helpers for the SIMD loops that touch every sample or every cell.
//
// Such a loop computes every case and selects one with `either`. That is far cheaper than branching
// on noise, which no processor can predict. The loop should use only 32-bit values.
#pragma once

#include "common/vectors.hpp"

#include <agdoom/cells.h>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>

namespace support {

using common::lanes;

/// Branchless select: `?:` for 32-bit values, done with masks so that it cannot compile to a
/// branch.
template <class Value>
constexpr Value either(bool condition, Value if_so, Value if_not) {
    const std::uint32_t mask = 0U - std::uint32_t{condition};
    return std::bit_cast<Value>((std::bit_cast<std::uint32_t>(if_so) & mask) |
                                (std::bit_cast<std::uint32_t>(if_not) & ~mask));
}

constexpr agd_cell either(bool condition, agd_cell if_so, agd_cell if_not) {
    return {either(condition, if_so.glyph, if_not.glyph),
            either(condition, if_so.foreground, if_not.foreground),
            either(condition, if_so.background, if_not.background)};
}

/// `&&` and `||` without short-circuiting, and so without a branch.
constexpr bool all(std::same_as<bool> auto... conditions) {
    return (int{conditions} & ...) != 0;
}

constexpr bool any(std::same_as<bool> auto... conditions) {
    return (int{conditions} | ...) != 0;
}

/// Integer division, rounded down. It uses floats, since SIMD has no integer divide, and is exact
/// for a dividend from 0 to 2^24.
constexpr int quotient(int dividend, int divisor) {
    return static_cast<int>(static_cast<float>(dividend) / static_cast<float>(divisor));
}

/// The minimum of two non-negative floats. Their bit patterns sort in the same order as their
/// values, and an integer minimum is one instruction.
constexpr float lesser(float a, float b) {
    return std::bit_cast<float>(std::min(std::bit_cast<int>(a), std::bit_cast<int>(b)));
}

/// Sets each cell of a row to `draw(column)`, with SIMD. There is no slow scalar tail loop: the
/// last vector overlaps the one before it.
template <class Draw>
void draw_in_vectors(agd_cell* cells, int columns, Draw draw) {
    if (columns < lanes) {
        std::generate_n(cells, columns, [&, column = 0]() mutable { return draw(column++); });
        return;
    }
    // Each field goes to its own array first, since not every CPU can interleave three vectors.
    std::array<std::uint32_t, lanes> glyphs;
    std::array<agd_color, lanes> inks;
    std::array<agd_color, lanes> papers;
    const auto draw_lane = [&](int first, int lane) {
        const agd_cell cell = draw(first + lane);
        glyphs[lane] = cell.glyph;
        inks[lane] = cell.foreground;
        papers[lane] = cell.background;
    };
    for (int next = 0; next < columns; next += lanes) {
        const int first = std::min(next, columns - lanes);
#pragma omp simd
        for (int lane = 0; lane < lanes; ++lane) {
            draw_lane(first, lane);
        }
        for (int lane = 0; lane < lanes; ++lane) {
            cells[first + lane] = {glyphs[lane], inks[lane], papers[lane]};
        }
    }
}

} // namespace support
