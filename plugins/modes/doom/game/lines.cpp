#include "game/lines.hpp"

#include "game/effects.hpp"
#include "game/movers.hpp"
#include "game/teleports.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace doom {
namespace {

using Trigger = LineSpecial::Trigger;

constexpr int switch_down_ticks = ticks_a_second;

bool answers(const LineSpecial* special, Touch touch, int side) {
    if (special == nullptr) {
        return false;
    }
    switch (special->trigger) {
    case Trigger::walk: // One who has just arrived must be able to step off a teleport's pad.
        return touch == Touch::cross &&
               (side == 0 || special->effect->verb != Effect::Verb::teleport);
    case Trigger::shoot:
        return touch == Touch::shoot;
    case Trigger::always:
        return false;
    default:
        return touch == Touch::use && side == 0;
    }
}

/// A switch's two faces have one name, after SW1 or SW2.
void flip_switch(World& world, int index) {
    Line& line = world.map.lines[index];
    Side& side = line.sides[0];
    for (TextureId* texture : {&side.upper, &side.middle, &side.lower}) {
        *texture = world.map.walls.add(other_face(world.map.walls[*texture]));
    }
    line.changed = true;
    const Vec2 middle = (line.a + line.b) * 0.5;
    world.sound("SWTCHN", Vec3{middle, world.center_of(world.player).z});
}

bool may_trigger(World& world, const Line& line, const LineSpecial& special, Entity by) {
    if (by != world.player) {
        return special.monsters && (special.trigger != Trigger::push || !line.has(Line::secret));
    }
    if (special.key && !world.entities.get<Player>(by).has(*special.key)) {
        const auto key = static_cast<std::size_t>(*special.key);
        world.say(fmt::format("locked.{}", support::words_of(key_names)[key]));
        world.sound("OOF", by);
        return false;
    }
    return special.players;
}

bool act(World& world, const Line& line, const LineSpecial& special, Entity by) {
    const Effect& effect = *special.effect;
    const int front = line.sides[0].sector;
    if (effect.verb == Effect::Verb::teleport) {
        return teleport(world, by, line.tag);
    }
    if (special.trigger != Trigger::push) {
        // Walking over a line uses it up, even if its sectors are busy.
        return affect_tagged(world, effect, line.tag, front) || special.trigger == Trigger::walk;
    }
    const int behind = line.sides[1].sector;
    return behind != no_sector &&
           (affect_sector(world, effect, behind, front) ||
            (special.repeats && reverse_door(world, behind, by == world.player)));
}

bool is_secret(const World& world, int sector) {
    const SectorSpecial* special = world.rules.specials.sector(world.map.sectors[sector].special);
    return special != nullptr && special->secret;
}

} // namespace

bool trigger_line(World& world, int index, int side, Entity by, Touch touch) {
    Line& line = world.map.lines[index];
    const LineSpecial* special = world.rules.specials.line(line.special);
    if (!answers(special, touch, side) ||
        std::ranges::count(world.switches, index, &PressedSwitch::line) > 0 ||
        !may_trigger(world, line, *special, by) || !act(world, line, *special, by)) {
        return false;
    }
    if (special->trigger == Trigger::press || special->trigger == Trigger::shoot) {
        flip_switch(world, index);
        if (special->repeats) {
            world.switches.push_back({index, switch_down_ticks});
        }
    }
    if (!special->repeats) {
        line.special = 0;
        line.changed = true;
    }
    return true;
}

void use_line_ahead(World& world) {
    const auto& transform = world.entities.get<Transform>(world.player);
    const auto reach_past = [&](const Crossing& crossing) {
        const Line& line = world.map.lines[crossing.line];
        if (answers(world.rules.specials.line(line.special), Touch::use, crossing.side)) {
            trigger_line(world, crossing.line, crossing.side, world.player, Touch::use);
            return false;
        }
        if (world.map.opening(line).height() <= 0) {
            world.sound("NOWAY", world.player);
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

void start_lines(World& world) {
    Map& map = world.map;
    const auto secret = [&](int sector) { return is_secret(world, sector); };
    for (Line& line : map.lines) {
        const LineSpecial* special = world.rules.specials.line(line.special);
        if (special == nullptr) {
            continue;
        }
        const int behind = line.sides[1].sector;
        if (special->effect->verb == Effect::Verb::scroll) {
            line.sides[0].scroll = special->effect->travel.speed;
        } else if (special->trigger == Trigger::push && line.two_sided() &&
                   !line.has(Line::secret) && !secret(behind) &&
                   std::ranges::none_of(map.neighbors(behind), secret)) {
            map.sectors[behind].door = true;
        }
    }
}

} // namespace doom
