// Voodoo dolls: the bodies on a map's extra player 1 starts, which mappers use to script levels.
#pragma once

#include "physics/slide.hpp"
#include "systems/player/arsenal.hpp"

namespace doom {

void place_dolls(World& world);

/// As `try_move`, but other bodies block a doll as they do in Doom, as infinitely tall squares.
Move try_doll_move(const World& world, Entity doll, Vec3 velocity);

/// Records that something tried to move a doll, which is the only time that it picks up items. Does
/// nothing for other entities.
void note_doll_move(World& world, Entity entity);

/// Collects the items touched by the dolls that moved in this tick. They go to the first player,
/// whose arsenal this must be.
void collect_for_dolls(World& world, Arsenal& arsenal);

} // namespace doom
