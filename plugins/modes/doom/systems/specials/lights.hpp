// Sectors whose light flickers, strobes or glows.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Among its neighbours; its own light, if it has none.
int brightest_around(const Map& map, int sector);

/// Among its neighbours and itself.
int darkest_around(const Map& map, int sector);

void start_light(World& world, int sector, const SectorSpecial& special);

/// False if its light already changes.
bool start_strobe(World& world, int sector);

void run_lights(World& world);

} // namespace doom
