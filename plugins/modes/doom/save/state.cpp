#include "save/state.hpp"

#include "save/entities.hpp"
#include "systems/specials/scrollers.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

constexpr Node::Range counts{0, 1e9};
constexpr Node::Range lights{0, 255};

void transfer_text(const Node& node, std::string& text) {
    node.transfer(text);
}

void transfer_texture(const Node& node, TextureId& id, TextureNames& names) {
    std::string name = names[id];
    node.transfer(name);
    id = names.add(name);
}

void transfer_height(const Node& node, Height& height) {
    node["z"].transfer(height.z);
    node["raised"].transfer(height.raised);
}

void transfer_score(const Node& node, Score& score) {
    node["found"].transfer(score.found, counts);
    node["total"].transfer(score.total, counts);
}

/// Transfers a reference to a line by its linedef number in the WAD, since its index depends on how
/// the map was repaired. Returns false, and sets no_line, if the repairs have removed the line.
bool transfer_line(const Node& row, int& index, const Map& map) {
    int number = row.is_reading() ? 0 : map.lines[index].number;
    row.required("line").transfer(number, counts);
    const auto found = std::ranges::lower_bound(map.lines, number, {}, &Line::number);
    const bool is_there = found != map.lines.end() && found->number == number;
    index = is_there ? static_cast<int>(found - map.lines.begin()) : no_line;
    return is_there;
}

/// Transfers which lines are on the automap, by linedef number.
void transfer_seen(const Node& node, World& world) {
    const std::vector<Line>& lines = world.map.lines;
    std::vector<bool> seen(lines.empty() ? 0 : lines.back().number + 1);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        seen[lines[i].number] = world.seen[i];
    }
    node.transfer(seen);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        world.seen[i] = seen[lines[i].number];
    }
}

void transfer_zone(const Node& node, Zone& zone) {
    const auto flag = [](const Node& item, bool& value) { item.transfer(value); };
    node["gravity"].maybe(zone.gravity, [](const Node& item, Gravity& gravity) {
        item.choice(gravity, gravity_names);
    });
    node["jetpack"].maybe(zone.jetpack, flag);
    node["gravity_switch"].maybe(zone.gravity_switch, flag);
    node["refill"].maybe(zone.refill, flag);
}

/// What a map may do with gravity, its plates, and its events.
void transfer_script(const Node& node, World& world) {
    Map& map = world.map;
    node["gravity"].choice(world.level_gravity, gravity_names);
    transfer_zone(node["zone"], map.zone);
    node["has_zones"].transfer(map.has_zones);
    const auto in_place = [&](const Node& list, auto& elements, const auto& visit) {
        if (list.length(elements.size()) != elements.size()) {
            list.fail("does not fit the map");
        }
        for (std::size_t i = 0; i < elements.size(); ++i) {
            visit(list.item(i), elements[i]);
        }
    };
    if (map.has_zones) {
        in_place(node["sector_zones"], map.sectors,
                 [](const Node& item, Sector& sector) { transfer_zone(item, sector.zone); });
    }
    in_place(node["plates"], map.plates,
             [](const Node& item, Plate& plate) { item.transfer(plate.special); });
    in_place(node["events"], world.events, [](const Node& item, EventState& event) {
        item["due_at"].transfer(event.due_at);
        item["has_seen_kill"].transfer(event.has_seen_kill);
        item["times_set_off"].transfer(event.times_set_off, counts);
        item["has_happened"].transfer(event.has_happened);
    });
    node["held_back"].transfer(world.held_back);
    node["checkpoints"].transfer(world.checkpoints, counts);
}

/// Every sector is saved, changed or not, so a save keeps its heights if the headroom rule changes.
void transfer_sectors(const Node& node, Map& map) {
    if (node.length(map.sectors.size()) != map.sectors.size()) {
        node.fail("does not fit the map");
    }
    for (std::size_t i = 0; i < map.sectors.size(); ++i) {
        const Node item = node.item(i);
        Sector& sector = map.sectors[i];
        item["floor"].transfer(sector.floor);
        item["ceiling"].transfer(sector.ceiling);
        item["raised"].transfer(sector.raised);
        item["light"].transfer(sector.light, lights);
        item["special"].transfer(sector.special);
        transfer_texture(item["floor_flat"], sector.floor_flat, map.flats);
        transfer_texture(item["ceiling_flat"], sector.ceiling_flat, map.flats);
        sector.sky = sector.ceiling_flat == map.sky_flat;
    }
}

