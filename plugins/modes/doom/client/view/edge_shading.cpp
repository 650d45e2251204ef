#include "client/view/edge_shading.hpp"

#include "support/math/color.hpp"
#include "support/render/surfaces.hpp"
#include "support/render/vectorize.hpp"

namespace doom {
namespace {

// Brightness factors, in 256ths.
constexpr int foot_shade = 110;
constexpr int corner_shade = 140;
constexpr int lip_light = 370;

/// A wall this many times as far as its neighbour is a different wall, behind a corner.
constexpr float corner_depth_ratio = 1.2F;

/// A sample's brightness factor, in 256ths. `nearest` is the least depth among its neighbours.
int crease_light(std::uint8_t surface, std::uint8_t below, float depth, float nearest) {
    using support::either;
    using support::is_wall;
    const int on_wall = either(depth > corner_depth_ratio * nearest, corner_shade, 256);
    const int over_wall = either(support::is_ground(surface), lip_light, 256);
    return either(is_wall(surface), either(is_wall(below), on_wall, foot_shade),
                  either(is_wall(below), over_wall, 256));
}

} // namespace

VECTORIZED void shade_edges(const agd_planes& planes, const Camera& camera) {
    using support::lesser;
    const std::ptrdiff_t down = camera.stride;
    const int last_column = camera.width - 1;
    for (int row = 0; row + 1 < camera.height; ++row) {
        const std::ptrdiff_t start = camera.index(0, row);
        agd_color* color = planes.color + start;
        const float* depth = planes.depth + start;
        const std::uint8_t* surface = planes.surface + start;
#pragma omp simd
        for (int x = 1; x < last_column; ++x) {
            const float nearest = lesser(lesser(depth[x - 1], depth[x + 1]), depth[x + down]);
            color[x] = support::brighten(
                color[x], crease_light(surface[x], surface[x + down], depth[x], nearest));
        }
    }
}

} // namespace doom
