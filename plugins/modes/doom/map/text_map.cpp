#include "map/text_map.hpp"

#include "map/starts.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/record.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <optional>
#include <tuple>

namespace doom {
namespace {

using support::Record;

constexpr int largest_grid = 250; // tiles a side
constexpr Record::Range heights{-32768, 32767};
constexpr Record::Range numbers{0, 65535};

/// What a character of the grid stands for.
struct Tile {
    bool solid = false;
    char32_t room = 0; ///< touching tiles with the same value make one sector
    Sector sector;
    TextureId wall = no_texture; ///< the texture of its walls, as seen from the next tiles
    int special = 0;             ///< the linedef special of those walls
    int target = 0;
    std::optional<Thing> thing;
};

struct Cell {
    const Tile* tile = nullptr;
    int sector = no_sector;
};

/// Saves refer to sectors and lines by index, so the order in which they are made must not change.
class TextMapReader {
public:
    explicit TextMapReader(const support::TextFile& file) : file_(file), root_(file) {}

    Map read() {
        root_.allow_only("name sky tile_size grid tiles");
        map_.name = support::upper_case(root_.text("name", "TEXT"));
        map_.sky = support::upper_case(root_.text("sky", "DUSK"));
        size_ = root_.integer("tile_size", {8, 128}, 64);
        map_.is_text = true;
        read_legend();
        read_grid();
        for (int y = 0; y < rows_; ++y) {
            for (int x = 0; x < columns_; ++x) {
                place(x, y);
            }
        }
        draw_borders();
        map_.link();
        if (!find_start(map_)) {
            throw support::Failure{
                fmt::format("{}: map {} has no player start inside it", file_.name, map_.name)};
        }
        return std::move(map_);
    }

private:
    void read_legend() {
        const Record legend = root_.child("tiles");
        tiles_[' '] = {.solid = true, .sector = {}, .wall = map_.walls.add("BRICK"), .thing = {}};
        for (const bool things : {false, true}) { // things go last, since they refer to tiles
            for (const Record& entry : legend.children()) {
                const std::u32string glyphs = support::glyphs_of(entry.name());
                if (glyphs.size() != 1) {
                    legend.fail(entry.name(), "must be a single character");
                }
                if (entry.has("thing") == things) {
                    tiles_[glyphs[0]] = things ? read_thing(entry) : read_tile(entry, glyphs[0]);
                }
            }
        }
    }

    Tile read_tile(const Record& entry, char32_t glyph) {
        entry.allow_only("solid wall special target floor ceiling floor_flat ceiling_flat light "
                         "type tag prompt weak");
        const auto name = [&](std::string_view key, std::string_view fallback) {
            return support::upper_case(entry.text(key, fallback));
        };
        return {
            .solid = entry.flag("solid"),
            .room = glyph,
            .sector = {.floor = entry.number("floor", heights, 0),
                       .ceiling = entry.flag("weak") ? entry.number("floor", heights, 0)
                                                     : entry.number("ceiling", heights, 128),
                       .floor_flat = map_.flats.add(name("floor_flat", "TILES")),
                       .ceiling_flat = map_.flats.add(name("ceiling_flat", "PANELS")),
                       .light = entry.integer("light", {0, 255}, 192),
                       .special = entry.integer("type", numbers, 0),
                       .tag = entry.integer("tag", numbers, 0),
                       .prompt = entry.text("prompt", ""),
                       .weak = entry.flag("weak")},
            .wall = map_.walls.add(name("wall", "BRICK")),
            .special = entry.integer("special", numbers, 0),
            .target = entry.integer("target", numbers, 0),
            .thing = {},
        };
    }

    Tile read_thing(const Record& entry) {
        entry.allow_only("thing angle ambush on");
        const std::u32string base = support::glyphs_of(entry.text("on", "."));
        const auto ground = base.size() == 1 ? tiles_.find(base[0]) : tiles_.end();
        if (ground == tiles_.end() || ground->second.solid || ground->second.thing) {
            entry.fail("on", "must name a tile that is open floor");
        }
        Tile tile = ground->second;
        Thing thing{{},
                    normal_angle(entry.number("angle", {-360, 360}, 0)),
                    entry.integer("thing", numbers)};
        thing.flags |= entry.flag("ambush") ? unsigned{Thing::ambush} : 0U;
        tile.thing = thing;
        return tile;
    }

