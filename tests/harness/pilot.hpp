// The bot's steering: picks the keys that follow a Guide's orders, allowing for inertia and fuel.
#pragma once

#include "harness/planner.hpp"

namespace harness {

/// The turn key that faces the player toward the point; none once the player faces it.
std::uint64_t turn_toward(const doom::World& world, doom::Vec2 point);

std::uint64_t brake(const doom::World& world);

/// `ahead` holds the route's next waypoints, if any. If `stuck`, tries to fly over the obstacle.
std::uint64_t fly_toward(const doom::World& world, const Order& order, std::span<const Order> ahead,
                         bool stuck);

} // namespace harness
