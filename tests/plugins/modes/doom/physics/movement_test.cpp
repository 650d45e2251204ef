// How the player moves in each of the three gravities. Rooms are 320 high, and the body is 56.

#include "harness/playground.hpp"
#include "harness/seeded.hpp"
#include "map/text_map.hpp"
#include "physics/slide.hpp"

#include <gtest/gtest.h>

namespace doom {
namespace {

using harness::Playground;

constexpr double radius = 16;
constexpr double under_ceiling = 320 - 56;
constexpr double middle = 20.5 * 64;
constexpr double east_wall = 41 * 64;
constexpr const char* shaft = "h = { ceiling = 4000 }\nH = { thing = 1, on = 'h' }";
constexpr const char* to_zero_g = "1 gravity|1";
constexpr const char* to_inverted = "1 gravity|1|1 gravity|1";

class Hall : public testing::Test, public Playground {
protected:
    Hall() : Playground(harness::hall(41)) {}

    double speed() { return length(velocity().xy()); }

    /// How far the player goes on after the keys are let go at this speed.
    double coasting_distance(const std::string& keys) {
        position() = {100, middle, 0};
        velocity() = {240, 0, 0};
        play("70 " + keys);
        return position().x - 100;
    }
};

using Walking = Hall;

class ZeroG : public Hall {
protected:
    ZeroG() {
        play(to_zero_g);
        position().z = 130;
        velocity() = {};
    }

