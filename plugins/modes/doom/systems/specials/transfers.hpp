// Boom's and MBF's transfers: lines that give a lasting property to the sectors with their tag.
#pragma once

#include "world/world.hpp"

#include <functional>

namespace doom {

/// Calls `visit(line, what it transfers, sector)` for each such line and each sector that it tags.
void each_transfer(World& world,
                   const std::function<void(const Line&, LineAction::Transfer, int)>& visit);

/// Applies those that change only the looks: false floors, light, skies and translucent walls.
void start_transfers(World& world);

} // namespace doom
