// Compiles a thing's animations into the table of states: gives each state the action that its
// animation implies, and links it to the next.
#pragma once

#include "info/animation.hpp"
#include "info/thing_info.hpp"

namespace doom {

using Animations = std::array<Animation, label_count>;

/// Sets the thing's `states` and `starts`. It keeps the numbers that are written in its animations
/// if it has a DeHackEd number itself. Where another thing has those states already, it shares them
/// if all are alike, as the spectre shares the demon's.
void compile_states(Animations animations, ThingInfo& info, StateTable& table);

/// Defines only the numbered states that the table still lacks, and leaves the thing as it is.
void compile_missing_states(Animations animations, const ThingInfo& info, StateTable& table);

/// Defines a numbered sequence that belongs to no thing.
void compile_loose_states(const Animation& animation, StateTable& table);

} // namespace doom