    void read_grid() {
        const std::string text = root_.text("grid");
        std::vector<std::u32string> rows;
        for (const std::string_view line : support::lines_of(text)) {
            rows.push_back(support::glyphs_of(line));
            columns_ = std::max(columns_, static_cast<int>(rows.back().size()));
        }
        rows_ = static_cast<int>(rows.size());
        if (std::max(columns_, rows_) > largest_grid) {
            root_.fail("grid", fmt::format("is over the limit of {} tiles a side", largest_grid));
        }
        outside_.tile = &tiles_[' '];
        cells_.assign(static_cast<std::size_t>(columns_) * rows_, outside_);
        for (int row = 0; row < rows_; ++row) {
            for (int x = 0; x < std::ssize(rows[row]); ++x) {
                const auto tile = tiles_.find(rows[row][x]);
                if (tile == tiles_.end()) {
                    root_.fail("grid", fmt::format("has a character that is not under [tiles], in "
                                                   "its row {}, column {}",
                                                   row + 1, x + 1));
                }
                cell(x, rows_ - 1 - row).tile = &tile->second; // north is up
            }
        }
    }

    Cell& cell(int x, int y) {
        const bool inside = x >= 0 && x < columns_ && y >= 0 && y < rows_;
        return inside ? cells_[static_cast<std::size_t>(y) * columns_ + x] : outside_;
    }

    void place(int x, int y) {
        const Tile& tile = *cell(x, y).tile;
        if (tile.thing) {
            map_.things.push_back(*tile.thing);
            map_.things.back().position = Vec2{x + 0.5, y + 0.5} * size_;
        }
        if (tile.solid || cell(x, y).sector != no_sector) {
            return;
        }
        std::vector<std::pair<int, int>> open{{x, y}};
        while (!open.empty()) {
            const auto [u, v] = open.back();
            open.pop_back();
            if (Cell& next = cell(u, v); next.sector == no_sector && next.tile->room == tile.room) {
                next.sector = static_cast<int>(map_.sectors.size());
                open.insert(open.end(), {{u - 1, v}, {u + 1, v}, {u, v - 1}, {u, v + 1}});
            }
        }
        map_.sectors.push_back(tile.sector);
    }

    void draw_borders() {
        const auto corner = [&](int x, int y) { return Vec2{1.0 * x, 1.0 * y} * size_; };
        for (int y = 0; y <= rows_; ++y) {
            for (int x = 0; x < columns_; ++x) {
                add_border(corner(x, y), corner(x + 1, y), cell(x, y - 1), cell(x, y));
            }
        }
        for (int x = 0; x <= columns_; ++x) {
            for (int y = 0; y < rows_; ++y) {
                add_border(corner(x, y), corner(x, y + 1), cell(x, y), cell(x - 1, y));
            }
        }
    }

    void add_border(Vec2 a, Vec2 b, Cell front, Cell back) {
        if (front.sector == back.sector) {
            return;
        }
        // A wall, door or lift is used from outside, so the line's front side faces away from it.
        if (front.tile->solid || (!back.tile->solid && front.tile->special > back.tile->special)) {
            std::swap(a, b);
            std::swap(front, back);
        }
        const auto face = [](const Cell& own, const Cell& other) {
            const TextureId wall = other.tile->wall;
            return other.tile->solid ? Side{own.sector, {}, no_texture, wall, no_texture}
                                     : Side{own.sector, {}, wall, no_texture, wall};
        };
        const Line line{
            .a = a,
            .b = b,
            .sides = {face(front, back), back.tile->solid ? Side{} : face(back, front)},
            .flags = back.tile->solid ? unsigned{Line::lower_unpegged} : 0U,
            .special = back.tile->special,
            .tag = back.tile->target,
            .number = static_cast<int>(map_.lines.size()),
        };
        if (map_.lines.empty() || !extend(map_.lines.back(), line)) {
            map_.lines.push_back(line);
        }
    }

    /// Merges `next` into `last` if it continues it in a straight line, with the same properties.
    static bool extend(Line& last, const Line& next) {
        const auto traits = [](const Line& line) {
            const auto& [front, back] = line.sides;
            return std::tuple{front.sector, back.sector, front.middle, line.special, line.tag};
        };
        if (traits(last) != traits(next) || cross(last.b - last.a, next.b - next.a) != 0) {
            return false;
        }
        if (last.b == next.a) {
            last.b = next.b;
            return true;
        }
        if (last.a == next.b) {
            last.a = next.a;
            return true;
        }
        return false;
    }

    const support::TextFile& file_;
    Record root_;
    Map map_;
    double size_ = 0;
    int columns_ = 0;
    int rows_ = 0;
    std::map<char32_t, Tile> tiles_;
    std::vector<Cell> cells_;
    Cell outside_;
};

} // namespace

Map read_text_map(const support::TextFile& file) {
    return TextMapReader{file}.read();
}

} // namespace doom
