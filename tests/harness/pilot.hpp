// The keys that take a player's body, with its inertia and its fuel, where a guide wants it.
#pragma once

#include "harness/guide.hpp"

namespace harness {

/// No keys, once the player faces the point.
std::uint64_t turn_toward(const doom::World& world, doom::Vec2 point);

std::uint64_t brake(const doom::World& world);

/// `ahead` is what comes of the route, if there is one. A player who is `stuck` tries going over.
std::uint64_t fly_toward(const doom::World& world, const Order& order, std::span<const Order> ahead,
                         bool stuck);

} // namespace harness
