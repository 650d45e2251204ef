// The pump-action shotgun: a horizontal spread of hitscan pellets, about once a second.

#include "support/weapon/cycle_weapon.hpp"

namespace {

using namespace support;

constexpr auto cycle = std::to_array<CycleWeapon::Stage>({
    {.pose = "fire", .ticks = 4, .flash = 1.0F, .fires = true},
    {"recoil", 6},
    {"pump_down", 10},
    {"pump_up", 9},
    {"idle", 8},
});

void fire(const Shot& shot) {
    shot.report("SHOTGN", 1.5);
    shot.fire_pellets(1);
}

constexpr CycleWeapon::Design design{
    .slot = 3,
    .rank = 40,
    .ammo = "shells",
    .pickup = 2001,
    .art = "weapons/shotgun.art",
    .cycle = cycle,
    .fire = fire,
};

constexpr std::array declared{options::pellets("7"), options::pellet_damage("5"),
                              options::spread("5.6"), options::recoil("130")};

constexpr agd_descriptor descriptor = describe_weapon<design, declared>("shotgun", "Shotgun");

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
