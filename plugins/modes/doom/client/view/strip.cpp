#include "client/view/strip.hpp"

#include "support/render/vectorize.hpp"

#include <array>
#include <cstring>

namespace doom {
namespace {

constexpr int tile_rows = 4;

/// A few rows of a strip, row by row.
template <class Sample>
using Tile = std::array<std::array<Sample, Strip::width>, tile_rows>;

using Four [[gnu::vector_size(16)]] = std::uint32_t;

/// Transposes columns into rows, in blocks of four by four samples.
template <class Sample>
void turn(const Sample* columns, std::size_t pitch, Tile<Sample>& tile) {
    const auto low = [](Four a, Four b) { return Four{a[0], b[0], a[1], b[1]}; };
    const auto high = [](Four a, Four b) { return Four{a[2], b[2], a[3], b[3]}; };
    for (std::size_t x = 0; x < Strip::width; x += 4) {
        const auto load = [&](std::size_t column) {
            Four four;
            std::memcpy(&four, columns + (x + column) * pitch, sizeof four);
            return four;
        };
        const auto store = [&](std::size_t row, Four four) {
            std::memcpy(&tile[row][x], &four, sizeof four);
        };
        const Four a = load(0);
        const Four b = load(1);
        const Four c = load(2);
        const Four d = load(3);
        store(0, low(low(a, c), low(b, d)));
        store(1, high(low(a, c), low(b, d)));
        store(2, low(high(a, c), high(b, d)));
        store(3, high(high(a, c), high(b, d)));
    }
}

/// A full row's size is a compile-time constant, so its copy takes only a few instructions.
template <class Sample>
void copy_row(const std::array<Sample, Strip::width>& row, int count, Sample* to) {
    if (count == Strip::width) {
        std::memcpy(to, row.data(), sizeof row);
    } else {
        std::copy_n(row.begin(), count, to);
    }
}

std::array<std::uint8_t, Strip::width> bytes_at(const std::array<std::uint32_t, Strip::width>& row,
                                                unsigned shift) {
    std::array<std::uint8_t, Strip::width> bytes;
#pragma omp simd
    for (std::size_t x = 0; x < Strip::width; ++x) {
        bytes[x] = static_cast<std::uint8_t>(row[x] >> shift);
    }
    return bytes;
}

} // namespace

Strip::Strip(int height)
    : pitch_(height + support::lanes),
      color_(width * pitch_),
      depth_(width * pitch_),
      traits_(width * pitch_) {}

void Strip::prefetch(const agd_planes& planes, int left, int index) {
    // A row's start shares a cache line with the previous strip, so prefetch the row's end.
    const int right = std::min(left + width, planes.width) - 1;
    for (int row = index; row < planes.height; row += width) {
        const std::ptrdiff_t at = std::ptrdiff_t{row} * planes.width + right;
        __builtin_prefetch(planes.color + at, 1);
        __builtin_prefetch(planes.depth + at, 1);
        __builtin_prefetch(planes.light + at, 1);
        __builtin_prefetch(planes.surface + at, 1);
        __builtin_prefetch(planes.noise + at, 1);
        asm volatile(""); // Without it, GCC takes the function to do nothing, and drops its calls.
    }
}

VECTORIZED void Strip::copy_to(agd_planes planes, Camera camera, int left) const {
    const int count = std::min(width, camera.width - left);
    Tile<agd_color> color;
    Tile<float> depth;
    Tile<std::uint32_t> traits;
    for (int top = 0; top < camera.height; top += tile_rows) {
        turn(&color_[top], pitch_, color);
        turn(&depth_[top], pitch_, depth);
        turn(&traits_[top], pitch_, traits);
        for (int y = 0; y < std::min(tile_rows, camera.height - top); ++y) {
            const std::ptrdiff_t at = camera.index(left, top + y);
            copy_row(color[y], count, planes.color + at);
            copy_row(depth[y], count, planes.depth + at);
            copy_row(bytes_at(traits[y], 0), count, planes.light + at);
            copy_row(bytes_at(traits[y], 8), count, planes.surface + at);
            copy_row(bytes_at(traits[y], 16), count, planes.noise + at);
        }
    }
}

} // namespace doom
