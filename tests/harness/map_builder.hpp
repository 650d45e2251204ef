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
        std::string more = {};        ///< extra UDMF fields, such as "lightlevel = 80;"
    };

    struct Action {
        int special = 0;
        int tag = 0;
        std::string more = {};  ///< extra UDMF fields, such as "secret = true;"
        std::string front = {}; ///< and those of its front side
    };

    /// Rooms that have a whole side in common are joined there. Returns the sector's number.
    int room(const Room& room);

    /// Adds a line from `a` to `b`, with its front on the right and this sector on both sides.
    void line(doom::Vec2 a, doom::Vec2 b, int sector, const Action& action);

    /// Gives an action to the room edge from `a` to `b`, and flips it if needed to face as in
    /// `line`.
    void side(doom::Vec2 a, doom::Vec2 b, const Action& action);

    /// Adds a room apart from the rest, whose north side runs east for `length` with the action.
    /// The room's box is ignored.
    int control(const Action& action, double length, Room room);
    int control(const Action& action, double length = 64) { return control(action, length, {}); }

    /// `more` is extra UDMF fields, such as "friend = true;".
    void thing(int type, doom::Vec2 at, int angle = 0, std::string_view skills = "12345",
               std::string_view more = "");

    /// Adds a lump to the map's WAD.
    void lump(const std::string& name, const std::string& contents) {
        extra_.emplace_back(name, contents);
    }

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
    Lumps extra_;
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
