// What may set off each line, and lines that do two things. The lists are Doom's and Boom's.

#include "harness/map_builder.hpp"
#include "systems/specials/line_triggers.hpp"

#include <gmock/gmock.h>

#include <set>

namespace doom {
namespace {

using harness::BuiltGame;
using harness::MapBuilder;
using testing::ElementsAre;

/// The player faces a line with the special, at x = 40. Its tag is that of a sector, 0 to 100 high,
/// inside one that is -64 to 200.
MapBuilder line_ahead(int special, const std::string& flags = "") {
    MapBuilder map;
    const int booth = map.room({{{-400, -128}, {400, 128}}});
    map.line({40, 100}, {40, -100}, booth, {special, 1, flags});
    map.thing(1, {0, 0});
    const int hall = map.room({.box = {{1000, 0}, {1600, 600}}, .floor = -64, .ceiling = 200});
    map.room({.box = {{1200, 200}, {1400, 400}}, .ceiling = 100, .tag = 1, .inside = hall});
    return map;
}

Sector& tagged(BuiltGame& game) {
    return game.sector_at({1300, 300});
}

TEST(Trigger, MonstersHaveOnlyTheLinesThatDoomAndBoomGiveThem) {
    BuiltGame game{line_ahead(0)};
    std::map<LineSpecial::Trigger, std::set<int>> theirs;
    std::set<int> theirs_alone;
    for (int number = 1; number <= 272; ++number) {
        const LineSpecial* special = game.world().rules.specials.line(number);
        if (special != nullptr && special->monsters) {
            theirs[special->trigger].insert(number);
            if (!special->players) {
                theirs_alone.insert(number);
            }
        }
    }
    using enum LineSpecial::Trigger;
    EXPECT_THAT(theirs[walk], ElementsAre(4, 10, 39, 88, 97, 125, 126, 207, 208, 243, 244, 262, 263,
                                          264, 265, 266, 267, 268, 269));
    EXPECT_THAT(theirs[manual], ElementsAre(1));
    EXPECT_THAT(theirs[use_switch], ElementsAre(174, 195, 209, 210));
    EXPECT_THAT(theirs[shoot], ElementsAre(46));
    EXPECT_THAT(theirs_alone, ElementsAre(125, 126, 264, 265, 266, 267, 268, 269));
}

TEST(Trigger, ABarrelOrAnItemOnAConveyorCountsAsAMonster) {
    for (const auto& [thing, special, moves] :
         {std::tuple{2035, 88, true}, {5, 88, true}, {2035, 38, false}}) {
        MapBuilder map = line_ahead(0);
        const int conveyor = map.room({.box = {{0, 1000}, {400, 1064}}, .tag = 2});
        map.line({0, 120}, {128, 120}, 0, {252, 2});
        map.line({150, 1064}, {150, 1000}, conveyor, {special, 1});
        map.thing(thing, {50, 1032});
        BuiltGame game{map};
        game.play("80");
        EXPECT_EQ(tagged(game).floor < 0, moves) << thing << " over " << special;
    }
}

TEST(Trigger, OnlyTheMissilesOfDoomIIsMonstersSetOffLines) {
    for (const auto& [monster, trips] :
         {std::pair{3001, false}, {3003, false}, {67, true}, {68, true}, {66, true}, {16, false}}) {
        MapBuilder map = line_ahead(88);
        map.line({100, 128}, {100, -128}, 0, {0, 0, "blockmonsters = true;"});
        map.thing(monster, {300, 0}, 180);
        BuiltGame game{map};
        game.stats().hp = harness::tough;
        const auto is_hit = [&] { return game.stats().hp < harness::tough; };
        ASSERT_TRUE(game.wait_until(700, is_hit)) << monster;
        EXPECT_EQ(!game.world().movers.empty(), trips) << monster;
    }
}

TEST(Trigger, BulletsSetOffAGunLineAndRocketsDoNot) {
    for (const auto& [weapon, opens] : {std::pair{2001, true}, {2003, false}}) {
        MapBuilder map = line_ahead(46);
        map.thing(weapon, {0, 0});
        BuiltGame game{map};
        game.play("40|1 fire|20");
        EXPECT_EQ(!game.world().movers.empty(), opens) << weapon;
    }
}

TEST(Trigger, ARepeatableSwitchActsWhileItStillLooksPressed) {
    BuiltGame game{line_ahead(180)}; // raises the floor by 24
    game.play("1 use|27|1 use|27|1 use|40");
    EXPECT_EQ(tagged(game).floor, 72);
}

TEST(TwoPartLine, WalkedOverRaisesTheCeilingAndLowersTheFloor) {
    BuiltGame game{line_ahead(151)};
    game.play("20 forward|200");
    EXPECT_EQ(tagged(game).floor, -64);
    EXPECT_EQ(tagged(game).drawn_ceiling(), 200);
}

TEST(TwoPartLine, AsASwitchLowersTheFloorOnlyIfTheCeilingIsBusy) {
    for (const int special : {166, 186}) {
        BuiltGame game{line_ahead(special)};
        game.play("1 use|200");
        EXPECT_EQ(tagged(game).floor, 0) << special;
        EXPECT_EQ(tagged(game).drawn_ceiling(), 200) << special;
    }
    BuiltGame game{line_ahead(186)};
    game.play("1 use|5|1 use|200");
    EXPECT_EQ(tagged(game).floor, -64);
}

TEST(Nightmare, BringsThreeKindsOfFireballToOneSpeed) {
    const auto speed_of = [](int monster, const char* skill) {
        MapBuilder map = line_ahead(0);
        map.line({100, 128}, {100, -128}, 0, {0, 0, "blockmonsters = true;"});
        map.thing(monster, {330, 0}, 180);
        BuiltGame game{map, {{"skill", skill}}};
        double speed = 0;
        game.wait_until(700, [&] {
            game.world().entities.each<Motion>([&](Entity entity, const Motion& motion) {
                if (game.world().info_of(entity).role == Role::missile) {
                    speed = length(motion.velocity.xy());
                }
            });
            return speed > 0;
        });
        return speed / ticks_a_second;
    };
    for (const auto& [monster, usual, fast] :
         {std::tuple{3001, 10, 20}, {3005, 10, 20}, {3003, 15, 20}, {67, 20, 20}, {68, 25, 25}}) {
        EXPECT_NEAR(speed_of(monster, "4"), usual, 0.5) << monster;
        EXPECT_NEAR(speed_of(monster, "5"), fast, 0.5) << monster;
    }
}

} // namespace
} // namespace doom
