#include "systems/player/pickups.hpp"

#include "systems/actors.hpp"
#include "systems/motion.hpp"

namespace doom {
namespace {

constexpr double reach_down = 8;    // how far below the feet an item's base may be, as in Doom
constexpr double reach_aloft = 12;  // past either end of the body, so that a fly-by collects
constexpr double reach_adrift = 56; // in zero-G, where height is hard to steer

/// Returns whether the value rose.
bool top_up(int& value, int amount, int limit) {
    const int before = value;
    value = std::max(value, std::min(value + amount, limit));
    return value > before;
}

/// Gives a pickup's contents to a player. Returns whether any of it was needed.
bool give(World& world, Entity player, const PickupInfo& gives, bool dropped) {
    auto& stats = world.entities.get<Stats>(player);
    bool wanted = top_up(stats.hp, gives.health, gives.limit);

    // A suit of armour sets the absorption. An armour bonus keeps that of the armour already worn.
    const bool sets_quality = stats.armor == 0 || gives.armor == gives.armor_limit;
    if (top_up(stats.armor, gives.armor, gives.armor_limit)) {
        stats.armor_absorbs = sets_quality ? gives.absorbs : stats.armor_absorbs;
        wanted = true;
    }

    const double tank = world.rules.tuning.movement.tank;
    wanted = wanted || gives.backpack || (gives.fuel > 0 && stats.fuel < tank);
    stats.fuel = std::max(stats.fuel, std::min(stats.fuel + gives.fuel, tank));
    stats.backpack = stats.backpack || gives.backpack;
    for (std::size_t ammo = 0; ammo < ammo_count; ++ammo) {
        const double rounds =
            gives.ammo[ammo] * world.difficulty().ammo_found * (dropped ? 0.5 : 1);
        const int most = most_ammo(world, player, static_cast<Ammo>(ammo));
        wanted = top_up(stats.ammo[ammo], static_cast<int>(rounds), most) || wanted;
    }
    auto& self = world.entities.get<Player>(player);
    if (gives.key) {
        self.keys[static_cast<std::size_t>(*gives.key)] = true;
    }
    if (gives.power) {
        self.powers[static_cast<std::size_t>(*gives.power)] = gives.power_ticks;
    }
    return wanted || gives.key || gives.power;
}

/// The ammo that comes with a plugin's weapon.
PickupInfo pickup_info_of(const WeaponPlugin& weapon) {
    PickupInfo gives;
    if (weapon.ammo) {
        gives.ammo[static_cast<std::size_t>(*weapon.ammo)] =
            std::clamp(weapon.functions->pickup_rounds, 0, 100'000);
    }
    return gives;
}

/// The weapon plugin that decides what an item gives, or null if the table of things decides.
const WeaponPlugin* weapon_in(const World& world, const Arsenal& arsenal, Entity item,
                              const ThingInfo& info) {
    if (const auto* pickup = world.entities.find<WeaponPickup>(item)) {
        return arsenal.plugin(pickup->weapon);
    }
    const WeaponPlugin* weapon = arsenal.weapon_for_thing(info.table_number);
    return weapon != nullptr && !weapon->replaces.empty() ? weapon : nullptr;
}

/// The pickup that an item counts as, or null. For a patched thing, Doom goes by the sprite that it
/// shows.
const ThingInfo* contents_of(const World& world, const Actor& actor) {
    if ((actor.flags & flag::special) == 0 ||
        (actor.flags & (flag::no_blockmap | flag::corpse)) != 0) {
        return nullptr;
    }
    return actor.info->is_patched ? world.rules.things.pickup_for_sprite(actor.state->sprite)
                                  : actor.info;
}

/// What a pickup gives, where a patch may have its weapon use other ammo.
PickupInfo gift_of(const World& world, const Arsenal& arsenal, const ThingInfo& info) {
    const WeaponPlugin* weapon = arsenal.weapon_for_thing(info.table_number);
    PickupInfo gives = info.gives;
    if (weapon != nullptr && weapon->states != nullptr &&
        (!weapon->ammo || gives.ammo.at(static_cast<std::size_t>(*weapon->ammo)) == 0)) {
        gives.ammo = {};
        // The backpack has one clip of each ammo, and a weapon comes with two.
        if (const ThingInfo* backpack = world.rules.things.named("backpack");
            backpack != nullptr && weapon->ammo) {
            const auto type = static_cast<std::size_t>(*weapon->ammo);
            gives.ammo.at(type) = 2 * backpack->gives.ammo.at(type);
        }
    }
    return gives;
}

bool is_clear_of_things(const World& world, Vec2 spot) {
    constexpr double elbow_room = 32;
    bool clear = true;
    world.entities.each<Transform>([&](Entity, const Transform& other) {
        clear = clear && length(other.position.xy() - spot) >= elbow_room;
    });
    return clear;
}

bool touches(const World& world, Entity collector, Vec2 blocked_move, Entity item) {
    const Obstacle body = world.shape_of(collector);
    const Obstacle prize = world.shape_of(item);
    const double rise = prize.position.z - body.position.z;
    const double reach =
        world.gravity_of(collector) == Gravity::zero_g ? reach_adrift : reach_aloft;
    const bool is_level = world.is_aloft(collector) || world.is_aloft(item)
                              ? rise < body.height + reach && rise + prize.height > -reach
                              : rise <= body.height && rise >= -reach_down;
    return is_level && std::min(square_gap(prize, body.position.xy()),
                                square_gap(prize, body.position.xy() + blocked_move)) < body.radius;
}

} // namespace

bool is_worth_placing(const ThingInfo& info, const Arsenal& arsenal) {
    const PickupInfo& gives = info.gives;
    return info.role != Role::pickup || info.is_patched ||
           gives.health + gives.armor + std::ranges::max(gives.ammo) > 0 || gives.fuel > 0 ||
           gives.key || gives.power || gives.backpack ||
           arsenal.weapon_for_thing(info.table_number) != nullptr;
}

int most_ammo(const World& world, Entity player, Ammo ammo) {
    const int most = world.rules.tuning.most_ammo[static_cast<std::size_t>(ammo)];
    return world.entities.get<Stats>(player).backpack ? 2 * most : most;
}

Entity place_weapon(World& world, const WeaponPlugin& weapon, const Thing& thing) {
    const Entity item = place(world, world.rules.things.weapon(), thing);
    world.entities.add(item, WeaponPickup{weapon.id});
    return item;
}

std::optional<Vec2> spot_near_player(const World& world, Entity player) {
    const auto& start = world.entities.get<Transform>(player);
    const Space space{world.map, hull_of(world, player)};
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

void collect_pickups(World& world, Arsenal& arsenal, Entity collector, Vec2 blocked_move) {
    const Entity player = world.player_behind(collector);
    const Obstacle reach = world.shape_of(collector);
    const Box near =
        Box::around(reach.position.xy(), reach.radius + widest_radius + length(blocked_move));
    std::vector<Entity> touched;
    world.entities.each<Item>([&](Entity item, const Item&) {
        if (near.contains(world.entities.get<Transform>(item).position.xy()) &&
            touches(world, collector, blocked_move, item)) {
            touched.push_back(item);
        }
    });
    std::ranges::sort(touched, {}, &Entity::index); // The markers' own order is not saved.
    for (const Entity item : touched) {
        const Actor& actor = world.entities.get<Actor>(item);
        const ThingInfo* contents = contents_of(world, actor);
        if (contents == nullptr) {
            continue;
        }
        const ThingInfo& info = *contents;
        const WeaponPlugin* weapon = weapon_in(world, arsenal, item, info);
        const bool wanted =
            give(world, player,
                 weapon != nullptr ? pickup_info_of(*weapon) : gift_of(world, arsenal, info),
                 (actor.flags & flag::dropped) != 0);
        const bool new_weapon =
            weapon != nullptr ? arsenal.pick_up(*weapon) : arsenal.pick_up(info.table_number);
        if (!wanted && !new_weapon && (info.table_flags & flag::count_item) == 0) {
            continue;
        }
        auto& self = world.entities.get<Player>(player);
        self.picked_up_at = world.tick;
        self.armed_at = new_weapon ? world.tick : self.armed_at;
        world.level_stats.items.found += (actor.flags & flag::count_item) != 0 ? 1 : 0;
        const std::string& name = weapon != nullptr ? weapon->id : info.name;
        world.rules_events.push_back(
            {.kind = RulesEvent::Kind::pickup, .subject = player, .name = name});
        world.tell(player, "pickup." + name);
        self.message.fallback = weapon != nullptr ? weapon->name : info.name;
        if (info.gives.power == Power::berserk) {
            arsenal.go_berserk();
        }
        world.sound(info.pickup_sound, world.center_of(player));
        world.entities.destroy(item);
    }
}

} // namespace doom
