// The rocket launcher: a missile with splash damage. Fired at the floor, it gives a rocket jump.

#include "support/weapon/cycle_weapon.hpp"

namespace {

using namespace support;

constexpr auto cycle = std::to_array<CycleWeapon::Stage>({
    {.pose = "fire", .ticks = 4, .flash = 1.0F, .fires = true},
    {"recoil", 5},
    {"smoke", 6},
    {"clearing", 5},
});

void fire(const Shot& shot) {
    shot.launch("rocket");
    shot.report("RLAUNC", 5);
}

constexpr CycleWeapon::Design design{
    .slot = 5,
    .rank = 5,
    .ammo = "rockets",
    .pickup = 2003,
    .art = "weapons/rocket_launcher.art",
    .cycle = cycle,
    .fire = fire,
};

constexpr std::array declared{
    options::missile_damage("20"),
    options::speed("700"),
    options::weight("0.3"),
    options::recoil("260"),
    option(AGD_OPTION_INTEGER, "blast", "128", 0, 1024,
           "The damage at the heart of its blast, and also the radius."),
};

constexpr agd_descriptor descriptor =
    describe_weapon<design, declared>("rocket_launcher", "Rocket launcher");

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
