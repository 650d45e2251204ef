// color_map.csv: the player's choice of ink for each character that a text renderer draws.
#pragma once

#include "support/text/files.hpp"

#include <agdoom/cells.h>

#include <cstdint>
#include <optional>
#include <vector>

namespace support {

/// One of xterm's 256 colours.
agd_color ansi_color(int code);

class ColorMap {
public:
    /// Bad rows are left out, and described in `complaints`.
    ColorMap(const TextFile& file, std::vector<std::string>& complaints);

    /// The player's file, or else the game's. Its flaws are logged as warnings, never thrown.
    explicit ColorMap(const agd_host* host);

    [[nodiscard]] std::optional<agd_color> find(std::uint32_t glyph) const;

    /// Inks each mapped character in its colour, as brightly as its cell is lit. Paper is kept.
    void recolor(const agd_grid& grid) const;

private:
    void read(const TextFile& file, std::vector<std::string>& complaints);

    static constexpr agd_color unmapped = 0xFF000000;

    /// By glyph. The last is unmapped, and stands for all that are beyond it.
    std::vector<agd_color> inks_{unmapped};
};

} // namespace support
