// Decides, cell by cell, what is worth its bytes.
//
// A cell may stay as it is, be written with the pen of the cell before it, or start a stroke with a
// pen of its own. The cheapest wins, where each byte is worth a certain amount of squared error. A
// new pen's colours are rounded, so that strokes all over the screen come to share it.
#pragma once

#include "screen/cell_runs.hpp"

namespace agd {

/// A code point takes 21 bits, and the cell's Role is kept above it.
namespace tag {
inline constexpr int role_shift = 21;
inline constexpr std::int32_t code_point = (1 << role_shift) - 1;
inline constexpr std::int32_t lettering = static_cast<int>(Role::lettering) << role_shift;
inline constexpr std::int32_t panel = static_cast<int>(Role::panel) << role_shift;
} // namespace tag

/// One column of a band of rows, in the terminal's own colours. A blank's ink is 0.
struct alignas(sizeof(Lanes)) Stack {
    Lanes glyph; ///< tagged
    Lanes ink;
    Lanes paper;

    [[nodiscard]] Mask differs(const Stack& other, int lane) const {
        return when(((glyph[lane] ^ other.glyph[lane]) | (ink[lane] ^ other.ink[lane]) |
                     (paper[lane] ^ other.paper[lane])) != 0);
    }
};

/// Takes a band from `shown` toward `wanted`, and all the way where `exact` says so. `tolerance` is
/// about the error in a colour channel, of 255, that is let pass.
void choose_pens(std::span<const Stack> wanted, std::span<const Lanes> exact, float tolerance,
                 ColorDepth depth, std::span<Stack> shown, std::span<Marks> marks);

} // namespace agd
