// Deterministic trigonometry in degrees: bit-identical on every machine. The C library's sin, cos
// and atan2 differ in the last bit between systems, which is enough to desync a replay.
#pragma once

#include <cmath>

namespace support {

struct CosSin {
    double cos;
    double sin;
};

/// Within about a millionth of the true values, and exact at multiples of 90.
CosSin cos_sin(double degrees);

/// From -180 to 180, and exact at multiples of 45.
double atan2_degrees(double y, double x);

/// Wraps an angle into [0, 360).
inline double normal_angle(double degrees) {
    const double angle =
        degrees >= 0 && degrees < 360 ? degrees : degrees - 360 * std::floor(degrees / 360);
    return angle >= 0 && angle < 360 ? angle + 0.0 : 0; // Adding 0.0 turns -0.0 into 0.0.
}

} // namespace support
