// What is worked out from a map's lines: the grid, the sector at a point, and the added headroom.

#include "harness/playground.hpp"
#include "harness/seeded.hpp"
#include "map/headroom.hpp"
#include "map/text_map.hpp"

#include <gmock/gmock.h>

#include <numbers>
#include <set>

namespace doom {
namespace {

using Segments = std::vector<LineGrid::Segment>;
using testing::ElementsAre;

class Scatter {
public:
    double within(double reach) { return reach * (static_cast<double>(random_()) / 0x1p31 - 1); }
    Vec2 point(double reach) { return {within(reach), within(reach)}; }

    /// Two far corners, so that every ray starts inside the grid, and many lines between them.
    Segments segments(double reach) {
        Segments all{{{-999, -999}, {-998, -999}, 0}, {{999, 999}, {998, 999}, 1}};
        for (int line = 2; line < 200; ++line) {
            const Vec2 a = point(reach);
            const Vec2 run = point(400);
            all.push_back(
                {a, a + Vec2{line % 5 == 0 ? 0 : run.x, line % 5 == 1 ? 0 : run.y}, line});
        }
        return all;
    }

private:
    std::mt19937 random_ = harness::seeded(1);
};

/// The lines that a ray crosses, nearest first, each with the side that it comes from.
using Hits = std::vector<std::pair<int, int>>;

Hits by_brute_force(const Segments& segments, Vec2 origin, Vec2 heading, double range) {
    std::map<double, std::pair<int, int>> by_distance;
    for (const auto& [a, b, line] : segments) {
        const double distance = cross(a - origin, b - a) / cross(heading, b - a);
        const double along = cross(a - origin, heading) / cross(heading, b - a);
        if (distance >= 0 && distance < range && along >= 0 && along <= 1) {
            by_distance[distance] = {line, cross(b - a, origin - a) > 0 ? 1 : 0};
        }
    }
    Hits hits;
    for (const auto& entry : by_distance) {
        hits.push_back(entry.second);
    }
    return hits;
}

Hits by_grid(const LineGrid& grid, Vec2 origin, Vec2 heading, double range) {
    Hits hits;
    grid.cast(origin, heading, range, [&](const Crossing& crossing) {
        hits.emplace_back(crossing.line, crossing.side);
        return true;
    });
    return hits;
}

/// The ceilings along a corridor, once the headroom is added. "." is 128 high from a floor at 0.
std::vector<double> ceilings(std::string_view row, std::string_view tiles, double scale = 2.5) {
    Map map = read_text_map({"map", harness::text_map(row, tiles)});
    const Map drawn = map;
    add_headroom(map, scale);
    std::vector<double> heights;
    for (int x = 32; x < 64 * std::ssize(row); x += 64) {
        if (const int sector = map.sector_at({1.0 * x, 32}); sector != no_sector) {
            heights.push_back(map.sectors[sector].ceiling);
            EXPECT_EQ(map.sectors[sector].floor, drawn.sectors[sector].floor);
            EXPECT_EQ(map.sectors[sector].drawn_ceiling(), drawn.sectors[sector].ceiling);
        }
    }
    return heights;
}

TEST(Angles, TheSineTableAgreesWithTheLibrary) {
    for (int step = -1000; step <= 1000; ++step) {
        const double degrees = step * 0.731;
        ASSERT_NEAR(direction(degrees).x, std::cos(degrees * std::numbers::pi / 180), 2e-6);
        ASSERT_NEAR(direction(degrees).y, std::sin(degrees * std::numbers::pi / 180), 2e-6);
    }
    EXPECT_EQ(direction(270), (Vec2{0, -1}));
}

TEST(Angles, ATurnGoesTheShortWayRound) {
    EXPECT_EQ(turn_between(350, 10), 20);
    EXPECT_EQ(turn_between(10, 350), -20);
    EXPECT_LT(normal_angle(-1e-20), 360);
}

TEST(LineGrid, RaysMeetWhatBruteForceFindsInTheSameOrder) {
    Scatter scatter;
    for (const double reach : {500.0, 30.0}) { // the second crowds a few cells
        const Segments segments = scatter.segments(reach);
        const LineGrid grid{segments};
        for (int ray = 0; ray < 400; ++ray) {
            const Vec2 origin = scatter.point(1.5 * reach);
            const Vec2 heading = direction(ray % 4 == 0 ? ray * 22.5 : scatter.within(180));
            const double range = ray % 3 == 0 ? infinity : 400 + scatter.within(400);
            ASSERT_EQ(by_grid(grid, origin, heading, range),
                      by_brute_force(segments, origin, heading, range));
        }
    }
}

TEST(LineGrid, ABoxFindsEveryLineThatPassesThroughIt) {
    Scatter scatter;
    const Segments segments = scatter.segments(500);
    const LineGrid grid{segments};
    for (int trial = 0; trial < 400; ++trial) {
        const Vec2 center = scatter.point(1200);
        const double reach = 100 + scatter.within(99);
        std::set<int> found;
        grid.near(Box::around(center, reach), [&](const auto& near) { found.insert(near.line); });
        for (const auto& [a, b, line] : segments) {
            ASSERT_TRUE(found.contains(line) || length(nearest_on(a, b, center) - center) > reach);
        }
    }
}

TEST(LineGrid, ARayCannotSlipThroughACorner) {
    const Segments diamond{{{-300, 0}, {0, 300}, 0},
                           {{0, 300}, {300, 0}, 1},
                           {{300, 0}, {0, -300}, 2},
                           {{0, -300}, {-300, 0}, 3}};
    const LineGrid grid{diamond};
    Scatter scatter;
    for (int trial = 0; trial < 400; ++trial) {
        const Vec2 origin = trial < 4 ? Vec2{} : scatter.point(140);
        ASSERT_EQ(by_grid(grid, origin, diamond[trial % 4].a - origin, infinity).size(), 1U);
    }
}

TEST(SectorAt, IsRightForEveryPointInAndAroundAnIsland) {
    const std::vector<std::string> rows{"@....", ".aa#.", ".a#a.", "....."};
    std::string grid;
    for (const std::string& row : rows) {
        grid += row + '\n';
    }
    const Map map = read_text_map({"map", harness::text_map(grid, "a = { floor = 8 }")});
    for (int x = -64; x <= 384; x += 16) {
        for (int y = -64; y <= 320; y += 16) {
            // A point on a border belongs to the tile to its south-west.
            const bool inside = x > 0 && x <= 320 && y > 0 && y <= 256;
            const char tile = inside ? rows[3 - (y - 1) / 64][(x - 1) / 64] : '#';
            const int sector = map.sector_at({1.0 * x, 1.0 * y});
            ASSERT_EQ(sector == no_sector, tile == '#') << x << ", " << y;
            ASSERT_EQ(sector != no_sector && map.sectors[sector].floor == 8, tile == 'a');
        }
    }
}

TEST(Headroom, ARoomBecomesTwoAndAHalfTimesAsTall) {
    EXPECT_THAT(ceilings("@#a", "a = { floor = -200, ceiling = -100 }"), ElementsAre(320, 50));
}

TEST(Headroom, FollowsTheScale) {
    EXPECT_THAT(ceilings("@", "", 1), ElementsAre(128));
    EXPECT_THAT(ceilings("@", "", 4), ElementsAre(512));
}

TEST(Headroom, WhatIsTooLowToEnterStays) {
    EXPECT_THAT(ceilings("@Da#c", "a = { ceiling = 55 }\nc = { ceiling = 56 }"),
                ElementsAre(320, 0, 55, 140));
}

TEST(Headroom, AtASlitBetweenTwoRoomsTheLowerCeilingStays) {
    EXPECT_THAT(ceilings("@a", "a = { floor = 100, ceiling = 200 }"), ElementsAre(128, 350));
}

TEST(Headroom, RoomsUnderOneCeilingRiseTogetherByTheLargest) {
    EXPECT_THAT(ceilings("@.a", "a = { floor = 48 }"), ElementsAre(320, 320, 320));
    EXPECT_THAT(ceilings("@aa", "a = { floor = 48 }"), ElementsAre(248, 248, 248));
    EXPECT_THAT(ceilings("@Da", "a = { floor = 48 }"), ElementsAre(320, 0, 248));
}

TEST(Headroom, AHigherCeilingNeverEndsUpBelowItsNeighbour) {
    EXPECT_THAT(
        ceilings("ca@", "a = { floor = 64, ceiling = 136 }\nc = { floor = 72, ceiling = 144 }"),
        ElementsAre(320, 320, 320));
}

} // namespace
} // namespace doom
