#include "systems/specials/line_triggers.hpp"

#include "support/text/text.hpp"
#include "systems/specials/line_actions.hpp"
#include "systems/specials/movers.hpp"
#include "systems/specials/teleports.hpp"

#include <fmt/format.h>

#include <set>

namespace doom {
namespace {

using Trigger = LineSpecial::Trigger;

constexpr int switch_down_ticks = ticks_a_second;

bool is_triggered_by(const LineSpecial* special, Touch touch, int side) {
    if (special == nullptr) {
        return false;
    }
    switch (special->trigger) {
    case Trigger::walk: // Teleports work only from the front, so that an arrival can leave the pad.
        return touch == Touch::cross &&
               (side == 0 ||
                (special->action->verb != LineAction::Verb::teleport && !special->is_of_tile));
    case Trigger::shoot:
        return touch == Touch::shoot;
    case Trigger::always:
        return false;
    default:
        return touch == Touch::use && side == 0;
    }
}

void flip_switch(World& world, int index, const char* sound = "SWTCHN") {
    Line& line = world.map.lines[index];
    Side& side = line.sides[0];
    for (TextureId* texture : {&side.upper, &side.middle, &side.lower}) {
        const auto other = world.map.switch_partners.find(*texture);
        *texture = other != world.map.switch_partners.end() ? other->second : *texture;
    }
    line.changed = true;
    const Vec2 middle = (line.a + line.b) * 0.5;
    world.sound(sound, Box::around(middle, 0));
}

/// Takes a special off a line or, for a text map's tile, off all the lines that share it.
void use_up(Map& map, Line& line, const LineSpecial& special) {
    const int spent = std::exchange(line.special, special.repeats ? special.becomes : 0);
    line.changed = true;
    if (special.is_of_tile && special.trigger == Trigger::walk) {
        for (Line& other : map.lines) {
            if (other.special == spent && other.tag == line.tag) {
                other.special = 0;
                other.changed = true;
            }
        }
    }
}

bool act(World& world, int index, const LineSpecial& special, Entity by) {
    const Line& line = world.map.lines[index];
    const LineAction& action = *special.action;
    const int front = line.sides[0].sector;
    if (action.verb == LineAction::Verb::teleport) {
        return teleport(world, by, index, action.teleport);
    }
    if (special.trigger != Trigger::manual) {
        // In Doom, a W1 line is used up even if its sectors are busy.
        return act_on_tagged(world, action, line.tag, front) ||
               (special.trigger == Trigger::walk && world.map.compatibility == Compatibility::doom);
    }
    const int behind = line.sides[1].sector;
    return behind != no_sector && (act_on_sector(world, action, behind, front) ||
                                   (special.repeats && special.is_manual_door() &&
                                    reverse_door(world, behind, world.is_player(by))));
}

bool is_secret(const World& world, int sector) {
    const SectorSpecial* special = world.rules.specials.sector(world.map.sectors[sector].special);
    return special != nullptr && special->secret;
}

} // namespace

bool may_trigger(World& world, const LineSpecial& special, Entity by) {
    const Entity player = world.player_behind(by);
    if (!player) {
        return special.monsters;
    }
    if (special.lock && !unlocks(world.entities.get<Player>(player).keys, *special.lock)) {
        const auto lock = static_cast<std::size_t>(*special.lock);
        world.tell(player, fmt::format("locked.{}", support::words_of(lock_names)[lock]));
        world.sound("OOF", by);
        return false;
    }
    return special.players;
}

bool trigger_line(World& world, int index, int side, Entity by, Touch touch) {
    Line& line = world.map.lines[index];
    const LineSpecial* special = world.rules.specials.line(line.special);
    if (!is_triggered_by(special, touch, side) ||
        (special->secret_from_monsters && line.has(Line::secret) && !world.player_behind(by)) ||
        !may_trigger(world, *special, by) || !act(world, index, *special, by)) {
        return false;
    }
    if ((special->trigger == Trigger::use_switch || special->trigger == Trigger::shoot) &&
        std::ranges::count(world.switches, index, &PressedSwitch::line) == 0) {
        flip_switch(world, index, special->action->is_exit() ? "SWTCHX" : "SWTCHN");
        if (special->repeats) {
            world.switches.push_back({index, switch_down_ticks});
        }
    }
    if (!special->repeats || special->becomes != 0) {
        use_up(world.map, line, *special);
    }
    return true;
}

void touch_lines(World& world, Entity by, Vec3 from, Vec3 to, Touch touch) {
    world.map.grid.cast(nudged(from.xy()), (to - from).xy(), 1, [&](const Crossing& crossing) {
        trigger_line(world, crossing.line, crossing.side, by, touch);
        return true;
    });
}

void use_line_ahead(World& world, Entity player) {
    const auto& transform = world.entities.get<Transform>(player);
    const auto reach_past = [&](const Crossing& crossing) {
        const Line& line = world.map.lines[crossing.line];
        if (is_triggered_by(world.rules.specials.line(line.special), Touch::use, crossing.side)) {
            trigger_line(world, crossing.line, crossing.side, player, Touch::use);
            return line.has(Line::passes_use);
        }
        if (world.map.drawn_opening(line).height() <= 0) {
            world.sound("NOWAY", player);
            return false;
        }
        return true;
    };
    world.map.grid.cast(nudged(transform.position.xy()), direction(transform.angle),
                        world.rules.tuning.use_range, reach_past);
}

void release_switches(World& world) {
    for (PressedSwitch& pressed : world.switches) {
        if (--pressed.ticks_left == 0) {
            flip_switch(world, pressed.line);
        }
    }
    std::erase_if(world.switches,
                  [](const PressedSwitch& pressed) { return pressed.ticks_left <= 0; });
}

void mark_doors(World& world) {
    Map& map = world.map;
    std::set<int> doors;
    for (const Line& line : map.lines) {
        const LineSpecial* special = world.rules.specials.line(line.special);
        if (special != nullptr && special->is_manual_door() && line.two_sided() &&
            !line.has(Line::secret)) {
            doors.insert(line.sides[1].sector);
        }
    }
    const auto secret = [&](int sector) { return is_secret(world, sector); };
    for (const int door : doors) {
        map.sectors[door].door = !secret(door) && std::ranges::none_of(map.neighbors(door), secret);
    }
}

} // namespace doom
