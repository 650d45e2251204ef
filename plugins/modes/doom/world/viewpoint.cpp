#include "world/viewpoint.hpp"

#include "physics/trace.hpp"

namespace doom {
namespace {

constexpr Vec3 muzzle_offset{18, 6, 7}; // ahead, to the right, and down
constexpr double fallen_eye_height = 10;
constexpr double fall_ticks = 20;

} // namespace

Vec3 eye_of(const World& world, Entity player) {
    const Obstacle body = world.shape_of(player);
    const auto& self = world.entities.get<Player>(player);
    const double above_feet = std::lerp(world.rules.tuning.eye_height, fallen_eye_height,
                                        std::min(self.ticks_dead / fall_ticks, 1.0));
    const bool upright = up_of(world.gravity_of(player)) > 0;
    const double height = (upright ? above_feet : body.height - above_feet) + self.eye_lag;
    // A crusher may have come down past the top of the body.
    const Sector& sector = world.map.sectors[world.entities.get<Transform>(player).sector];
    const double headroom = std::min(body.height, sector.ceiling - body.position.z);
    return body.position + Vec3{0, 0, std::max(std::min(height, headroom - 1), 1.0)};
}

double pitch_of(const World& world, Entity player) {
    return world.entities.get<Player>(player).pitch * up_of(world.gravity_of(player));
}

Vec3 facing_of(const World& world, Entity player) {
    return direction(world.entities.get<Transform>(player).angle, pitch_of(world, player));
}

Vec3 muzzle_of(const World& world, Entity player) {
    const Vec3 eye = eye_of(world, player);
    const Vec2 right = direction(world.entities.get<Transform>(player).angle).right();
    const Vec3 offset =
        facing_of(world, player) * muzzle_offset.x +
        Vec3{right * muzzle_offset.y, -muzzle_offset.z * up_of(world.gravity_of(player))};
    const auto wall = trace_walls(world.map, eye, unit(offset), length(offset) + 1);
    return eye + (wall ? unit(offset) * std::max(wall->distance - 1, 0.0) : offset);
}

} // namespace doom
