// A grid that lists the linedefs in each cell, like a blockmap. Rays step through it cell by cell
// (a DDA), and collisions look up the cells near a body. No NODES or BLOCKMAP lump is needed.
#pragma once

#include "map/geometry.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace doom {

/// Where a ray crosses a line.
struct Crossing {
    double distance; ///< in lengths of the ray's direction
    double along;    ///< from 0 at the line's start to 1 at its end
    int line;
    int side; ///< the side that the ray comes from: 0 is the front, on the line's right
};

class LineGrid {
public:
    struct Segment {
        Vec2 a;
        Vec2 b;
        int line;

        /// Whether its bounding box touches this one.
        [[nodiscard]] bool may_touch(const Box& box) const {
            return std::max(a.x, b.x) >= box.low.x && std::min(a.x, b.x) <= box.high.x &&
                   std::max(a.y, b.y) >= box.low.y && std::min(a.y, b.y) <= box.high.y;
        }
    };

    LineGrid() = default;

    /// Vertices are stored as floats, which hold any integer map coordinate exactly.
    explicit LineGrid(std::span<const Segment> segments);

    // These bound the work of the slowest ray. A line counts once for each cell that it is in.
    [[nodiscard]] std::size_t most_in_a_cell() const;
    [[nodiscard]] std::size_t most_in_a_row() const;

    /// Calls `visit(crossing)` for each line that the ray crosses within `range`, nearest first,
    /// until it returns false. A ray cannot slip between two lines that share an end.
    template <class Visit>
    void cast(Vec2 origin, Vec2 heading, double range, Visit visit) const {
        Batch batch;
        for (Walk walk{*this, origin, heading}; walk.inside() && walk.from <= range;
             walk.advance()) {
            batch.resume = walk.from;
            while (batch.resume < infinity) {
                collect(walk.cell(), origin, heading, batch.resume, std::min(walk.to(), range),
                        batch);
                for (std::size_t i = 0; i < batch.count; ++i) {
                    if (!visit(batch.crossings[i])) {
                        return;
                    }
                }
            }
        }
    }

    /// Whether the cells that a box touches have no lines at all.
    [[nodiscard]] bool is_empty(const Box& box) const {
        const int first_column = column_of(box.low.x);
        const int last_column = column_of(box.high.x);
        bool empty = true;
        for (int row = row_of(box.low.y), last_row = row_of(box.high.y); row <= last_row && empty;
             ++row) {
            empty = cells(row * columns_ + first_column, row * columns_ + last_column).empty();
        }
        return empty;
    }

    /// The number of the cell that a point is in, or -1 if that cell has lines or is off the grid.
    [[nodiscard]] int empty_cell_at(Vec2 point) const {
        const Vec2 place = (point - corner_) * (1 / cell_size);
        const bool is_on_grid =
            place.x >= 0 && place.x < columns_ && place.y >= 0 && place.y < rows_;
        const int cell =
            is_on_grid ? static_cast<int>(place.y) * columns_ + static_cast<int>(place.x) : -1;
        return is_on_grid && starts_[cell] == starts_[cell + 1] ? cell : -1;
    }

    [[nodiscard]] int cell_count() const { return columns_ * rows_; }

    [[nodiscard]] Box bounds_of(int cell) const {
        const int row = cell / columns_;
        const Vec2 low = corner_ + Vec2{1.0 * (cell % columns_), 1.0 * row} * cell_size;
        return {low, low + Vec2{cell_size, cell_size}};
    }

    /// Calls `visit(segment)` for every line that touches the box, perhaps more than once, and
    /// for some that are only near it.
    template <class Visit>
    void near(const Box& box, Visit visit) const {
        const int last_row = row_of(box.high.y);
        const int first_column = column_of(box.low.x);
        const int last_column = column_of(box.high.x);
        for (int row = row_of(box.low.y); row <= last_row; ++row) {
            for (const Entry& entry :
                 cells(row * columns_ + first_column, row * columns_ + last_column)) {
                if (const Segment segment = entry.segment(); segment.may_touch(box)) {
                    visit(segment);
                }
            }
        }
    }

private:
    static constexpr double cell_size = 128;

    /// A Segment in half the memory, since ray casting spends its time waiting on these reads.
    struct Entry {
        std::array<float, 2> x; ///< of each end
        std::array<float, 2> y;
        int line;

        [[nodiscard]] Segment segment() const { return {{x[0], y[0]}, {x[1], y[1]}, line}; }
    };

    /// One cell's crossings, nearest first. If they do not all fit, `resume` is the distance at
    /// which the rest start.
    struct Batch {
        static constexpr std::size_t most = 16;

        std::array<Crossing, most + 1> crossings; ///< the last slot is for overflow
        std::size_t count = 0;
        double resume = infinity;

        void insert(const Crossing& crossing);
    };

    /// The DDA: steps through the cells that a ray passes through.
    class Walk {
    public:
        Walk(const LineGrid& grid, Vec2 origin, Vec2 heading);

        [[nodiscard]] bool inside() const {
            return x_.left >= 0 && y_.left >= 0 && from < infinity;
        }
        [[nodiscard]] int cell() const { return cell_; }
        [[nodiscard]] double to() const { return std::min(x_.next, y_.next); }

        void advance() {
            Axis& axis = x_.next < y_.next ? x_ : y_;
            from = axis.next;
            axis.next += axis.pace;
            cell_ += axis.stride;
            --axis.left;
        }

        double from = 0;

    private:
        struct Axis {
            double next = infinity; ///< the distance to the next cell border
            double pace = infinity; ///< the distance between borders
            int stride = 0;
            int left = -1; ///< borders before the edge of the grid

            Axis(double start, double heading, int cells, int cell_stride);
        };

        Axis x_;
        Axis y_;
        int cell_;
    };

    [[nodiscard]] int column_of(double x) const {
        return static_cast<int>(std::clamp((x - corner_.x) / cell_size, 0.0, columns_ - 1.0));
    }
    [[nodiscard]] int row_of(double y) const {
        return static_cast<int>(std::clamp((y - corner_.y) / cell_size, 0.0, rows_ - 1.0));
    }
    [[nodiscard]] std::span<const Entry> cells(int first, int last) const {
        return {entries_.data() + starts_[first], entries_.data() + starts_[last + 1]};
    }

    template <class Visit>
    void cells_under(const Segment& segment, Visit visit) const;

    void collect(int cell, Vec2 origin, Vec2 heading, double from, double to, Batch& batch) const;

    Vec2 corner_;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<std::uint32_t> starts_{0, 0};
    std::vector<Entry> entries_;
};

} // namespace doom
