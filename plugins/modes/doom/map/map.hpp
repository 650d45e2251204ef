// A level: rooms (sectors) bounded by lines, and the things that start in them.
#pragma once

#include "map/line_grid.hpp"
#include "wad/flaws.hpp"

#include <map>
#include <string>
#include <string_view>

namespace doom {

inline constexpr int no_sector = -1;

/// The player's height: the least that a passage can have.
inline constexpr double passable_height = 56;

/// A texture, as an index into the map's list of names.
using TextureId = int;
inline constexpr TextureId no_texture = 0;

inline constexpr const char* sky_flat_name = "F_SKY1";

class TextureNames {
public:
    /// "" and "-" are no_texture.
    TextureId add(const std::string& name);

    [[nodiscard]] const std::string& operator[](TextureId id) const { return names_[id]; }
    [[nodiscard]] int size() const { return static_cast<int>(names_.size()); }

private:
    std::vector<std::string> names_{"-"};
    std::map<std::string, TextureId> ids_{{"-", no_texture}, {"", no_texture}};
};

/// One face of a line.
struct Side {
    int sector = no_sector;
    Vec2 offset; ///< of its textures: to the left and upward
    TextureId upper = no_texture;
    TextureId middle = no_texture;
    TextureId lower = no_texture;
    bool upper_was_blank = false; ///< and has been filled in
    bool lower_was_blank = false;
    Vec2 scroll = {}; ///< added to the offset in play

    /// The sector that really lies on this side. Only a self-referencing line names another.
    int faces = no_sector;
};

struct Line {
    /// As in the WAD.
    enum Flag : std::uint16_t {
        impassable = 0x01,
        blocks_monsters = 0x02,
        upper_unpegged = 0x08,
        lower_unpegged = 0x10,
        secret = 0x20,
        blocks_sound = 0x40,
        unmapped = 0x80,
        mapped = 0x100,
        passes_use = 0x200,
    };

    Vec2 a;
    Vec2 b;
    std::array<Side, 2> sides; ///< The front, on the right going from a to b, is always there.
    unsigned flags = 0;
    int special = 0;
    int tag = 0;
    int number = 0; ///< in the map's file, whatever mending leaves out; saves know it by this
    double length = 0;
    int weak_wall = -1;   ///< the unbroken one that it is a face of
    bool changed = false; ///< in play, so that a save has to hold it

    [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
    [[nodiscard]] bool two_sided() const { return sides[1].sector != no_sector; }
    [[nodiscard]] bool is_self_referencing() const { return sides[0].sector == sides[1].sector; }

    /// 0 if the point is in front of it or on it, and 1 if it is behind.
    [[nodiscard]] int side_of(Vec2 point) const { return cross(b - a, point - a) > 0 ? 1 : 0; }

    /// The sector on the other side from this one, or no_sector.
    [[nodiscard]] int across_from(int sector) const {
        return sides[sides[0].sector == sector ? 1 : 0].sector;
    }
};

struct Sector {
    double floor = 0;
    double ceiling = 0;
    TextureId floor_flat = no_texture;
    TextureId ceiling_flat = no_texture;
    int light = 0; ///< 0 to 255
    int special = 0;
    int tag = 0;

    double raised = 0;       ///< how much added headroom the ceiling has now
    double headroom = 0;     ///< how much it had at the start
    int peak_light = 0;      ///< that it flashes up to, if it does
    std::string prompt = {}; ///< to show while the player is in it: a key into the strings, or text
    bool weak = false;       ///< marked so by a text map
    bool sky = false;
    bool door = false; ///< and not a hidden one
    std::vector<int> lines = {};
    Box bounds = {};

    // How far the flats have scrolled.
    Vec2 floor_scroll = {};
    Vec2 ceiling_scroll = {};

    /// Where the mapper put the ceiling, which is what textures are aligned to.
    [[nodiscard]] double drawn_ceiling() const { return ceiling - raised; }
};

/// A span of heights.
struct Opening {
    double bottom;
    double top;

    [[nodiscard]] double height() const { return top - bottom; }
};

struct Thing {
    /// As in the WAD.
    enum Flag : std::uint8_t { ambush = 0x08, multiplayer = 0x10 };

    /// A set of skills has bit 0 for skill 1, up to bit 4 for skill 5.
    static constexpr unsigned all_skills = 0b11111;

