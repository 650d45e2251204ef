#include "client/view/camera.hpp"

namespace doom {
namespace {

/// Doom's art is drawn for pixels a fifth taller than they are wide.
constexpr double art_stretch = 1.2;

/// The field of view is as asked for up to an aspect ratio of `widest_plain_view`. On a wider
/// screen it widens instead of losing its top and bottom, by a factor of `most_widening` at most.
constexpr double widest_plain_view = 1.6;
constexpr double most_widening = 1.35;

double focal_length(const agd_planes& planes, double fov) {
    const double shape = planes.width / (planes.height * double{planes.sample_shape});
    const Vec2 half_view = direction(fov / 2);
    return planes.width / 2.0 * half_view.x / half_view.y /
           std::clamp(shape / widest_plain_view, 1.0, most_widening);
}

} // namespace

Camera::Camera(const agd_planes& planes, Vec3 position, double angle, double pitch, double fov)
    : eye(position),
      forward(direction(angle)),
      width(planes.width),
      height(planes.height),
      focal_x(focal_length(planes, fov)),
      focal_y(focal_x * art_stretch / planes.sample_shape),
      horizon(height / 2.0 + focal_y * direction(pitch).y / direction(pitch).x),
      origin(planes.up > 0 ? 0 : std::ptrdiff_t{width} * (height - 1)),
      stride(std::ptrdiff_t{width} * planes.up) {}

} // namespace doom
