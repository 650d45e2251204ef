#include "map/text_grid.hpp"

#include "support/text/text.hpp"

#include <fmt/format.h>

#include <set>
#include <tuple>

namespace doom {
namespace {

constexpr int largest_grid = 250; // tiles a side

/// The number shows what a blank is: "U+0009 ' '".
std::string shown(char32_t glyph) {
    return fmt::format("U+{:04X} '{}'", static_cast<std::uint32_t>(glyph), common::to_utf8(glyph));
}

/// A whole cell of the grid, or one of the triangles that a slash cuts it into.
struct Piece {
    const Tile* tile = nullptr;
    int sector = no_sector;
};

struct Cell {
    int slope = 0; ///< 1 for "/", -1 for "\", and 0 for a whole cell
    Piece north;   ///< the piece that has the north edge, or the whole cell
    Piece south = {};
    const Thing* thing = nullptr;

    /// The piece whose edge faces the neighbour at this offset.
    Piece& facing(int dx, int dy) { return slope == 0 || dy > 0 || dx == -slope ? north : south; }
};

/// Saves refer to sectors and lines by index, so the order in which they are made must not change.
class GridBuilder {
public:
    GridBuilder(const support::Record& root, const Legend& legend, Map& map)
        : root_(root),
          legend_(legend),
          map_(map),
          size_(root.integer("tile_size", {8, 128}, 64)),
          outside_{0, {&legend.at(' ')}} {}

    void build() {
        read_grid();
        each_cell([this](int x, int y) { fill_ground(x, y); });
        each_cell([this](int x, int y) { fill_halves(x, y); });
        each_cell([this](int x, int y) { place(x, y); });
        draw_borders();
        draw_slopes();
        for (const char32_t glyph : idle_) {
            map_.flaws.push_back(fmt::format(
                "the special of the tile {} is on no border, since a border has only one special",
                shown(glyph)));
        }
    }

private:
    void each_cell(const auto& visit) const {
        for (int y = 0; y < rows_; ++y) {
            for (int x = 0; x < columns_; ++x) {
                visit(x, y);
            }
        }
    }

    Cell& cell(int x, int y) {
        const bool inside = x >= 0 && x < columns_ && y >= 0 && y < rows_;
        return inside ? cells_[static_cast<std::size_t>(y) * columns_ + x] : outside_;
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
        cells_.assign(static_cast<std::size_t>(columns_) * rows_, outside_);
        for (int row = 0; row < rows_; ++row) {
            for (int x = 0; x < std::ssize(rows[row]); ++x) {
                Cell& here = cell(x, rows_ - 1 - row); // north is up
                const char32_t glyph = rows[row][x];
                if (const auto tile = legend_.find(glyph); tile != legend_.end()) {
                    here.north.tile = &tile->second;
                    here.thing = tile->second.thing ? &*tile->second.thing : nullptr;
                } else if (glyph == '/' || glyph == '\\') {
                    here.slope = glyph == '/' ? 1 : -1;
                } else {
                    root_.fail("grid",
                               fmt::format("has a character that is not under [tiles], in its row "
                                           "{}, column {}: {}",
                                           row + 1, x + 1, shown(glyph)));
                }
            }
        }
    }

    /// Gives a bare thing the open tile that is on most of its sides; in a tie, the first of west,
    /// south, east and north.
    void fill_ground(int x, int y) {
        if (!cell(x, y).north.tile->takes_ground) {
            return;
        }
        std::vector<const Tile*> around;
        for (const auto& [dx, dy] : {std::pair{-1, 0}, {0, -1}, {1, 0}, {0, 1}}) {
            if (const Tile* tile = cell(x + dx, y + dy).north.tile;
                !tile->solid && !tile->takes_ground) {
                around.push_back(tile);
            }
        }
        if (around.empty()) {
            root_.fail(
                "grid",
                fmt::format("has a thing with no open tile around it, in its row {}, column {}",
                            rows_ - y, x + 1));
        }
        cell(x, y).north.tile = *std::ranges::max_element(around, {}, [&](const Tile* tile) {
            return std::ranges::count(around, tile->room, &Tile::room);
        });
    }

    /// The tiles that one half of a slash may continue: those beside its two edges or, if both are
    /// slashes too, the one at its corner. `way` is 1 for the north half, and -1 for the south.
    std::vector<const Tile*> tiles_beside(int x, int y, int way) {
        const int dx = -way * cell(x, y).slope;
        std::vector<const Tile*> tiles;
        for (const Cell* next : {&cell(x, y + way), &cell(x + dx, y)}) {
            if (next->slope == 0 &&
                (tiles.empty() || tiles.front()->room != next->north.tile->room)) {
                tiles.push_back(next->north.tile);
            }
        }
        if (const Cell& corner = cell(x + dx, y + way); tiles.empty()) {
            tiles.push_back(corner.slope == 0 ? corner.north.tile : outside_.north.tile);
        }
        std::ranges::stable_sort(tiles, {}, &Tile::solid);
        return tiles;
    }

