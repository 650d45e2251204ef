// Boom's friction, wind, currents and point pushers. The times are those seen in dsda-doom.

#include "harness/map_builder.hpp"
#include "save/save.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::BuiltGame;
using harness::MapBuilder;

constexpr int has_friction = 256;
constexpr int has_push = 512;
constexpr int friction_line = 223;
constexpr int conveyor_line = 252;
constexpr int wind_line = 224;
constexpr int current_line = 225;
constexpr int point_line = 226;

/// A long hall with the tag 1, and a line across it that ends the level.
MapBuilder runway(int type, double exit_at = 1000, int floor = 0) {
    MapBuilder map;
    const int hall = map.room({{{-500, -500}, {3000, 500}}, floor, floor + 128, 1, type});
    map.line({exit_at, -400}, {exit_at, 400}, hall, {52});
    return map;
}

int ticks_to_exit(Playground& game) {
    const bool exits = game.wait_until(500, [&] { return game.world().exit != Exit::none; });
    return exits ? game.world().tick : -1;
}

TEST(Pushers, CarryAVoodooDollInTheTimeThatBoomTakes) {
    for (const auto& [special, length, ticks] : {std::tuple{wind_line, 64, 386},
                                                 {wind_line, 128, 199},
                                                 {wind_line, 256, 105},
                                                 {current_line, 64, 199},
                                                 {current_line, 128, 105},
                                                 {current_line, 256, 58}}) {
        MapBuilder map = runway(has_push);
        map.control({special, 1}, length);
        map.thing(1, {0, 0});
        map.thing(1, {-300, 450});
        BuiltGame game{map};
        EXPECT_NEAR(ticks_to_exit(game), ticks, 1) << special << ' ' << length;
    }
}

TEST(Pushers, CarryThePlayerInTheTimeThatBoomTakesAndIceMakesItShorter) {
    for (const auto& [special, type, length, ticks] : {std::tuple{conveyor_line, 0, 64, 279},
                                                       {conveyor_line, 0, 256, 78},
                                                       {conveyor_line, has_friction, 64, 87},
                                                       {wind_line, has_push, 256, 61}}) {
        MapBuilder map = runway(type, 600);
        map.control({special, 1}, length);
        map.control({friction_line, 1}, 190);
        map.thing(1, {64, 0});
        BuiltGame game{map};
        EXPECT_NEAR(ticks_to_exit(game), ticks, 1) << special << ' ' << length;
    }
}

TEST(Pushers, AConveyorThrowsThePlayerOverAGap) {
    MapBuilder map;
    map.room({{{0, -256}, {400, 256}}, 0, 300, 1});
    map.room({{{400, -256}, {592, 256}}, -200, 300});
    const int ledge = map.room({{{592, -256}, {900, 256}}, -40, 300});
    map.line({616, -200}, {616, 200}, ledge, {52});
    map.control({conveyor_line, 1}, 512);
    map.thing(1, {64, 0});
    BuiltGame game{map};
    EXPECT_NEAR(ticks_to_exit(game), 46, 1);
}

/// How far the player is moved in a second by a line of 128, over water this deep.
double drift_in(int special, int type, int depth, Gravity gravity = Gravity::normal) {
    MapBuilder map = runway(type, 2900);
    map.control({special, 1}, 128);
    if (depth > 0) {
        map.control({242, 1}, 64, {.box = {}, .floor = depth});
    }
    map.thing(1, {0, 0});
    BuiltGame game{map};
    game.set_gravity(gravity);
    game.position().z = gravity == Gravity::normal ? 0 : 150;
    game.player<Motion>().grounded = gravity == Gravity::normal;
    game.play("70");
    const double before = game.position().x;
    game.play("35");
    return game.position().x - before;
}

TEST(Pushers, WindIsHalfOnTheFloorAndNoneUnderWaterWhereACurrentGoesOn) {
    constexpr double full = 35 * 32.0 / 3;
    EXPECT_NEAR(drift_in(wind_line, has_push, 0), full / 2, 1);
    EXPECT_NEAR(drift_in(wind_line, has_push, 20), full / 2, 1);
    EXPECT_EQ(drift_in(wind_line, has_push, 100), 0);
    for (const int depth : {0, 20, 100}) {
        EXPECT_NEAR(drift_in(current_line, has_push, depth), full, 1);
    }
}

