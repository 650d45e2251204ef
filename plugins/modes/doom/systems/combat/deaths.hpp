// Deaths: corpses, gibs, dropped items, explosions and boss death actions.
#pragma once

#include "world/world.hpp"

namespace doom {

void kill(World& world, Entity victim, Entity killer);

/// A thing's flags just after it has been killed or, as a missile, has struck.
ThingFlags flags_in_death(const ThingInfo& info, ThingFlags flags);

/// A blast around a thing, for which its killer or its shooter is to blame.
void explode(World& world, Entity self, int damage, double radius);

/// Spawns what the model bursts into, as a pain elemental does into lost souls.
void burst(World& world, Entity self, const ThingInfo& model);

/// Sets off what the map does at this death, or what the death of the action's model does.
void run_boss_death(World& world, Entity self, const StateAction& action);

/// Whether a death that is still playing will end the level, as the boss brain's does.
bool is_exit_coming(const World& world);

/// Kills each thing with MBF's flag TOUCHY that a solid one of another kind has touched.
void set_off_mines(World& world);

} // namespace doom