    /// A half with a choice takes the tile that makes it differ from the other half, and if
    /// both would, the open one.
    void fill_halves(int x, int y) {
        if (Cell& here = cell(x, y); here.slope != 0) {
            const std::vector<const Tile*> north = tiles_beside(x, y, 1);
            const std::vector<const Tile*> south = tiles_beside(x, y, -1);
            const auto unlike = [](const std::vector<const Tile*>& choices, const Tile* other) {
                const bool is_same = choices.front()->room == other->room ||
                                     (choices.front()->solid && other->solid);
                return is_same ? choices.back() : choices.front();
            };
            here.north.tile = south.size() == 1 ? unlike(north, south.front()) : north.front();
            here.south.tile = unlike(south, here.north.tile);
        }
    }

    void place(int x, int y) {
        Cell& here = cell(x, y);
        if (here.thing != nullptr) {
            map_.things.push_back(*here.thing);
            map_.things.back().position = Vec2{x + 0.5, y + 0.5} * size_;
        }
        for (const int way : {1, -1}) {
            if (Piece& piece = here.facing(0, way);
                !piece.tile->solid && piece.sector == no_sector) {
                flood(x, y, piece);
                map_.sectors.push_back(piece.tile->sector);
                if (piece.tile->special != 0) {
                    idle_.insert(piece.tile->room);
                }
            }
        }
    }

    /// Gives the next sector to a piece, and to all of its room that it is joined to.
    void flood(int x, int y, Piece& first) {
        for (std::vector<std::tuple<int, int, Piece*>> open{{x, y, &first}}; !open.empty();) {
            const auto [u, v, piece] = open.back();
            open.pop_back();
            if (piece->sector != no_sector || piece->tile->room != first.tile->room) {
                continue;
            }
            piece->sector = static_cast<int>(map_.sectors.size());
            for (const auto& [dx, dy] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                Piece& own = cell(u, v).facing(dx, dy);
                if (&own == piece) {
                    open.emplace_back(u + dx, v + dy, &cell(u + dx, v + dy).facing(-dx, -dy));
                } else {
                    open.emplace_back(u, v, &own);
                }
            }
        }
    }

    [[nodiscard]] Vec2 corner(int x, int y) const { return Vec2{1.0 * x, 1.0 * y} * size_; }

    void draw_borders() {
        for (int y = 0; y <= rows_; ++y) {
            for (int x = 0; x < columns_; ++x) {
                add_border(corner(x, y), corner(x + 1, y), cell(x, y - 1).facing(0, 1),
                           cell(x, y).facing(0, -1));
            }
        }
        for (int x = 0; x <= columns_; ++x) {
            for (int y = 0; y < rows_; ++y) {
                add_border(corner(x, y), corner(x, y + 1), cell(x, y).facing(-1, 0),
                           cell(x - 1, y).facing(1, 0));
            }
        }
    }

    /// Follows each run of slashes from its west end, so that the run becomes one line.
    void draw_slopes() {
        each_cell([this](int x, int y) {
            const int slope = cell(x, y).slope;
            if (slope == 0 || cell(x - 1, y - slope).slope == slope) {
                return;
            }
            for (; cell(x, y).slope == slope; ++x, y += slope) {
                const int west = slope > 0 ? y : y + 1;
                add_border(corner(x, west), corner(x + 1, west + slope), cell(x, y).south,
                           cell(x, y).north);
            }
        });
    }

    void add_border(Vec2 a, Vec2 b, Piece front, Piece back) {
        if (front.sector == back.sector) {
            return;
        }
        // A wall, door or lift is used from outside, so the line's front side faces away from it.
        if (front.tile->solid ||
            (!back.tile->solid && front.tile->precedence > back.tile->precedence)) {
            std::swap(a, b);
            std::swap(front, back);
        }
        idle_.erase(back.tile->room);
        const auto face = [](const Piece& own, const Piece& other) {
            const TextureId wall = other.tile->wall;
            return other.tile->solid
                       ? Side{own.sector, {}, no_texture, wall, no_texture}
                       : Side{own.sector, {}, other.tile->upper_wall, no_texture, wall};
        };
        const Line line{
            .a = a,
            .b = b,
            .sides = {face(front, back), back.tile->solid ? Side{} : face(back, front)},
            .flags = back.tile->solid ? unsigned{Line::lower_unpegged}
                                      : front.tile->flags | back.tile->flags,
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

    const support::Record& root_;
    const Legend& legend_;
    Map& map_;
    double size_;
    Cell outside_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Cell> cells_;
    std::set<char32_t> idle_; ///< the open tiles whose specials are on no line yet
};

} // namespace

void build_from_grid(const support::Record& root, const Legend& legend, Map& map) {
    GridBuilder{root, legend, map}.build();
}

} // namespace doom