/// Only the lines that have changed in play are saved.
void transfer_lines(const Node& node, Map& map) {
    std::vector<int> changed;
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        if (map.lines[index].changed) {
            changed.push_back(index);
        }
    }
    node.each(changed, [&](const Node& item, int& index) {
        if (!transfer_line(item, index, map)) {
            return;
        }
        Line& line = map.lines[index];
        line.changed = true;
        item["special"].transfer(line.special);
        item["flags"].transfer(line.flags);
        for (const auto& [name, side] :
             {std::pair{"front", &line.sides.front()}, std::pair{"back", &line.sides.back()}}) {
            transfer_texture(item[name]["upper"], side->upper, map.walls);
            transfer_texture(item[name]["middle"], side->middle, map.walls);
            transfer_texture(item[name]["lower"], side->lower, map.walls);
        }
    });
}

void transfer_mover(const Node& node, Mover& mover, World& world) {
    std::string action = mover.action != nullptr ? mover.action->name : "";
    node.required("effect").transfer(action);
    mover.action = node.is_reading() ? world.rules.specials.action(action) : mover.action;
    if (mover.action == nullptr) {
        node["effect"].fail(fmt::format("is '{}', which the table of specials lacks", action));
    }
    node.required("sector").transfer(mover.sector, indices_of(world.map.sectors));
    node["plane"].choice(mover.plane, plane_names);
    transfer_height(node["home"], mover.home);
    transfer_height(node["goal"], mover.goal);
    node["speed"].transfer(mover.speed, {0, Node::any_number.most});
    if (mover.speed < Mover::at_once) { // Version 1 saved the raised ceiling's speed instead.
        mover.speed = mover.action->move.speed;
    }
    node["leg"].choice(mover.leg, Mover::leg_names);
    node["wait_ticks"].transfer(mover.wait_ticks, counts);
    node["stopped"].transfer(mover.stopped);
    node["grinding"].transfer(mover.grinding);
    node["new_covering"].maybe(mover.flat_change, [&](const Node& item, FlatChange& change) {
        transfer_texture(item["flat"], change.flat, world.map.flats);
        item["special"].transfer(change.special);
    });
}

/// Scrollers are matched by line, so a save still loads if a release changes which lines scroll.
void transfer_scrollers(const Node& node, World& world) {
    constexpr Node::Range distances{-1e15, 1e15};
    std::vector<Scroller> states = world.scrollers;
    node.each(states, [&](const Node& item, Scroller& state) {
        transfer_line(item, state.line, world.map);
        item["height"].transfer(state.height, distances);
        item["pace"].transfer(state.pace, distances);
        item["travelled"].transfer(state.travelled, distances);
        const auto own = std::ranges::lower_bound(world.scrollers, state.line, {}, &Scroller::line);
        if (own != world.scrollers.end() && own->line == state.line) {
            own->height = state.height;
            own->pace = state.pace;
            own->travelled = state.travelled;
        }
    });
    show_scrollers(world);
}

void transfer_machinery(const Node& node, World& world) {
    std::vector<Mover> movers;
    movers.reserve(world.movers.size());
    for (const auto& [place, mover] : world.movers) {
        movers.push_back(mover);
    }
    world.movers.clear();
    node["movers"].each(movers, [&](const Node& item, Mover& mover) {
        transfer_mover(item, mover, world);
        world.movers.emplace(mover.place(), mover);
    });
    transfer_scrollers(node["scrollers"], world);
    node["lamps"].each(world.lights, [&](const Node& item, SectorLight& light_effect) {
        item["flashing"].choice(light_effect.flashing, flashing_names);
        item["period"].transfer(light_effect.period, {1, 1000});
        item.required("sector").transfer(light_effect.sector, indices_of(world.map.sectors));
        item["bright"].transfer(light_effect.bright, lights);
        item["dark"].transfer(light_effect.dark, lights);
        item["phase"].transfer(light_effect.phase, {0, 1000});
    });
    node["switches"].each(world.switches, [&](const Node& item, PressedSwitch& pressed) {
        transfer_line(item, pressed.line, world.map);
        item["ticks_left"].transfer(pressed.ticks_left, counts);
    });
    std::erase_if(world.switches,
                  [](const PressedSwitch& pressed) { return pressed.line == no_line; });
}

