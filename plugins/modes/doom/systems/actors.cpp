#include "systems/actors.hpp"

#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/particles.hpp"

#include <algorithm>
#include <cmath>

namespace doom {
namespace {

/// Things that others make stop coming when there are this many more than the map began with.
constexpr std::size_t most_made = 10'000;

/// And none that can be bumped into is made on a spot that this many share.
constexpr int most_stacked = 32;

constexpr double farthest_place = 1e5;

bool is_crowded(const World& world, Vec2 place) {
    int count = 0;
    world.bodies.around(place, 0, [&](Entity) { ++count; });
    return count >= most_stacked;
}

/// Fits a newly placed thing to the gravity of its place, and to what a text map says of it.
void settle(World& world, Entity entity, const Thing& thing) {
    const ThingInfo& info = world.info_of(entity);
    auto& transform = world.entities.get<Transform>(entity);
    const Sector& sector = world.map.sectors[transform.sector];
    const Gravity gravity = thing.on_ceiling
                                ? Gravity::inverted
                                : info.own_gravity.value_or(world.gravity_in(transform.sector));
    const bool is_bolted_down = !info.is_mortal() && info.role != Role::pickup && !thing.on_ceiling;
    const bool is_overhead = gravity == Gravity::inverted && !is_bolted_down;
    if (is_overhead || thing.height > 0) {
        const double highest = std::max(sector.ceiling - info.height, sector.floor);
        transform.position.z =
            std::clamp(is_overhead ? highest - thing.height : sector.floor + thing.height,
                       sector.floor, highest);
    }
    // An item with a height hangs in the air.
    if (!info.is_mortal() && is_overhead && thing.height == 0) {
        give_physics(world, entity, gravity);
    }
    if (auto* mode = world.entities.find<PhysicsMode>(entity)) {
        mode->gravity = info.has(flag::no_gravity) ? Gravity::zero_g : gravity;
        mode->clings = thing.on_ceiling;
        world.entities.get<Motion>(entity).grounded =
            mode->gravity != Gravity::zero_g && thing.height == 0;
    }
}

} // namespace

Entity spawn(World& world, const ThingInfo& info, Vec3 position, double angle) {
    Entities& entities = world.entities;
    const Entity entity = entities.create();
    const State& state =
        info.can(StateLabel::idle) ? *info.start(StateLabel::idle) : *world.rules.states.end();
    entities.add(entity,
                 Transform{position, angle, std::max(world.map.sector_at(position.xy()), 0)});
    entities.add(entity, Body{info.radius, info.height});
    entities.add(entity, Actor{&info, &state, state.ticks == 0 ? 1 : duration_of(world, state),
                               false, info.flags});
    entities.add(entity, Render{});
    add_components(world, entity);
    if (state.action.name.empty()) {
        world.sound(state.action.sound, position);
    }
    return entity;
}

Entity spawn_in_play(World& world, const ThingInfo& info, Vec3 position, double angle,
                     Vec3 velocity) {
    const bool is_obstacle =
        info.has(flag::solid | flag::shootable) && !info.has(flag::no_blockmap);
    if (world.entities.count() >= world.map.things.size() + most_made ||
        length(position) > farthest_place || info.role == Role::player ||
        (is_obstacle && is_crowded(world, position.xy()))) {
        return {};
    }
    const Entity entity = spawn(world, info, position, normal_angle(angle));
    const bool falls = !info.has(flag::no_gravity) && info.role != Role::effect;
    if (!info.has(flag::missile) && (falls || velocity != Vec3{})) {
        physics_of(world, entity).follows_gravity = true;
    }
    if (auto* motion = world.entities.find<Motion>(entity)) {
        *motion = {velocity, false};
    }
    add_to_totals(world, entity);
    if (is_obstacle) {
        world.bodies.update(world.entities, entity);
    }
    return entity;
}

void add_to_totals(World& world, Entity entity) {
    world.level_stats.kills.total += world.counts_as_kill(entity) ? 1 : 0;
    world.level_stats.items.total += world.has(entity, flag::count_item) ? 1 : 0;
}

double hanging_height(const ThingInfo& info, const Sector& sector) {
    return (info.is_mortal() ? sector.drawn_ceiling() : sector.ceiling) - info.height;
}

Entity place(World& world, const ThingInfo& info, const Thing& thing) {
    const int index = world.map.sector_near(thing.position);
    const Sector& sector = world.map.sectors[index];
    const double z = info.has(flag::spawn_ceiling) ? hanging_height(info, sector) : sector.floor;
    const Entity entity = spawn(world, info, {thing.position, z}, normal_angle(thing.angle));
    world.entities.get<Transform>(entity).sector = index;
    if (info.has(flag::spawn_ceiling) && !info.hangs() && info.role != Role::missile) {
        physics_of(world, entity); // It drops as the level starts.
    } else if (!info.hangs() && info.role != Role::missile) {
        settle(world, entity, thing);
    }
    if (info.has_ai() || info.can(StateLabel::chase)) {
        change_flags(world, entity,
                     ((thing.flags & Thing::ambush) != 0 ? flag::ambush : 0) |
                         ((thing.flags & Thing::friendly) != 0 ? flag::friendly : 0),
                     0);
    }
    if (auto* ai = world.entities.find<MonsterAI>(entity)) {
        ai->group = thing.group;
    }
    // Randomize the first state's duration, so that the torches in a room do not flicker in unison.
    if (int& ticks = world.entities.get<Actor>(entity).ticks_left; ticks > 1) {
        ticks = world.rng.between(1, ticks);
    }
    return entity;
}

Entity show_effect(World& world, const ThingInfo* info, Vec3 position) {
    const Entity effect = info != nullptr && (info->role == Role::effect || info->is_patched)
                              ? spawn_in_play(world, *info, position, 0)
                              : Entity{};
    if (effect) {
        play_sound(world, effect, StateLabel::idle);
        spray(world, position, info->spray);
    }
    return effect;
}

Entity show_effect(World& world, std::string_view name, Vec3 position) {
    return show_effect(world, world.rules.things.named(name), position);
}

} // namespace doom
