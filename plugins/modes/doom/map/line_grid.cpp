#include "map/line_grid.hpp"

#include <numeric>

namespace doom {
namespace {

/// A line is listed in every cell within this of it, so that rounding cannot lose a crossing.
constexpr double slack = 1.0 / 64;

/// Mappers draw on multiples of 8. Keeping the borders off those keeps most lines in one cell.
constexpr double margin = 37.5;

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
    segments_.resize(starts_.back());
    for (const Segment& segment : segments) {
        cells_under(segment, [&](int cell) { segments_[--starts_[cell]] = segment; });
    }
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

void LineGrid::collect(int cell, Vec2 origin, Vec2 heading, double from, double to,
                       Batch& batch) const {
    batch.count = 0;
    batch.resume = infinity;
    for (const Segment& segment : cells(cell, cell)) {
        // Each end is left or right of the ray by a test that depends on that end alone.
        const Vec2 a = segment.a - origin;
        const Vec2 b = segment.b - origin;
        const double a_left = cross(heading, a);
        const double b_left = cross(heading, b);
        if ((a_left > 0) == (b_left > 0)) {
            continue;
        }
        const double inverse_span = 1 / (b_left - a_left);
        const double distance = cross(a, b) * inverse_span;
        if (distance < from || distance >= to) {
            continue;
        }
        Crossing crossing{distance, -a_left * inverse_span, segment.line, a_left > 0 ? 0 : 1};
        for (std::size_t i = 0; i < batch.count; ++i) {
            if (crossing.distance < batch.crossings[i].distance) {
                std::swap(crossing, batch.crossings[i]);
            }
        }
        if (batch.count < batch.crossings.size()) {
            batch.crossings[batch.count++] = crossing;
        } else if (crossing.distance > batch.crossings.back().distance) {
            batch.resume = std::min(batch.resume, crossing.distance);
        }
    }
}

} // namespace doom
