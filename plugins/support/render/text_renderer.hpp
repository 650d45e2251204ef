// Builds the function table for a renderer that draws with characters, and applies the colour map
// to its output.
#pragma once

#include "support/abi/plugin.hpp"
#include "support/render/color_map.hpp"
#include "support/render/cracks.hpp"

#include <agdoom/renderer.h>

namespace support {

/// `Draw` is default-constructed once, then called each frame with the planes (2x2 samples per
/// cell) and the grid.
template <class Draw>
constexpr agd_renderer text_renderer(std::uint32_t glyphs = 0) {
    struct Instance {
        explicit Instance(const agd_host* host) : colors(host) {}
        ColorMap colors;
        Draw draw{};
    };
    return {
        .size = sizeof(agd_renderer),
        .samples_x = 2,
        .samples_y = 2,
        .glyphs = glyphs,
        .create = create<Instance>,
        .destroy = destroy<Instance>,
        .render =
            [](void* self, const agd_planes* planes, const agd_grid* grid) noexcept {
                auto& instance = *static_cast<Instance*>(self);
                instance.draw(*planes, *grid);
                instance.colors.recolor(*grid);
            },
        .choose_samples = nullptr,
    };
}

/// A `Draw` for a renderer that draws each cell from its own SampleQuad alone, and uses the default
/// cracks.
template <auto DrawMap, auto DrawSprite>
struct EachQuad {
    void operator()(const agd_planes& planes, const agd_grid& grid) const {
        draw_quads(
            planes, grid, [](const SampleQuad& quad, int, int) { return DrawMap(quad); },
            [](const SampleQuad& quad, int, int) { return DrawSprite(quad); });
        draw_cracks(planes, grid);
    }
};

} // namespace support
