#include "systems/specials/lights.hpp"

namespace doom {
namespace {

constexpr int strobe_ticks = 5;
constexpr int slow_strobe_period = 40;
/// A strobe that changes the light by no more than this looks like a fault of the terminal's, and
/// would keep its room from ever being drawn exactly. It stays lit.
constexpr int faint_strobe = 32;
constexpr double flicker_chance = 0.15;
constexpr int flame_step = 16; // of light; a fire dips by up to three of these

int light_of(World& world, const Lamp& lamp) {
    const int moment = (world.tick + lamp.phase) % lamp.period;
    if (lamp.flashing == Flashing::strobe) {
        const bool faint = lamp.bright - lamp.dark <= faint_strobe;
        return moment < strobe_ticks || faint ? lamp.bright : lamp.dark;
    }
    if (lamp.flashing == Flashing::glow) {
        return lamp.dark +
               (lamp.bright - lamp.dark) * std::abs(2 * moment - lamp.period) / lamp.period;
    }
    if (moment != 0) {
        return world.map.sectors[lamp.sector].light;
    }
    if (lamp.flashing == Flashing::fire) {
        return std::max(lamp.bright - flame_step * world.chance.between(0, 3), lamp.dark);
    }
    return world.chance.happens(flicker_chance) ? lamp.dark : lamp.bright;
}

} // namespace

int brightest_around(const Map& map, int sector) {
    const std::vector<int> around = map.neighbors(sector);
    const auto light = [&](int index) { return map.sectors[index].light; };
    return light(around.empty() ? sector : std::ranges::max(around, {}, light));
}

int darkest_around(const Map& map, int sector) {
    int darkest = map.sectors[sector].light;
    for (const int next : map.neighbors(sector)) {
        darkest = std::min(darkest, map.sectors[next].light);
    }
    return darkest;
}

void start_lamp(World& world, int sector, const SectorSpecial& special) {
    const int bright = world.map.sectors[sector].light;
    const int dark = darkest_around(world.map, sector);
    world.lamps.push_back({
        .flashing = special.light,
        .period = special.period,
        .sector = sector,
        .bright = bright,
        .dark = dark == bright && special.light == Flashing::strobe ? 0 : dark,
        .phase = special.in_step ? 0 : world.chance.between(0, special.period - 1),
    });
}

bool start_strobe(World& world, int sector) {
    if (std::ranges::count(world.lamps, sector, &Lamp::sector) > 0) {
        return false;
    }
    start_lamp(world, sector, {.light = Flashing::strobe, .period = slow_strobe_period});
    return true;
}

void run_lamps(World& world) {
    for (const Lamp& lamp : world.lamps) {
        Sector& sector = world.map.sectors[lamp.sector];
        sector.light = light_of(world, lamp);
        sector.peak_light = lamp.bright;
    }
}

} // namespace doom
