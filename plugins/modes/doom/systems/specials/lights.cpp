#include "systems/specials/lights.hpp"

namespace doom {
namespace {

constexpr int strobe_ticks = 5;
constexpr int slow_strobe_period = 40;
constexpr double flicker_chance = 0.15;
constexpr int flame_step = 16; // light levels; a fire flicker dips by up to three steps

int light_of(World& world, const SectorLight& light_effect) {
    const int moment = (world.tick + light_effect.phase) % light_effect.period;
    if (light_effect.flashing == Flashing::strobe) {
        return moment < strobe_ticks ? light_effect.bright : light_effect.dark;
    }
    if (light_effect.flashing == Flashing::glow) {
        return light_effect.dark + (light_effect.bright - light_effect.dark) *
                                       std::abs(2 * moment - light_effect.period) /
                                       light_effect.period;
    }
    if (moment != 0) {
        return world.map.sectors[light_effect.sector].light;
    }
    if (light_effect.flashing == Flashing::fire) {
        return std::max(light_effect.bright - flame_step * world.rng.between(0, 3),
                        light_effect.dark);
    }
    return world.rng.happens(flicker_chance) ? light_effect.dark : light_effect.bright;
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

void start_light(World& world, int sector, const SectorSpecial& special) {
    const int bright = world.map.sectors[sector].light;
    const int dark = darkest_around(world.map, sector);
    world.lights.push_back({
        .flashing = special.light,
        .period = special.period,
        .sector = sector,
        .bright = bright,
        .dark = dark == bright && special.light == Flashing::strobe ? 0 : dark,
        .phase = special.in_step ? 0 : world.rng.between(0, special.period - 1),
    });
}

bool start_strobe(World& world, int sector) {
    if (std::ranges::count(world.lights, sector, &SectorLight::sector) > 0) {
        return false;
    }
    start_light(world, sector, {.light = Flashing::strobe, .period = slow_strobe_period});
    return true;
}

void run_lights(World& world) {
    for (const SectorLight& light_effect : world.lights) {
        Sector& sector = world.map.sectors[light_effect.sector];
        sector.light = light_of(world, light_effect);
        sector.peak_light = light_effect.bright;
    }
}

} // namespace doom
