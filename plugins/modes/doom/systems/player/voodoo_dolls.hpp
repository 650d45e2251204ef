// Voodoo dolls: the bodies on a map's spare starts, with which mappers script their levels.
#pragma once

#include "physics/slide.hpp"
#include "systems/player/arsenal.hpp"

namespace doom {

void place_dolls(World& world);

/// As try_move. But other bodies hold a doll back as they do in Doom, as squares of any height.
Move try_doll_move(const World& world, Entity doll, Vec3 velocity);

/// A doll picks things up only when something tries to move it. Does nothing for other entities.
void note_doll_move(World& world, Entity entity);

/// Gives the first player, whose arsenal this is, what the dolls that were moved in this tick
/// touch.
void collect_for_dolls(World& world, Arsenal& arsenal);

} // namespace doom
