#include "map/line_grid.hpp"

#include <numeric>

namespace doom {
namespace {

/// A line is listed in every cell within this distance, so that rounding cannot lose a crossing.
constexpr double slack = 1.0 / 64;

/// Offsets the grid. Mappers draw on multiples of 8, so cell borders that avoid those keep most
/// lines in one cell.
constexpr double margin = 37.5;

/// A SIMD pair: one number for each end of a segment.
using Ends [[gnu::vector_size(2 * sizeof(double))]] = double;

std::array<float, 2> narrowed(double a, double b) {
    return {static_cast<float>(a), static_cast<float>(b)};
}

} // namespace

template <class Visit>
void LineGrid::cells_under(const Segment& segment, Visit visit) const {
    const Vec2 run = segment.b - segment.a;
    const int last_row = row_of(std::max(segment.a.y, segment.b.y) + slack);
    for (int row = row_of(std::min(segment.a.y, segment.b.y) - slack); row <= last_row; ++row) {
        const auto x_at = [&](double y, double if_level) {
            return run.y == 0
                       ? if_level
                       : segment.a.x + run.x * std::clamp((y - segment.a.y) / run.y, 0.0, 1.0);
        };
        const double below = x_at(corner_.y + row * cell_size - slack, segment.a.x);
        const double above = x_at(corner_.y + (row + 1) * cell_size + slack, segment.b.x);
        const int last_column = column_of(std::max(below, above) + slack);
        for (int column = column_of(std::min(below, above) - slack); column <= last_column;
             ++column) {
            visit(row * columns_ + column);
        }
    }
}

LineGrid::LineGrid(std::span<const Segment> segments) {
    if (segments.empty()) {
        return;
    }
    Box bounds;
    for (const Segment& segment : segments) {
        bounds.include(segment.a);
        bounds.include(segment.b);
    }
    bounds = bounds.grown(margin);
    corner_ = bounds.low;
    columns_ = static_cast<int>((bounds.high.x - corner_.x) / cell_size) + 1;
    rows_ = static_cast<int>((bounds.high.y - corner_.y) / cell_size) + 1;

    // A counting sort by cell: count to each cell's end, then fill back to its start.
    starts_.assign(static_cast<std::size_t>(columns_) * rows_ + 1, 0);
    for (const Segment& segment : segments) {
        cells_under(segment, [&](int cell) { ++starts_[cell]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (const Segment& segment : segments) {
        const Entry entry{narrowed(segment.a.x, segment.b.x), narrowed(segment.a.y, segment.b.y),
                          segment.line};
        cells_under(segment, [&](int cell) { entries_[--starts_[cell]] = entry; });
    }
}

std::size_t LineGrid::most_in_a_cell() const {
    std::size_t most = 0;
    for (int cell = 0; cell < columns_ * rows_; ++cell) {
        most = std::max(most, cells(cell, cell).size());
    }
    return most;
}

std::size_t LineGrid::most_in_a_row() const {
    std::size_t most = 0;
    for (int row = 0; row < rows_; ++row) {
        most = std::max(most, cells(row * columns_, (row + 1) * columns_ - 1).size());
    }
    return most;
}

LineGrid::Walk::Axis::Axis(double start, double heading, int cells, int cell_stride) {
    const double place = start / cell_size;
    if (std::isnan(place) || place < 0 || place >= cells) {
        return;
    }
    const int cell = static_cast<int>(place);
    left = heading > 0 ? cells - 1 - cell : cell;
    if (heading != 0) {
        pace = cell_size / std::abs(heading);
        next = (heading > 0 ? cell + 1 - place : place - cell) * pace;
        stride = heading > 0 ? cell_stride : -cell_stride;
    }
}

LineGrid::Walk::Walk(const LineGrid& grid, Vec2 origin, Vec2 heading)
    : x_(origin.x - grid.corner_.x, heading.x, grid.columns_, 1),
      y_(origin.y - grid.corner_.y, heading.y, grid.rows_, grid.columns_),
      cell_(grid.row_of(origin.y) * grid.columns_ + grid.column_of(origin.x)) {}

inline void LineGrid::Batch::insert(const Crossing& crossing) {
    std::size_t place = count;
    for (; place > 0 && crossing.distance < crossings[place - 1].distance; --place) {
        crossings[place] = crossings[place - 1];
    }
    crossings[place] = crossing;
    if (count < most) {
        ++count;
    } else if (crossings[most].distance > crossings[most - 1].distance) {
        resume = std::min(resume, crossings[most].distance);
    }
}

void LineGrid::collect(int cell, Vec2 origin, Vec2 heading, double from, double to,
                       Batch& batch) const {
    batch.count = 0;
    batch.resume = infinity;
    for (const Entry& entry : cells(cell, cell)) {
        // Each vertex is classed as left or right of the ray on its own, so two lines that share a
        // vertex agree about it, and the ray cannot slip between them.
        const Ends x = Ends{entry.x[0], entry.x[1]} - origin.x;
        const Ends y = Ends{entry.y[0], entry.y[1]} - origin.y;
        const Ends left = heading.x * y - heading.y * x;
        const auto is_left = left > 0;
        if (is_left[0] == is_left[1]) {
            continue;
        }
        const double inverse_span = 1 / (left[1] - left[0]);
        const double distance = (x[0] * y[1] - y[0] * x[1]) * inverse_span;
        if (distance >= from && distance < to) {
            batch.insert({distance, -left[0] * inverse_span, entry.line, left[0] > 0 ? 0 : 1});
        }
    }
}

} // namespace doom
