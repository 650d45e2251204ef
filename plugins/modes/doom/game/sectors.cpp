#include "game/sectors.hpp"

#include "game/combat.hpp"

namespace doom {
namespace {

using Light = SectorSpecial::Light;

constexpr int ticks_between_burns = 32;
constexpr int strobe_ticks = 5;
constexpr double flicker_chance = 0.15;

Lamp make_lamp(World& world, int index, const SectorSpecial& special) {
    const int bright = world.map.sectors[index].light;
    int dark = bright;
    for (const int next : world.map.neighbors(index)) {
        dark = std::min(dark, world.map.sectors[next].light);
    }
    if (dark == bright && special.light == Light::strobe) {
        dark = 0;
    }
    return {&special, index, bright, dark,
            special.in_step ? 0 : world.chance.between(0, special.period - 1)};
}

} // namespace

void start_sectors(World& world) {
    for (int index = 0; index < std::ssize(world.map.sectors); ++index) {
        const SectorSpecial* special =
            world.rules.specials.sector(world.map.sectors[index].special);
        if (special == nullptr) {
            continue;
        }
        world.tally.secrets.total += special->secret ? 1 : 0;
        if (special->light != Light::steady) {
            world.lamps.push_back(make_lamp(world, index, *special));
        }
    }
}

void run_lamps(World& world) {
    for (const Lamp& lamp : world.lamps) {
        const int period = lamp.special->period;
        const int moment = (world.tick + lamp.phase) % period;
        int& light = world.map.sectors[lamp.sector].light;
        if (lamp.special->light == Light::strobe) {
            light = moment < strobe_ticks ? lamp.bright : lamp.dark;
        } else if (lamp.special->light == Light::glow) {
            light = lamp.dark + (lamp.bright - lamp.dark) * std::abs(2 * moment - period) / period;
        } else if (moment == 0) {
            light = world.chance.happens(flicker_chance) ? lamp.dark : lamp.bright;
        }
    }
}

void feel_sector(World& world) {
    const auto& transform = world.entities.get<Transform>(world.player);
    Sector& sector = world.map.sectors[transform.sector];
    const SectorSpecial* special = world.rules.specials.sector(sector.special);
    if (special == nullptr) {
        return;
    }
    if (transform.position.z <= sector.floor && world.tick % ticks_between_burns == 0) {
        hurt(world, world.player, {special->damage});
    }
    if (special->secret) {
        sector.special = 0;
        ++world.tally.secrets.found;
        world.say("message.secret");
        world.sound("ITMBK", world.player);
    }
}

} // namespace doom
