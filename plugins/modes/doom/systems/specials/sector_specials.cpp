#include "systems/specials/sector_specials.hpp"

#include "systems/combat/damage.hpp"
#include "systems/specials/lights.hpp"
#include "systems/specials/movers.hpp"

namespace doom {
namespace {

constexpr int ticks_between_burns = 32;

void apply_floor_damage(World& world, Entity player, const SectorSpecial& special) {
    auto& self = world.entities.get<Player>(player);
    const int& hp = world.entities.get<Stats>(player).hp;
    if (special.exits_at > 0) {
        self.powers = {}; // or invulnerability would delay the exit
    }
    if (!self.has(Power::suit) || world.rng.happens(special.leaks)) {
        hurt(world, player, {special.damage});
    }
    if (special.exits_at > 0 && hp <= special.exits_at) {
        world.exit = Exit::normal;
    }
}

} // namespace

void start_sectors(World& world) {
    for (int index = 0; index < std::ssize(world.map.sectors); ++index) {
        const SectorSpecial* special =
            world.rules.specials.sector(world.map.sectors[index].special);
        if (special == nullptr) {
            continue;
        }
        world.level_stats.secrets.total += special->secret ? 1 : 0;
        if (special->light != Flashing::steady) {
            start_light(world, index, *special);
        }
        if (special->starts != nullptr) {
            const Height goal = find_goal(world.map, index, special->starts->move);
            start_mover(world, index, *special->starts, goal)->wait_ticks += special->after_ticks;
        }
    }
}

void apply_sector_special(World& world, Entity player) {
    const auto& transform = world.entities.get<Transform>(player);
    Sector& sector = world.map.sectors[transform.sector];
    const SectorSpecial* special = world.rules.specials.sector(sector.special);
    if (special == nullptr) {
        return;
    }
    if (special->damage > 0 && transform.position.z <= sector.floor &&
        world.tick % ticks_between_burns == 0) {
        apply_floor_damage(world, player, *special);
    }
    if (special->secret) {
        sector.special = Specials::without_secret(sector.special);
        ++world.level_stats.secrets.found;
        world.tell(player, "message.secret");
        world.sound("ITMBK", player);
    }
}

} // namespace doom
