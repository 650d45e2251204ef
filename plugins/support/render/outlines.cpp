#include "support/render/outlines.hpp"

#include "support/render/surfaces.hpp"
#include "support/render/vectorize.hpp"

#include <algorithm>
#include <cmath>

namespace support {
namespace {

// Edge thresholds, as fractions of the inverse depth. The first ignores rounding errors; the second
// ignores the slight bends of a curved wall.
constexpr float least_miss = 0.00005F;
constexpr float least_bend = 0.006F;

/// An edge's slope is measured this many samples to either side, searching this many up and down.
constexpr std::ptrdiff_t reach = 2;
constexpr std::ptrdiff_t steepest = 4;

/// Finds depth discontinuities and changes of surface. Inverse depth is linear in screen space
/// across a flat face. So if neither of two neighbouring samples can be extrapolated from the
/// other's side, there is a corner or a gap between them.
void find_edges(std::span<const float> nearness, const std::uint8_t* surface, std::ptrdiff_t step,
                std::uint8_t* breaks) {
    const float* near = nearness.data();
    const std::ptrdiff_t end = std::ssize(nearness) - 2 * step;
#pragma omp simd
    for (std::ptrdiff_t a = step; a < end; ++a) {
        const std::ptrdiff_t b = a + step;
        const float ahead = std::abs(near[b] - 2 * near[a] + near[a - step]);
        const float behind = std::abs(near[a] - 2 * near[b] + near[b + step]);
        const bool bent = all(lesser(ahead, behind) > least_miss * near[a],
                              ahead + behind > least_bend * near[a]);
        breaks[a] = all(any(bent, surface[a] != surface[b]), !is_sprite(surface[a] | surface[b]));
    }
}

/// The vertical offset in samples (down is positive) of the nearest horizontal edge, or 0 if none
/// is near.
int drop_at(const std::uint8_t* break_below, std::ptrdiff_t width) {
    int drop = 0;
    for (const int down : {-4, 4, -3, 3, -2, 2, -1, 1, 0}) {
        drop = either(break_below[down * width] != 0, down, drop);
    }
    return drop;
}

/// Picks a glyph for a horizontal edge by its slope: a gentle slope is drawn __--, a steeper one
/// _/, and a steep one with slashes alone. `stroke` is - or _, and `break_below` points to the top
/// row of samples in the cell's row.
char32_t sloped(char32_t stroke, const std::uint8_t* break_below, std::ptrdiff_t x,
                std::ptrdiff_t width) {
    const bool halfway = stroke == '-';
    const std::uint8_t* line = break_below + (halfway ? 0 : width) + x;
    const int fall = (x + reach < width ? drop_at(line + reach, width) : 0) -
                     (x >= reach ? drop_at(line - reach, width) : 0);
    return either(std::abs(fall) >= (halfway ? 2 : 3), either(fall > 0, U'\\', U'/'), stroke);
}

} // namespace

VECTORIZED std::span<const char32_t> Outlines::find(const agd_planes& planes) {
    const std::ptrdiff_t width = planes.width;
    const std::ptrdiff_t count = width * planes.height;
    inverse_depth_.resize(count);
    std::transform(planes.depth, planes.depth + count, inverse_depth_.begin(),
                   [](float depth) { return 1 / depth; });
    break_right_.assign(count, 0);
    break_below_.assign(count + 2 * steepest * width, 0);
    find_edges(inverse_depth_, planes.surface, 1, break_right_.data());
    find_edges(inverse_depth_, planes.surface, width, &break_below_[steepest * width]);

    // The end of one row and the start of the next are neighbours only in memory.
    for (std::ptrdiff_t start = 0; start < count; start += width) {
        break_right_[start] = break_right_[start + width - 2] = break_right_[start + width - 1] = 0;
    }

    strokes_.resize(count / 4);
    for (std::ptrdiff_t start = 0; start < count; start += 2 * width) {
        const std::uint8_t* below = &break_below_[steepest * width + start];
        const std::uint8_t* right = &break_right_[start];
        char32_t* strokes = &strokes_[start / 4];
#pragma omp simd
        for (std::ptrdiff_t column = 0; column < width / 2; ++column) {
            const std::ptrdiff_t x = 2 * column;
            const bool upright =
                ((right[x] | right[x + 1]) & (right[x + width] | right[x + width + 1])) != 0;
            strokes[column] =
                either(below[x] != 0, U'-',
                       either(below[x + width] != 0, U'_', either(upright, U'|', U'\0')));
        }
        for (std::ptrdiff_t column = 0; column < width / 2; ++column) {
            if (strokes[column] == '-' || strokes[column] == '_') {
                strokes[column] = sloped(strokes[column], below, 2 * column, width);
            }
        }
    }
    return strokes_;
}

} // namespace support