    static constexpr int player_start = 1;
    static constexpr int deathmatch_start = 11;
    static constexpr int teleport_spot = 14;
    static constexpr int spawn_spot = 87; ///< where the last boss sends its monsters

    Vec2 position;
    double angle = 0;
    int type = 0;
    unsigned flags = 0;
    unsigned skills = all_skills;

    /// Whether a lone player meets it at a skill from 1 to 5.
    [[nodiscard]] bool appears_at(int skill) const;
};

/// Whose rules a map was made for, where Boom changed Doom's.
enum class Compatibility : std::uint8_t { doom, boom };

struct Map {
    std::string name;
    std::string sky;         ///< the name of its texture
    std::vector<Line> lines; ///< in the order of their numbers
    std::vector<Sector> sectors;
    std::vector<Thing> things;
    TextureNames walls;
    TextureNames flats;
    TextureId sky_flat = no_texture;
    std::vector<int> wall_heights; ///< of the textures that it was loaded with; 0 if unknown
    std::map<TextureId, TextureId> other_faces; ///< of its switches
    Flaws flaws;

    Compatibility compatibility = Compatibility::boom;
    std::vector<std::uint8_t> reject; ///< the REJECT lump, or nothing if it is of no use

    bool is_text = false;         ///< so it marks its own weak walls, and may use sketches
    bool only_to_explore = false; ///< for its specials are another game's

    LineGrid grid;
    Thing start;

    /// Derives the grid and the rest from the lines and the sectors.
    void link();

    /// no_sector outside the level.
    [[nodiscard]] int sector_at(Vec2 point) const;

    /// Mappers do put things outside the level. Those get the sector of a line nearby, or any.
    [[nodiscard]] int sector_near(Vec2 point) const;

    /// Whether the REJECT table blinds one sector to another. Mappers make safe spots with it.
    [[nodiscard]] bool rejects(int viewer, int seen) const {
        const std::size_t bit = viewer * sectors.size() + seen;
        return !reject.empty() && (reject[bit / 8] >> bit % 8 & 1) != 0;
    }

    /// Whether it is a sector at all, and tall enough for the player.
    [[nodiscard]] bool is_room(int sector) const {
        return sector != no_sector &&
               sectors[sector].ceiling - sectors[sector].floor >= passable_height;
    }

    /// The heights at which a body can pass a line; none, if it has one side.
    [[nodiscard]] Opening opening(const Line& line) const {
        return opening_by(line, [](const Sector& sector) { return sector.ceiling; });
    }

    /// The same without the added headroom, as the mapper drew it.
    [[nodiscard]] Opening drawn_opening(const Line& line) const {
        return opening_by(line, [](const Sector& sector) { return sector.drawn_ceiling(); });
    }

    /// The sectors that share a line with this one, each once.
    [[nodiscard]] std::vector<int> neighbors(int sector) const;

    // In order. Nothing has the tag 0.
    [[nodiscard]] std::span<const int> sectors_tagged(int tag) const;
    [[nodiscard]] std::span<const int> lines_tagged(int tag) const;

private:
    [[nodiscard]] Opening opening_by(const Line& line, auto ceiling_of) const {
        if (!line.two_sided()) {
            return {infinity, -infinity};
        }
        const Sector& front = sectors[line.sides[0].faces];
        const Sector& back = sectors[line.sides[1].faces];
        Opening opening{std::max(front.floor, back.floor),
                        std::min(ceiling_of(front), ceiling_of(back))};
        if (line.is_self_referencing()) { // A lone one can be the rail of an invisible bridge.
            const Sector& named = sectors[line.sides[0].sector];
            opening = {std::max(opening.bottom, named.floor),
                       std::min(opening.top, ceiling_of(named))};
        }
        return opening;
    }

    std::map<int, std::vector<int>> sectors_by_tag_;
    std::map<int, std::vector<int>> lines_by_tag_;
};

/// Of the lines that have any length.
LineGrid grid_of(std::span<const Line> lines);

/// Things are often placed exactly on a line. This puts them to one side, as Doom's nodes do.
inline Vec2 nudged(Vec2 point) {
    return point - Vec2{1.0 / 256, 1.0 / 384};
}

} // namespace doom
