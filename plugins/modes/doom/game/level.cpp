#include "game/level.hpp"

#include "game/combat.hpp"
#include "game/lines.hpp"
#include "game/monsters.hpp"
#include "game/motion.hpp"
#include "game/movers.hpp"
#include "game/pickups.hpp"
#include "game/player.hpp"
#include "game/sectors.hpp"

#include <fmt/format.h>

#include <set>

namespace doom {
namespace {

/// The players' starts, the deathmatch start and the teleport spot are places, not things.
bool is_marker(int type) {
    return type <= 4 || type == 11 || type == 14;
}

void note_ignored(Map& map, std::string_view what, const std::set<int>& numbers) {
    if (!numbers.empty()) {
        map.flaws.push_back(
            fmt::format("{} that are not supported: {}", what, fmt::join(numbers, " ")));
    }
}

void note_unknown_specials(Map& map, const Specials& specials) {
    std::set<int> lines;
    std::set<int> sectors;
    for (const Line& line : map.lines) {
        if (line.special != 0 && specials.line(line.special) == nullptr) {
            lines.insert(line.special);
        }
    }
    for (const Sector& sector : map.sectors) {
        if (sector.special != 0 && specials.sector(sector.special) == nullptr) {
            sectors.insert(sector.special);
        }
    }
    note_ignored(map, "line specials", lines);
    note_ignored(map, "sector types", sectors);
}

} // namespace

Level::Level(const Rules& rules, Map map, std::span<const WeaponPlugin> weapons,
             const LevelSettings& settings)
    : world_{rules, std::move(map), settings.skill, Chance{settings.seed}}, arsenal_(weapons) {
    world_.alarmed.resize(world_.map.sectors.size());
    world_.player = place(world_, rules.things.player(), world_.map.start);
    auto& stats = world_.entities.get<Stats>(world_.player);
    stats.ammo = rules.tuning.starting_ammo;
    stats.fuel = rules.tuning.movement.tank;

    place_things(settings.monsters);
    note_unknown_specials(world_.map, rules.specials);
    mark_doors(world_);
    start_sectors(world_);
    world_.bodies.rebuild(world_.entities);
}

void Level::place_things(bool monsters) {
    std::set<int> unknown;
    for (const Thing& thing : world_.map.things) {
        if (is_marker(thing.type) || !thing.appears_at(world_.skill)) {
            continue;
        }
        const Kind* kind = world_.rules.things.numbered(thing.type);
        if (kind == nullptr || !is_worth_placing(*kind, arsenal_)) {
            unknown.insert(thing.type);
        } else if ((monsters || kind->role != Role::monster) && place(world_, *kind, thing) &&
                   kind->counted) {
            ++(kind->role == Role::monster ? world_.tally.kills : world_.tally.items).total;
        }
    }
    note_ignored(world_.map, "thing types", unknown);
}

void Level::carry_over(const Level& earlier) {
    auto& stats = world_.entities.get<Stats>(world_.player);
    const double full_tank = stats.fuel;
    stats = earlier.world_.entities.get<Stats>(earlier.world_.player);
    stats.hp = std::max(stats.hp, 1);
    stats.fuel = full_tank;
    arsenal_.inherit(earlier.arsenal_);
}

void Level::tick(const Command& command, const Controls& controls) {
    ++world_.tick;
    world_.sounds.clear();
    world_.message.ticks_left = std::max(world_.message.ticks_left - 1, 0);

    run_player(world_, command, controls);
    if (world_.is_alive(world_.player)) {
        collect_pickups(world_, arsenal_);
        feel_sector(world_);
    }
    arsenal_.tick(world_, command);
    run_actors();
    move_missiles(world_);
    move_loose_bodies(world_);
    run_movers(world_);
    release_switches(world_);
    run_lamps(world_);

    world_.entities.sweep();
    world_.bodies.rebuild(world_.entities);
}

void Level::run_actors() {
    for (const NewStep& step : animate(world_)) {
        const Kind& kind = world_.kind_of(step.entity);
        if (step.cue && step.state == State::death && kind.blast > 0) {
            blast(world_, world_.center_of(step.entity), kind.blast, kind.blast,
                  world_.entities.get<Blame>(step.entity).culprit);
        } else if (kind.role == Role::monster) {
            think(world_, step);
        }
    }
}

} // namespace doom
