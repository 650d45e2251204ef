// A few neighbouring columns of samples, on their way to the planes.
//
// Rays paint down columns, and the planes lie in rows. A strip lies in columns, so that a run of
// samples is one stretch of memory, and it is narrow enough to stay in the fastest cache.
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

    /// By row. There is room for a whole vector to start at the last one.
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

    /// Starts to fetch the part of the planes that `copy_to` will write, a share for each `index`.
    /// Between frames the planes leave the cache, and a processor cannot foresee writes by strips.
    static void prefetch(const agd_planes& planes, int left, int index);

    /// With its first column at `left`, and cut off at the planes' right edge. It takes copies,
    /// which its stores of bytes cannot alias.
    void copy_to(agd_planes planes, Camera camera, int left) const;

private:
    std::size_t pitch_; ///< from a column to the next
    std::vector<agd_color> color_;
    std::vector<float> depth_;
    std::vector<std::uint32_t> traits_;
};

} // namespace doom
