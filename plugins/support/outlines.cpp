#include "support/outlines.hpp"

#include "support/surfaces.hpp"

#include <algorithm>
#include <cmath>

namespace support {
namespace {

// As shares of the nearness. The first is above rounding errors; the second passes over the slight
// bends of a curved wall.
constexpr float least_miss = 0.00005F;
constexpr float least_bend = 0.006F;

/// A line's slope is judged from this many samples to either side.
constexpr int reach = 2;

/// Nearness changes evenly across the picture of a flat face. So where neither of two neighbours
/// carries on from the samples behind the other, there is a corner or a gap between them.
void find_breaks(const std::vector<float>& nearness, const std::uint8_t* surface, std::size_t step,
                 std::vector<std::uint8_t>& breaks) {
    breaks.assign(nearness.size(), 0);
    const float* near = nearness.data();
    std::uint8_t* out = breaks.data();
    const std::size_t end = nearness.size() - std::min(2 * step, nearness.size());
    for (std::size_t a = step; a < end; ++a) {
        const std::size_t b = a + step;
        const float ahead = std::abs(near[b] - 2 * near[a] + near[a - step]);
        const float behind = std::abs(near[a] - 2 * near[b] + near[b + step]);
        // Bitwise, so that the loop has no branches and can be vectorised.
        const int bent = int{std::min(ahead, behind) > least_miss * near[a]} &
                         int{ahead + behind > least_bend * near[a]};
        const int of_map = int{!is_sprite(surface[a] | surface[b])};
        out[a] = static_cast<std::uint8_t>((bent | int{surface[a] != surface[b]}) & of_map);
    }
}

} // namespace

void Outlines::find(const agd_planes& planes) {
    width_ = planes.width;
    height_ = planes.height;
    nearness_.resize(static_cast<std::size_t>(width_) * height_);
    std::transform(planes.depth, planes.depth + nearness_.size(), nearness_.begin(),
                   [](float depth) { return 1 / depth; });
    find_breaks(nearness_, planes.surface, 1, break_right_);
    find_breaks(nearness_, planes.surface, width_, break_below_);
    // The end of one row and the start of the next are neighbours only in memory.
    for (std::size_t start = 0; start < break_right_.size(); start += width_) {
        break_right_[start] = break_right_[start + width_ - 2] = 0;
        break_right_[start + width_ - 1] = 0;
    }
}

std::optional<int> Outlines::crossing_near(int x, int y) const {
    for (const int down : {0, 1, -1, 2, -2, 3, -3, 4, -4}) {
        if (x >= 0 && x < width_ && y + down >= 0 && y + down < height_ &&
            break_below_[(y + down) * width_ + x] != 0) {
            return down;
        }
    }
    return std::nullopt;
}

char32_t Outlines::stroke(int column, int row) const {
    const int x = 2 * column;
    const int top = 2 * row * width_ + x;
    const int bottom = top + width_;
    const bool halfway = break_below_[top] != 0;
    if (!halfway && break_below_[bottom] == 0) {
        const bool upright = (break_right_[top] | break_right_[top + 1]) != 0 &&
                             (break_right_[bottom] | break_right_[bottom + 1]) != 0;
        return upright ? '|' : 0;
    }
    const int y = 2 * row + (halfway ? 0 : 1);
    const int fall =
        crossing_near(x + reach, y).value_or(0) - crossing_near(x - reach, y).value_or(0);
    // A gentle slope is drawn __--, a steeper one _/, and a steep one with slashes alone.
    if (std::abs(fall) >= (halfway ? 2 : 3)) {
        return fall > 0 ? '\\' : '/';
    }
    return halfway ? '-' : '_';
}

} // namespace support
