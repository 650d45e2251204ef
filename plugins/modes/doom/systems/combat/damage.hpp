// Damage and knockback: what a hit does to its target.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Whether it bleeds, rather than puffs.
bool is_flesh(const World& world, Entity entity);

struct Hit {
    int damage;
    Entity attacker = {};
    std::optional<Vec3> from = {}; ///< it pushes away from here
    bool lifts = false;            ///< even one who stands on the ground
    bool rocket_jump = false;      ///< the player's own shot has gone off beside them
};

/// Does nothing to an entity that is gone, dead or not shootable. Harm to a voodoo doll is the
/// player's.
void hurt(World& world, Entity target, const Hit& hit);

/// The knockback of a blow, without the harm.
void push(World& world, Entity target, Vec3 from, int damage, bool lifts);

} // namespace doom
