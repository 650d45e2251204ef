// Boom's false floors and ceilings, as for deep water and invisible bridges. What is drawn of such
// a sector depends on whether the eye is below, between or above them.
#pragma once

#include "map/map.hpp"

#include <unordered_map>

namespace doom {

class FalsePlanes {
public:
    FalsePlanes(const Map& map, int eye_sector, double eye_z);

    /// The sector as it is to be drawn. The reference lasts as long as this object.
    const Sector& shown(int sector) {
        const Sector& real = map_.sectors[sector];
        return real.transfers.heights == no_line ? real : disguised(sector);
    }

    /// The name of the colour map for the whole view, or "-".
    [[nodiscard]] const std::string& color_map() const { return map_.walls[color_map_]; }

private:
    enum class Layer : std::uint8_t { below, between, above };

    const Sector& disguised(int sector);

    const Map& map_;
    Layer layer_ = Layer::between;
    TextureId color_map_ = no_texture;
    std::unordered_map<int, Sector> disguises_;
};

} // namespace doom
