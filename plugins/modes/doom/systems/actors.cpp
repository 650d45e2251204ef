#include "systems/actors.hpp"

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

int duration_of(const World& world, const State& state) {
    return state.is_fast && state.ticks > 0
               ? static_cast<int>(std::ceil(state.ticks / world.haste()))
               : std::max(state.ticks, 0);
}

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

void add_components(World& world, Entity entity) {
    Entities& entities = world.entities;
    const ThingInfo& info = world.info_of(entity);
    const auto has = [&](ThingFlags any) { return world.has(entity, any); };
    const auto ensure = [&]<class Component>(Component usual) {
        if (entities.find<Component>(entity) == nullptr) {
            entities.add(entity, std::move(usual));
        }
    };
    auto& body = entities.get<Body>(entity);
    body.solid = has(flag::solid) && !has(flag::no_blockmap);
    body.shootable = has(flag::shootable) && !has(flag::no_blockmap);
    if (info.is_mortal() || has(flag::shootable)) {
        ensure(Stats{.hp = info.health});
        if (!info.hangs() || info.role == Role::player) {
            physics_of(world, entity);
        }
    }
    if (has(flag::missile)) {
        ensure(Motion{});
        ensure(Owner{});
    }
    if (info.has_ai()) {
        ai_of(world, entity);
    }
    if (info.role == Role::player) {
        ensure(Player{});
    }
    if (info.pins) {
        ensure(Pin{});
    }
    if (has(flag::special) && info.role != Role::player) {
        ensure(Item{});
    }
    world.has_healers = world.has_healers || info.can(StateLabel::heal);
    world.has_touchy = world.has_touchy || has(flag::touchy);
}

ThingFlags flags_of(const World& world, Entity entity) {
    const ThingFlags flags = world.entities.get<Actor>(entity).flags;
    const auto* ai = world.entities.find<MonsterAI>(entity);
    if (ai == nullptr) {
        return flags;
    }
    return (flags & ~(flag::ambush | flag::friendly | flag::skull_fly)) |
           (ai->ambush ? flag::ambush : 0) | (ai->is_friend ? flag::friendly : 0) |
           (ai->charging ? flag::skull_fly : 0);
}

void set_flags(World& world, Entity entity, ThingFlags flags) {
    const Body before = world.entities.get<Body>(entity);
    const ThingFlags changed = flags_of(world, entity) ^ flags;
    auto* ai = world.entities.find<MonsterAI>(entity);
    world.entities.get<Actor>(entity).flags =
        flags & ~(ai != nullptr ? flag::ambush | flag::friendly | flag::skull_fly : 0);
    add_components(world, entity);
    if (ai != nullptr) {
        ai->ambush = (flags & flag::ambush) != 0;
        ai->is_friend = (flags & flag::friendly) != 0;
        ai->charging =
            (flags & flag::skull_fly) != 0 && world.entities.find<PhysicsMode>(entity) != nullptr;
        world.has_friends = world.has_friends || ai->is_friend;
        world.may_have_charges = world.may_have_charges || ai->charging;
    }
    if ((changed & (flag::no_gravity | flag::missile)) != 0 && !world.is_player(entity) &&
        (flags & flag::missile) == 0 &&
        ((flags & flag::no_gravity) == 0 || world.entities.find<PhysicsMode>(entity) != nullptr)) {
        PhysicsMode& mode = physics_of(world, entity);
        mode.follows_gravity = true;
        mode.gravity = (flags & flag::no_gravity) != 0 ? Gravity::zero_g : mode.gravity;
    }
    if (const Body& body = world.entities.get<Body>(entity);
        (body.solid || body.shootable) && !before.solid && !before.shootable) {
        world.bodies.update(world.entities, entity);
    }
}

void change_flags(World& world, Entity entity, ThingFlags added, ThingFlags removed) {
    set_flags(world, entity, (flags_of(world, entity) | added) & ~removed);
}

MonsterAI& ai_of(World& world, Entity entity) {
    if (auto* ai = world.entities.find<MonsterAI>(entity)) {
        return *ai;
    }
    const auto& transform = world.entities.get<Transform>(entity);
    const bool is_friend = world.has(entity, flag::friendly);
    world.has_friends = world.has_friends || is_friend;
    return world.entities.add(entity, MonsterAI{.target = world.target_of(entity),
                                                .ambush = world.has(entity, flag::ambush),
                                                .heading = transform.angle,
                                                .is_friend = is_friend,
                                                .home = transform.position.xy()});
}

Owner& owner_of(World& world, Entity entity) {
    auto* owner = world.entities.find<Owner>(entity);
    return owner != nullptr ? *owner : world.entities.add(entity, Owner{});
}

PhysicsMode& physics_of(World& world, Entity entity) {
    if (auto* mode = world.entities.find<PhysicsMode>(entity)) {
        return *mode;
    }
    if (world.entities.find<Motion>(entity) == nullptr) {
        world.entities.add(entity, Motion{});
    }
    const Gravity usual = world.info_of(entity).own_gravity.value_or(Gravity::normal);
    return world.entities.add(
        entity, PhysicsMode{world.has(entity, flag::no_gravity) ? Gravity::zero_g : usual});
}

double hanging_height(const ThingInfo& info, const Sector& sector) {
    return (info.is_mortal() ? sector.drawn_ceiling() : sector.ceiling) - info.height;
}

PhysicsMode& give_physics(World& world, Entity entity, Gravity gravity) {
    world.entities.add(entity, Motion{.velocity = {}, .grounded = true});
    return world.entities.add(entity, PhysicsMode{gravity});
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

void set_state(World& world, Entity entity, const State* state) {
    auto& actor = world.entities.get<Actor>(entity);
    if (state == nullptr || state == world.rules.states.end()) {
        actor.ticks_left = 0;
        actor.is_due = false;
        if (!world.is_player(entity)) {
            world.entities.destroy(entity);
        }
        return;
    }
    actor.state = state;
    actor.ticks_left = duration_of(world, *state);
    if (!std::exchange(actor.is_due, state->acts()) && actor.is_due) {
        world.due.push_back(entity);
    }
}

void set_state(World& world, Entity entity, StateLabel label) {
    set_state(world, entity, world.info_of(entity).start(label));
}

void play_sound(World& world, Entity entity, StateLabel label) {
    const ThingInfo& info = world.info_of(entity);
    const auto& names = info.sounds[static_cast<std::size_t>(label)];
    if (names.empty()) {
        return;
    }
    const bool is_loud = (world.has(entity, flag::loud | flag::boss) &&
                          (label == StateLabel::chase || label == StateLabel::death)) ||
                         info.role == Role::spawner;
    const std::string& name = names[world.rng.below(static_cast<std::uint32_t>(names.size()))];
    if (is_loud) {
        world.sound(name, everywhere, entity.handle());
    } else {
        world.sound(name, entity);
    }
}

void set_state_with_sound(World& world, Entity entity, StateLabel label) {
    set_state(world, entity, label);
    play_sound(world, entity, label);
}

const State& shown_state(const World& world, Entity entity) {
    const auto& actor = world.entities.get<Actor>(entity);
    const auto* ai = world.entities.find<MonsterAI>(entity);
    const bool is_stunned = ai != nullptr && world.tick < ai->stunned_until &&
                            world.is_alive(entity) && actor.info->can(StateLabel::pain) &&
                            !actor.info->start(StateLabel::pain)->frame.empty();
    return is_stunned ? *actor.info->start(StateLabel::pain) : *actor.state;
}

} // namespace doom
