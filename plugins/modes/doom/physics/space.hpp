// The room that one body has: what it would run into, and the floor and ceiling around it.
// Bodies are upright cylinders.
#pragma once

#include "map/map.hpp"

namespace doom {

struct Hull {
    double radius = 0;
    double height = 0;
    double step = 0; ///< it climbs onto, or ducks under, anything this small
    bool monster = false;

    /// It fits only where it would without the added headroom, which is there for the player.
    bool needs_drawn_room = false;
};

/// Another body.
struct Obstacle {
    Vec3 position; ///< of its low end
    double radius;
    double height;
};

/// How far a point is from a body that is taken, as Doom takes it, for a square of any height.
/// Below 0 inside it.
inline double square_gap(const Obstacle& body, Vec2 point) {
    const Vec2 apart = body.position.xy() - point;
    return std::max(std::abs(apart.x), std::abs(apart.y)) - body.radius;
}

/// What lies under and over a body.
struct Gap {
    double floor = 0; ///< the highest that any part of it is over
    double ceiling = 0;
    double lowest_floor = 0;
    int sector = no_sector; ///< at its centre
    Opening drawn = {};     ///< by the map alone, with no added headroom and no other bodies
};

struct Contact {
    double fraction = 1; ///< of the move that is free
    Vec2 normal;
    int line = -1; ///< or -1 for an obstacle

    [[nodiscard]] bool hit() const { return fraction < 1; }
};

class Space {
public:
    Space(const Map& map, const Hull& hull, std::span<const Obstacle> obstacles = {})
        : map_(map), hull_(hull), obstacles_(obstacles) {}

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const Hull& hull() const { return hull_; }

    /// `known_sector` stands in if the map is broken there and gives none.
    [[nodiscard]] Gap gap_at(Vec3 position, int known_sector) const;

    /// The same, for a position that is sure to be in that sector.
    [[nodiscard]] Gap gap_in(Vec3 position, int sector) const;

    /// The height that the body has to fit into.
    [[nodiscard]] double room_in(const Gap& gap) const {
        return std::min(gap.ceiling - gap.floor,
                        hull_.needs_drawn_room ? gap.drawn.height() : infinity);
    }

    /// Whether the body could be here without reaching into a wall, a floor or a ceiling.
    [[nodiscard]] bool has_room(Vec3 position) const;

    /// The first thing in the way of a level move, however long. A body that already overlaps
    /// something may move away from it.
    [[nodiscard]] Contact sweep(Vec3 from, Vec2 move, const Gap& gap) const;

private:
    [[nodiscard]] bool within_reach(const Opening& opening, double z) const;
    [[nodiscard]] Gap narrowed(Gap gap, const Line& line) const;
    [[nodiscard]] bool blocks(const Line& line, double z, const Gap& gap) const;

    const Map& map_;
    Hull hull_;
    std::span<const Obstacle> obstacles_;
};

} // namespace doom
