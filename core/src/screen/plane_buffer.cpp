#include "screen/plane_buffer.hpp"

#include <cmath>

namespace agd {

agd_planes& PlaneBuffer::prepare(Size cells, int samples_x, int samples_y, float cell_shape) {
    const Size samples{cells.columns * samples_x, cells.rows * samples_y};
    const auto sized = [&](auto& plane) {
        plane.resize(samples.area());
        return plane.data();
    };
    planes_ = {};
    planes_.size = sizeof planes_;
    planes_.width = samples.columns;
    planes_.height = samples.rows;
    planes_.sample_shape =
        cell_shape * static_cast<float>(samples_x) / static_cast<float>(samples_y);
    planes_.color = sized(color_);
    planes_.depth = sized(depth_);
    planes_.light = sized(light_);
    planes_.surface = sized(surface_);
    planes_.noise = sized(noise_);
    planes_.up = 1;
    return planes_;
}

void PlaneBuffer::apply_gamma(double gamma) {
    if (gamma == 1) {
        return;
    }
    if (gamma != curve_gamma_) {
        curve_gamma_ = gamma;
        for (int i = 0; i < 256; ++i) {
            curve_[i] = static_cast<agd_color>(std::lround(255 * std::pow(i / 255.0, 1 / gamma)));
        }
    }
    for (agd_color& color : color_) {
        color = curve_[(color >> 16U) & 0xFFU] << 16U | curve_[(color >> 8U) & 0xFFU] << 8U |
                curve_[color & 0xFFU];
    }
}

} // namespace agd
