// The super shotgun: about three times the shotgun's pellets for two shells, with a long reload.

#include "support/weapon/cycle_weapon.hpp"

namespace {

using namespace support;

constexpr auto cycle = std::to_array<CycleWeapon::Stage>({
    {.pose = "fire", .ticks = 5, .flash = 1.0F, .fires = true},
    {"recoil", 9},
    {.pose = "open", .ticks = 14, .sound = "DBOPN"},
    {.pose = "load", .ticks = 13, .sound = "DBLOAD"},
    {.pose = "close", .ticks = 10, .sound = "DBCLS"},
    {"idle", 6},
});

constexpr double upward_spread = 0.63; // as a fraction of the horizontal spread

void fire(const Shot& shot) {
    shot.report("DSHTGN", 3);
    shot.fire_pellets(1, upward_spread);
}

constexpr CycleWeapon::Design design{
    .slot = 3,
    .rank = 60,
    .ammo = "shells",
    .ammo_per_shot = 2,
    .pickup = 82,
    .art = "weapons/super_shotgun.art",
    .cycle = cycle,
    .fire = fire,
};

constexpr std::array declared{options::pellets("20"), options::pellet_damage("5"),
                              options::spread("11.2"), options::recoil("300")};

constexpr agd_descriptor descriptor =
    describe_weapon<design, declared>("super_shotgun", "Super shotgun");

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
