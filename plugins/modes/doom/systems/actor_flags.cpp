#include "systems/actor_flags.hpp"

namespace doom {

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

PhysicsMode& give_physics(World& world, Entity entity, Gravity gravity) {
    world.entities.add(entity, Motion{.velocity = {}, .grounded = true});
    return world.entities.add(entity, PhysicsMode{gravity});
}

} // namespace doom
