#include "systems/player/cheats.hpp"

#include "systems/player/pickups.hpp"

namespace doom {
namespace {

constexpr int cheat_armor = 200;
constexpr double cheat_armor_absorbs = 0.5;

/// In the order of Power, the letter that follows "idbehold".
constexpr std::string_view power_letters = "vsiral";

void toggle(World& world, Entity player, bool& cheat, const std::string& name) {
    cheat = !cheat;
    world.tell(player, "cheat." + name + (cheat ? "_on" : "_off"));
}

void give_weapons(World& world, Arsenal& arsenal, Entity player) {
    auto& stats = world.entities.get<Stats>(player);
    stats.armor = cheat_armor;
    stats.armor_absorbs = cheat_armor_absorbs;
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
    switch (cheat) {
    case Cheat::god:
        toggle(world, player, self.cheats.god, "god");
        health = self.cheats.god ? std::max(health, world.info_of(player).health) : health;
        break;
    case Cheat::noclip:
        toggle(world, player, self.cheats.noclip, "noclip");
        break;
    case Cheat::weapons_and_keys:
        self.keys.fill(true);
        [[fallthrough]];
    case Cheat::weapons:
        give_weapons(world, arsenal, player);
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

Move noclip_move(const World& world, Entity player, Vec3 velocity) {
    const Obstacle body = world.shape_of(player);
    Move move{};
    Vec3& end = move.end.position = body.position + velocity * tick_seconds;
    const int inside = world.map.sector_at(end.xy());
    move.end.sector = inside >= 0 ? inside : world.entities.get<Transform>(player).sector;
    const Sector& sector = world.map.sectors[move.end.sector];
    const double free_z = end.z;
    end.z = std::max(std::min(free_z, sector.ceiling - body.height), sector.floor);
    move.end.velocity = {velocity.xy(), end.z == free_z ? velocity.z : 0};
    move.end.grounded = (end.z - free_z) * up_of(world.gravity_of(player)) > 0;
    return move;
}

} // namespace doom
