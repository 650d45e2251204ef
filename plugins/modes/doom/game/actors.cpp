#include "game/actors.hpp"

namespace doom {
namespace {

void show_step(Actor& actor, Render& render, std::size_t step) {
    render.step = &actor.kind->animation(actor.state)[step];
    actor.step = step;
    actor.ticks_left = render.step->ticks;
}

/// What follows the last step of a state; nothing, if the entity is done.
std::optional<State> after(const Actor& actor) {
    switch (actor.state) {
    case State::idle:
        return actor.kind->role == Role::effect ? std::nullopt : std::optional{State::idle};
    case State::death:
    case State::gibs:
        return std::nullopt;
    default:
        return State::chase;
    }
}

} // namespace

Entity spawn(World& world, const Kind& kind, Vec3 position, double angle) {
    Entities& entities = world.entities;
    const Entity entity = entities.create();
    const bool living = kind.role == Role::monster || kind.role == Role::player;
    const bool shootable = living || kind.role == Role::barrel;

    entities.add(entity,
                 Transform{position, angle, std::max(world.map.sector_at(position.xy()), 0)});
    entities.add(entity, Body{kind.radius, kind.height, kind.solid, shootable});
    entities.add(entity, Actor{&kind});
    entities.add(entity, Render{});
    set_state(world, entity, State::idle);

    if (shootable) {
        entities.add(entity, Stats{.hp = kind.health});
        entities.add(entity, PhysicsMode{});
    }
    if (shootable || kind.role == Role::missile) {
        entities.add(entity, Motion{});
    }
    if (kind.role == Role::monster) {
        entities.add(entity, Mind{.target = {}, .heading = angle});
    }
    if (kind.role == Role::player) {
        entities.add(entity, Player{});
    }
    return entity;
}

Entity place(World& world, const Kind& kind, const Thing& thing) {
    const int index = world.map.sector_at(thing.position);
    if (index == no_sector) {
        return {};
    }
    const Sector& sector = world.map.sectors[index];
    const double z = kind.hangs ? sector.ceiling - kind.height : sector.floor;
    const Entity entity = spawn(world, kind, {thing.position, z}, thing.angle);
    if (Motion* motion = world.entities.find<Motion>(entity)) {
        motion->grounded = true;
    }
    if (Mind* mind = world.entities.find<Mind>(entity)) {
        mind->ambush = (thing.flags & Thing::ambush) != 0;
    }
    // Or every torch in a room would flicker as one.
    if (int& ticks = world.entities.get<Actor>(entity).ticks_left; ticks > 1) {
        ticks = world.chance.between(1, ticks);
    }
    return entity;
}

void show_effect(World& world, std::string_view name, Vec3 position) {
    const Kind* kind = world.rules.things.named(name);
    if (kind != nullptr && kind->role == Role::effect) {
        spawn(world, *kind, position);
    }
}

void set_state(World& world, Entity entity, State state) {
    auto& actor = world.entities.get<Actor>(entity);
    actor.state = state;
    show_step(actor, world.entities.get<Render>(entity), 0);
}

void voice(World& world, Entity entity, State state) {
    const auto& names = world.kind_of(entity).sounds[static_cast<std::size_t>(state)];
    if (!names.empty()) {
        world.sound(names[world.chance.below(static_cast<std::uint32_t>(names.size()))], entity);
    }
}

std::vector<NewStep> animate(World& world) {
    std::vector<NewStep> begun;
    world.entities.each<Actor>([&](Entity entity, Actor& actor) {
        if (actor.ticks_left == 0 || --actor.ticks_left > 0) {
            return;
        }
        auto& render = world.entities.get<Render>(entity);
        if (actor.step + 1 < actor.kind->animation(actor.state).size()) {
            show_step(actor, render, actor.step + 1);
        } else if (const auto next = after(actor)) {
            set_state(world, entity, *next);
        } else {
            world.entities.destroy(entity);
            return;
        }
        begun.push_back({entity, actor.state, render.step->cue});
    });
    return begun;
}

} // namespace doom
