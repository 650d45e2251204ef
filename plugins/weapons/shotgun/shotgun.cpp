// The pump-action shotgun: a fan of pellets about once a second.

#include "support/firearm.hpp"

namespace {

using support::Firearm;

constexpr auto cycle = std::to_array<Firearm::Stage>({
    {"fire", 4, 1.0F},
    {"recoil", 6},
    {"pump_down", 10},
    {"pump_up", 9},
    {"idle", 8},
});

constexpr Firearm::Design design{
    .slot = 3,
    .rank = 40,
    .ammo = "shells",
    .pickup = 2001,
    .art = "weapons/shotgun.art",
    .sound = "SHOTGN",
    .cycle = cycle,
    .first_shot_is_true = false,
};

constexpr auto options = Firearm::options("7", "5", "5.6");

constexpr agd_weapon weapon = Firearm::table<design>();

constexpr agd_descriptor descriptor = support::describe(
    {"shotgun", "Shotgun", AGD_WEAPON_INTERFACE, &weapon, options, {}, Firearm::get_extension});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
