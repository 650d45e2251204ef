#include "client/view/camera.hpp"

namespace doom {
namespace {

/// Doom's art is drawn for pixels a fifth taller than they are wide.
constexpr double art_stretch = 1.2;

/// The field of view is 90 degrees across, up to an aspect ratio of `widest_plain_view`. On a wider
/// screen it widens instead of losing its top and bottom, until the tangent of half of it reaches
/// `widest_half_slope`.
constexpr double widest_plain_view = 1.6;
constexpr double widest_half_slope = 1.35;

double focal_length(const agd_planes& planes) {
    const double shape = planes.width / (planes.height * double{planes.sample_shape});
    return planes.width / 2.0 / std::clamp(shape / widest_plain_view, 1.0, widest_half_slope);
}

} // namespace

Camera::Camera(const agd_planes& planes, Vec3 position, double angle, double pitch, int up)
    : eye(position),
      forward(direction(angle)),
      width(planes.width),
      height(planes.height),
      focal_x(focal_length(planes)),
      focal_y(focal_x * art_stretch / planes.sample_shape),
      horizon(height / 2.0 + focal_y * direction(pitch).y / direction(pitch).x),
      origin(up > 0 ? 0 : std::ptrdiff_t{width} * (height - 1)),
      stride(std::ptrdiff_t{width} * up) {}

} // namespace doom
