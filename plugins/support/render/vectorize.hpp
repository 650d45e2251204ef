// Arithmetic without branches, for the loops that touch every sample or every cell.
//
// Such a loop works out every case and keeps one with `either`: that is far cheaper than branches
// on noise, which no processor can predict. It should hold only 32-bit numbers.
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

/// `?:` for 32-bit values, by masks, so that the compiler cannot make a branch of it.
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

/// `&&` and `||` with no short cut, and so no branch.
constexpr bool all(std::same_as<bool> auto... conditions) {
    return (int{conditions} & ...) != 0;
}

constexpr bool any(std::same_as<bool> auto... conditions) {
    return (int{conditions} | ...) != 0;
}

/// A quotient that is rounded down, by way of floats, since vectors cannot divide integers. It is
/// exact for a dividend from 0 to 2^24.
constexpr int quotient(int dividend, int divisor) {
    return static_cast<int>(static_cast<float>(dividend) / static_cast<float>(divisor));
}

/// The lesser of two floats that are not negative. Their bits are in the same order as they are,
/// and the lesser of two integers is one instruction.
constexpr float lesser(float a, float b) {
    return std::bit_cast<float>(std::min(std::bit_cast<int>(a), std::bit_cast<int>(b)));
}

/// Sets each of a row's cells to `draw(column)`, in vectors. There is no slow, scalar tail: the
/// last vector overlaps the one before it.
template <class Draw>
void draw_in_vectors(agd_cell* cells, int columns, Draw draw) {
    if (columns < lanes) {
        std::generate_n(cells, columns, [&, column = 0]() mutable { return draw(column++); });
        return;
    }
    // The fields are kept apart at first, since not every processor can interleave three vectors.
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
