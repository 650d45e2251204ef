#include "systems/combat/hitscan.hpp"

#include "physics/trace.hpp"
#include "systems/combat/wall_damage.hpp"
#include "systems/specials/line_triggers.hpp"
#include "systems/specials/plates.hpp"

namespace doom {
namespace {

constexpr double stretch_length = 64;
constexpr double stand_off = 4; // the hit point is this far short of the surface, for the puff

/// Doom's missiles hit whatever is solid, which patches build barriers on. Ours pass through our
/// own scenery, since that is as tall as it looks.
bool is_patched_obstacle(const World& world, Entity entity) {
    return world.entities.alive(entity) && world.entities.get<Body>(entity).solid &&
           world.info_of(entity).is_patched;
}

} // namespace

HitscanResult hitscan(const World& world, Entity shooter, Vec3 from, Vec3 heading, double range,
                      double radius, Entity missile) {
    HitscanResult shot;
    double distance = range;
    if (const auto wall = trace_walls(world.map, from, heading, range)) {
        shot.result = wall->sky ? HitscanResult::Result::sky : HitscanResult::Result::wall;
        shot.weak_wall = weak_wall_at(world, wall->line);
        distance = wall->distance;
    }
    const auto try_body = [&](Entity other) {
        if (other == shooter || other == missile) {
            return;
        }
        const Obstacle shape = world.shape_of(other);
        const auto reached = trace_body(
            {shape.position - Vec3{0, 0, radius}, shape.radius + radius, shape.height + 2 * radius},
            from, heading);
        if (reached && *reached < distance &&
            (world.can_be_hurt(other) || (radius > 0 && is_patched_obstacle(world, other)))) {
            distance = *reached;
            shot = {HitscanResult::Result::body, other, {}};
        }
    };
    // In stretches from the near end, since a shot into a crowd stops at its first rank.
    for (int stretch = 0; stretch == 0 || stretch * stretch_length < distance; ++stretch) {
        const double start = stretch * stretch_length;
        const double half = std::min(stretch_length, std::max(distance - start, 0.0)) / 2;
        world.bodies.around(from.xy() + heading.xy() * (start + half), half + radius, try_body);
    }
    shot.point = from + heading * (shot.result == HitscanResult::Result::nothing
                                       ? range
                                       : std::max(distance - stand_off, 0.0));
    return shot;
}

void shoot_lines(World& world, Entity shooter, Vec3 from, Vec3 to) {
    const Vec3 end = to + unit(to - from) * (stand_off + 1);
    touch_lines(world, shooter, from, end, Touch::shoot);
    shoot_plate(world, shooter, from, end);
}

} // namespace doom