    /// The velocity that some keys give from rest, as a unit vector.
    Vec3 thrust(const std::string& keys) {
        velocity() = {};
        play("5 " + keys);
        return unit(velocity());
    }
};

class Inverted : public Hall {
protected:
    Inverted() {
        play(to_inverted);
        play("70");
    }
};

class Jetpacking : public testing::Test, public Playground {
protected:
    Jetpacking() : Playground("H", shaft) {}
};

testing::AssertionResult close(Vec3 actual, Vec3 expected) {
    return length(actual - expected) < 0.01
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << actual.x << ", " << actual.y << ", " << actual.z;
}

/// Where a walk east along a corridor ends.
Vec3 end_of_walk(std::string_view row, std::string_view tiles, const std::string& first = "1") {
    Playground game{row, tiles};
    game.play(first + "|140 forward");
    return game.position();
}

TEST_F(Walking, GathersSpeedUpToALimit) {
    play("1 forward");
    const double first = speed();
    play("35 forward");
    const double full = speed();
    play("35 forward");
    EXPECT_GT(first, 0);
    EXPECT_LT(first, full / 3);
    EXPECT_NEAR(speed(), full, 1);
}

TEST_F(Walking, RunningIsFaster) {
    play("35 forward");
    const double walk = speed();
    play("35 forward run");
    EXPECT_GT(speed(), 1.4 * walk);
}

TEST_F(Walking, GoesTheWayOfEachKey) {
    for (const auto& [keys, way] : std::map<std::string, Vec3>{{"forward", {1, 0, 0}},
                                                               {"back", {-1, 0, 0}},
                                                               {"strafe_left", {0, 1, 0}},
                                                               {"strafe_right", {0, -1, 0}}}) {
        play("35|5 " + keys);
        EXPECT_TRUE(close(unit(velocity()), way)) << keys;
    }
}

TEST_F(Walking, IsNoFasterOnTheDiagonal) {
    play("50 forward");
    const double straight = speed();
    play("35|50 forward strafe_left");
    EXPECT_NEAR(speed(), straight, 1);
}

TEST_F(Walking, TurnsLeftAnticlockwiseAndStartsGently) {
    play("1 turn_left");
    const double tap = player<Transform>().angle;
    play("10 turn_left");
    EXPECT_GT(tap, 0);
    EXPECT_GT(player<Transform>().angle, 15 * tap);
}

TEST_F(Walking, FrictionEndsASlideWithinASecond) {
    play("35 forward|2");
    EXPECT_GT(speed(), 50);
    play("33");
    EXPECT_EQ(speed(), 0);
}

TEST_F(Walking, RunningHasMoreInertia) {
    EXPECT_GT(coasting_distance("run"), 1.3 * coasting_distance(""));
}

TEST_F(Walking, TheAirHasNoFriction) {
    position().z = 200;
    velocity() = {100, 0, 0};
    player<Motion>().grounded = false;
    play("20");
    EXPECT_EQ(velocity().x, 100);
}

TEST_F(Walking, SteersInTheAirButLessThanOnTheGround) {
    play("3 strafe_left");
    const double on_the_ground = velocity().y;
    play("35|10 boost|3 strafe_left");
    EXPECT_GT(velocity().y, 0);
    EXPECT_LT(velocity().y, on_the_ground / 2);
}

TEST_F(Walking, SlidesAlongAWall) {
    position().x = east_wall - 20;
    player<Transform>().angle = 45;
    play("35 forward");
    EXPECT_NEAR(position().x, east_wall - radius, 0.1);
    EXPECT_GT(position().y, middle + 100);
}

TEST_F(Walking, ComesToRestInACorner) {
    position() = {east_wall - 60, east_wall - 40, 0};
    player<Transform>().angle = 30;
    play("70 forward run");
    EXPECT_NEAR(position().x, east_wall - radius, 0.1);
    EXPECT_NEAR(position().y, east_wall - radius, 0.1);
    EXPECT_LT(speed(), 0.01);
}

TEST(Steps, AreClimbedUpTo24High) {
    EXPECT_EQ(end_of_walk("@ac", "a = { floor = 24 }\nc = { floor = 48 }").z, 48);
    EXPECT_NEAR(end_of_walk("@a", "a = { floor = 25 }").x, 64 - radius, 0.1);
}

TEST(Steps, AreWalkedDownWithoutLeavingTheGround) {
    Playground game{"@ac", "a = { floor = -16 }\nc = { floor = -32 }"};
    for (int tick = 0; tick < 35; ++tick) {
        game.play("1 forward run");
        ASSERT_EQ(game.velocity().z, 0);
    }
    EXPECT_EQ(game.position().z, -32);
}

TEST(Steps, AnOpeningLowerThanTheBodyIsAWall) {
    EXPECT_LT(end_of_walk("@a.", "a = { ceiling = 55 }").x, 64);
    EXPECT_GT(end_of_walk("@a.", "a = { ceiling = 56 }").x, 128);
}

TEST(Bodies, BlockTheWayButCanBeStoodOn) {
    Playground game{"@b."};
    game.play("70 forward");
    EXPECT_LT(game.position().x, 96 - radius);
    game.position() = {96, 32, 100};
    game.play("70");
    EXPECT_EQ(game.position().z, game.world().shape_of(game.find("barrel")).height);
}

TEST(Bodies, NoSpeedTakesOneThroughAWall) {
    const Map map = read_text_map(
        {"map", "tile_size = 8\n" +
                    harness::text_map(harness::hall(21).replace(30, 1, "#").replace(100, 3, "aaa") +
                                          std::string(21, '#') + '\n' + harness::hall(21),
                                      "a = { floor = 20, ceiling = 90 }")});
    const Space space{map, {radius, 56, 24}};
    auto random = harness::seeded(1);
    const auto spread = [&] { return static_cast<double>(random()) / 0x1p31 - 1; };
    Placement body{{84, 220, 0}, {}, map.sector_at({84, 220})};
    for (int tick = 0; tick < 6000; ++tick) {
        if (tick % 3 == 0) {
            body.velocity = Vec3{spread(), spread(), spread()} * std::pow(10, 4.5 + 2.5 * spread());
        }
        body = slide(space, body, static_cast<Gravity>(tick / 20 % 3)).end;
        const Vec2 place = body.position.xy();
        ASSERT_TRUE((Box{{0, 176}, {168, 344}}.grown(-radius).contains(place))) << "tick " << tick;
        ASSERT_EQ(body.sector, map.sector_at(place));
        ASSERT_GE(body.position.z, map.sectors[body.sector].floor);
        ASSERT_LE(body.position.z + 56, map.sectors[body.sector].ceiling);
    }
}

TEST_F(Jetpacking, AFallGains313Point6UnitsASecondEachSecond) {
    position().z = 1000;
    player<Motion>().grounded = false;
    play("35");
    EXPECT_NEAR(velocity().z, -313.6, 1e-6);
    EXPECT_NEAR(position().z, 1000 - 313.6 / 2, 5);
    play("70");
    EXPECT_EQ(position().z, 0);
    EXPECT_EQ(velocity().z, 0);
}

TEST_F(Jetpacking, ClimbsAndBurnsFuelWhichThenRefills) {
    const double full = stats().fuel;
    play("35 boost");
    const double left = stats().fuel;
    EXPECT_GT(position().z, 100);
    EXPECT_LT(left, 0.9 * full);
    play("5");
    EXPECT_GT(stats().fuel, left);
    play("350");
    EXPECT_EQ(stats().fuel, full);
}

TEST_F(Jetpacking, FallsWhenTheTankIsEmpty) {
    stats().fuel = 10;
    play("175 boost");
    EXPECT_EQ(stats().fuel, 0);
    EXPECT_EQ(position().z, 0);
}

TEST_F(Jetpacking, ShortTapsHover) {
    play("25 boost|25|1 boost|14");
    const double height = position().z;
    ASSERT_GT(height, 100);
    for (int tap = 0; tap < 10; ++tap) {
        play("1 boost|14");
        ASSERT_NEAR(position().z, height, 40) << "tap " << tap;
    }
    play("105");
    EXPECT_EQ(position().z, 0);
}

TEST_F(Jetpacking, DescendingIsQuickerThanFalling) {
    position().z = 1000;
    play("5 descend");
    EXPECT_LT(velocity().z, -2 * 313.6 * 5 / 35);
}

TEST_F(Walking, TheCeilingStopsAClimb) {
    play("70 boost");
    EXPECT_EQ(position().z, under_ceiling);
}

TEST_F(ZeroG, NothingFalls) {
    play("70");
    EXPECT_EQ(position().z, 130);
}

TEST_F(ZeroG, SpeedIsTimes99HundredthsEachTick) {
    velocity() = {200, -100, 50};
    play("20");
    EXPECT_TRUE(close(velocity(), Vec3{200, -100, 50} * std::pow(0.99, 20)));
}

TEST_F(ZeroG, TheFloorHasNoFriction) {
    position().z = 0;
    velocity() = {200, 0, 0};
    play("20");
    EXPECT_NEAR(speed(), 200 * std::pow(0.99, 20), 0.01);
}

TEST_F(ZeroG, ThrustsInEveryDirection) {
    EXPECT_TRUE(close(thrust("forward"), {1, 0, 0}));
    EXPECT_TRUE(close(thrust("back"), {-1, 0, 0}));
    EXPECT_TRUE(close(thrust("strafe_left"), {0, 1, 0}));
    EXPECT_TRUE(close(thrust("strafe_right"), {0, -1, 0}));
    EXPECT_TRUE(close(thrust("boost"), {0, 0, 1}));
    EXPECT_TRUE(close(thrust("descend"), {0, 0, -1}));
    play("8 look_up");
    EXPECT_GT(thrust("forward").z, 0.1);
}

TEST_F(ZeroG, BouncesOffWalls) {
    position().x = east_wall - 40;
    velocity() = {300, 100, 20};
    play("10");
    EXPECT_TRUE(close(velocity(), Vec3{-300, 100, 20} * std::pow(0.99, 10)));
}

TEST_F(ZeroG, BouncesOffTheFloorAndTheCeiling) {
    for (const double climb : {-600, 600}) {
        position().z = 130;
        velocity() = {100, 0, climb};
        play("12");
        EXPECT_TRUE(close(velocity(), Vec3{100, 0, -climb} * std::pow(0.99, 12)));
    }
}

TEST_F(Inverted, FallsUpAtTheSameRateAndLandsOnTheCeiling) {
    EXPECT_EQ(position().z, under_ceiling);
    position().z = 0;
    play("20");
    EXPECT_NEAR(velocity().z, 313.6 * 20 / 35, 1e-6);
}

TEST_F(Inverted, WalksAndStopsOnTheCeiling) {
    play("35 forward|35");
    EXPECT_GT(position().x, middle + 150);
    EXPECT_EQ(position().z, under_ceiling);
    EXPECT_EQ(speed(), 0);
}

TEST_F(Inverted, BoostsTowardTheFloor) {
    play("20 boost");
    EXPECT_LT(position().z, under_ceiling - 50);
}

TEST_F(Inverted, TheNextPressBringsNormalGravityBack) {
    play("70 gravity");
    EXPECT_EQ(position().z, 0);
}

TEST(InvertedSteps, AreTheCeilingsAndNotTheFloors) {
    const std::string turn_over = std::string{to_inverted} + "|70";
    EXPECT_EQ(end_of_walk("@a", "a = { ceiling = 120 }", turn_over).z, 300 - 56);
    EXPECT_LT(end_of_walk("@a", "a = { ceiling = 112 }", turn_over).x, 64);
    EXPECT_GT(end_of_walk("@.a", "a = { floor = 64 }", turn_over).x, 128);
}

} // namespace
} // namespace doom
