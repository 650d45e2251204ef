// Arithmetic on the ABI's vectors.
#pragma once

#include <agdoom/world.h>

#include <cmath>

constexpr agd_vec3 operator+(agd_vec3 a, agd_vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr agd_vec3 operator-(agd_vec3 a, agd_vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

constexpr agd_vec3 operator*(agd_vec3 a, double scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}

namespace support {

constexpr double dot(agd_vec3 a, agd_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline double length(agd_vec3 vector) {
    return std::sqrt(dot(vector, vector));
}

/// Normalizes a vector. The zero vector stays zero.
inline agd_vec3 unit(agd_vec3 vector) {
    return length(vector) > 0 ? vector * (1 / length(vector)) : vector;
}

} // namespace support
