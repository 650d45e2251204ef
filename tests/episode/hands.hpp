// The bot's reflexes. Each looks at the game, and gives the keys to hold for the next tick.
#pragma once

#include "episode/tiles.hpp"

namespace episode {

using Keys = std::uint64_t;

class Hands {
public:
    Hands(harness::Playground& game, const Tiles& tiles, std::uint64_t seed)
        : game_(game), world_(game.world()), tiles_(tiles), rng_(seed) {}

    /// Plays a tick, and adds it to the record.
    void play(Keys keys);
    [[nodiscard]] const std::vector<Keys>& record() const { return record_; }

    /// A key that acts as it goes down, and so must have been up.
    [[nodiscard]] Keys tap(Keys key) const { return key & ~(record_.empty() ? 0 : record_.back()); }

    // These give no keys once the view is right.
    [[nodiscard]] Keys turn_to(doom::Vec2 point) const;
    [[nodiscard]] Keys tilt_to(double pitch) const;
    [[nodiscard]] Keys aim_at(doom::Vec3 point) const;
    [[nodiscard]] bool is_aimed_at(doom::Vec3 point, double degrees) const;

    /// Moves toward a velocity, whichever way the player faces.
    [[nodiscard]] Keys steer(doom::Vec2 velocity) const;
    /// Moves toward a point, and brakes in time to stop on it.
    [[nodiscard]] Keys approach(doom::Vec2 point) const;

    /// The monster to deal with first, of those in sight and within range; or none.
    [[nodiscard]] doom::Entity enemy(double range) const;
    /// Locks on to it, picks a weapon and fires.
    [[nodiscard]] Keys attack(doom::Entity monster) const;
    /// Circles it on safe ground, and backs away if it is close.
    Keys dodge(doom::Entity monster);

    /// Whether the player could stand on a tile, under the gravity that they have now.
    [[nodiscard]] bool is_safe(Tile tile) const;
    /// The height of what they would stand on, counted toward their head.
    [[nodiscard]] double ground(Tile tile) const;

private:
    [[nodiscard]] Keys draw_weapon_for(doom::Entity monster) const;
    [[nodiscard]] bool is_clear(doom::Vec2 way) const;

    harness::Playground& game_;
    doom::World& world_;
    const Tiles& tiles_;
    doom::Rng rng_;
    std::vector<Keys> record_;
    int side_ = 1; ///< which way it circles
};

} // namespace episode
