#include "client/view/particles.hpp"

#include "support/math/color.hpp"

namespace doom {
namespace {

constexpr double nearest_particle = 12;

/// One sector light level for all debris. Finding each particle's sector is not worth the time.
constexpr int debris_light = 176;

constexpr double shrinking_ticks = 8;

/// The range of samples that `size` around `middle` covers: at least one, unless it is off screen.
std::pair<int, int> covered(double middle, double size, int limit) {
    const double half = std::max(size, 1.0) / 2;
    const auto edge = [&](double place) {
        return static_cast<int>(std::clamp(place + 0.5, 0.0, 1.0 * limit));
    };
    return {edge(middle - half), edge(middle + half)};
}

} // namespace

void draw_particles(const World& world, const Lighting& lighting, const agd_planes& planes,
                    const Camera& camera) {
    for (const Particle& particle : world.particles) {
        const auto [x, y, depth] = camera.project(particle.position);
        if (depth < nearest_particle) {
            continue;
        }
        const double across = camera.focal_x / depth;
        const double down = camera.focal_y / depth;
        const double size =
            particle.size *
            std::min(particle.ticks_left / shrinking_ticks + (particle.glows ? 1 : 0), 1.0);
        const auto [left, right] = covered(x, size * across, camera.width);
        const auto [top, bottom] = covered(y, size * down, camera.height);

        const auto distance = static_cast<float>(depth);
        const int light = particle.glows ? 255 : lighting.in(debris_light).at(distance);
        for (int row = top; row < bottom; ++row) {
            for (int column = left; column < right; ++column) {
                const std::ptrdiff_t at = camera.index(column, row);
                if (distance - size < planes.depth[at]) {
                    planes.color[at] =
                        support::dim(particle.color, row == top ? light : light * 3 / 4);
                    planes.depth[at] = distance;
                    planes.light[at] = static_cast<std::uint8_t>(light);
                    planes.surface[at] = particle.glows ? AGD_SURFACE_PROJECTILE : AGD_SURFACE_PROP;
                }
            }
        }
    }
}

} // namespace doom
