// The pistol: the starting hitscan weapon. A single shot is accurate; sustained fire has spread.

#include "support/weapon/cycle_weapon.hpp"

namespace {

using namespace support;

constexpr auto cycle = std::to_array<CycleWeapon::Stage>({
    {.pose = "fire", .ticks = 3, .flash = 0.6F, .fires = true},
    {"recoil", 5},
    {"idle", 6},
});

void fire(const Shot& shot) {
    shot.report("PISTOL", 0);
    shot.fire_pellets(shot.repeated ? 1 : 0);
}

constexpr CycleWeapon::Design design{
    .flags = AGD_WEAPON_CARRIED_AT_START,
    .slot = 2,
    .rank = 20,
    .ammo = "bullets",
    .art = "weapons/pistol.art",
    .cycle = cycle,
    .fire = fire,
};

constexpr std::array declared{options::pellets("1"), options::pellet_damage("5"),
                              options::spread("5.6"), options::recoil("25")};

constexpr agd_descriptor descriptor = describe_weapon<design, declared>("pistol", "Pistol");

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
