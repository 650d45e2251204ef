#include "systems/player/autoaim.hpp"

#include "physics/trace.hpp"
#include "world/viewpoint.hpp"

namespace doom {
namespace {

constexpr double aim_range = 2048;

// The nearest target wins, after these penalties are added to its distance, in map units.
constexpr double miss_cost = 20;      // for each unit to the side
constexpr double tilt_cost = 4;       // for each degree above or below
constexpr double harmless_cost = 200; // for a target that is not a monster

} // namespace

AutoAim autoaim(const World& world, Entity player) {
    const Tuning& tuning = world.rules.tuning;
    const Vec3 eye = eye_of(world, player);
    const AutoAim straight{
        world.entities.get<Transform>(player).angle, pitch_of(world, player), {}};
    const Vec2 ahead = direction(straight.angle);
    const double cone = direction(tuning.aim_sideways).y;

    AutoAim best = straight;
    double least = infinity;
    world.entities.each<Stats>([&](Entity other, const Stats& stats) {
        const Vec2 toward = world.entities.get<Transform>(other).position.xy() - eye.xy();
        const double depth = dot(toward, ahead);
        if (stats.hp <= 0 || depth < 1 || depth > aim_range || !world.has(other, flag::shootable) ||
            world.is_friend(other)) {
            return;
        }
        const Obstacle body = world.shape_of(other);
        const double miss = std::max(std::abs(cross(ahead, toward)) - body.radius, 0.0);
        // Only monsters draw the aim sideways. A shot bent into a barrel would be unwelcome.
        const bool threat = world.info_of(other).role == Role::monster;
        // Skip a body that is being carried, so that a throw is not aimed at the thing thrown.
        const auto* mode = world.entities.find<PhysicsMode>(other);
        if ((mode != nullptr && mode->carried_at + 1 >= world.tick) ||
            miss > (threat ? depth * cone : 0)) {
            return;
        }
        const auto seen = visible_part(world.map, eye, body);
        if (!seen) {
            return;
        }
        const double pitch = angle_of({length(toward), (seen->bottom + seen->top) / 2 - eye.z});
        const double tilt = std::abs(pitch - straight.pitch);
        const double cost =
            depth + miss_cost * miss + tilt_cost * tilt + (threat ? 0 : harmless_cost);
        if (tilt <= tuning.aim_vertically && cost < least) {
            least = cost;
            best = {angle_of(toward), pitch, other};
        }
    });
    return best;
}

} // namespace doom
