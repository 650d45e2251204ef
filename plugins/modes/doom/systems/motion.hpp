// The physics system: moves entities among walls and one another.
#pragma once

#include "physics/slide.hpp"
#include "world/world.hpp"

#include <array>
#include <memory_resource>

namespace doom {

/// Nothing that passes through walls gets farther than this from the middle of the map.
inline constexpr double edge_of_the_world = 65536;

/// Doom holds a momentum to 30 units a tick along each axis.
inline Vec2 within_doom_speed(Vec2 velocity) {
    constexpr double most = 30.0 * ticks_a_second;
    return {std::clamp(velocity.x, -most, most), std::clamp(velocity.y, -most, most)};
}

Hull hull_of(const World& world, Entity entity);

/// The hull of a monster that has not spawned yet.
Hull hull_of(const World& world, const ThingInfo& info);

/// The lines and bodies around an entity, found once for all the moves that it may try.
class Surroundings {
public:
    /// `stride` is the length of the longest of those moves.
    Surroundings(const World& world, Entity entity, double stride);

    /// As the function of this name.
    [[nodiscard]] Move try_move(Vec3 velocity,
                                WhenBlocked when_blocked = WhenBlocked::slides) const;

    /// A quick test that is true of most steps in a crowd: another body is in the way, and no line
    /// is near that the step could have met first.
    [[nodiscard]] bool is_jammed(Vec2 step) const;

private:
    const Transform& transform_;
    const Motion& motion_;
    const PhysicsMode& mode_;
    bool has_noclip_;
    const Map& map_;
    Hull hull_;
    std::array<std::byte, 2048> buffer_; ///< so that a move seldom allocates
    std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
    std::pmr::vector<Obstacle> obstacles_{&memory_};
    std::pmr::vector<LineGrid::Segment> lines_{&memory_};
};

/// Where the entity would be after a tick at this velocity. Nothing changes.
Move try_move(const World& world, Entity entity, Vec3 velocity,
              WhenBlocked when_blocked = WhenBlocked::slides);

/// Puts the entity at the end of a move, and triggers the walk-over lines that it crossed.
void commit_move(World& world, Entity entity, const Move& move);

/// True for players and living monsters, which brake on the ground. Everything else slides with
/// Doom's friction, and so does a monster that a patch has changed.
bool walks(const World& world, Entity entity);

/// The position that a body would have if its height changed and its feet stayed put. It differs
/// from the present one only for a body that is upside down.
Vec3 resized(const World& world, Entity entity, double height);
void resize(World& world, Entity entity, double height);

/// Adds to an entity's velocity, if it can move at all.
void impel(World& world, Entity entity, Vec3 velocity);

/// The solid bodies that overlap a cylinder.
std::vector<Entity> bodies_in(const World& world, const Obstacle& place);

/// Whether a monster of this type could spawn here, clear of the map and of other bodies.
bool has_room(const World& world, const ThingInfo& info, Vec3 position);

/// The share of its speed that a thing with MBF's flag BOUNCES keeps as it leaves a floor.
double bounce_share(ThingFlags flags);

/// A tick's move through walls and bodies. Only floors and ceilings hold the body.
Move noclip_move(const Map& map, const Placement& start, double height, Gravity gravity);

/// Moves everything but players and missiles by its momentum: falling, and sliding from knockback.
void apply_momentum(World& world);

} // namespace doom
