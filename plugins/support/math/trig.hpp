// Trigonometry in degrees that gives the same bits on every machine. The C library's sin, cos and
// atan2 differ in the last place from one system to the next, and that is enough to part two
// replays.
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

/// The same angle, from 0 up to 360.
double normal_angle(double degrees);

} // namespace support
