#include "game/level.hpp"

#include "map/starts.hpp"
#include "systems/ai/boss_spawner.hpp"
#include "systems/ai/monster_ai.hpp"
#include "systems/ai/monster_attacks.hpp"
#include "systems/ai/resurrection.hpp"
#include "systems/combat/deaths.hpp"
#include "systems/combat/missiles.hpp"
#include "systems/combat/weak_walls.hpp"
#include "systems/gravity.hpp"
#include "systems/motion.hpp"
#include "systems/particles.hpp"
#include "systems/player/automap_reveal.hpp"
#include "systems/player/guessed_holds.hpp"
#include "systems/player/movement.hpp"
#include "systems/player/pickups.hpp"
#include "systems/player/voodoo_dolls.hpp"
#include "systems/specials/conveyors.hpp"
#include "systems/specials/lights.hpp"
#include "systems/specials/line_triggers.hpp"
#include "systems/specials/movers.hpp"
#include "systems/specials/scrollers.hpp"
#include "systems/specials/sector_specials.hpp"
#include "systems/specials/teleports.hpp"

#include <set>
#include <utility>

namespace doom {
namespace {

/// Whether a thing type only marks a position and spawns nothing: a player start, a teleport
/// destination, a spawn spot or an editor's camera.
bool is_marker(int type) {
    constexpr int editors_camera = 32000;
    return type <= 4 || type == Thing::deathmatch_start || type == Thing::teleport_spot ||
           type == Thing::spawn_spot || type == editors_camera;
}

/// Whether --nomonsters leaves the thing out. Mere targets, like Keen and the boss brain, stay.
bool is_threat(const ThingInfo& info) {
    return info.melee || info.ranged;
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
        if (!specials.supports_sector(sector.special)) {
            sectors.insert(sector.special);
        }
    }
    note_names(map.flaws, "line specials that are not supported", lines);
    note_names(map.flaws, "sector types that are not supported", sectors);
}

} // namespace

Level::Level(const Rules& rules, Map map, std::span<const WeaponPlugin> weapons,
             const LevelSettings& settings, std::size_t player_count)
    : world_{rules, std::move(map), settings.skill, Rng{settings.seed}} {
    world_.sound_targets.resize(world_.map.sectors.size());
    for (const Line& line : world_.map.lines) {
        world_.seen.push_back(line.has(Line::mapped));
    }
    while (world_.players.size() < player_count) {
        add_player(weapons);
    }
    place_things(settings.monsters);
    note_unknown_specials(world_.map, rules.specials);
    mark_doors(world_);
    find_teleport_spots(world_);
    start_scrollers(world_);
    place_dolls(world_);
    start_sectors(world_);
    if (settings.weak_walls) {
        find_weak_walls(world_);
    }
    world_.index_bodies();
}

void Level::add_player(std::span<const WeaponPlugin> weapons) {
    const Rules& rules = world_.rules;
    const Entity player =
        place(world_, rules.things.player(), start_of(world_.map, world_.players.size()));
    auto& stats = world_.entities.get<Stats>(player);
    stats.ammo = rules.tuning.starting_ammo;
    stats.fuel = rules.tuning.movement.tank;
    world_.players.push_back(player);
    arsenals_.emplace_back(weapons);
}

std::size_t Level::index_of(Entity player) const {
    return std::ranges::find(world_.players, player) - world_.players.begin();
}

void Level::place_things(bool monsters) {
    const Arsenal& any_arsenal = arsenals_.front(); // Every arsenal has the same plugins.
    std::set<int> unknown;
    for (const Thing& thing : world_.map.things) {
        if (is_marker(thing.type) || !thing.appears_at(world_.skill)) {
            continue;
        }
        const ThingInfo* info = world_.rules.things.numbered(thing.type);
        if (const WeaponPlugin* weapon = any_arsenal.weapon_for_thing(thing.type);
            info == nullptr && weapon != nullptr) {
            place_weapon(world_, *weapon, thing.position);
        } else if (info == nullptr || !is_worth_placing(*info, any_arsenal)) {
            unknown.insert(thing.type);
        } else if (monsters || !is_threat(*info)) {
            place(world_, *info, thing);
            Score& score =
                info->role == Role::monster ? world_.level_stats.kills : world_.level_stats.items;
            score.total += info->counted ? 1 : 0;
        }
    }
    note_names(world_.map.flaws, "thing types that are not supported", unknown);
}

Loadout Level::loadout(Entity player) const {
    return {world_.entities.get<Stats>(player), arsenal(player).carried(),
            world_.entities.get<Player>(player).cheats};
}

void Level::equip(Entity player, const Loadout& loadout) {
    auto& stats = world_.entities.get<Stats>(player);
    stats = loadout.stats;
    stats.hp = std::max(stats.hp, 1);
    stats.fuel = world_.rules.tuning.movement.tank;
    world_.entities.get<Player>(player).cheats = loadout.cheats;
    arsenal(player).equip(loadout.weapons);
}

void Level::tick(std::span<const Command> commands) {
    ++world_.tick;
    world_.sounds.clear();
    for (const Entity player : world_.players) {
        int& ticks_left = world_.entities.get<Player>(player).message.ticks_left;
        ticks_left = std::max(ticks_left - 1, 0);
    }

    for (std::size_t i = 0; i < world_.players.size(); ++i) {
        tick_player(world_.players[i], settle_guesses(world_, world_.players[i], commands[i]));
    }
    run_actors();
    run_charges(world_);
    respawn_monsters(world_);
    move_cubes(world_);
    move_missiles(world_);
    report_impacts();
    apply_level_gravity(world_);
    apply_momentum(world_);
    move_particles(world_);
    run_movers(world_);
    run_scrollers(world_);
    run_conveyors(world_);
    collect_for_dolls(world_, arsenals_.front());
    release_switches(world_);
    run_lights(world_);

    world_.entities.sweep();
    world_.index_bodies();
}

void Level::tick_player(Entity player, const Command& command) {
    run_player(world_, player, command);
    if (world_.is_alive(player)) {
        collect_pickups(world_, arsenal(player), player,
                        world_.entities.get<Player>(player).blocked_move);
        apply_sector_special(world_, player);
        reveal_automap(world_, player);
    }
    arsenal(player).tick(world_, player, command);
}

void Level::report_impacts() {
    for (const Impact& impact : std::exchange(world_.impacts, {})) {
        if (world_.is_player(impact.shooter)) {
            arsenal(impact.shooter).report_impact(world_, impact);
        }
    }
}

void Level::run_actors() {
    for (const StateChange& change : animate(world_)) {
        const Role role = world_.info_of(change.entity).role;
        if (change.label == StateLabel::death || change.label == StateLabel::gibs) {
            run_death_state(world_, change);
        } else if (role == Role::monster) {
            think(world_, change);
        } else if (role == Role::spawner) {
            run_spawner(world_, change);
        }
    }
}

} // namespace doom
