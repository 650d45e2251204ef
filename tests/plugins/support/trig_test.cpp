// Our own trigonometry, against the C library's.

#include "support/math/trig.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace support {
namespace {

TEST(Trig, AgreesWithTheCLibraryAllAround) {
    for (int step = -3599; step < 3600; ++step) {
        const double degrees = step / 20.0;
        const double x = std::cos(degrees * std::numbers::pi / 180);
        const double y = std::sin(degrees * std::numbers::pi / 180);
        ASSERT_NEAR(atan2_degrees(300 * y, 300 * x), degrees, 1e-9);
        ASSERT_NEAR(cos_sin(degrees).cos, x, 2e-6) << degrees;
        ASSERT_NEAR(cos_sin(degrees).sin, y, 2e-6) << degrees;
    }
}

TEST(Trig, IsExactAlongTheAxesAndDiagonals) {
    EXPECT_EQ(atan2_degrees(0, 0), 0);
    EXPECT_EQ(atan2_degrees(3, 3), 45);
    EXPECT_EQ(atan2_degrees(3, 0), 90);
    EXPECT_EQ(atan2_degrees(0, -3), 180);
    EXPECT_EQ(atan2_degrees(-3, -3), -135);
    EXPECT_EQ(cos_sin(270).cos, 0);
    EXPECT_EQ(cos_sin(270).sin, -1);
}

} // namespace
} // namespace support
