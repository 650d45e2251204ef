// Reduces cells to the colours of a terminal that has 256 or 16.
//
// Neither palette has a dark brown, and Doom is mostly dark brown. So a cell of one colour becomes
// a shade glyph that mixes two inks, and a character's ink makes up for what its paper lacks.
#pragma once

#include <agdoom/cells.h>

#include <cstdint>
#include <vector>

namespace agd {

enum class ColorDepth : std::uint8_t { truecolor, ansi256, ansi16, mono };

/// A colour as the terminal will show it: 0xRRGGBB, with its palette index in the top byte.
using Ink = std::uint32_t;

class Palette {
public:
    explicit Palette(ColorDepth depth);

    [[nodiscard]] ColorDepth depth() const { return depth_; }

    /// The cell with inks for its colours. For the depths that have a palette.
    agd_cell reduce(const agd_cell& cell);

    /// Likewise, but the glyph stays as it is.
    agd_cell reduce_colors(const agd_cell& cell);

private:
    /// The best ways to show one colour, as places in `inks_`.
    struct Match {
        std::uint8_t alone = 0;
        std::uint8_t ink = 0;
        std::uint8_t paper = 0;
        std::uint8_t quarters = unknown; ///< of the cell that the ink covers
    };
    static constexpr std::uint8_t unknown = 255;

    const Match& match(agd_color color);
    [[nodiscard]] Match search(agd_color color) const;
    [[nodiscard]] std::vector<std::uint8_t> inks_around(agd_color color) const;

    ColorDepth depth_;
    std::vector<Ink> inks_;
    std::vector<Match> matches_; ///< by colour, at five bits a channel
};

/// Perceived brightness, 0 to 255.
int luma(agd_color color);

} // namespace agd
