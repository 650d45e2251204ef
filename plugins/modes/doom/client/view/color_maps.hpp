// Boom's colour maps, which tint the view under water or in a fog.
//
// A colour map is a table over the palette, but our samples are in true colour. So each is fitted
// with a matrix, by least squares, and the matrix is applied instead.
#pragma once

#include "wad/graphics.hpp"

#include <agdoom/planes.h>

namespace doom {

class ColorMaps {
public:
    explicit ColorMaps(const Graphics& graphics) : graphics_(graphics) {}

    /// Does nothing unless the name is that of a colour map.
    void apply(const std::string& name, const agd_planes& planes);

private:
    /// For each channel, the weights of red, green, blue and a constant, in 256ths.
    using Matrix = std::array<std::array<int, 4>, 3>;

    static Matrix fit(std::span<const std::pair<Texel, Texel>> samples);

    const Graphics& graphics_;
    std::map<std::string, std::optional<Matrix>> matrices_;
};

} // namespace doom
