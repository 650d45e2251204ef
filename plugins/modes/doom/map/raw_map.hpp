// A map as its file has it: with numbers for its ends and sides, any of which may be wrong.
#pragma once

#include "map/map.hpp"

namespace doom {

struct RawMap {
    static constexpr int no_side = -1;
    static constexpr double farthest = 32768; ///< of a coordinate or a height, from 0

    struct Edge {
        std::array<int, 2> ends;
        std::array<int, 2> sides;
        unsigned flags = 0;
        int special = 0;
        int tag = 0;
    };

    std::vector<Vec2> vertices;
    std::vector<Side> sides;
    std::vector<Edge> edges;

    Map map; ///< with all but its lines

    /// What it is, if its specials are not Doom's: "in the Hexen format".
    std::string dialect;
};

// Each function here throws Failure with the end of a sentence that starts with the map's name.

/// Refuses a map that has so many of these: "things", "lines", "sides", "vertices" or "sectors".
void require_room_for(std::size_t count, std::string_view what);

/// Mends what it can, and lists that in the map's flaws.
Map assemble(RawMap raw);

} // namespace doom
