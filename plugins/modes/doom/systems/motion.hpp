// The physics system: moves entities among walls and one another.
#pragma once

#include "physics/slide.hpp"
#include "world/world.hpp"

namespace doom {

Hull hull_of(const World& world, Entity entity);

/// Of a monster that is yet to appear.
Hull hull_of(const World& world, const ThingInfo& info);

/// Where the entity would be after a tick at this velocity. Nothing changes.
Move try_move(const World& world, Entity entity, Vec3 velocity,
              WhenBlocked when_blocked = WhenBlocked::slides);

/// Puts the entity at the end of a move, and sets off the lines that it crossed.
void commit_move(World& world, Entity entity, const Move& move);

/// The player and living monsters, who stop themselves. All else slides as things do in Doom.
bool walks(const World& world, Entity entity);

/// Where a body's low end would be at another height, with its feet where they are.
Vec3 resized(const World& world, Entity entity, double height);
void resize(World& world, Entity entity, double height);

/// Adds to an entity's velocity, if it can move at all.
void impel(World& world, Entity entity, Vec3 velocity);

/// The solid bodies that reach into a place.
std::vector<Entity> bodies_in(const World& world, const Obstacle& place);

/// Whether a monster of this kind could appear here, clear of the map and of other bodies.
bool has_room(const World& world, const ThingInfo& info, Vec3 position);

/// Lets everything but the player and missiles fall, and skid from blows.
void move_loose_bodies(World& world);

} // namespace doom
