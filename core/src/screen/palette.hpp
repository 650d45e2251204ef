// Colour quantization and dithering, for a terminal that has 256 colours, 16 or none.
//
// Neither palette has the dark browns that a dimly lit scene is made of. So a cell of one colour
// becomes a shade glyph that mixes two palette colours, as does a faint character whose background
// only a mix can show. For any other character, the foreground (ink) is shifted to make up for the
// error in the background (paper).
#pragma once

#include "screen/screen.hpp"

namespace agd {

enum class ColorDepth : std::uint8_t { truecolor, ansi256, ansi16, mono };

/// A colour as the terminal will show it: 0xRRGGBB, with its palette index in the top byte.
using Ink = std::uint32_t;

class Palette {
public:
    explicit Palette(ColorDepth depth);

    [[nodiscard]] ColorDepth depth() const { return depth_; }

    /// The row with its colours quantized to Ink values. Valid until the next call.
    std::span<const agd_cell> reduce(const Screen& screen, int row);

private:
    /// The best ways to show one colour, as indices into `inks_`.
    struct Match {
        std::uint8_t alone = 0;
        std::uint8_t ink = 0;
        std::uint8_t paper = 0;
        std::uint8_t quarters : 2 = 0; ///< of the cell that the ink covers
        bool needs_mix : 1 = false;    ///< no single palette colour comes close
        bool known : 1 = false;
    };

    agd_cell reduce_cell(const agd_cell& cell, bool may_mix, Role role);
    Match match(agd_color color);
    [[nodiscard]] Match search(agd_color color) const;
    [[nodiscard]] std::vector<std::uint8_t> inks_around(agd_color color) const;

    ColorDepth depth_;
    std::vector<Ink> inks_;
    std::vector<Match> matches_; ///< a cache indexed by colour, at five bits a channel
    std::vector<agd_cell> reduced_;
};

/// Perceived brightness, 0 to 255.
int luma(agd_color color);

} // namespace agd
