// A loaded map: its linedefs, sidedefs, sectors and things.
#pragma once

#include "map/line_grid.hpp"
#include "map/map_script.hpp"
#include "map/zone.hpp"
#include "wad/flaws.hpp"
#include "wad/map_info.hpp"
#include "wad/mentions.hpp"

#include <map>
#include <string>
#include <string_view>

namespace doom {

inline constexpr int no_sector = -1;
inline constexpr int no_line = -1;

/// The player's height, and so the lowest opening that counts as a passage.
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

/// A sidedef.
struct Side {
    int sector = no_sector;
    Vec2 offset; ///< the texture offsets: positive moves a texture left and up
    TextureId upper = no_texture;
    TextureId middle = no_texture;
    TextureId lower = no_texture;
    bool upper_was_blank = false; ///< in the map file; loading may have filled the texture in
    bool lower_was_blank = false;
    Vec2 scroll = {}; ///< added to the offset by scrollers

    /// The sector that really lies on this side. It differs from `sector` only on a
    /// self-referencing linedef.
    int faces = no_sector;
};

/// A linedef.
struct Line {
    /// The values are those of the LINEDEFS lump.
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
        blocks_land_monsters = 0x1000, ///< MBF21's, as is the next
        blocks_players = 0x2000,
    };

    Vec2 a;
    Vec2 b;
    std::array<Side, 2> sides; ///< The front, on the right going from a to b, is always there.
    unsigned flags = 0;
    int special = 0;
    int tag = 0;
    int number = 0; ///< its index in the map file, even if others were dropped; saves use this
    double length = 0;
    int weak_wall = -1;         ///< the index of the unbroken weak wall that it belongs to, or -1
    bool changed = false;       ///< changed during play, so a save must include it
    std::uint8_t opacity = 255; ///< of its middle textures

    [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
    [[nodiscard]] bool two_sided() const { return sides[1].sector != no_sector; }
    [[nodiscard]] bool is_self_referencing() const { return sides[0].sector == sides[1].sector; }

    /// 0 if the point is in front of the line or on it, and 1 if it is behind.
    [[nodiscard]] int side_of(Vec2 point) const { return cross(b - a, point - a) > 0 ? 1 : 0; }

    /// The sector on the other side from this one, or no_sector.
    [[nodiscard]] int across_from(int sector) const {
        return sides[sides[0].sector == sector ? 1 : 0].sector;
    }
};

/// What a sector borrows for its looks, by Boom's and MBF's transfers. None of it changes play.
struct Transfers {
    /// The line whose front sector has the false floor and ceiling that are drawn, as for deep
    /// water. That side's textures name the colour maps for above, between and below them.
    int heights = no_line;
    double headroom = 0; ///< added to the false ceiling
    int floor_light = no_sector;
    int ceiling_light = no_sector;
    int sky = no_line; ///< the line whose upper texture is this sector's sky
    bool flips_sky = false;
};

struct Sector {
    double floor = 0;
    double ceiling = 0;
    TextureId floor_flat = no_texture;
    TextureId ceiling_flat = no_texture;
    int light = 0; ///< 0 to 255
    int special = 0;
    int tag = 0;

    double raised = 0;       ///< the added headroom in `ceiling` now; see headroom.hpp
    double headroom = 0;     ///< the added headroom at the start of the level
    int peak_light = 0;      ///< the brightest level of its flashing light, if it has one
    std::string prompt = {}; ///< shown while the player is in it: a key into the strings, or text
    int prompt_until = no_event;           ///< the event after which it is no longer shown
    std::optional<Gravity> prompt_in = {}; ///< the only gravity in which it is shown, if not all
    bool weak = false;                     ///< a text map marks it as a weak (breakable) wall
    bool sky = false;
    bool door = false; ///< a door that is not secret
    std::vector<int> lines = {};
    Box bounds = {};

    // How far the flats have scrolled.
    Vec2 floor_scroll = {};
    Vec2 ceiling_scroll = {};

    Zone zone = {};
    std::array<int, 2> plates{no_plate,
                              no_plate}; ///< its floor's and its ceiling's, in Map::plates
    Transfers transfers = {};
    int song = 0; ///< MUSINFO's number for what plays once a player has entered, or 0

    /// The ceiling height without the added headroom. Textures are aligned to this.
    [[nodiscard]] double drawn_ceiling() const { return ceiling - raised; }
};

/// A span of heights.
struct Opening {
    double bottom;
    double top;

    [[nodiscard]] double height() const { return top - bottom; }
};

struct Thing {
    /// The values are those of the THINGS lump.
    enum Flag : std::uint8_t { ambush = 0x08, multiplayer = 0x10, friendly = 0x80 };

    /// A set of skills has bit 0 for skill 1, up to bit 4 for skill 5.
    static constexpr unsigned all_skills = 0b11111;

    static constexpr int player_start = 1;
    static constexpr int last_start = 4;
    static constexpr int deathmatch_start = 11;
    static constexpr int teleport_spot = 14;
    static constexpr int spawn_spot = 87; ///< a target for the final boss's spawn cubes
    static constexpr int pusher = 5001;   ///< the centre of one of Boom's point pushers
    static constexpr int puller = 5002;
    /// MUSINFO's music changers: this type plus the number of a song.
    static constexpr int music_changer = 14100;
    static constexpr int most_songs = 64;

    Vec2 position;
    double angle = 0;
    int type = 0;
    unsigned flags = 0;
    unsigned skills = all_skills;

    // Only a text map sets these.
    bool on_ceiling = false;
    double height = 0; ///< away from its floor or ceiling
    int group = no_group;

