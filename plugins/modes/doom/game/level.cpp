#include "game/level.hpp"

#include "game/unsupported.hpp"
#include "map/starts.hpp"
#include "systems/actions/state_machine.hpp"
#include "systems/actor_states.hpp"
#include "systems/actors.hpp"
#include "systems/ai/boss_spawner.hpp"
#include "systems/ai/gravity_powers.hpp"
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
#include "systems/specials/forces.hpp"
#include "systems/specials/lights.hpp"
#include "systems/specials/line_triggers.hpp"
#include "systems/specials/map_events.hpp"
#include "systems/specials/movers.hpp"
#include "systems/specials/plates.hpp"
#include "systems/specials/scrollers.hpp"
#include "systems/specials/sector_specials.hpp"
#include "systems/specials/teleports.hpp"
#include "systems/specials/transfers.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace doom {
namespace {

/// Whether --nomonsters leaves the thing out. Mere targets, like Keen and the boss brain, stay.
bool is_threat(const ThingInfo& info) {
    return info.is_patched ? info.has(flag::count_kill) ||
                                 (info.role == Role::monster && info.can(StateLabel::attack))
                           : info.melee || info.ranged;
}

double starting_fuel(const World& world) {
    return std::min(world.map.fuel.value_or(infinity), world.rules.tuning.movement.tank);
}

} // namespace

Level::Level(const Rules& rules, Map map, std::span<const WeaponPlugin> weapons,
             const LevelSettings& settings, std::size_t player_count)
    : world_{rules, std::move(map), settings.skill, Rng{settings.seed}},
      has_monsters_(settings.monsters) {
    world_.fast = settings.fast;
    world_.respawns = settings.respawn;
    world_.sound_targets.resize(world_.map.sectors.size());
    for (const Line& line : world_.map.lines) {
        world_.seen.push_back(line.has(Line::mapped));
    }
    while (world_.players.size() < player_count) {
        add_player(weapons);
    }
    start_events(world_);
    place_things();
    note_unknown_specials(world_.map, rules.specials);
    mark_doors(world_);
    find_teleport_spots(world_);
    start_scrollers(world_);
    start_forces(world_);
    start_transfers(world_);
    place_dolls(world_);
    start_sectors(world_);
    // A text map's weak walls are its author's doing, and it may need them.
    if (settings.weak_walls && (rules.tuning.has_weak_walls || world_.map.is_text)) {
        find_weak_walls(world_);
    }
    world_.index_bodies();
}

void Level::add_player(std::span<const WeaponPlugin> weapons) {
    const Rules& rules = world_.rules;
    const Entity player =
        place(world_, rules.things.player(), start_of(world_.map, world_.players.size()));
    auto& stats = world_.entities.get<Stats>(player);
    stats.hp = rules.tuning.misc.starting_health;
    stats.ammo = rules.tuning.starting_ammo;
    stats.fuel = starting_fuel(world_);
    world_.players.push_back(player);
    arsenals_.emplace_back(weapons);
}

std::size_t Level::index_of(Entity player) const {
    return std::ranges::find(world_.players, player) - world_.players.begin();
}

/// Whether the thing belongs in this game, now or when an event spawns it.
bool Level::is_placed(const Thing& thing) const {
    const ThingInfo* info = world_.rules.things.numbered(thing.type);
    // A patch may give a marker, such as a teleport's destination, something to show or to do.
    const bool is_live_marker = info != nullptr && info->is_patched &&
                                info->can(StateLabel::idle) && thing.type > Thing::last_start;
    return (!is_marker(thing.type) || is_live_marker) && thing.appears_at(world_.skill) &&
           (has_monsters_ || info == nullptr || !is_threat(*info));
}

