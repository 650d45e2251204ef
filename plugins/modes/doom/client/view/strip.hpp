// A column-major buffer for a few adjacent columns, which is then transposed into the planes.
//
// Rays paint down columns, but the planes are row-major. In a strip a column's samples are
// contiguous, and a strip is narrow enough to stay in the L1 cache.
#pragma once

#include "client/view/camera.hpp"

#include <cstdint>
#include <vector>

namespace doom {

/// A sample's light, surface and noise, in one word. Only the top byte of `noise` is kept.
constexpr std::uint32_t traits_of(int light, std::uint32_t surface, std::uint32_t noise) {
    return static_cast<std::uint32_t>(light) | surface << 8U | (noise >> 24U) << 16U;
}

class Strip {
public:
    static constexpr int width = 16;

    /// Arrays indexed by row, padded so that a whole SIMD vector can start at the last row.
    struct Column {
        agd_color* color;
        float* depth;
        std::uint32_t* traits;
    };

    explicit Strip(int height);

    /// `index` is from 0 up to `width`.
    Column column(int index) {
        return {&color_[index * pitch_], &depth_[index * pitch_], &traits_[index * pitch_]};
    }

    /// Prefetches the part of the planes that `copy_to` will write, a share for each `index`. The
    /// planes leave the cache between frames, and the hardware prefetcher cannot predict strips.
    static void prefetch(const agd_planes& planes, int left, int index);

    /// Copies the strip to the planes from column `left` on, clipped to their right edge. The
    /// arguments are by value so that the compiler knows that its byte stores cannot alias them.
    void copy_to(agd_planes planes, Camera camera, int left) const;

private:
    std::size_t pitch_; ///< samples from one column to the next
    std::vector<agd_color> color_;
    std::vector<float> depth_;
    std::vector<std::uint32_t> traits_;
};

} // namespace doom
