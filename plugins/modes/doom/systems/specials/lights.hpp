// Sector light effects: flicker, strobe and glow.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The highest light level among a sector's neighbours, or its own if it has none.
int brightest_around(const Map& map, int sector);

/// The lowest light level among a sector and its neighbours.
int darkest_around(const Map& map, int sector);

void start_light(World& world, int sector, const SectorSpecial& special);

/// Returns false if the sector already has a light effect.
bool start_strobe(World& world, int sector);

void run_lights(World& world);

} // namespace doom