/// A weak wall is matched by one of its lines. The hole that a broken one leaves is saved with the
/// lines and sectors.
void transfer_weak_walls(const Node& node, World& world) {
    std::vector<WeakWall> damaged = world.weak_walls;
    std::erase_if(damaged, [](const WeakWall& wall) { return wall.damage == 0; });
    node.each(damaged, [&](const Node& item, WeakWall& wall) {
        int line = wall.faces.empty() ? 0 : wall.faces.front();
        if (!transfer_line(item, line, world.map)) {
            return;
        }
        item["damage"].transfer(wall.damage, counts);
        item["broken"].transfer(wall.broken);
        const int index = world.map.lines[line].weak_wall;
        if (item.is_reading() && index >= 0) {
            WeakWall& own = world.weak_walls[index];
            own.damage = wall.damage;
            own.broken = wall.broken;
            for (const int face : own.faces) {
                world.map.lines[face].weak_wall = own.broken ? -1 : index;
            }
        }
    });
}

void transfer_particle(const Node& node, Particle& particle) {
    node["position"].transfer(particle.position);
    node["velocity"].transfer(particle.velocity);
    node["color"].transfer(particle.color);
    node["size"].transfer(particle.size, {0, 16});
    node["ticks_left"].transfer(particle.ticks_left, counts);
    node["glows"].transfer(particle.glows);
}

void transfer_beam(const Node& node, Beam& beam) {
    node["from"].transfer(beam.from);
    node["to"].transfer(beam.to);
    node["width"].transfer(beam.width, {0, 64});
    node["color"].transfer(beam.color);
    node["ticks_left"].transfer(beam.ticks_left, counts);
}

void transfer_plugin_state(const Node& node, PluginState& state) {
    node.required("id").transfer(state.id);
    node["version"].transfer(state.version);
    node["state"].maybe(state.text, transfer_text);
    if (node.is_reading() || state.runs_from_states) {
        node["runs_from_states"].transfer(state.runs_from_states);
    }
}

void transfer_message(const Node& node, Message& message) {
    node["key"].transfer(message.key);
    node["fallback"].transfer(message.fallback);
    node["ticks_left"].transfer(message.ticks_left, counts);
}

/// The sectors in which this player was the last to be heard.
void transfer_heard(const Node& node, World& world, Entity player) {
    std::vector<bool> heard;
    heard.reserve(world.sound_targets.size());
    for (const Entity target : world.sound_targets) {
        heard.push_back(target == player);
    }
    node.transfer(heard);
    for (std::size_t sector = 0; sector < heard.size(); ++sector) {
        if (heard[sector]) {
            world.sound_targets[sector] = player;
        }
    }
}

/// A patched monster can raise an alarm against another monster.
void transfer_monsters_heard(const Node& node, World& world) {
    std::vector<std::pair<int, Entity>> rows;
    for (int sector = 0; sector < std::ssize(world.sound_targets) && !node.is_reading(); ++sector) {
        if (const Entity target = world.sound_targets[sector]; target && !world.is_player(target)) {
            rows.emplace_back(sector, target);
        }
    }
    node.each(rows, [&](const Node& item, std::pair<int, Entity>& row) {
        item.required("sector").transfer(row.first, indices_of(world.map.sectors));
        item["target"].transfer(row.second);
        world.sound_targets[row.first] = row.second;
    });
}

void transfer_arsenal(const Node& node, Arsenal::Snapshot& snapshot) {
    node["carried"].each(snapshot.carried, transfer_plugin_state);
    node["held"].transfer(snapshot.held);
    node["wanted"].transfer(snapshot.wanted);
    node["last"].transfer(snapshot.last);
    node["lowered"].transfer(snapshot.hand.lowered, {0, 1});
    node["busy"].transfer(snapshot.hand.busy);
    node["just_raised"].transfer(snapshot.hand.just_raised);
    node["trigger_memory"].transfer(snapshot.hand.trigger_memory, counts);
    node["pose"].transfer(snapshot.hand.pose);
    node["flash"].transfer(snapshot.hand.flash, {0, 1});
    node["sprites"].maybe(snapshot.hand.sprites, [](const Node& item, Arsenal::Sprites& sprites) {
        item["gun"].transfer(sprites.gun);
        item["flash"].transfer(sprites.flash);
        item["is_bright"].transfer(sprites.is_bright);
        item["offset"].transfer(sprites.offset);
    });
}

