// The chainsaw: a continuous melee weapon, with an idle animation and sound.

#include "support/weapon/cycle_weapon.hpp"

namespace {

using namespace support;

constexpr auto idle = std::to_array<CycleWeapon::Stage>({
    {.pose = "idle", .ticks = 4, .sound = "SAWIDL"},
    {"shiver", 4},
});

constexpr auto cycle = std::to_array<CycleWeapon::Stage>({
    {.pose = "cut", .ticks = 2, .fires = true},
    {"cut_again", 2},
});

void fire(const Shot& shot) {
    shot.report(shot.melee(1) ? "SAWHIT" : "SAWFUL", 0);
}

constexpr CycleWeapon::Design design{
    .slot = 1,
    .rank = 10,
    .pickup = 2005,
    .art = "weapons/chainsaw.art",
    .raised_sound = "SAWUP",
    .idle = idle,
    .cycle = cycle,
    .fire = fire,
};

constexpr std::array declared{options::blow_damage("2"), options::range("65")};

constexpr agd_descriptor descriptor = describe_weapon<design, declared>("chainsaw", "Chainsaw");

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
