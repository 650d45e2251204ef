// The BFG. When its ball explodes, damaging rays fan out from the player, centred on the direction
// in which the ball flew.

#include "support/math/trig.hpp"
#include "support/weapon/cycle_weapon.hpp"

#include <algorithm>

namespace {

using namespace support;

constexpr auto cycle = std::to_array<CycleWeapon::Stage>({
    {.pose = "charge", .ticks = 16, .sound = "BFG"},
    {"full", 14},
    {.pose = "fire", .ticks = 4, .flash = 1.0F, .fires = true},
    {"recoil", 6},
});

constexpr double fan = 90; // degrees
constexpr int dice_a_ray = 15;
constexpr int faces_a_die = 8;
constexpr std::size_t most_victims = 64;

/// Each ray hurts the nearest body in its way, at any height.
void spray(const Shot& shot, const agd_hit& /*hit*/, agd_vec3 heading) {
    const agd_world& world = shot.world;
    std::array<agd_entity, most_victims> bodies{};
    const std::uint32_t count =
        world.look_around(&world, shot.numbers.range, bodies.data(), most_victims);
    for (int ray = 0; ray < shot.numbers.rays; ++ray) {
        const double angle =
            atan2_degrees(heading.y, heading.x) + fan * ((ray + 0.5) / shot.numbers.rays - 0.5);
        const CosSin way = cos_sin(angle);
        const agd_vec3 ahead{way.cos, way.sin, 0};
        agd_body body{};
        body.size = sizeof body;
        const std::span candidates{bodies.data(), count};
        const auto victim = std::ranges::find_if(candidates, [&](agd_entity entity) {
            return world.inspect(&world, entity, &body) &&
                   dot(body.center - world.eye, ahead) > 0 &&
                   std::abs(dot(body.center - world.eye, {-ahead.y, ahead.x, 0})) < body.radius;
        });
        if (victim != candidates.end()) {
            int damage = 0;
            for (int die = 0; die < dice_a_ray; ++die) {
                damage += shot.roll(faces_a_die);
            }
            world.effect(&world, "bfg_spray", body.center);
            world.damage(&world, *victim, damage);
        }
    }
}

void fire(const Shot& shot) {
    shot.launch("bfg_ball");
    shot.report("", 6);
}

constexpr CycleWeapon::Design design{
    .slot = 7,
    .rank = 3,
    .ammo = "cells",
    .ammo_per_shot = 40,
    .pickup = 2006,
    .art = "weapons/bfg.art",
    .cycle = cycle,
    .fire = fire,
    .struck = spray,
};

constexpr std::array declared{
    options::missile_damage("100"),
    options::speed("875"),
    options::weight("0.2"),
    options::recoil("420"),
    options::range("1024"),
    option(AGD_OPTION_INTEGER, "rays", "40", 0, 200,
           "Rays in its spray, each of which does 15 to 120."),
};

constexpr agd_descriptor descriptor = describe_weapon<design, declared>("bfg", "BFG");

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
