#include "game/lines.hpp"

#include "game/movers.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace doom {
namespace {

using Trigger = LineSpecial::Trigger;

constexpr int switch_down_ticks = ticks_a_second;

Touch touch_for(Trigger trigger) {
    switch (trigger) {
    case Trigger::walk:
        return Touch::cross;
    case Trigger::shoot:
        return Touch::shoot;
    default:
        return Touch::use;
    }
}

/// A switch's two faces have one name, after SW1 or SW2.
void flip_switch(World& world, int index) {
    Line& line = world.map.lines[index];
    Side& side = line.sides[0];
    for (TextureId* texture : {&side.upper, &side.middle, &side.lower}) {
        std::string name = world.map.walls[*texture];
        if (name.starts_with("SW1") || name.starts_with("SW2")) {
            name[2] = name[2] == '1' ? '2' : '1';
            *texture = world.map.walls.add(name);
        }
    }
    const Vec2 middle = (line.a + line.b) * 0.5;
    world.sound("SWTCHN", Vec3{middle, world.center_of(world.player).z});
}

bool may_trigger(World& world, const Line& line, const LineSpecial& special, Entity by) {
    if (by != world.player) {
        return special.monsters && !line.has(Line::secret);
    }
    if (!special.key) {
        return true;
    }
    const auto key = static_cast<std::size_t>(*special.key);
    if (!world.entities.get<Player>(by).keys[key]) {
        world.say(fmt::format("locked.{}", support::words_of(key_names)[key]));
        world.sound("OOF", by);
        return false;
    }
    return true;
}

bool act(World& world, const Line& line, const LineSpecial& special, Entity by) {
    if (special.travel == nullptr) {
        world.exited = true;
        return true;
    }
    if (special.trigger == Trigger::push) {
        const int behind = line.sides[1].sector;
        return behind != no_sector &&
               (start_mover(world, behind, *special.travel) ||
                (special.repeats && reverse_door(world, behind, by == world.player)));
    }
    bool started = false;
    for (int sector = 0; line.tag != 0 && sector < std::ssize(world.map.sectors); ++sector) {
        if (world.map.sectors[sector].tag == line.tag &&
            start_mover(world, sector, *special.travel)) {
            started = true;
        }
    }
    return started;
}

} // namespace

bool trigger_line(World& world, int index, Entity by, Touch touch) {
    Line& line = world.map.lines[index];
    const LineSpecial* special = world.rules.specials.line(line.special);
    if (special == nullptr || touch_for(special->trigger) != touch) {
        return false;
    }
    const Vec2 place = world.entities.get<Transform>(by).position.xy();
    const bool from_behind = cross(line.b - line.a, place - line.a) > 0;
    if ((touch == Touch::use && from_behind) ||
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
    }
    return true;
}

void use_line_ahead(World& world) {
    const auto& transform = world.entities.get<Transform>(world.player);
    world.map.grid.cast(nudged(transform.position.xy()), direction(transform.angle),
                        world.rules.tuning.use_range, [&](const Crossing& crossing) {
                            const Line& line = world.map.lines[crossing.line];
                            const LineSpecial* special = world.rules.specials.line(line.special);
                            if (special != nullptr && touch_for(special->trigger) == Touch::use &&
                                crossing.side == 0) {
                                trigger_line(world, crossing.line, world.player, Touch::use);
                                return false;
                            }
                            if (world.map.opening(line).height() <= 0) {
                                world.sound("NOWAY", world.player);
                                return false;
                            }
                            return true;
                        });
}

void release_switches(World& world) {
    for (PressedSwitch& pressed : world.switches) {
        if (--pressed.ticks_left == 0) {
            flip_switch(world, pressed.line);
        }
    }
    std::erase_if(world.switches,
                  [](const PressedSwitch& pressed) { return pressed.ticks_left == 0; });
}

void mark_doors(World& world) {
    Map& map = world.map;
    const auto is_secret = [&](int sector) {
        const SectorSpecial* special = world.rules.specials.sector(map.sectors[sector].special);
        return special != nullptr && special->secret;
    };
    for (const Line& line : map.lines) {
        const LineSpecial* special = world.rules.specials.line(line.special);
        if (special == nullptr || special->trigger != Trigger::push || !line.two_sided()) {
            continue;
        }
        const int door = line.sides[1].sector;
        if (!line.has(Line::secret) && !is_secret(door) &&
            std::ranges::none_of(map.neighbors(door), is_secret)) {
            map.sectors[door].door = true;
        }
    }
}

} // namespace doom
