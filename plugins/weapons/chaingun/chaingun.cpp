// The chaingun: a hitscan weapon. A tap fires two accurate bullets; sustained fire has spread.

#include "support/weapon/cycle_weapon.hpp"

namespace {

using namespace support;

constexpr auto cycle = std::to_array<CycleWeapon::Stage>({
    {.pose = "fire", .ticks = 2, .flash = 0.6F, .fires = true},
    {"spin", 2},
    {.pose = "fire_again", .ticks = 2, .flash = 0.6F, .fires = true},
    {"idle", 2},
});

void fire(const Shot& shot) {
    shot.report("PISTOL", 0);
    shot.fire_pellets(shot.repeated ? 1 : 0);
}

constexpr CycleWeapon::Design design{
    .slot = 4,
    .rank = 50,
    .ammo = "bullets",
    .pickup = 2002,
    .art = "weapons/chaingun.art",
    .cycle = cycle,
    .fire = fire,
};

constexpr std::array declared{options::pellets("1"), options::pellet_damage("5"),
                              options::spread("5.6"), options::recoil("25")};

constexpr agd_descriptor descriptor = describe_weapon<design, declared>("chaingun", "Chaingun");

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
