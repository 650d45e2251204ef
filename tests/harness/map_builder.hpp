// Draws a small map out of rectangles, for what a text map's tiles cannot show.
#pragma once

#include "harness/playground.hpp"
#include "harness/wad_builder.hpp"

namespace harness {

class MapBuilder {
public:
    struct Room {
        doom::Box box;
        int floor = 0;
        int ceiling = 128;
        int tag = 0;
        int type = 0;
        int inside = doom::no_sector; ///< the sector around it, if it is an island in one
    };

    struct Action {
        int special = 0;
        int tag = 0;
        std::string more = {}; ///< in UDMF: "secret = true;"
    };

    /// Rooms that have a whole side in common are joined there. Returns the sector's number.
    int room(const Room& room);

    /// A line that faces to the right of the way from `a` to `b`, with this sector on both sides.
    void line(doom::Vec2 a, doom::Vec2 b, int sector, const Action& action);

    /// Gives an action to the side of a room from `a` to `b`, and turns it to face as `line` does.
    void side(doom::Vec2 a, doom::Vec2 b, const Action& action);

    void thing(int type, doom::Vec2 at, int angle = 0, std::string_view skills = "12345");

    /// In UDMF.
    [[nodiscard]] Lumps lumps(const std::string& name) const;

private:
    struct Edge {
        doom::Vec2 a;
        doom::Vec2 b;
        int front;
        int back;
        Action action = {};
    };

    std::vector<Edge> edges_;
    std::string blocks_;
    int sectors_ = 0;
};

/// Plays a built map, in an IWAD that has `two_rooms` as MAP02 for it to lead to.
class BuiltGame : private Scratch, public Playground {
public:
    explicit BuiltGame(const MapBuilder& map, const Arguments& arguments = {},
                       const std::string& name = "MAP01");
};

} // namespace harness
