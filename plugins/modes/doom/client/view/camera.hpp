// The projection from the world onto the sample planes (agd_planes).
//
// Looking up and down slides the horizon (Z-shearing, also called Y-shearing), so walls stay
// upright and each column of samples is one ray on the map. Row 0 is on the ceiling's side; `index`
// flips the rows when the view is upside down.
#pragma once

#include "map/geometry.hpp"

#include <agdoom/planes.h>

namespace doom {

struct Camera {
    /// `planes.up` says whether the view is upside down. `fov` is in degrees across.
    Camera(const agd_planes& planes, Vec3 position, double angle, double pitch, double fov);

    /// Where a point is seen: its column and row in samples, and as `z` its depth, which must be
    /// checked to be positive first.
    [[nodiscard]] Vec3 project(Vec3 point) const {
        const Vec3 offset = point - eye;
        const double depth = dot(offset.xy(), forward);
        const double shrink = 1 / std::max(depth, 1e-3);
        return {width / 2.0 + dot(offset.xy(), forward.right()) * focal_x * shrink,
                horizon - offset.z * focal_y * shrink, depth};
    }

    /// The direction of a column's ray, scaled so that distance along it is depth.
    [[nodiscard]] Vec2 ray(int column) const {
        return forward + forward.right() * ((column + 0.5 - width / 2.0) / focal_x);
    }

    /// Projects height `z` at a depth: the first row whose centre is below it, from 0 to `height`.
    [[nodiscard]] int row_below(double z, double depth) const {
        const double row = horizon - (z - eye.z) * focal_y / depth;
        return static_cast<int>(std::clamp(row + 0.5, 0.0, static_cast<double>(height)));
    }

    [[nodiscard]] std::ptrdiff_t index(int column, int row) const {
        return origin + row * stride + column;
    }

    Vec3 eye;
    Vec2 forward;
    int width;
    int height;
    double focal_x; ///< the focal length, in samples
    double focal_y;
    double horizon; ///< as a row
    std::ptrdiff_t origin;
    std::ptrdiff_t stride; ///< from a row to the one below it
};

} // namespace doom
