#include "systems/specials/sector_specials.hpp"

#include "systems/combat/damage.hpp"
#include "systems/specials/lights.hpp"
#include "systems/specials/movers.hpp"

namespace doom {
namespace {

constexpr int ticks_between_burns = 32;

constexpr int deadly_damage = 10'000;

/// A music changer waits this long, so that a walk along a border does not flick between songs.
constexpr int song_delay_ticks = 30;

void apply_deadly_floor(World& world, Entity player, const SectorSpecial& special) {
    const auto& self = world.entities.get<Player>(player);
    if (special.exit != Exit::none) {
        for (const Entity each : world.players) {
            hurt(world, each, {deadly_damage});
        }
        world.exit = special.exit;
    } else if (special.kills == SectorSpecial::Kills::anyone ||
               !(self.has(Power::suit) || self.has(Power::invulnerability) || self.cheats.god)) {
        hurt(world, player, {deadly_damage});
    }
}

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
        world.has_killing_floors = world.has_killing_floors || special->kills_monsters;
        if (special->light != Flashing::steady) {
            start_light(world, index, *special);
        }
        if (special->starts != nullptr) {
            const Height goal = find_goal(world.map, index, special->starts->move);
            start_mover(world, index, *special->starts, goal)->wait_ticks += special->after_ticks;
        }
    }
}

void run_killing_floors(World& world) {
    if (!world.has_killing_floors) {
        return;
    }
    world.entities.each<Stats>([&](Entity body, const Stats& stats) {
        const Sector& sector = world.map.sectors[world.sector_of(body)];
        const SectorSpecial* special = world.rules.specials.sector(sector.special);
        if (stats.hp > 0 && special != nullptr && special->kills_monsters &&
            !world.is_player(body) && !world.has(body, flag::floats) &&
            world.shape_of(body).position.z <= sector.floor) {
            hurt(world, body, {deadly_damage});
        }
    });
}

void apply_sector_special(World& world, Entity player) {
    const auto& transform = world.entities.get<Transform>(player);
    Sector& sector = world.map.sectors[transform.sector];
    if (auto& self = world.entities.get<Player>(player);
        sector.song != 0 && std::exchange(self.song, sector.song) != sector.song) {
        self.song_at = world.tick + song_delay_ticks;
    }
    const SectorSpecial* special = world.rules.specials.sector(sector.special);
    if (special == nullptr) {
        return;
    }
    if (special->kills != SectorSpecial::Kills::nobody && transform.position.z <= sector.floor) {
        apply_deadly_floor(world, player, *special);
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
