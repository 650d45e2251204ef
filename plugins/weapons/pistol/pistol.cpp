// The pistol: always at hand, and dead on if you do not hurry it.

#include "support/firearm.hpp"

namespace {

using support::Firearm;

constexpr auto cycle = std::to_array<Firearm::Stage>({
    {"fire", 3, 0.6F},
    {"recoil", 5},
    {"idle", 6},
});

constexpr Firearm::Design design{
    .flags = AGD_WEAPON_CARRIED_AT_START,
    .slot = 2,
    .rank = 20,
    .ammo = "bullets",
    .art = "weapons/pistol.art",
    .sound = "PISTOL",
    .cycle = cycle,
    .first_shot_is_true = true,
};

constexpr auto options = Firearm::options("1", "5", "5.6");

constexpr agd_weapon weapon = Firearm::table<design>();

constexpr agd_descriptor descriptor = support::describe(
    {"pistol", "Pistol", AGD_WEAPON_INTERFACE, &weapon, options, {}, Firearm::get_extension});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
