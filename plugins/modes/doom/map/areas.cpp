#include "map/areas.hpp"

namespace doom {
namespace {

/// In map units. Mappers draw on multiples of 8, and the cells' centres lie between those, so every
/// wide enough passage that is drawn on that grid is found.
constexpr double finest_cell = 8;
constexpr double most_cells = 8e6;

constexpr double probe_spacing = 16;
constexpr double farthest_probe = 80;

} // namespace

Areas::Areas(const Map& map, const std::vector<bool>& blocking, double radius) {
    Box bounds;
    for (const Line& line : map.lines) {
        bounds.include(line.a);
        bounds.include(line.b);
    }
    const Vec2 extent = bounds.high - bounds.low;
    cell_size_ = finest_cell;
    while (extent.x * extent.y > most_cells * cell_size_ * cell_size_) {
        cell_size_ *= 2;
    }
    corner_ = Vec2{std::floor(bounds.low.x / cell_size_), std::floor(bounds.low.y / cell_size_)} *
              cell_size_;
    columns_ = static_cast<int>(extent.x / cell_size_) + 2;
    rows_ = static_cast<int>(extent.y / cell_size_) + 2;

    std::vector<std::uint8_t> cells(static_cast<std::size_t>(columns_) * rows_);
    for (std::size_t i = 0; i < map.lines.size(); ++i) {
        if (blocking[i] && map.lines[i].length > 0) {
            block(cells, map.lines[i], radius);
        }
    }
    for (int row = 0; row < rows_; ++row) {
        add_row(std::span{cells}.subspan(static_cast<std::size_t>(row) * columns_, columns_));
    }
}

void Areas::block(std::vector<std::uint8_t>& cells, const Line& line, double radius) const {
    const Vec2 a = (line.a - corner_) * (1 / cell_size_);
    const Vec2 b = (line.b - corner_) * (1 / cell_size_);
    const double reach = radius / cell_size_;
    const auto index = [](double place, int size) {
        return std::clamp(static_cast<int>(place), 0, size - 1);
    };
    const auto x_at = [&](double y, double if_level) {
        return a.y == b.y ? if_level
                          : std::lerp(a.x, b.x, std::clamp((y - a.y) / (b.y - a.y), 0.0, 1.0));
    };
    const int last_row = index(std::max(a.y, b.y) + reach, rows_);
    for (int row = index(std::min(a.y, b.y) - reach, rows_); row <= last_row; ++row) {
        const double below = x_at(row + 0.5 - reach, a.x);
        const double above = x_at(row + 0.5 + reach, b.x);
        const int last = index(std::max(below, above) + reach, columns_);
        for (int column = index(std::min(below, above) - reach, columns_); column <= last;
             ++column) {
            const Vec2 middle{column + 0.5, row + 0.5};
            const Vec2 away = middle - nearest_on(a, b, middle);
            if (dot(away, away) <= reach * reach) {
                cells[static_cast<std::size_t>(row) * columns_ + column] = 1;
            }
        }
    }
}

/// Joins each run to those that it touches in the row before, corners included.
void Areas::add_row(std::span<const std::uint8_t> cells) {
    const int start = row_starts_.back();
    int earlier = row_starts_.size() > 1 ? row_starts_[row_starts_.size() - 2] : start;
    for (auto first = std::ranges::find(cells, 0); first != cells.end();) {
        const auto end = std::find(first, cells.end(), 1);
        const Run run{static_cast<int>(first - cells.begin()),
                      static_cast<int>(end - cells.begin())};
        const int area = count();
        runs_.push_back(run);
        parents_.push_back(area);
        while (earlier < start && runs_[earlier].end < run.first) {
            ++earlier;
        }
        for (int other = earlier; other < start && runs_[other].first <= run.end; ++other) {
            join(area, other);
        }
        first = std::find(end, cells.end(), 0);
    }
    row_starts_.push_back(count());
}

int Areas::root_of(int area) {
    while (parents_[area] != area) {
        area = parents_[area] = parents_[parents_[area]];
    }
    return area;
}

std::optional<int> Areas::at(Vec2 point) {
    const Vec2 place = (point - corner_) * (1 / cell_size_);
    if (place.x < 0 || place.y < 0 || place.x >= columns_ || place.y >= rows_) {
        return std::nullopt;
    }
    const auto column = static_cast<int>(place.x);
    const auto row = static_cast<std::size_t>(place.y);
    const auto end = runs_.begin() + row_starts_[row + 1];
    const auto run =
        std::ranges::upper_bound(runs_.begin() + row_starts_[row], end, column, {}, &Run::end);
    if (run == end || run->first > column) {
        return std::nullopt;
    }
    return root_of(static_cast<int>(run - runs_.begin()));
}

std::vector<int> Areas::around(Vec2 point, double reach) {
    std::vector<int> found;
    const auto steps = static_cast<int>(reach / finest_cell);
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            if (const auto area = at(point + Vec2{x * finest_cell, y * finest_cell})) {
                found.push_back(*area);
            }
        }
    }
    return found;
}

std::vector<int> Areas::beside(const Line& line) {
    std::vector<int> found;
    const int probes = static_cast<int>(line.length / probe_spacing) + 1;
    for (int side = 0; side < (line.two_sided() ? 2 : 1); ++side) {
        const Vec2 out = unit(line.b - line.a).right() * (side == 0 ? finest_cell : -finest_cell);
        for (int i = 0; i < probes; ++i) {
            const Vec2 foot = line.a + (line.b - line.a) * ((i + 0.5) / probes);
            std::optional<int> area;
            for (int step = 0; !area && step * finest_cell < farthest_probe; ++step) {
                area = at(foot + out * (step + 0.5));
            }
            if (area && (found.empty() || found.back() != *area)) {
                found.push_back(*area);
            }
        }
    }
    return found;
}

} // namespace doom
