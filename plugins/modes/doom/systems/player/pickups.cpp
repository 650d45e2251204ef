#include "systems/player/pickups.hpp"

#include "systems/actors.hpp"
#include "systems/motion.hpp"

namespace doom {
namespace {

constexpr double reach_down = 8;   // from the feet to an item's base, as in Doom
constexpr double reach_aloft = 12; // past either end of the body, which makes flying by enough

/// Returns whether the value rose.
bool top_up(int& value, int amount, int limit) {
    const int before = value;
    value = std::max(value, std::min(value + amount, limit));
    return value > before;
}

/// Returns whether the player had any use for it.
bool give(World& world, const Gift& gift, bool dropped) {
    auto& stats = world.entities.get<Stats>(world.player);
    bool wanted = top_up(stats.hp, gift.health, gift.limit);

    // A suit brings its own quality. A scrap only adds to what is worn.
    const bool sets_quality = stats.armor == 0 || gift.armor == gift.limit;
    if (top_up(stats.armor, gift.armor, gift.limit)) {
        stats.armor_absorbs = sets_quality ? gift.absorbs : stats.armor_absorbs;
        wanted = true;
    }

    wanted = wanted || gift.backpack;
    stats.backpack = stats.backpack || gift.backpack;
    for (std::size_t ammo = 0; ammo < ammo_count; ++ammo) {
        const double rounds = gift.ammo[ammo] * world.difficulty().ammo_found * (dropped ? 0.5 : 1);
        const int most = most_ammo(world, static_cast<Ammo>(ammo));
        wanted = top_up(stats.ammo[ammo], static_cast<int>(rounds), most) || wanted;
    }
    auto& player = world.entities.get<Player>(world.player);
    if (gift.key) {
        player.keys[static_cast<std::size_t>(*gift.key)] = true;
    }
    if (gift.power) {
        player.powers[static_cast<std::size_t>(*gift.power)] = gift.power_ticks;
    }
    return wanted || gift.key || gift.power;
}

/// What a weapon's own pickup holds.
Gift gift_of(const WeaponPlugin& weapon) {
    Gift gift;
    if (weapon.ammo) {
        gift.ammo[static_cast<std::size_t>(*weapon.ammo)] =
            std::clamp(weapon.functions->pickup_rounds, 0, 100'000);
    }
    return gift;
}

/// Null for an item that gives only what the table of things says.
const WeaponPlugin* weapon_in(const World& world, const Arsenal& arsenal, Entity item) {
    if (const auto* cache = world.entities.find<Cache>(item)) {
        return arsenal.plugin(cache->weapon);
    }
    const WeaponPlugin* weapon = arsenal.claimant(world.kind_of(item).number);
    return weapon != nullptr && !weapon->stands_for.empty() ? weapon : nullptr;
}

bool is_clear_of_things(const World& world, Vec2 spot) {
    constexpr double elbow_room = 32;
    bool clear = true;
    world.entities.each<Transform>([&](Entity, const Transform& other) {
        clear = clear && length(other.position.xy() - spot) >= elbow_room;
    });
    return clear;
}

bool touches(const World& world, Entity collector, Vec2 lunge, Entity item) {
    const Obstacle body = world.shape_of(collector);
    const Obstacle prize = world.shape_of(item);
    const double rise = prize.position.z - body.position.z;
    const bool is_level =
        world.is_aloft(collector) || world.is_aloft(item)
            ? rise < body.height + reach_aloft && rise + prize.height > -reach_aloft
            : rise <= body.height && rise >= -reach_down;
    return is_level && std::min(square_gap(prize, body.position.xy()),
                                square_gap(prize, body.position.xy() + lunge)) < body.radius;
}

} // namespace

bool is_worth_placing(const Kind& kind, const Arsenal& arsenal) {
    const Gift& gift = kind.gift;
    return kind.role != Role::pickup ||
           gift.health + gift.armor + std::ranges::max(gift.ammo) > 0 || gift.key || gift.power ||
           gift.backpack || arsenal.claimant(kind.number) != nullptr;
}

int most_ammo(const World& world, Ammo ammo) {
    const int most = world.rules.tuning.most_ammo[static_cast<std::size_t>(ammo)];
    return world.entities.get<Stats>(world.player).backpack ? 2 * most : most;
}

void place_weapon(World& world, const WeaponPlugin& weapon, Vec2 position) {
    world.entities.add(place(world, world.rules.things.weapon(), {position}), Cache{weapon.id});
}

std::optional<Vec2> spot_near_player(const World& world) {
    const auto& start = world.entities.get<Transform>(world.player);
    const Space space{world.map, hull_of(world, world.player)};
    const Gap gap = space.gap_at(start.position, start.sector);
    // To the left first, since the weapon in hand hides the floor on the right.
    for (const double turn : {20, 0, 35, -35, 60, -60, -90, 90, -135, 135, 180}) {
        for (const double distance : {128, 96, 64, 40}) {
            const Vec2 way = direction(start.angle + turn) * distance;
            const Vec2 spot = start.position.xy() + way;
            if (!space.sweep(start.position, way, gap).hit() && is_clear_of_things(world, spot) &&
                std::abs(world.map.sectors[world.map.sector_near(spot)].floor - start.position.z) <=
                    space.hull().step) {
                return spot;
            }
        }
    }
    return std::nullopt;
}

void collect_pickups(World& world, Arsenal& arsenal, Entity collector, Vec2 lunge) {
    const Obstacle reach = world.shape_of(collector);
    const Box near = Box::around(reach.position.xy(), reach.radius + widest_radius + length(lunge));
    world.entities.each<Transform>([&](Entity item, const Transform& transform) {
        if (!near.contains(transform.position.xy())) {
            return;
        }
        const Actor& actor = world.entities.get<Actor>(item);
        const Kind& kind = *actor.kind;
        if (kind.role != Role::pickup || !touches(world, collector, lunge, item)) {
            return;
        }
        const WeaponPlugin* weapon = weapon_in(world, arsenal, item);
        const bool wanted =
            give(world, weapon != nullptr ? gift_of(*weapon) : kind.gift, actor.dropped);
        const bool new_weapon =
            weapon != nullptr ? arsenal.pick_up(*weapon) : arsenal.pick_up(kind.number);
        if (!wanted && !new_weapon && !kind.counted) {
            return;
        }
        auto& player = world.entities.get<Player>(world.player);
        player.picked_up_at = world.tick;
        player.armed_at = new_weapon ? world.tick : player.armed_at;
        world.tally.items.found += kind.counted ? 1 : 0;
        world.say("pickup." + (weapon != nullptr ? weapon->id : kind.name));
        world.message.fallback = weapon != nullptr ? weapon->name : kind.name;
        if (kind.gift.power == Power::berserk) {
            arsenal.go_berserk();
        }
        world.sound(kind.pickup_sound, world.center_of(world.player));
        world.entities.destroy(item);
    });
}

} // namespace doom
