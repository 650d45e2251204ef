// Decides, cell by cell, what is worth its bytes.
//
// A cell may stay as it is, be written with the pen of the cell before it, or start a stroke with a
// pen of its own. The cheapest wins, where each byte is worth a certain amount of squared error. A
// new pen's colours are rounded, so that strokes all over the screen come to share it.
#pragma once

#include "screen/strokes.hpp"

namespace agd {

/// A code point takes 21 bits. Above it is what the drafter needs to know of the cell.
namespace tag {
inline constexpr std::int32_t code_point = 0x1FFFFF;
inline constexpr std::int32_t fine = 1 << 21; ///< a shade or a character, whose pattern blurs
inline constexpr std::int32_t lettering = static_cast<int>(Role::lettering) << 22;
inline constexpr std::int32_t panel = static_cast<int>(Role::panel) << 22;
inline constexpr int quarters_shift = 24; ///< of the cell that the glyph inks
} // namespace tag

/// One column of a band of rows. A blank's ink is 0.
struct Stack {
    Words glyph; ///< tagged
    Words ink;
    Words paper;

    /// Puts a cell, in the terminal's own colours, in a lane.
    void set(int lane, const agd_cell& cell, Role role);
};

/// All ones in the lanes that differ.
inline Words differences(const Stack& a, const Stack& b) {
    return ((a.glyph ^ b.glyph) | (a.ink ^ b.ink) | (a.paper ^ b.paper)) != 0;
}

/// Goes along one band from left to right.
class Drafter {
public:
    /// `tolerance` is about the error in a colour channel, of 255, that is let pass.
    Drafter(float tolerance, ColorDepth depth);

    /// Takes the next column from `shown` toward `wanted`, all the way in the lanes of `exact`.
    Marks advance(const Stack& wanted, Words exact, Stack& shown);

private:
    Stack approximate(Stack wanted, const Stack& shown, Words& keep);

    float byte_; ///< the squared error that a byte is worth
    float step_; ///< between the colours that a new pen may have; 0 with a palette

    Words ink_{};
    Words paper_{};
    Words has_ink_{}; ///< not while the stroke is all blanks
    Words has_pen_{};
    Words wrote_last_{};
    Floats debt_{}; ///< the error that this pen has cost, beyond what new ones would have
};

} // namespace agd
