// Collision queries for one body: what it would run into, and the floor and ceiling around it.
// Bodies are upright cylinders.
#pragma once

#include "map/map.hpp"

namespace doom {

/// The collision shape of the moving body.
struct Hull {
    double radius = 0;
    double height = 0;
    double step = 0; ///< the tallest step that it climbs onto, or ducks under
    bool monster = false;

    /// If set, the body fits only where it would under the map's original ceilings. The added
    /// headroom is for players.
    bool needs_drawn_room = false;
    bool flies = false;
    bool is_friend = false;

    /// Whether a line's flags stop the body, at any height.
    [[nodiscard]] bool is_barred_by(const Line& line) const {
        const unsigned for_monsters =
            Line::blocks_monsters | (flies ? 0U : unsigned{Line::blocks_land_monsters});
        const unsigned own = monster ? for_monsters : unsigned{Line::blocks_players};
        return (line.flags & (Line::impassable | (is_friend ? 0U : own))) != 0;
    }
};

/// Another body, which may be in the way.
struct Obstacle {
    Vec3 position; ///< of its lowest point
    double radius;
    double height;
};

/// The distance from a point to a body, taken as Doom's infinitely tall square. Negative inside it.
inline double square_gap(const Obstacle& body, Vec2 point) {
    const Vec2 apart = body.position.xy() - point;
    return std::max(std::abs(apart.x), std::abs(apart.y)) - body.radius;
}

/// The floor and the ceiling at a body's position.
struct Gap {
    double floor = 0; ///< the highest floor under any part of the body
    double ceiling = 0;
    double lowest_floor = 0; ///< for the drop-off check
    int sector = no_sector;  ///< at its centre
    Opening drawn = {};      ///< as the mapper drew it, without added headroom or other bodies
};

struct Contact {
    double fraction = 1; ///< of the move that can be made before the hit
    Vec2 normal;
    int line = -1; ///< or -1 for an obstacle

    [[nodiscard]] bool hit() const { return fraction < 1; }
};

class Space {
public:
    /// If `lines` is given, it has all those that the body could touch, and the grid is not
    /// searched.
    Space(const Map& map, const Hull& hull, std::span<const Obstacle> obstacles = {},
          std::optional<std::span<const LineGrid::Segment>> lines = {})
        : map_(map), hull_(hull), obstacles_(obstacles), lines_(lines) {}

    [[nodiscard]] bool is_clear_of_lines() const { return lines_ && lines_->empty(); }

    /// Whether a move is sure to touch no line and no body, at any height.
    [[nodiscard]] bool is_open(Vec2 from, Vec2 move) const;

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const Hull& hull() const { return hull_; }

    /// Falls back on `known_sector` where a broken map has no sector at the position.
    [[nodiscard]] Gap gap_at(Vec3 position, int known_sector) const;

    /// As `gap_at`, but skips the lookup: the position must be in `sector`.
    [[nodiscard]] Gap gap_in(Vec3 position, int sector) const;

    /// The height that the body has to fit into.
    [[nodiscard]] double room_in(const Gap& gap) const {
        return std::min(gap.ceiling - gap.floor,
                        hull_.needs_drawn_room ? gap.drawn.height() : infinity);
    }

    /// Whether the body could be here without reaching into a wall, a floor or a ceiling.
    [[nodiscard]] bool has_room(Vec3 position) const;

    /// The first wall or body in the way of a horizontal move of any length. A body that already
    /// overlaps something may move away from it.
    [[nodiscard]] Contact sweep(Vec3 from, Vec2 move, const Gap& gap) const;

private:
    void each_line_near(const Box& box, const auto& visit) const;
    [[nodiscard]] bool within_reach(const Opening& opening, double z) const;
    [[nodiscard]] Gap narrowed(Gap gap, const Line& line) const;
    [[nodiscard]] bool blocks(const Line& line, double z, const Gap& gap) const;

    const Map& map_;
    Hull hull_;
    std::span<const Obstacle> obstacles_;
    std::optional<std::span<const LineGrid::Segment>> lines_;
};

} // namespace doom