TEST(Pushers, OffTheFloorWindBlowsInFullAndACurrentNotAtAll) {
    for (const Gravity gravity : {Gravity::zero_g, Gravity::inverted}) {
        EXPECT_NEAR(drift_in(wind_line, has_push, 0, gravity), 35 * 32.0 / 3, 8);
        EXPECT_EQ(drift_in(current_line, has_push, 0, gravity), 0);
    }
}

TEST(Pushers, NeedTheSectorTypesBit) {
    EXPECT_EQ(drift_in(wind_line, 0, 0), 0);
    EXPECT_EQ(drift_in(current_line, 0, 0), 0);
}

TEST(Pushers, APointPushesOrPullsWithinTwiceItsLinesLength) {
    for (const auto& [type, start, sign] : {std::tuple{Thing::pusher, 40, 1},
                                            {Thing::puller, 200, -1},
                                            {Thing::pusher, 270, 0},
                                            {Thing::puller, 270, 0}}) {
        MapBuilder map = runway(has_push);
        map.control({point_line, 1}, 128);
        map.thing(type, {0, 0});
        map.thing(1, {1.0 * start, 0});
        BuiltGame game{map};
        game.play("32");
        const double moved = game.position().x - start;
        EXPECT_EQ((moved > 110 ? 1 : 0) - (moved < -150 ? 1 : 0), sign) << type << ' ' << moved;
        EXPECT_EQ(moved == 0, sign == 0);
        EXPECT_THAT(game.world().map.flaws, testing::IsEmpty());
    }
}

/// How far two seconds of walking go, and how far the player slides after that.
std::pair<double, double> walk_on(int type, int length, Gravity gravity = Gravity::normal) {
    MapBuilder map = runway(type, 2900);
    map.control({friction_line, 1}, length);
    map.thing(1, {0, 0});
    BuiltGame game{map};
    game.set_gravity(gravity);
    game.play("70|70 forward");
    const double walked = game.position().x;
    game.play("200");
    return {walked, game.position().x - walked};
}

TEST(Friction, ALongLineIsIceAShortOneMudAndOneOfAHundredNeither) {
    const auto [walked, slid] = walk_on(0, 180);
    EXPECT_NEAR(walk_on(has_friction, 100).first, walked, 5);
    EXPECT_NEAR(walk_on(has_friction, 100).second, slid, 3);
    EXPECT_GT(walk_on(has_friction, 160).second, 2 * slid);
    EXPECT_GT(walk_on(has_friction, 180).second, 4 * slid);
    EXPECT_LT(walk_on(has_friction, 60).first, walked / 3);
}

TEST(Friction, ACeilingIsAlwaysPlain) {
    EXPECT_EQ(walk_on(has_friction, 180, Gravity::inverted), walk_on(0, 180, Gravity::inverted));
}

TEST(Friction, NoneActsOnADollOnTheLowestFloor) {
    for (const int floor : {-32768, -32767}) {
        MapBuilder map = runway(0, 1000, floor);
        map.thing(1, {0, 0});
        map.thing(1, {-300, 450});
        BuiltGame game{map};
        game.world().entities.get<Motion>(game.find("doll")).velocity.x = 140;
        EXPECT_EQ(ticks_to_exit(game) > 0, floor == -32768);
    }
}

TEST(BoomSave, PlaysOnExactlyAmongForcesAndFriends) {
    MapBuilder map = runway(has_push + has_friction, 2900);
    map.control({wind_line, 1}, 20);
    map.control({friction_line, 1}, 170);
    map.control({point_line, 1}, 200);
    map.thing(Thing::puller, {300, 100});
    map.thing(3001, {500, 0}, 180);
    map.thing(3003, {200, -200}, 0, "12345", "friend = true;");
    map.thing(1, {0, 0});
    BuiltGame game{map};
    game.play("20 forward");
    const auto loaded = read_save(write_save(game.game(), {}), game.game().content(), {});
    for (int tick = 0; tick < 150; ++tick) {
        game.game().tick({});
        loaded->tick({});
    }
    EXPECT_EQ(write_save(*loaded, {}), write_save(game.game(), {}));
    EXPECT_TRUE(loaded->level().world().is_friend(game.find("baron")));
}

} // namespace
} // namespace doom
