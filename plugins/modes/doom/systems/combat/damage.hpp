// Damage and knockback: what a hit does to its target.
#pragma once

#include "world/world.hpp"

namespace doom {

inline constexpr int most_damage = 1'000'000;

/// Whether a hit on the entity shows blood, rather than a puff.
bool is_flesh(const World& world, Entity entity);

struct Hit {
    int damage;
    Entity attacker = {};
    std::optional<Vec3> from = {}; ///< knockback is away from this point; none if unset
    bool lifts = false;            ///< knockback may lift the target off the ground
    bool rocket_jump = false;      ///< splash damage to a player from their own shot
};

/// Does nothing to an entity that is gone, dead or not shootable. Damage to a voodoo doll goes to
/// its player. Returns the health that was taken.
int hurt(World& world, Entity target, Hit hit);

/// Applies the knockback of this much damage, without the damage.
void push(World& world, Entity target, Vec3 from, int damage, bool lifts);

} // namespace doom
