#include "systems/ai/boss_spawner.hpp"

#include "systems/ai/monster_ai.hpp"
#include "systems/ai/senses.hpp"
#include "systems/specials/teleports.hpp"

#include <numeric>

namespace doom {
namespace {

/// No cubes are fired while this many monsters are alive, which keeps a long fight playable.
constexpr int most_living = 300;

/// Up to this skill, the spawner skips every second cube.
constexpr int last_easy_skill = 2;

const ThingInfo& pick_monster(World& world, std::span<const ThingInfo::SpawnWeight> spawn_table) {
    const int total =
        std::transform_reduce(spawn_table.begin(), spawn_table.end(), 0, std::plus{},
                              [](const ThingInfo::SpawnWeight& share) { return share.chances; });
    int lot = world.rng.between(1, total);
    for (const ThingInfo::SpawnWeight& share : spawn_table) {
        lot -= share.chances;
        if (lot <= 0) {
            return *share.info;
        }
    }
    return *spawn_table.back().info;
}

void fire_cube(World& world, Entity spawner, const Attack& attack) {
    std::vector<Vec3> spots;
    for (const Thing& thing : world.map.things) {
        const bool is_spot = thing.type == Thing::spawn_spot && thing.appears_at(world.skill);
        if (const int sector = is_spot ? world.map.sector_at(thing.position) : no_sector;
            sector != no_sector) {
            spots.emplace_back(thing.position, world.map.sectors[sector].floor);
        }
    }
    const int turn = world.entities.get<MonsterAI>(spawner).volleys++;
    const bool is_easy = world.skill <= last_easy_skill;
    const bool rests = is_easy && turn % 2 == 1;
    const Score& kills = world.level_stats.kills;
    if (spots.empty() || rests || kills.total - kills.found >= most_living) {
        return;
    }
    const auto count = static_cast<std::size_t>(is_easy ? turn / 2 : turn);
    const Entity cube = spawn(world, *attack.missile, world.center_of(spawner));
    world.entities.add(cube, SpawnCube{spots[count % spots.size()],
                                       &pick_monster(world, world.info_of(spawner).spawn_table)});
    world.sound(attack.sound, everywhere);
}

void spawn_from_cube(World& world, Entity cube, const SpawnCube& spawn_cube) {
    set_state_with_sound(world, cube, StateLabel::death);
    const Entity monster = place(world, *spawn_cube.monster, {spawn_cube.spot.xy()});
    world.level_stats.kills.total += spawn_cube.monster->counted ? 1 : 0;
    telefrag(world, monster);
    wake(world, monster, world.nearest_player(spawn_cube.spot.xy()));
}

} // namespace

void run_spawner(World& world, const StateChange& change) {
    const auto& attack = world.info_of(change.entity).ranged;
    if (change.label == StateLabel::idle && look_for_players(world, change.entity)) {
        set_state_with_sound(world, change.entity, StateLabel::attack);
    } else if (change.state->cue && attack) {
        fire_cube(world, change.entity, *attack);
    }
}

void move_cubes(World& world) {
    world.entities.each<SpawnCube>([&](Entity cube, const SpawnCube& spawn_cube) {
        if (world.entities.get<Actor>(cube).label != StateLabel::idle) {
            return;
        }
        auto& transform = world.entities.get<Transform>(cube);
        const Vec3 left = spawn_cube.spot - transform.position;
        const double stride = world.info_of(cube).speed * tick_seconds;
        transform.position = transform.position + unit(left) * std::min(stride, length(left));
        if (length(left) <= stride) {
            spawn_from_cube(world, cube, spawn_cube);
        }
    });
}

} // namespace doom
