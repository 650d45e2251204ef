#include "support/math/trig.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace support {
namespace {

constexpr std::size_t steps = 2048; // in a full turn
constexpr std::size_t quarter = steps / 4;

/// A sine lookup table, computed at compile time from the Taylor series so that it is the same on
/// every system. It has an extra quarter turn, for looking up cosines.
constexpr auto sines = [] {
    std::array<double, steps + quarter + 2> table{};
    for (std::size_t i = 0; i <= quarter; ++i) {
        const double x = std::numbers::pi / 2 * static_cast<double>(i) / quarter;
        double term = x;
        for (int n = 2; n < 24; n += 2) {
            table[i] += term;
            term *= -x * x / (n * (n + 1));
        }
        table[i] = i == quarter ? 1 : table[i];
        table[2 * quarter - i] = table[i];
    }
    for (std::size_t i = 2 * quarter + 1; i < table.size(); ++i) {
        table[i] = -table[i - 2 * quarter];
    }
    return table;
}();

/// In degrees, for a slope from 0 to 1.
double arctangent(double slope) {
    // The series converges quickly only near 0, so a steep slope is measured from the diagonal.
    const bool is_steep = slope > std::numbers::sqrt2 - 1;
    const double x = is_steep ? (slope - 1) / (slope + 1) : slope;
    constexpr int terms = 14;
    double sum = 0;
    for (int n = 2 * terms - 1; n > 0; n -= 2) {
        sum = 1.0 / n - x * x * sum;
    }
    return (is_steep ? 45 : 0) + x * sum * (180 / std::numbers::pi);
}

} // namespace

CosSin cos_sin(double degrees) {
    const double place = normal_angle(degrees) * steps / 360;
    const auto index = static_cast<std::size_t>(place);
    const auto sine = [&](std::size_t at) {
        return sines[at] + (sines[at + 1] - sines[at]) * (place - static_cast<double>(index));
    };
    return {sine(index + quarter), sine(index)};
}

double atan2_degrees(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    const double nearest_axis =
        up > 0 ? arctangent(std::min(across, up) / std::max(across, up)) : 0;
    const double in_quadrant = up > across ? 90 - nearest_axis : nearest_axis;
    const double angle = x < 0 ? 180 - in_quadrant : in_quadrant;
    return y < 0 ? -angle : angle;
}

} // namespace support
