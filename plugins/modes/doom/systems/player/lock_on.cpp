#include "systems/player/lock_on.hpp"

#include "physics/trace.hpp"
#include "world/viewpoint.hpp"

namespace doom {
namespace {

constexpr double lock_range = 2048;

/// A lock outlasts a pillar that passes in between.
constexpr int ticks_locked_unseen = ticks_a_second * 3 / 2;

constexpr double steepest_lean = 0.7;

/// The lean that is added for an outward drift at full speed. It takes up what the formula misses.
constexpr double drift_correction = 3;

Vec2 offset_to(const World& world, Entity player, Entity target) {
    return world.shape_of(target).position.xy() - world.shape_of(player).position.xy();
}

} // namespace

std::vector<Entity> monsters_in_sight(const World& world, Entity player) {
    const Vec3 eye = eye_of(world, player);
    const auto distance = [&](Entity other) { return length(world.center_of(other) - eye); };
    std::vector<Entity> monsters;
    world.entities.each<MonsterAI>([&](Entity other, const MonsterAI& ai) {
        if (!ai.is_friend && world.can_be_hurt(other) && !world.has(other, flag::no_sector) &&
            world.info_of(other).role == Role::monster && distance(other) < lock_range &&
            visible_part(world.map, eye, world.shape_of(other))) {
            monsters.push_back(other);
        }
    });
    std::ranges::stable_sort(monsters, {}, distance);
    return monsters;
}

double turn_toward(const World& world, Entity player, Entity target) {
    // A player turns before moving and fires after it, so aim from where the move will end.
    const Vec2 step = world.entities.get<Motion>(player).velocity.xy() * tick_seconds;
    const double facing = world.entities.get<Transform>(player).angle;
    return normal_angle(angle_of(offset_to(world, player, target) - step) - facing + 180) - 180;
}

void lock_next(World& world, Entity player) {
    auto& self = world.entities.get<Player>(player);
    const std::vector<Entity> monsters = monsters_in_sight(world, player);
    if (monsters.empty()) {
        self.locked_on = {};
        world.tell(player, "message.no_target", 1);
        return;
    }
    const auto current = std::ranges::find(monsters, self.locked_on);
    self.locked_on = monsters.end() - current > 1 ? current[1] : monsters.front();
    self.lock_seen_at = world.tick;
    self.turn_to_go = 0;
}

std::optional<Bearing> track_lock(World& world, Entity player) {
    auto& self = world.entities.get<Player>(player);
    if (!world.is_alive(self.locked_on) || world.tick - self.lock_seen_at > ticks_locked_unseen) {
        self.locked_on = {};
        return std::nullopt;
    }
    const Vec3 eye = eye_of(world, player);
    const Obstacle body = world.shape_of(self.locked_on);
    const auto seen = visible_part(world.map, eye, body);
    self.lock_seen_at = seen ? world.tick : self.lock_seen_at;
    // Keep the view level while that already points at the monster's body.
    const Opening span = seen.value_or(Opening{body.position.z, body.position.z + body.height});
    const double margin = span.height() / 4;
    const double rise = std::min(std::max(eye.z, span.bottom + margin), span.top - margin) - eye.z;
    const double pitch = angle_of({length(offset_to(world, player, self.locked_on)), rise});
    return Bearing{turn_toward(world, player, self.locked_on),
                   pitch * up_of(world.gravity_of(player))};
}

double circling_lean(const World& world, Entity player, const Movement::Gait& gait) {
    const Entity target = world.entities.get<Player>(player).locked_on;
    if (!world.is_alive(target) || gait.friction <= 0 || gait.speed <= 0) {
        return 0;
    }
    const Vec2 toward = offset_to(world, player, target);
    const double drift = -dot(world.entities.get<Motion>(player).velocity.xy(), unit(toward));
    // Velocity lags thrust by 1 / friction seconds, less a tick for the move and one for the aim.
    const double lag = 1 / gait.friction - 2 * tick_seconds;
    const double lean = lag * gait.speed / std::max(length(toward), 1.0);
    return std::clamp(lean + drift_correction * drift / gait.speed, -steepest_lean, steepest_lean);
}

} // namespace doom
