#include "systems/actors.hpp"

#include "systems/particles.hpp"

namespace doom {
namespace {

void show_step(World& world, Entity entity, Actor& actor, std::size_t index) {
    const Step& step = actor.kind->animation(actor.state).steps[index];
    world.entities.get<Render>(entity).step = &step;
    actor.step = index;
    actor.ticks_left = step.ticks;
    if (actor.kind->hasty && actor.kind->role == Role::monster && actor.state < State::death) {
        actor.ticks_left = static_cast<int>(std::ceil(step.ticks / world.difficulty().haste));
    }
    if (!step.sound.empty()) {
        world.sound(step.sound, world.center_of(entity));
    }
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
        return actor.kind->can(State::chase) ? State::chase : State::idle;
    }
}

} // namespace

Entity spawn(World& world, const Kind& kind, Vec3 position, double angle) {
    Entities& entities = world.entities;
    const Entity entity = entities.create();
    const bool shootable = kind.is_mortal();
    const int sector = std::max(world.map.sector_at(position.xy()), 0);
    entities.add(entity, Transform{position, angle, sector});
    entities.add(entity, Body{kind.radius, kind.height, kind.solid, shootable});
    entities.add(entity, Actor{&kind});
    entities.add(entity, Render{});
    set_state(world, entity, State::idle);

    if (shootable) {
        entities.add(entity, Stats{.hp = kind.health});
    }
    if (shootable && !kind.hangs) {
        entities.add(entity, PhysicsMode{kind.flies ? Gravity::zero_g : Gravity::normal});
    }
    if ((shootable && !kind.hangs) || kind.role == Role::missile) {
        entities.add(entity, Motion{});
    }
    if (kind.has_mind()) {
        entities.add(entity, Mind{.heading = angle, .home = position.xy()});
    }
    if (kind.role == Role::player) {
        entities.add(entity, Player{});
    }
    return entity;
}

double hanging_height(const Kind& kind, const Sector& sector) {
    return (kind.is_mortal() ? sector.drawn_ceiling() : sector.ceiling) - kind.height;
}

Entity place(World& world, const Kind& kind, const Thing& thing) {
    const int index = world.map.sector_near(thing.position);
    const Sector& sector = world.map.sectors[index];
    const double z = kind.hangs ? hanging_height(kind, sector) : sector.floor;
    const Entity entity = spawn(world, kind, {thing.position, z}, normal_angle(thing.angle));
    world.entities.get<Transform>(entity).sector = index;
    if (auto* motion = world.entities.find<Motion>(entity)) {
        motion->grounded = !kind.flies;
    }
    if (auto* mind = world.entities.find<Mind>(entity)) {
        mind->ambush = (thing.flags & Thing::ambush) != 0;
    }
    // Or every torch in a room would flicker as one.
    if (int& ticks = world.entities.get<Actor>(entity).ticks_left; ticks > 1) {
        ticks = world.chance.between(1, ticks);
    }
    return entity;
}

void show_effect(World& world, const Kind* kind, Vec3 position) {
    if (kind != nullptr && kind->role == Role::effect) {
        voice(world, spawn(world, *kind, position), State::idle);
        spray(world, position, kind->spray);
    }
}

void show_effect(World& world, std::string_view name, Vec3 position) {
    show_effect(world, world.rules.things.named(name), position);
}

void set_state(World& world, Entity entity, State state) {
    auto& actor = world.entities.get<Actor>(entity);
    actor.state = state;
    show_step(world, entity, actor, 0);
}

void voice(World& world, Entity entity, State state) {
    const Kind& kind = world.kind_of(entity);
    const auto& names = kind.sounds[static_cast<std::size_t>(state)];
    if (names.empty()) {
        return;
    }
    const bool everywhere = (kind.boss && (state == State::chase || state == State::death)) ||
                            kind.role == Role::spawner;
    world.sound(names[world.chance.below(static_cast<std::uint32_t>(names.size()))],
                world.center_of(everywhere ? world.player : entity), entity.handle());
}

void enter(World& world, Entity entity, State state) {
    set_state(world, entity, state);
    voice(world, entity, state);
}

std::vector<NewStep> animate(World& world) {
    std::vector<NewStep> begun;
    world.entities.each<Actor>([&](Entity entity, Actor& actor) {
        if (actor.ticks_left != 1) {
            actor.ticks_left = std::max(actor.ticks_left - 1, 0);
            return;
        }
        const Animation& animation = actor.kind->animation(actor.state);
        if (actor.step + 1 < animation.steps.size()) {
            show_step(world, entity, actor, actor.step + 1);
        } else if (animation.loop) {
            show_step(world, entity, actor, *animation.loop);
        } else if (const auto next = after(actor)) {
            set_state(world, entity, *next);
        } else {
            world.entities.destroy(entity);
            return;
        }
        begun.push_back({entity, actor.state, world.entities.get<Render>(entity).step});
    });
    return begun;
}

} // namespace doom
