#include "systems/ai/boss_spawner.hpp"

#include "systems/ai/monster_ai.hpp"
#include "systems/ai/senses.hpp"
#include "systems/specials/teleports.hpp"

#include <numeric>

namespace doom {
namespace {

/// It holds off while the level has this many, which keeps a long fight playable.
constexpr int most_living = 300;

/// Up to this skill, it rests on every second turn.
constexpr int last_easy_skill = 2;

const Kind& draw_lot(World& world, std::span<const Kind::Share> brood) {
    const int total = std::transform_reduce(brood.begin(), brood.end(), 0, std::plus{},
                                            [](const Kind::Share& share) { return share.chances; });
    int lot = world.chance.between(1, total);
    for (const Kind::Share& share : brood) {
        lot -= share.chances;
        if (lot <= 0) {
            return *share.kind;
        }
    }
    return *brood.back().kind;
}

void spit(World& world, Entity spawner, const Attack& attack) {
    std::vector<Vec3> spots;
    for (const Thing& thing : world.map.things) {
        const bool is_spot = thing.type == Thing::spawn_spot && thing.appears_at(world.skill);
        if (const int sector = is_spot ? world.map.sector_at(thing.position) : no_sector;
            sector != no_sector) {
            spots.emplace_back(thing.position, world.map.sectors[sector].floor);
        }
    }
    const int turn = world.entities.get<Mind>(spawner).volleys++;
    const bool is_easy = world.skill <= last_easy_skill;
    const bool rests = is_easy && turn % 2 == 1;
    const Score& kills = world.tally.kills;
    if (spots.empty() || rests || kills.total - kills.found >= most_living) {
        return;
    }
    const auto count = static_cast<std::size_t>(is_easy ? turn / 2 : turn);
    const Entity cube = spawn(world, *attack.missile, world.center_of(spawner));
    world.entities.add(cube, Delivery{spots[count % spots.size()],
                                      &draw_lot(world, world.kind_of(spawner).brood)});
    world.sound(attack.sound, world.center_of(world.player));
}

void hatch(World& world, Entity cube, const Delivery& delivery) {
    enter(world, cube, State::death);
    const Entity monster = place(world, *delivery.monster, {delivery.spot.xy()});
    world.tally.kills.total += delivery.monster->counted ? 1 : 0;
    telefrag(world, monster);
    wake(world, monster, world.player);
}

} // namespace

void run_spawner(World& world, const NewStep& step) {
    const auto& attack = world.kind_of(step.entity).ranged;
    if (step.state == State::idle && notices_player(world, step.entity)) {
        enter(world, step.entity, State::attack);
    } else if (step.step->cue && attack) {
        spit(world, step.entity, *attack);
    }
}

void move_cubes(World& world) {
    world.entities.each<Delivery>([&](Entity cube, const Delivery& delivery) {
        if (world.entities.get<Actor>(cube).state != State::idle) {
            return;
        }
        auto& transform = world.entities.get<Transform>(cube);
        const Vec3 left = delivery.spot - transform.position;
        const double stride = world.kind_of(cube).speed * tick_seconds;
        transform.position = transform.position + unit(left) * std::min(stride, length(left));
        if (length(left) <= stride) {
            hatch(world, cube, delivery);
        }
    });
}

} // namespace doom
