#include "systems/ai/boss_spawner.hpp"

#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/actors.hpp"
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

void fire_cube(World& world, Entity spawner, const ThingInfo& model, const Attack& attack) {
    std::vector<Vec3> spots;
    for (const Thing& thing : world.map.things) {
        const bool is_spot = thing.type == Thing::spawn_spot && thing.appears_at(world.skill);
        if (const int sector = is_spot ? world.map.sector_at(thing.position) : no_sector;
            sector != no_sector) {
            spots.emplace_back(thing.position, world.map.sectors[sector].floor);
        }
    }
    const int turn = ai_of(world, spawner).volleys++;
    const bool is_easy = world.skill <= last_easy_skill;
    const bool rests = is_easy && turn % 2 == 1;
    const Score& kills = world.level_stats.kills;
    if (spots.empty() || rests || kills.total - kills.found >= most_living) {
        return;
    }
    const auto count = static_cast<std::size_t>(is_easy ? turn / 2 : turn);
    if (const Entity cube = spawn_in_play(world, *attack.missile, world.center_of(spawner), 0)) {
        world.entities.add(
            cube, SpawnCube{spots[count % spots.size()], &pick_monster(world, model.spawn_table)});
    }
    world.sound(attack.sound, everywhere);
}

void spawn_from_cube(World& world, Entity cube, const SpawnCube& spawn_cube) {
    change_flags(world, cube, 0, flag::missile);
    set_state_with_sound(world, cube, StateLabel::death);
    if (!world.entities.alive(cube)) {
        show_effect(world, "spawn_fire", spawn_cube.spot);
        world.sound("TELEPT", spawn_cube.spot);
    }
    const Entity monster = place(world, *spawn_cube.monster, {spawn_cube.spot.xy()});
    add_to_totals(world, monster);
    telefrag(world, monster);
    wake(world, monster, world.nearest_player(spawn_cube.spot.xy()));
}

} // namespace

void spit_cube(World& world, Entity spawner, const StateAction& action) {
    const ThingInfo& model = action.model != nullptr ? *action.model : world.info_of(spawner);
    if (model.ranged && model.ranged->missile != nullptr && !model.spawn_table.empty() &&
        !world.is_player(spawner)) {
        fire_cube(world, spawner, model, *model.ranged);
    }
}

void explode_brain(World& world, Entity self, bool is_first) {
    constexpr int first_volley = 16;
    constexpr double spread = 200; // units to any side
    constexpr int exploding = 799; // the number of a state
    for (int i = 0; i < (is_first ? first_volley : 1); ++i) {
        const Vec3 offset = Vec3{world.rng.stray(), world.rng.stray(), world.rng.stray()} *
                            (is_first ? spread : spread / 8);
        if (const Entity explosion =
                show_effect(world, "explosion", world.center_of(self) + offset)) {
            set_state(world, explosion, world.rules.states.find(exploding));
            int& ticks = world.entities.get<Actor>(explosion).ticks_left;
            ticks = ticks > 0 ? world.rng.between(1, ticks) : 0;
        }
    }
}

void move_cubes(World& world) {
    world.entities.each<SpawnCube>([&](Entity cube, const SpawnCube& spawn_cube) {
        // A patch may give the cube's states other work.
        const auto& actor = world.entities.get<Actor>(cube);
        const bool hatches = actor.info->is_patched
                                 ? actor.state->action.pointer == CodePointer::spawn_fly
                                 : actor.state->label == StateLabel::idle;
        if (!hatches && !actor.info->is_patched) {
            return;
        }
        auto& transform = world.entities.get<Transform>(cube);
        const Vec3 left = spawn_cube.spot - transform.position;
        const double stride = world.info_of(cube).speed * tick_seconds;
        transform.position = transform.position + unit(left) * std::min(stride, length(left));
        if (length(left) <= stride && hatches) {
            spawn_from_cube(world, cube, spawn_cube);
        }
    });
}

} // namespace doom
