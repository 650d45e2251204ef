#include "systems/player/cheats.hpp"

#include "systems/player/pickups.hpp"

namespace doom {
namespace {

/// In the order of Power, the letter that follows "idbehold".
constexpr std::string_view power_letters = "vsiral";

void toggle(World& world, Entity player, bool& cheat, const std::string& name) {
    cheat = !cheat;
    world.tell(player, "cheat." + name + (cheat ? "_on" : "_off"));
}

void give_weapons(World& world, Arsenal& arsenal, Entity player, Tuning::Armor armor) {
    auto& stats = world.entities.get<Stats>(player);
    stats.armor = armor.points;
    stats.armor_absorbs = armor.absorbs;
    stats.fuel = world.rules.tuning.movement.tank;
    for (std::size_t ammo = 0; ammo < ammo_count; ++ammo) {
        stats.ammo[ammo] = most_ammo(world, player, static_cast<Ammo>(ammo));
    }
    arsenal.give_all();
}

/// A power-up lasts as long as the pickup that gives it says.
void toggle_power(World& world, Entity player, char letter) {
    const std::size_t power = power_letters.find(letter);
    for (const ThingInfo& info : world.rules.things.all()) {
        if (info.gives.power && static_cast<std::size_t>(*info.gives.power) == power) {
            int& ticks = world.entities.get<Player>(player).powers[power];
            ticks = ticks != 0 ? 0 : info.gives.power_ticks;
            world.tell(player, ticks != 0 ? "pickup." + info.name : "cheat.power_off");
            return;
        }
    }
    world.tell(player, "cheat.powers");
}

} // namespace

void apply_cheat(World& world, Arsenal& arsenal, Entity player, Cheat cheat, char argument) {
    auto& self = world.entities.get<Player>(player);
    int& health = world.entities.get<Stats>(player).hp;
    const Tuning::Misc& misc = world.rules.tuning.misc;
    switch (cheat) {
    case Cheat::god:
        toggle(world, player, self.cheats.god, "god");
        health = self.cheats.god ? std::max(health, misc.god_health) : health;
        break;
    case Cheat::noclip:
        toggle(world, player, self.cheats.noclip, "noclip");
        break;
    case Cheat::weapons_and_keys:
        self.keys.fill(true);
        [[fallthrough]];
    case Cheat::weapons:
        give_weapons(world, arsenal, player,
                     cheat == Cheat::weapons ? misc.weapons_cheat_armor : misc.keys_cheat_armor);
        world.tell(player, cheat == Cheat::weapons ? "cheat.weapons" : "cheat.keys");
        break;
    case Cheat::chainsaw:
        if (const WeaponPlugin* chainsaw = arsenal.plugin("chainsaw")) {
            arsenal.pick_up(*chainsaw);
            world.tell(player, "pickup.chainsaw");
        }
        break;
    case Cheat::power_up:
        toggle_power(world, player, argument);
        break;
    case Cheat::automap:
        self.cheats.automap = (self.cheats.automap + 1) % 3;
        break;
    default:
        break;
    }
}

} // namespace doom
