// color_map.csv: the player's choice of foreground colour for each glyph of a text renderer.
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

    /// Reads the player's file, or else the game's default. Errors in it are logged as warnings,
    /// never thrown.
    explicit ColorMap(const agd_host* host);

    [[nodiscard]] std::optional<agd_color> find(std::uint32_t glyph) const;

    /// Gives each mapped glyph its foreground colour, scaled by the brightness that it had.
    /// Backgrounds are unchanged.
    void recolor(const agd_grid& grid) const;

private:
    void read(const TextFile& file, std::vector<std::string>& complaints);

    static constexpr agd_color unmapped = 0xFF000000;

    /// Indexed by glyph. The last entry is always `unmapped`, and higher glyphs are clamped to it.
    std::vector<agd_color> inks_{unmapped};
};

} // namespace support
