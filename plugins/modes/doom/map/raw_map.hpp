// A map as read from its file, with vertex, sidedef and sector indices that may be invalid, and the
// repairs that turn it into a Map.
#pragma once

#include "map/map.hpp"

namespace doom {

struct RawMap {
    static constexpr int no_side = -1;
    static constexpr double farthest = 32768; ///< the largest magnitude of a coordinate or a height

    /// A linedef, with indices into `vertices` and `sides`.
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

    Map map; ///< complete except for its lines

    /// Names the format, for a warning, if the specials are not Doom's: "in the Hexen format".
    std::string dialect;
};

// These functions throw Failure with a message that the caller prefixes with the map's name.

/// Throws if `count` is over the limit for "things", "lines", "sides", "vertices" or "sectors".
void check_limit(std::size_t count, std::string_view what);

/// Builds the Map, repairing what it can and listing the repairs in `Map::flaws`.
Map assemble(RawMap raw);

} // namespace doom
