// A text map's events: timers, ambushes, and what follows the death of a group of monsters.
#pragma once

#include "world/world.hpp"

#include <functional>

namespace doom {

/// Sets the timers, and holds back each group that an event spawns. Call before things are placed.
void start_events(World& world);

/// The event happens after its delay. Setting off one that is already due changes nothing.
void set_off_event(World& world, int index);

/// Runs the events that are due. `spawn_group` places the things of a group.
void run_events(World& world, const std::function<void(int group)>& spawn_group);

} // namespace doom
