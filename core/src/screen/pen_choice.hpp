// Lossy diff: chooses for each cell between colour error and output bytes (rate-distortion).
//
// A cell may stay as it is, be written with the pen (colours) of the cell before it, or start a run
// with a pen of its own. The cheapest wins, where each byte costs a fixed amount of squared error.
// A new pen's colours are quantized, so that runs all over the screen come to share it.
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
    Lanes glyph; ///< the code point, with the Role in the `tag` bits
    Lanes ink;
    Lanes paper;

    [[nodiscard]] Mask differs(const Stack& other, int lane) const {
        return when(((glyph[lane] ^ other.glyph[lane]) | (ink[lane] ^ other.ink[lane]) |
                     (paper[lane] ^ other.paper[lane])) != 0);
    }
};

/// Updates `shown` toward `wanted` for one band, exactly in the cells that `exact` selects, and
/// fills `marks` with what to write. `tolerance` is roughly the error allowed in a colour channel
/// (0 to 255).
void choose_pens(std::span<const Stack> wanted, std::span<const Lanes> exact, float tolerance,
                 ColorDepth depth, std::span<Stack> shown, std::span<Marks> marks);

} // namespace agd
