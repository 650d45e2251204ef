// Reduces colours to those that a terminal can show.
#pragma once

#include <agdoom/cells.h>

#include <cstdint>
#include <vector>

namespace agd {

enum class ColorDepth { truecolor, ansi256, ansi16, mono };

/// A colour as the terminal will show it: 0xRRGGBB, with its palette index in the top byte.
using Ink = std::uint32_t;

class Palette {
public:
    explicit Palette(ColorDepth depth);

    [[nodiscard]] ColorDepth depth() const { return depth_; }

    Ink nearest(agd_color color) {
        if (inks_.empty()) {
            return color;
        }
        // Six bits a channel: the grey ramp's steps are only 10 apart.
        const std::uint32_t key =
            ((color >> 6U) & 0x3F000U) | ((color >> 4U) & 0xFC0U) | ((color >> 2U) & 0x3FU);
        std::uint8_t& known = known_[key];
        if (known == 0) {
            known = static_cast<std::uint8_t>(search((color & 0xFCFCFCU) | 0x020202U) + 1);
        }
        return inks_[known - 1];
    }

private:
    [[nodiscard]] std::size_t search(agd_color color) const;

    ColorDepth depth_;
    std::vector<Ink> inks_;
    std::vector<std::uint8_t> known_; ///< 1 + the place in inks_, or 0 if not yet searched for
};

/// Perceived brightness, 0 to 255.
int luma(agd_color color);

} // namespace agd
