// Moves a floor or a ceiling along with its "riders": the bodies on it, under it or in its way.
#pragma once

#include "world/world.hpp"

namespace doom {

/// An index of every body, which all calls of `move_planes` in one tick can share.
BodyIndex index_riders(const World& world);

/// The new heights of a sector's floor and ceiling.
struct Planes {
    double floor;
    Height ceiling;
};

/// Moves a sector's planes, and returns the shootable bodies that no longer fit. If there are any,
/// the move is undone unless it is `forced`, as a crusher's is.
std::vector<Entity> move_planes(World& world, const BodyIndex& index, int sector, Planes planes,
                                bool forced);

} // namespace doom
