#include "info/state_compiler.hpp"

#include <algorithm>

namespace doom {
namespace {

using Step = Animation::Step;

Animation& under(Animations& animations, StateLabel label) {
    return animations.at(static_cast<std::size_t>(label));
}

StateAction simply(CodePointer pointer, const ThingInfo* model = nullptr) {
    return {.pointer = pointer, .model = model};
}

/// Makes room for one more action before a step, in a state that takes no time.
void insert_action(Animation& animation, std::size_t at, const StateAction& action) {
    const State& after = animation.steps[at].state;
    const Step step{{.ticks = 0, .bright = after.bright, .action = action, .frame = after.frame}};
    animation.steps.insert(animation.steps.begin() + static_cast<long>(at), step);
    if (animation.loop && *animation.loop > at) {
        ++*animation.loop;
    }
}

/// Gives a step an action, as well as any that it has.
void add_action(Animation& animation, std::size_t at, StateAction action) {
    StateAction& own = animation.steps[at].state.action;
    if (own.pointer == CodePointer::none) {
        action.sound = own.sound;
        own = action;
    } else {
        insert_action(animation, at, action);
    }
}

bool has_pointer(const Animation& animation, CodePointer pointer) {
    return std::ranges::any_of(
        animation.steps, [&](const Step& step) { return step.state.action.pointer == pointer; });
}

/// What "!" does.
std::vector<StateAction> cue_actions(StateLabel label, const ThingInfo& info, bool has_strike) {
    if (label == StateLabel::death || label == StateLabel::gibs) {
        std::vector<StateAction> actions;
        if (info.blast > 0) {
            actions.push_back(simply(CodePointer::explode, &info));
        }
        if (info.bursts_into != nullptr) {
            actions.push_back(simply(CodePointer::burst, &info));
        }
        return actions;
    }
    if (info.role == Role::spawner) {
        return {simply(CodePointer::spit, &info)};
    }
    if (info.role != Role::monster) {
        return {};
    }
    switch (label) {
    case StateLabel::strike:
        return {simply(CodePointer::strike, &info)};
    case StateLabel::attack:
        return {
            simply(info.melee && !has_strike ? CodePointer::attack : CodePointer::shoot, &info)};
    case StateLabel::cast:
        return {simply(CodePointer::cast, &info)};
    default:
        return {};
    }
}

/// What a state does if nothing is written for it.
CodePointer usual_pointer(StateLabel label, const ThingInfo& info, bool can_wake) {
    if (info.role == Role::missile) {
        return label == StateLabel::idle && info.homing > 0 ? CodePointer::tracer
                                                            : CodePointer::none;
    }
    if (label == StateLabel::idle) {
        return can_wake ? CodePointer::look : CodePointer::none;
    }
    if (info.role != Role::monster) {
        return CodePointer::none;
    }
    if (label == StateLabel::strike || label == StateLabel::attack) {
        return CodePointer::face_target;
    }
    return label == StateLabel::chase ? CodePointer::chase : CodePointer::none;
}

/// An animation that names no action still cries out, explodes and opens the boss's door.
void add_implied_actions(Animation& animation, StateLabel label, const ThingInfo& info) {
    const bool is_death = label == StateLabel::death || label == StateLabel::gibs;
    if (is_death && !info.death_actions.empty() &&
        !has_pointer(animation, CodePointer::boss_death)) {
        add_action(animation, animation.steps.size() - 1, simply(CodePointer::boss_death));
    }
    if (is_death && info.role == Role::missile && info.blast > 0 &&
        !has_pointer(animation, CodePointer::explode)) {
        add_action(animation, 0, simply(CodePointer::explode, &info));
    }
    if (animation.names_actions || info.role == Role::missile || info.sounds_for(label).empty()) {
        return;
    }
    if (is_death) {
        add_action(
            animation, 0,
            simply(label == StateLabel::death ? CodePointer::scream : CodePointer::x_scream));
    } else if (label == StateLabel::pain) {
        add_action(animation, 0, simply(CodePointer::pain));
    }
}

void fill_in_actions(Animations& animations, StateLabel label, const ThingInfo& info) {
    Animation& animation = under(animations, label);
    const bool can_wake =
        info.role == Role::spawner ||
        (info.role == Role::monster && !under(animations, StateLabel::chase).empty());
    bool lights_fire = label == StateLabel::attack && info.ranged &&
                       info.ranged->burns != nullptr && !animation.names_actions;
    int volley = 0;
    for (std::size_t at = 0; at < animation.steps.size(); ++at) {
        Step& step = animation.steps[at];
        StateAction& action = step.state.action;
        if (step.cue) {
            lights_fire = false;
            for (StateAction cue :
                 cue_actions(label, info, !under(animations, StateLabel::strike).empty())) {
                cue.volley = animation.loop ? StateAction::next_volley : volley++;
                const std::size_t before = animation.steps.size();
                add_action(animation, at, cue);
                at += animation.steps.size() - before;
            }
            continue;
        }
        if (!step.names_action) {
            action.pointer =
                lights_fire ? CodePointer::light_fire : usual_pointer(label, info, can_wake);
        }
        if (action.pointer == CodePointer::chase && !under(animations, StateLabel::heal).empty()) {
            action.pointer = CodePointer::vile_chase;
        }
        // A thing that is like a monster does that monster's actions by its own numbers.
        if (lights_fire || (action.model != nullptr && action.model->family == info.family &&
                            info.dehacked == 0)) {
            action.model = &info;
        }
    }
    if (!animation.steps.empty()) {
        add_implied_actions(animation, label, info);
    }
}

void prepare(Animations& animations, const ThingInfo& info) {
    for (std::size_t index = 0; index < label_count; ++index) {
        const auto label = static_cast<StateLabel>(index);
        fill_in_actions(animations, label, info);
        for (Step& step : animations.at(index).steps) {
            step.state.label = label;
            step.state.is_fast = info.fast && info.role == Role::monster &&
                                 label > StateLabel::idle && label < StateLabel::death;
        }
    }
}

bool is_alike(const State& one, const State& other) {
    const ThingInfo* own = one.action.model;
    const ThingInfo* its = other.action.model;
    return one.frame == other.frame && one.ticks == other.ticks && one.bright == other.bright &&
           one.is_fast == other.is_fast && one.action.pointer == other.action.pointer &&
           (own == its || (own != nullptr && its != nullptr && own->melee == its->melee &&
                           own->ranged == its->ranged));
}

/// The states that an animation's steps have become.
using Placed = std::array<std::vector<State*>, label_count>;

/// Where a thing goes on after an animation's last step.
const State* state_after(StateLabel label, const Animations& animations, const Placed& placed,
                         const ThingInfo& info, const StateTable& table) {
    const auto loop_of = [&](StateLabel which) {
        const auto index = static_cast<std::size_t>(which);
        return placed.at(index).empty()
                   ? table.end()
                   : placed.at(index).at(animations.at(index).loop.value_or(0));
    };
    const Animation& animation = animations.at(static_cast<std::size_t>(label));
    if (animation.loop) {
        return loop_of(label);
    }
    if (label == StateLabel::death || label == StateLabel::gibs ||
        animation.steps.back().state.ticks == State::for_ever ||
        (label == StateLabel::idle && info.role == Role::effect)) {
        return table.end();
    }
    const bool chases = label != StateLabel::idle && loop_of(StateLabel::chase) != table.end();
    return loop_of(chases ? StateLabel::chase : StateLabel::idle);
}

/// Puts the steps into the table, and links them. `is_there(step)` says that the table's state of
/// that number is to be used as it is.
Placed place_steps(Animations& animations, const ThingInfo& info, StateTable& table,
                   const auto& is_there) {
    Placed placed;
    std::vector<std::pair<std::size_t, std::size_t>> added;
    for (std::size_t label = 0; label < label_count; ++label) {
        for (Step& step : animations.at(label).steps) {
            if (is_there(step)) {
                placed.at(label).push_back(&table.at(step.state.number));
                continue;
            }
            if (info.dehacked == 0 || table.is_defined(step.state.number)) {
                step.state.number = State::unnumbered;
            }
            added.emplace_back(label, placed.at(label).size());
            placed.at(label).push_back(&table.define(step.state));
        }
    }
    for (const auto& [label, at] : added) {
        const std::vector<State*>& states = placed.at(label);
        const std::optional<int> then = animations.at(label).steps[at].then;
        if (then) {
            states[at]->next = &table.at(*then);
        } else {
            states[at]->next =
                at + 1 < states.size()
                    ? states[at + 1]
                    : state_after(static_cast<StateLabel>(label), animations, placed, info, table);
        }
    }
    return placed;
}

} // namespace

void compile_states(Animations animations, ThingInfo& info, StateTable& table) {
    prepare(animations, info);
    const bool shares =
        info.dehacked != 0 && std::ranges::all_of(animations, [&](const Animation& animation) {
            return std::ranges::all_of(animation.steps, [&](const Step& step) {
                return table.is_defined(step.state.number) &&
                       is_alike(step.state, table.at(step.state.number));
            });
        });
    const Placed placed = place_steps(animations, info, table, [&](const Step&) { return shares; });
    for (std::size_t label = 0; label < label_count; ++label) {
        info.states.at(label).assign(placed.at(label).begin(), placed.at(label).end());
        if (const std::optional<int> start = animations.at(label).start) {
            info.starts.at(label) = *start != 0 ? &table.at(*start) : nullptr;
        } else if (!placed.at(label).empty()) {
            info.starts.at(label) = placed.at(label).front();
        }
    }

    // One animation may serve for both kinds of attack, and a spawner's is all that it does awake.
    const State* attack = info.start(StateLabel::attack);
    if (info.melee && !info.can(StateLabel::strike)) {
        info.start(StateLabel::strike) = attack;
        info.sounds_for(StateLabel::strike) = info.sounds_for(StateLabel::attack);
    }
    if (info.role == Role::spawner) {
        info.start(StateLabel::chase) = attack;
        info.sounds_for(StateLabel::chase) = info.sounds_for(StateLabel::attack);
    }
    if (info.role == Role::spawner || (info.role == Role::monster && !info.ranged)) {
        info.start(StateLabel::attack) = nullptr;
        info.sounds_for(StateLabel::attack).clear();
    }
}

void compile_missing_states(Animations animations, const ThingInfo& info, StateTable& table) {
    prepare(animations, info);
    place_steps(animations, info, table,
                [&](const Step& step) { return table.is_defined(step.state.number); });
}

void compile_loose_states(const Animation& animation, StateTable& table) {
    for (const Step& step : animation.steps) {
        const bool is_last = &step == &animation.steps.back();
        table.define(step.state).next =
            &table.at(step.then.value_or(is_last ? 0 : step.state.number + 1));
    }
}

} // namespace doom
