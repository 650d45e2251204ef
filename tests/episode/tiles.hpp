// A text map seen as its grid of tiles, for the bot and for the search of what can be reached.
#pragma once

#include "harness/playground.hpp"

namespace episode {

/// Counted from 0, from the upper left of the grid.
struct Tile {
    int column = 0;
    int row = 0;

    bool operator==(const Tile&) const = default;
    friend Tile operator+(Tile a, Tile b) { return {a.column + b.column, a.row + b.row}; }
};

/// The four sides, and then the corners.
inline constexpr std::array<Tile, 8> compass{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

class Tiles {
public:
    static constexpr double size = 64;

    /// For the level that is in play. It must outlive this.
    explicit Tiles(harness::Playground& game);

    [[nodiscard]] int count() const { return columns_ * rows_; }
    [[nodiscard]] int index(Tile tile) const { return tile.row * columns_ + tile.column; }
    [[nodiscard]] doom::Vec2 center(double column, double row) const {
        return doom::Vec2{column + 0.5, rows_ - row - 0.5} * size;
    }
    [[nodiscard]] doom::Vec2 center(Tile tile) const { return center(tile.column, tile.row); }
    [[nodiscard]] Tile at(doom::Vec2 point) const {
        return {static_cast<int>(point.x / size), rows_ - 1 - static_cast<int>(point.y / size)};
    }

    /// A tile that a slash cuts in two has the sector with the higher floor. For a wall, half of
    /// one
    /// or bars, it is no_sector.
    [[nodiscard]] int sector(Tile tile) const {
        const bool is_inside =
            tile.column >= 0 && tile.column < columns_ && tile.row >= 0 && tile.row < rows_;
        return is_inside ? sectors_[index(tile)] : doom::no_sector;
    }
    [[nodiscard]] bool is_cut(Tile tile) const { return cut_[index(tile)]; }

private:
    int columns_ = 0;
    int rows_ = 0;
    std::vector<int> sectors_;
    std::vector<bool> cut_;
};

/// The plate that a body stands on under a gravity; a blank one if there is none.
doom::Plate plate_under(const doom::Map& map, int sector, doom::Gravity gravity);

} // namespace episode