/// Gives no entity if neither the tables nor a weapon plugin know the thing.
Entity Level::place_thing(const Thing& thing) {
    const Arsenal& any_arsenal = arsenals_.front(); // Every arsenal has the same plugins.
    const ThingInfo* info = world_.rules.things.numbered(thing.type);
    info = info != nullptr && info->role == Role::player ? nullptr : info;
    if (const WeaponPlugin* weapon = any_arsenal.weapon_for_thing(thing.type);
        info == nullptr && weapon != nullptr) {
        return place_weapon(world_, *weapon, thing);
    }
    return info != nullptr && is_worth_placing(*info, any_arsenal) ? place(world_, *info, thing)
                                                                   : Entity{};
}

void Level::place_things() {
    std::set<int> unknown;
    for (const Thing& thing : world_.map.things) {
        if (!is_placed(thing)) {
            continue;
        }
        const bool waits =
            thing.group < std::ssize(world_.held_back) && world_.held_back[thing.group];
        if (!waits && !place_thing(thing)) {
            unknown.insert(thing.type);
        } else if (const ThingInfo* info = world_.rules.things.numbered(thing.type);
                   info != nullptr) {
            const bool is_friend = info->has(flag::friendly) ||
                                   (info->has_ai() && (thing.flags & Thing::friendly) != 0);
            world_.level_stats.kills.total += info->has(flag::count_kill) && !is_friend ? 1 : 0;
            world_.level_stats.items.total += info->has(flag::count_item) ? 1 : 0;
        }
    }
    note_unknown_things(world_.map, unknown, world_.rules);
}

/// The things teleport in, and monsters among them go for the nearest player unless they are deaf.
void Level::spawn_group(int group) {
    for (const Thing& thing : world_.map.things) {
        if (const Entity entity =
                thing.group == group && is_placed(thing) ? place_thing(thing) : Entity{}) {
            if (world_.info_of(entity).role == Role::effect) {
                play_sound(world_, entity, StateLabel::idle);
                spray(world_, world_.center_of(entity), world_.info_of(entity).spray);
            } else {
                show_teleport(world_, world_.shape_of(entity).position);
            }
            if (world_.info_of(entity).role == Role::monster &&
                (thing.flags & Thing::ambush) == 0) {
                wake(world_, entity, world_.nearest_player(thing.position));
            }
        }
    }
}

Loadout Level::loadout(Entity player) const {
    return {world_.entities.get<Stats>(player), arsenal(player).carried(),
            world_.entities.get<Player>(player).cheats};
}

void Level::equip(Entity player, const Loadout& loadout) {
    auto& stats = world_.entities.get<Stats>(player);
    stats = loadout.stats;
    stats.hp = std::max(stats.hp, 1);
    stats.fuel = starting_fuel(world_);
    world_.entities.get<Player>(player).cheats = loadout.cheats;
    arsenal(player).equip(loadout.weapons);
}

void Level::tick(std::span<const Command> commands, RulesRunner& rules) {
    ++world_.tick;
    world_.sounds.clear();
    allow_actions(world_);
    std::erase_if(world_.beams, [](Beam& beam) { return --beam.ticks_left <= 0; });
    for (const Entity player : world_.players) {
        auto& self = world_.entities.get<Player>(player);
        for (Message* shown : {&self.message, &self.announcement}) {
            shown->ticks_left = std::max(shown->ticks_left - 1, 0);
        }
    }

    for (std::size_t i = 0; i < world_.players.size(); ++i) {
        tick_player(world_.players[i], settle_guesses(world_, world_.players[i], commands[i]));
        rules.tick(world_, i, commands[i]);
    }
    run_due_actions(world_);
    advance_states(world_);
    run_charges(world_);
    respawn_monsters(world_);
    move_cubes(world_);
    move_missiles(world_);
    run_due_actions(world_);
    report_impacts();
    apply_momentum(world_);
    set_off_mines(world_);
    run_plates(world_);
    show_pins(world_);
    move_particles(world_);
    run_movers(world_);
    run_scrollers(world_);
    run_forces(world_);
    run_drifts(world_);
    run_killing_floors(world_);
    collect_for_dolls(world_, arsenals_.front());
    release_switches(world_);
    run_lights(world_);
    run_events(world_, [this](int group) { spawn_group(group); });
    run_due_actions(world_);
    rules.report_events(world_);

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

} // namespace doom