void transfer_player_progress(const Node& node, PlayerProgress& player) {
    node["loadout"].maybe(player.loadout, [](const Node& item, Loadout& loadout) {
        transfer_stats(item["stats"], loadout.stats);
        transfer_cheats(item["cheats"], loadout.cheats);
        item["weapons"].each(loadout.weapons, transfer_text);
    });
    node["held_actions"].flags(player.last_held, action_names);
    node["ignored_actions"].flags(player.ignored, action_names);
}

} // namespace

void transfer_snapshots(const Node& node, std::vector<RulesRunner::Snapshot>& snapshots) {
    node.each(snapshots, [](const Node& item, RulesRunner::Snapshot& snapshot) {
        transfer_plugin_state(item, snapshot.state);
        item["held"].each(snapshot.held,
                          [](const Node& bits, std::uint64_t& held) { bits.transfer(held); });
    });
}

void transfer_progress(const Node& node, Progress& progress) {
    node.required("level").transfer(progress.source.level);
    node["text_map"].maybe(progress.source.text, transfer_text);
    node["ceiling_scale"].transfer(progress.source.ceiling_scale, {1, 8});
    node["skill"].transfer(progress.settings.skill, {1, skill_count});
    node["monsters"].transfer(progress.settings.monsters);
    node["seed"].transfer(progress.settings.seed);
    node["fast"].transfer(progress.settings.fast);
    node["respawn"].transfer(progress.settings.respawn);
    node["complevel"].maybe(progress.source.complevel,
                            [](const Node& item, int& level) { item.transfer(level); });
    auto count = static_cast<int>(progress.players.size());
    if (node.is_reading() || count > 1) {
        node["players"].transfer(count, {1, most_players});
    }
    progress.players.resize(count);
    each_player(node, count, [&](const Node& part, std::size_t index) {
        transfer_player_progress(part, progress.players[index]);
    });
    node["cheated"].transfer(progress.cheated);
    // The name sorts after "text_map", which ends the part that a summary reads.
    transfer_snapshots(node["upon_entry"], progress.rules);
    node["levels_started"].transfer(progress.levels_started, counts);
    node["ticks"].transfer(progress.ticks);
    node["epilogue"].choice(progress.epilogue, Progress::epilogue_names);
    node["ticks_over"].transfer(progress.ticks_over, counts);
}

void transfer_level(const Node& node, World& world, std::span<Arsenal::Snapshot> arsenals) {
    node["tick"].transfer(world.tick, counts);
    std::uint64_t rng_state = world.rng.state();
    node["chance"].transfer(rng_state);
    world.rng = Rng{rng_state};
    node["exit"].choice(world.exit, exit_names);
    node["exit_disarms"].transfer(world.exit_disarms);
    transfer_score(node["kills"], world.level_stats.kills);
    transfer_score(node["items"], world.level_stats.items);
    transfer_score(node["secrets"], world.level_stats.secrets);
    node["particles"].each(world.particles, transfer_particle);
    node["beams"].each(world.beams, transfer_beam);
    transfer_seen(node["seen"], world);
    transfer_sectors(node["sectors"], world.map);
    transfer_lines(node["lines"], world.map);
    transfer_weak_walls(node["weak_walls"], world);
    transfer_machinery(node, world);
    transfer_entities(node.required("entities"), world);
    transfer_script(node["script"], world);
    transfer_monsters_heard(node["monsters_heard"], world);
    each_player(node, world.players.size(), [&](const Node& part, std::size_t index) {
        const Entity player = world.players[index];
        transfer_heard(part["alarmed"], world, player);
        transfer_message(part["message"], world.entities.get<Player>(player).message);
        transfer_message(part["announcement"], world.entities.get<Player>(player).announcement);
        transfer_arsenal(part["weapons"], arsenals[index]);
    });
}

} // namespace doom
