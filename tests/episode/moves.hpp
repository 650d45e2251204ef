// A model of where a player can get to from a place, a tile at a time, with no monsters about.
#pragma once

#include "episode/tiles.hpp"

#include <set>

namespace episode {

/// What is taken away from the player or the map.
enum class Without : std::uint8_t {
    nothing,
    jetpack,
    gravity_switch,
    zero_g,
    zones,
    hook,
    pulses,
    flight,
    kills
};

struct Place {
    Tile tile;
    double z = 0;             ///< of the feet
    doom::Gravity level = {}; ///< the level's gravity
};

/// `daring` overrates the player: any means of flight is free and goes anywhere, lava can be waded,
/// and leaps are longer than a run gives. `careful` underrates them: fuel is counted, cans are left
/// out since they get used up, leaps are short, and gravity is switched only from rest.
enum class Style : std::uint8_t { daring, careful };

class Moves {
public:
    using Visit = std::function<void(Place to, double fuel)>;

    Moves(const doom::World& world, const Tiles& tiles, Without without, Style style)
        : world_(world), tiles_(tiles), without_(without), is_daring_(style == Style::daring) {}

    /// The gravities that the map's own timers give the level, for a player who waits.
    std::set<doom::Gravity> pulses;

    void from(const Place& place, const Visit& visit) const;

    [[nodiscard]] doom::Gravity gravity(const Place& place) const;
    /// On a floor or a ceiling that gravity holds them to, or adrift.
    [[nodiscard]] bool is_at_rest(const Place& place) const;
    /// The plate that the player touches; a blank one if there is none.
    [[nodiscard]] doom::Plate plate(const Place& place) const;
    /// The same for two places that are near enough to count as one.
    [[nodiscard]] std::uint64_t key(const Place& place) const;

private:
    [[nodiscard]] const doom::Sector& room(Tile tile) const {
        return world_.map.sectors[tiles_.sector(tile)];
    }
    [[nodiscard]] double top(Tile tile) const { return room(tile).ceiling - doom::passable_height; }
    /// The place that the body comes to in a tile, if it must shift by no more than `give`.
    [[nodiscard]] std::optional<Place> entering(const Place& place, Tile tile, double give) const;
    [[nodiscard]] bool has_jetpack(Tile tile) const;
    [[nodiscard]] bool has_switch(Tile tile) const;
    [[nodiscard]] bool has_hook() const;
    [[nodiscard]] bool flies_free(const Place& place) const;

    void fly(const Place& place, double climb_fuel, double glide_fuel, const Visit& visit) const;
    void leap(const Place& place, double speed, double climb, double fuel,
              const Visit& visit) const;
    void fall(Place place, doom::Vec3 velocity, double fuel, const Visit& visit) const;
    void throw_hook(const Place& place, const Visit& visit) const;
    void change_gravity(const Place& place, const Visit& visit) const;

    const doom::World& world_;
    const Tiles& tiles_;
    Without without_;
    bool is_daring_;
};

} // namespace episode
