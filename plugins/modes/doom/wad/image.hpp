// A decoded picture: a wall texture, a flat or a sprite.
#pragma once

#include <cstdint>
#include <vector>

namespace doom {

/// 0xAARRGGBB
using Texel = std::uint32_t;

inline constexpr Texel opaque = 0xFF000000;

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Texel> texels; ///< column by column, as a ray caster reads them

    /// The sprite offsets: from the top left corner to the point at the thing's position.
    int origin_x = 0;
    int origin_y = 0;

    Image() = default;
    Image(int columns, int rows)
        : width(columns), height(rows), texels(static_cast<std::size_t>(columns) * rows) {}

    [[nodiscard]] const Texel* column(int x) const {
        return &texels[static_cast<std::size_t>(x) * height];
    }
    Texel* column(int x) { return &texels[static_cast<std::size_t>(x) * height]; }
};

} // namespace doom
