#include "systems/ai/senses.hpp"

#include "physics/trace.hpp"

#include <deque>

namespace doom {
namespace {

constexpr double eye_share = 0.7;    // of the monster's height
constexpr double sensed_behind = 64; // a player this close is noticed even from behind

} // namespace

Vec3 above_feet(const World& world, Entity entity, double rise, double height) {
    const Obstacle body = world.shape_of(entity);
    return body.position +
           Vec3{0, 0, world.is_upside_down(entity) ? body.height - rise - height : rise};
}

Vec3 firing_point(const World& world, Entity entity) {
    constexpr double rise = 32;
    const Vec3 point = above_feet(world, entity, rise);
    const Sector& sector = world.map.sectors[world.sector_of(entity)];
    return {point.xy(), std::max(std::min(point.z, sector.ceiling - 1), sector.floor)};
}

Vec3 monster_eye(const World& world, Entity monster) {
    const Obstacle body = world.shape_of(monster);
    // Keep the eye below the ceiling, so that a monster stuck under a low one can still see.
    const double ceiling = world.map.sectors[world.entities.get<Transform>(monster).sector].ceiling;
    const double share = world.is_upside_down(monster) ? 1 - eye_share : eye_share;
    return {body.position.xy(), std::min(body.position.z + body.height * share, ceiling - 1)};
}

Vec2 offset_between(const World& world, Entity from, Entity to) {
    return world.entities.get<Transform>(to).position.xy() -
           world.entities.get<Transform>(from).position.xy();
}

std::optional<Opening> sight_of(const World& world, Entity monster, Entity other) {
    if (world.map.rejects(world.entities.get<Transform>(monster).sector,
                          world.entities.get<Transform>(other).sector)) {
        return std::nullopt;
    }
    return visible_part(world.map, monster_eye(world, monster), world.shape_of(other));
}

bool can_reach(const World& world, Entity monster, Entity other, std::optional<double> range) {
    constexpr double range_overlap =
        20; // Doom takes this off, and measures from the monster's centre.
    range = range ? range : world.info_of(monster).melee_range;
    const Obstacle self = world.shape_of(monster);
    const Obstacle target = world.shape_of(other);
    const double gap =
        range ? std::max(*range - range_overlap - self.radius, -self.radius - target.radius)
              : world.rules.tuning.melee_range;
    const Vec2 apart = target.position.xy() - self.position.xy();
    const double reach = gap + target.radius + self.radius;
    const double above = target.position.z - (self.position.z + self.height);
    const double below = self.position.z - (target.position.z + target.height);
    return dot(apart, apart) < reach * reach &&
           std::max(above, below) < std::max(gap, world.rules.tuning.melee_range) / 2 &&
           sight_of(world, monster, other);
}

Entity player_in_sight(const World& world, Entity monster, bool all_around) {
    const Vec2 facing = direction(world.entities.get<Transform>(monster).angle);
    Entity nearest;
    double least = infinity;
    for (const Entity player : world.players) {
        const Vec2 toward = offset_between(world, monster, player);
        if (world.is_alive(player) && dot(toward, toward) < least &&
            (all_around || dot(toward, facing) >= 0 || length(toward) <= sensed_behind) &&
            sight_of(world, monster, player)) {
            nearest = player;
            least = dot(toward, toward);
        }
    }
    return nearest;
}

Entity look_for_players(const World& world, Entity monster) {
    const Entity heard = world.sound_targets[world.entities.get<Transform>(monster).sector];
    if (world.is_alive(heard) && !world.entities.get<MonsterAI>(monster).ambush) {
        return heard;
    }
    return player_in_sight(world, monster, static_cast<bool>(heard));
}

void noise_alert(World& world, Entity target, int origin) {
    const Map& map = world.map;
    constexpr int unreached = 2;
    std::vector<int> blocks_passed(map.sectors.size(), unreached);
    std::deque<int> open{origin};
    blocks_passed[open.front()] = 0;
    for (; !open.empty(); open.pop_front()) {
        const int sector = open.front();
        world.sound_targets[sector] = target;
        for (const int index : map.sectors[sector].lines) {
            const Line& line = map.lines[index];
            const int passed = blocks_passed[sector] + (line.has(Line::blocks_sound) ? 1 : 0);
            if (map.drawn_opening(line).height() > 0 &&
                passed < blocks_passed[line.across_from(sector)]) {
                blocks_passed[line.across_from(sector)] = passed;
                open.push_back(line.across_from(sector));
            }
        }
    }
}

} // namespace doom
