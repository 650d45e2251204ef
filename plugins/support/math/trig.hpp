// Deterministic trigonometry in degrees: bit-identical on every machine. The C library's sin, cos
// and atan2 differ in the last bit between systems, which is enough to desync a replay.
#pragma once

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
double normal_angle(double degrees);

} // namespace support
