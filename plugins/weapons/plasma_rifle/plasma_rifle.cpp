// The plasma rifle: rapid-fire missiles, and a venting animation when the trigger is released.

#include "support/weapon/cycle_weapon.hpp"

namespace {

using namespace support;

constexpr auto cycle = std::to_array<CycleWeapon::Stage>({
    {.pose = "fire", .ticks = 2, .flash = 0.5F, .fires = true},
    {"fire_again", 1, 0.5F},
});

constexpr auto after = std::to_array<CycleWeapon::Stage>({
    {"idle", 2},
    {"vent", 18},
});

void fire(const Shot& shot) {
    shot.launch("plasma");
    shot.report("PLASMA", 0);
}

constexpr CycleWeapon::Design design{
    .slot = 6,
    .rank = 70,
    .ammo = "cells",
    .pickup = 2004,
    .art = "weapons/plasma_rifle.art",
    .cycle = cycle,
    .after = after,
    .fire = fire,
};

constexpr std::array declared{options::missile_damage("5"), options::speed("875"),
                              options::weight("0.3"), options::recoil("18")};

constexpr agd_descriptor descriptor =
    describe_weapon<design, declared>("plasma_rifle", "Plasma rifle");

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
