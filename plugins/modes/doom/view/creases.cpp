#include "view/creases.hpp"

#include "support/color.hpp"
#include "support/surfaces.hpp"

namespace doom {
namespace {

// In 256ths.
constexpr int foot_shade = 110;
constexpr int corner_shade = 140;
constexpr int lip_light = 370;

/// A wall this many times as far as its neighbour is a different wall, behind a corner.
constexpr float corner_depth_ratio = 1.2F;

} // namespace

void ink_creases(const agd_planes& planes, const Camera& camera) {
    using support::is_ground;
    using support::is_wall;
    const std::ptrdiff_t down = camera.stride;
    const float* depth = planes.depth;
    const std::uint8_t* surface = planes.surface;
    for (int row = 0; row + 1 < camera.height; ++row) {
        const std::ptrdiff_t end = camera.index(camera.width - 1, row);
        for (std::ptrdiff_t at = camera.index(1, row); at < end; ++at) {
            agd_color& color = planes.color[at];
            if (!is_wall(surface[at])) {
                if (is_wall(surface[at + down]) && is_ground(surface[at])) {
                    color = support::brighten(color, lip_light);
                }
            } else if (!is_wall(surface[at + down])) {
                color = support::dim(color, foot_shade);
            } else if (depth[at] > corner_depth_ratio *
                                       std::min({depth[at - 1], depth[at + 1], depth[at + down]})) {
                color = support::dim(color, corner_shade);
            }
        }
    }
}

} // namespace doom
