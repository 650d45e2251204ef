#include "systems/actions/state_machine.hpp"

#include "systems/actions/code_pointers.hpp"
#include "systems/actor_states.hpp"

namespace doom {
namespace {

constexpr int most_steps = 1000;

// Things may also set one another off without end, so a tick has a limit of its own.
constexpr int actions_a_tick = 20'000;
constexpr int actions_a_thing = 4;

void run_due(World& world, Entity entity, Actor& actor) {
    for (int step = 0; actor.is_due && world.entities.alive(entity); ++step) {
        const State& state = *actor.state;
        actor.is_due = false;
        if (step == most_steps) {
            actor.ticks_left = 0;
        } else if (--world.actions_left < 0) {
            actor.ticks_left = state.ticks == 0 ? 1 : actor.ticks_left;
        } else {
            run_action(world, entity, state);
            if (state.ticks == 0 && actor.state == &state && !actor.is_due) {
                set_state(world, entity, state.next);
            }
        }
    }
}

} // namespace

void allow_actions(World& world) {
    world.actions_left =
        actions_a_tick + actions_a_thing * static_cast<int>(world.entities.count());
}

void advance_states(World& world) {
    world.entities.each<Actor>([&](Entity entity, Actor& actor) {
        if (actor.ticks_left <= 0 || actor.is_due) {
            return;
        }
        if (--actor.ticks_left == 0) {
            world.entities.prefetch<MonsterAI, Transform, Motion, Body, PhysicsMode>(entity);
            actor.is_due = true; // so that it is not queued
            set_state(world, entity, actor.state->next);
            run_due(world, entity, actor);
        }
    });
    run_due_actions(world);
}

void run_due_actions(World& world) {
    // NOLINTNEXTLINE(modernize-loop-convert): the actions add to the list
    for (std::size_t i = 0; i < world.due.size(); ++i) {
        if (const Entity entity = world.due[i]; world.entities.alive(entity)) {
            run_due(world, entity, world.entities.get<Actor>(entity));
        }
    }
    world.due.clear();
}

} // namespace doom
