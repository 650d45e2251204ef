#include "map/geometry.hpp"

#include <array>
#include <numbers>

namespace doom {
namespace {

constexpr std::size_t steps = 2048; // in a full turn
constexpr std::size_t quarter = steps / 4;

/// Built by the compiler from a series, so that it is the same on every system. It runs a quarter
/// turn over, for the cosine.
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

} // namespace

Vec2 direction(double degrees) {
    const double place = normal_angle(degrees) * steps / 360;
    const auto index = static_cast<std::size_t>(place);
    const auto sine = [&](std::size_t at) {
        return sines[at] + (sines[at + 1] - sines[at]) * (place - static_cast<double>(index));
    };
    return {sine(index + quarter), sine(index)};
}

Vec3 direction(double degrees, double pitch) {
    const Vec2 tilt = direction(pitch);
    return {direction(degrees) * tilt.x, tilt.y};
}

double angle_of(Vec2 vector) {
    return std::atan2(vector.y, vector.x) * (180 / std::numbers::pi);
}

double normal_angle(double degrees) {
    const double angle = degrees - 360 * std::floor(degrees / 360);
    return angle >= 0 && angle < 360 ? angle : 0;
}

} // namespace doom
