// Boom's colour maps and translucency tables, which a sidedef names in place of a texture. Both
// are lookups in the palette. We draw in true colour, so each is boiled down to what it does.
#pragma once

#include "wad/pictures.hpp"
#include "wad/wad.hpp"

#include <utility>

namespace doom {

class ColorTables {
public:
    /// Both must outlive this object.
    ColorTables(const Wad& wad, const Palette& palette) : wad_(wad), palette_(palette) {}

    [[nodiscard]] bool has(std::string_view name) const;

    /// How much of a wall shows through a translucency table, from 0 to 255.
    [[nodiscard]] std::optional<std::uint8_t> opacity(std::string_view name) const;

    /// Samples of a colour map, as pairs of a colour in the usual light and under the map. Empty
    /// if there is no such map.
    [[nodiscard]] std::vector<std::pair<Texel, Texel>> samples(std::string_view name) const;

private:
    [[nodiscard]] const Lump* find(std::string_view name) const;

    const Wad& wad_;
    const Palette& palette_;
};

} // namespace doom
