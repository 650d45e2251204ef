// The fist: a melee weapon that needs no ammo, and does ten times the damage with berserk.

#include "support/weapon/cycle_weapon.hpp"

namespace {

using namespace support;

constexpr auto cycle = std::to_array<CycleWeapon::Stage>({
    {"wind", 4},
    {.pose = "punch", .ticks = 6, .fires = true},
    {"back", 7},
});

constexpr int berserk_multiple = 10;

void fire(const Shot& shot) {
    const bool berserk = (shot.world.powers & AGD_POWER_BERSERK) != 0;
    if (shot.melee(berserk ? berserk_multiple : 1)) {
        shot.report("PUNCH", berserk ? 2 : 0);
    } else {
        shot.world.noise(&shot.world); // Without ammo, nothing else can wake a monster closet.
    }
}

constexpr CycleWeapon::Design design{
    .flags = AGD_WEAPON_CARRIED_AT_START | AGD_WEAPON_FOR_BERSERK,
    .slot = 1,
    .rank = 1,
    .art = "weapons/fist.art",
    .cycle = cycle,
    .fire = fire,
};

constexpr std::array declared{options::blow_damage("2"), options::range("64"),
                              options::recoil("60")};

constexpr agd_descriptor descriptor = describe_weapon<design, declared>("fist", "Fist");

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