    /// Whether the thing spawns in single player, at a skill from 1 to 5.
    [[nodiscard]] bool appears_at(int skill) const;
};

/// Whether a thing type only marks a position and spawns nothing: a player start, a teleport
/// destination, a spawn spot, a pusher, a music changer or an editor's camera.
inline bool is_marker(int type) {
    constexpr int editors_camera = 32000;
    return type <= Thing::last_start || type == Thing::deathmatch_start ||
           type == Thing::teleport_spot || type == Thing::spawn_spot || type == Thing::pusher ||
           type == Thing::puller ||
           (type >= Thing::music_changer && type <= Thing::music_changer + Thing::most_songs) ||
           type == editors_camera;
}

/// Which engine's behaviour a map expects, where Boom differs from vanilla Doom.
enum class Compatibility : std::uint8_t { doom, boom };

struct Map {
    std::string name;
    std::string sky;         ///< the sky texture's name
    std::vector<Line> lines; ///< sorted by Line::number
    std::vector<Sector> sectors;
    std::vector<Thing> things;
    TextureNames walls;
    TextureNames flats;
    TextureId sky_flat = no_texture;
    std::vector<int> wall_heights; ///< by TextureId, for the textures known at load; 0 if unknown
    std::map<TextureId, TextureId> switch_partners; ///< each switch texture's on/off partner
    std::map<TextureId, std::uint8_t> opacities;    ///< for the names that are translucency tables
    /// If an add-on gives these, they replace what the things' tables say for this map.
    std::optional<std::vector<BossAction>> boss_actions;
    Flaws flaws;
    bool may_be_unwinnable = false; ///< it uses something that is not supported, and may need it

    Compatibility compatibility = Compatibility::boom;
    std::vector<std::uint8_t> reject; ///< the REJECT lump; empty if it is too short or all zeros

    bool is_text = false;         ///< a text map: it marks its weak walls, and may use built-in art
    bool only_to_explore = false; ///< its specials are Hexen's or ZDoom's; see explore_only.hpp

    LineGrid grid;
    Thing start;

    Zone zone;                         ///< its `gravity` is the level's at the start
    bool offers_zero_g = true;         ///< if not, a player's switch only flips gravity
    bool has_zones = false;            ///< whether any sector's zone has ever been set
    std::optional<double> fuel;        ///< what a player starts with, if not a full tank
    std::vector<std::string> disabled; ///< the ids of the rules plugins that are off in this map
    std::vector<Plate> plates;
    std::vector<MapEvent> events;
    MapFacts facts;
    Mentions mentions;

    /// Builds what derives from the lines and sectors, such as the grid and the tag lists.
    void link();

    /// The sector that contains a point, or no_sector in the void.
    [[nodiscard]] int sector_at(Vec2 point) const {
        const int cell = cell_sectors_.empty() ? -1 : grid.empty_cell_at(point);
        return cell >= 0 && cell_sectors_[cell] >= 0 ? cell_sectors_[cell]
                                                     : find_sector(point, cell);
    }

    /// As `sector_at`, but a point in the void gets a nearby line's sector, or else sector 0.
    /// Mappers do put things in the void.
    [[nodiscard]] int sector_near(Vec2 point) const;

    /// Whether the REJECT table blocks sight between two sectors. Mappers make safe spots with it.
    [[nodiscard]] bool rejects(int viewer, int seen) const {
        const std::size_t bit = viewer * sectors.size() + seen;
        return !reject.empty() && (reject[bit / 8] >> bit % 8 & 1) != 0;
    }

    /// Whether the sector is tall enough for the player; false for no_sector.
    [[nodiscard]] bool is_room(int sector) const {
        return sector != no_sector &&
               sectors[sector].ceiling - sectors[sector].floor >= passable_height;
    }

    /// The range of heights at which a body can cross a line; empty for a one-sided line.
    [[nodiscard]] Opening opening(const Line& line) const {
        return opening_by(line, [](const Sector& sector) { return sector.ceiling; });
    }

    /// The same without the added headroom, as in the map file.
    [[nodiscard]] Opening drawn_opening(const Line& line) const {
        return opening_by(line, [](const Sector& sector) { return sector.drawn_ceiling(); });
    }

    /// The sectors that share a line with this one, each once.
    [[nodiscard]] std::vector<int> neighbors(int sector) const;

    /// The sector that has this one's false floor and ceiling, or null.
    [[nodiscard]] const Sector* height_model(const Sector& sector) const {
        const int line = sector.transfers.heights;
        return line != no_line ? &sectors[lines[line].sides[0].sector] : nullptr;
    }

    // Indices, in ascending order. Tag 0 matches nothing.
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
        if (line.is_self_referencing()) { // A single such line can be an invisible bridge's rail.
            const Sector& named = sectors[line.sides[0].sector];
            opening = {std::max(opening.bottom, named.floor),
                       std::min(opening.top, ceiling_of(named))};
        }
        return opening;
    }

    [[nodiscard]] int find_sector(Vec2 point, int cell) const;
    [[nodiscard]] int sector_by_ray(Vec2 point) const;

    /// By cell of the grid: the sector that fills one with no lines. Each is found on first use.
    mutable std::vector<int> cell_sectors_;
    std::map<int, std::vector<int>> sectors_by_tag_;
    std::map<int, std::vector<int>> lines_by_tag_;
};

/// Builds the grid, leaving out lines of zero length.
LineGrid grid_of(std::span<const Line> lines);

/// Things are often placed exactly on a line. This moves a point slightly, so that it falls on one
/// side, as it would in Doom's BSP tree.
inline Vec2 nudged(Vec2 point) {
    return point - Vec2{1.0 / 256, 1.0 / 384};
}

} // namespace doom
