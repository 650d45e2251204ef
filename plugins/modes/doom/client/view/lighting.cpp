#include "client/view/lighting.hpp"

#include <cmath>

namespace doom {
namespace {

/// Even a pitch-dark sector must be readable from close by.
constexpr double darkest_near = 0.5;
constexpr double brightest_near = 1.45;

/// The share of the near brightness that is left at a great distance. Dark sectors fade more.
constexpr double darkest_far_share = 0.25;
constexpr double brightest_far_share = 0.6;

} // namespace

Lighting::Lighting() {
    for (std::size_t level = 0; level < falloffs_.size(); ++level) {
        const double light = static_cast<double>(level) / static_cast<double>(falloffs_.size() - 1);
        const double near = std::lerp(darkest_near, brightest_near, light);
        const double far = near * std::lerp(darkest_far_share, brightest_far_share, light * light);
        falloffs_[level].near_ = static_cast<float>(255 * near);
        falloffs_[level].far_ = static_cast<float>(255 * far);
    }
}

} // namespace doom
