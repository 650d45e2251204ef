// Divides a map into the connected areas that a flying body can move in, by flood fill on a fine
// grid. Sectors cannot serve: one sector may lie in several places, or be too narrow to enter.
#pragma once

#include "map/map.hpp"

#include <optional>

namespace doom {

class Areas {
public:
    /// For a body of this radius. `blocking` says, for each linedef, whether it stops the body.
    Areas(const Map& map, const std::vector<bool>& blocking, double radius);

    /// Areas are numbered from 0 up to this, with gaps.
    [[nodiscard]] int count() const { return static_cast<int>(parents_.size()); }

    /// The areas in which the body can get within `reach` of a point. There may be repeats.
    [[nodiscard]] std::vector<int> around(Vec2 point, double reach);

    /// The areas nearest to a linedef, on each side of it that has a sector.
    [[nodiscard]] std::vector<int> beside(const Line& line);

    /// Union-find: the number that stands for an area and all those that were joined to it.
    int root_of(int area);
    void join(int a, int b) { parents_[root_of(a)] = root_of(b); }

private:
    /// Free cells in a row, from `first` up to `end`. Its index in `runs_` is its area.
    struct Run {
        int first;
        int end;
    };

    void block(std::vector<std::uint8_t>& cells, const Line& line, double radius) const;
    void add_row(std::span<const std::uint8_t> cells);
    std::optional<int> at(Vec2 point);

    double cell_size_ = 0;
    Vec2 corner_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Run> runs_;
    std::vector<int> row_starts_{0};
    std::vector<int> parents_;
};

} // namespace doom
