// Vectors and angles. Lengths are map units; angles are degrees, anticlockwise from east.
#pragma once

#include "support/math/trig.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace doom {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
    friend double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

    /// Positive when `b` points to the left of `a`.
    friend double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

    /// A quarter turn clockwise.
    [[nodiscard]] Vec2 right() const { return {y, -x}; }
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    Vec3() = default;
    constexpr Vec3(double east, double north, double up) : x(east), y(north), z(up) {}
    Vec3(Vec2 ground, double up) : x(ground.x), y(ground.y), z(up) {}

    bool operator==(const Vec3&) const = default;
    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(Vec3 a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
    friend double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

    [[nodiscard]] Vec2 xy() const { return {x, y}; }
};

template <class Vector>
double length(Vector vector) {
    return std::sqrt(dot(vector, vector));
}

/// Normalizes a vector. The zero vector stays zero.
template <class Vector>
Vector unit(Vector vector) {
    const double size = length(vector);
    return size > 0 ? vector * (1 / size) : vector;
}

/// Rounds to the nearest 256th of a map unit. Sums and differences of such lengths are exact.
inline double snapped(double length) {
    return std::round(length * 256) / 256;
}

/// The point of the segment that is nearest to `point`.
inline Vec2 nearest_on(Vec2 a, Vec2 b, Vec2 point) {
    const Vec2 run = b - a;
    return a + run * std::clamp(dot(point - a, run) / dot(run, run), 0.0, 1.0);
}

/// A bounding box, which is empty until a point is included.
struct Box {
    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};

    static Box around(Vec2 center, double reach) {
        return {center - Vec2{reach, reach}, center + Vec2{reach, reach}};
    }

    void include(Vec2 point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }

    [[nodiscard]] bool contains(Vec2 point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }

    [[nodiscard]] Box grown(double margin) const {
        return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
    }
};

/// The unit vector at an angle.
inline Vec2 direction(double degrees) {
    const auto [cos, sin] = support::cos_sin(degrees);
    return {cos, sin};
}

inline Vec3 direction(double degrees, double pitch) {
    const Vec2 tilt = direction(pitch);
    return {direction(degrees) * tilt.x, tilt.y};
}

inline double angle_of(Vec2 vector) {
    return support::atan2_degrees(vector.y, vector.x);
}

using support::normal_angle;

/// The shortest turn from one angle to another, from -180 up to 180.
inline double turn_between(double from, double to) {
    return normal_angle(to - from + 180) - 180;
}

/// Rotates anticlockwise.
inline Vec2 turned(Vec2 vector, double degrees) {
    const Vec2 turn = direction(degrees);
    return vector * turn.x - vector.right() * turn.y;
}

/// Rotates anticlockwise around the z axis.
inline Vec3 turned(Vec3 vector, double degrees) {
    return {turned(vector.xy(), degrees), vector.z};
}

} // namespace doom
