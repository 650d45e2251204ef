#include "systems/actors.hpp"

#include "systems/particles.hpp"

namespace doom {
namespace {

void show_state(World& world, Entity entity, Actor& actor, std::size_t index) {
    const State& state = actor.info->animation(actor.label).states[index];
    world.entities.get<Render>(entity).state = &state;
    actor.index = index;
    actor.ticks_left = state.ticks;
    if (actor.info->fast && actor.info->role == Role::monster && actor.label < StateLabel::death) {
        actor.ticks_left = static_cast<int>(std::ceil(state.ticks / world.haste()));
    }
    if (!state.sound.empty()) {
        world.sound(state.sound, world.center_of(entity));
    }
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
        mode->gravity = info.flies ? Gravity::zero_g : gravity;
        mode->clings = thing.on_ceiling;
        world.entities.get<Motion>(entity).grounded =
            mode->gravity != Gravity::zero_g && thing.height == 0;
    }
}

/// The animation that follows the actor's current one, or nothing if the entity is to be removed.
std::optional<StateLabel> after(const Actor& actor) {
    switch (actor.label) {
    case StateLabel::idle:
        return actor.info->role == Role::effect ? std::nullopt : std::optional{StateLabel::idle};
    case StateLabel::death:
    case StateLabel::gibs:
        return std::nullopt;
    default:
        return actor.info->can(StateLabel::chase) ? StateLabel::chase : StateLabel::idle;
    }
}

} // namespace

Entity spawn(World& world, const ThingInfo& info, Vec3 position, double angle) {
    Entities& entities = world.entities;
    const Entity entity = entities.create();
    const bool shootable = info.is_mortal();
    const int sector = std::max(world.map.sector_at(position.xy()), 0);
    entities.add(entity, Transform{position, angle, sector});
    entities.add(entity, Body{info.radius, info.height, info.solid, shootable});
    entities.add(entity, Actor{&info});
    entities.add(entity, Render{});
    set_state(world, entity, StateLabel::idle);

    if (shootable) {
        entities.add(entity, Stats{.hp = info.health});
    }
    if (shootable && !info.hangs) {
        entities.add(entity, PhysicsMode{info.living_gravity().value_or(Gravity::normal)});
    }
    if ((shootable && !info.hangs) || info.role == Role::missile) {
        entities.add(entity, Motion{});
    }
    if (info.has_ai()) {
        entities.add(entity, MonsterAI{.heading = angle, .home = position.xy()});
    }
    add_markers(world, entity);
    if (info.role == Role::player) {
        entities.add(entity, Player{});
    }
    return entity;
}

void add_markers(World& world, Entity entity) {
    const ThingInfo& info = world.info_of(entity);
    world.has_healers = world.has_healers || info.can(StateLabel::heal);
    if (info.pins) {
        world.entities.add(entity, Pin{});
    }
    if (info.role == Role::pickup) {
        world.entities.add(entity, Item{});
    }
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
    const double z = info.hangs ? hanging_height(info, sector) : sector.floor;
    const Entity entity = spawn(world, info, {thing.position, z}, normal_angle(thing.angle));
    world.entities.get<Transform>(entity).sector = index;
    if (!info.hangs && info.role != Role::missile) {
        settle(world, entity, thing);
    }
    if (auto* ai = world.entities.find<MonsterAI>(entity)) {
        ai->ambush = (thing.flags & Thing::ambush) != 0;
        ai->group = thing.group;
        ai->is_friend = (thing.flags & Thing::friendly) != 0;
        world.has_friends = world.has_friends || ai->is_friend;
    }
    // Randomize the first state's duration, so that the torches in a room do not flicker in unison.
    if (int& ticks = world.entities.get<Actor>(entity).ticks_left; ticks > 1) {
        ticks = world.rng.between(1, ticks);
    }
    return entity;
}

void show_effect(World& world, const ThingInfo* info, Vec3 position) {
    if (info != nullptr && info->role == Role::effect) {
        play_sound(world, spawn(world, *info, position), StateLabel::idle);
        spray(world, position, info->spray);
    }
}

void show_effect(World& world, std::string_view name, Vec3 position) {
    show_effect(world, world.rules.things.named(name), position);
}

void set_state(World& world, Entity entity, StateLabel label) {
    auto& actor = world.entities.get<Actor>(entity);
    actor.label = label;
    show_state(world, entity, actor, 0);
}

void play_sound(World& world, Entity entity, StateLabel label) {
    const ThingInfo& info = world.info_of(entity);
    const auto& names = info.sounds[static_cast<std::size_t>(label)];
    if (names.empty()) {
        return;
    }
    const bool is_loud =
        (info.boss && (label == StateLabel::chase || label == StateLabel::death)) ||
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

std::vector<StateChange> animate(World& world) {
    std::vector<StateChange> begun;
    begun.reserve(world.entities.count() / 3);
    world.entities.each<Actor>([&](Entity entity, Actor& actor) {
        if (actor.ticks_left != 1) {
            actor.ticks_left = std::max(actor.ticks_left - 1, 0);
            return;
        }
        const Animation& animation = actor.info->animation(actor.label);
        if (actor.index + 1 < animation.states.size()) {
            show_state(world, entity, actor, actor.index + 1);
        } else if (animation.loop) {
            show_state(world, entity, actor, *animation.loop);
        } else if (const auto next = after(actor)) {
            set_state(world, entity, *next);
        } else {
            world.entities.destroy(entity);
            return;
        }
        begun.push_back({entity, actor.label, world.entities.get<Render>(entity).state});
    });
    return begun;
}

} // namespace doom
