// Builds a small UDMF map out of rectangles, for geometry that a text map's tiles cannot express.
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
        int inside = doom::no_sector; ///< the enclosing sector, if the room is an island in one
    };

    struct Action {
        int special = 0;
        int tag = 0;
        std::string more = {}; ///< extra UDMF fields, such as "secret = true;"
    };

    /// Rooms that have a whole side in common are joined there. Returns the sector's number.
    int room(const Room& room);

    /// Adds a line from `a` to `b`, with its front on the right and this sector on both sides.
    void line(doom::Vec2 a, doom::Vec2 b, int sector, const Action& action);

    /// Gives an action to the room edge from `a` to `b`, and flips it if needed to face as in
    /// `line`.
    void side(doom::Vec2 a, doom::Vec2 b, const Action& action);

    void thing(int type, doom::Vec2 at, int angle = 0, std::string_view skills = "12345");

    /// The map's lumps, in UDMF format.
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

/// Test fixture that plays a built map. Its IWAD also has `two_rooms` as MAP02, for exits to lead
/// to.
class BuiltGame : private Scratch, public Playground {
public:
    explicit BuiltGame(const MapBuilder& map, const Arguments& arguments = {},
                       const std::string& name = "MAP01");
};

} // namespace harness
