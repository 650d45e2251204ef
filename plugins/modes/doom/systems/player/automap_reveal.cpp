#include "systems/player/automap_reveal.hpp"

#include "world/viewpoint.hpp"

namespace doom {
namespace {

constexpr int rays_a_tick = 8;
constexpr double field_of_view = 110; // degrees
constexpr double golden_share = 0.6180339887498949;

} // namespace

void reveal_automap(World& world, Entity player) {
    const Vec3 eye = eye_of(world, player);
    const double facing = world.entities.get<Transform>(player).angle;
    const double shift = world.tick * golden_share - std::floor(world.tick * golden_share);
    for (int ray = 0; ray < rays_a_tick; ++ray) {
        const double angle = facing + field_of_view * ((ray + shift) / rays_a_tick - 0.5);
        Opening slopes{-infinity, infinity}; // the range of slopes that is still unblocked
        world.map.grid.cast(nudged(eye.xy()), direction(angle), infinity, [&](const Crossing& at) {
            world.seen[at.line] = true;
            const Opening opening = world.map.opening(world.map.lines[at.line]);
            const double distance = std::max(at.distance, 1.0);
            slopes = {std::max(slopes.bottom, (opening.bottom - eye.z) / distance),
                      std::min(slopes.top, (opening.top - eye.z) / distance)};
            return slopes.height() > 0;
        });
    }
}

} // namespace doom
