// Owns the sample buffers that agd_planes points to, and applies gamma to them.
#pragma once

#include "screen/screen.hpp"

#include <agdoom/planes.h>

#include <array>

namespace agd {

class PlaneBuffer {
public:
    /// Sizes the planes for a view. `cell_shape` is a cell's height over its width.
    agd_planes& prepare(Size cells, int samples_x, int samples_y, float cell_shape);

    /// Brightens the colour plane, for a gamma over 1, or darkens it.
    void apply_gamma(double gamma);

    [[nodiscard]] const agd_planes& planes() const { return planes_; }

private:
    agd_planes planes_{};
    std::vector<agd_color> color_;
    std::vector<float> depth_;
    std::vector<std::uint8_t> light_;
    std::vector<std::uint8_t> surface_;
    std::vector<std::uint8_t> noise_;
    double curve_gamma_ = 1;
    std::array<agd_color, 256> curve_{};
};

} // namespace agd
