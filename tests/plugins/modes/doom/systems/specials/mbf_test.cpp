// What MBF, MBF21 and ID24 add to maps, with the values of their specifications.

#include "harness/map_builder.hpp"
#include "harness/menu_keys.hpp"
#include "systems/combat/damage.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::BuiltGame;
using harness::MapBuilder;

constexpr int kills_players = 0x1000;
constexpr int kills_monsters = 0x2000;
constexpr std::string_view friendly = "friend = true;";

MapBuilder yard(int type = 0) {
    MapBuilder map;
    map.room({{{-200, -200}, {1000, 200}}, 0, 128, 1, type});
    map.thing(1, {0, 0});
    return map;
}

TEST(KillingFloor, EachKindKillsItsOwnAndMayEndTheLevel) {
    for (const auto& [kind, suited, dies, exit] : {std::tuple{0, false, true, Exit::none},
                                                   {0, true, false, Exit::none},
                                                   {32, true, true, Exit::none},
                                                   {64, true, true, Exit::normal},
                                                   {96, true, true, Exit::secret}}) {
        BuiltGame game{yard(kills_players + kind)};
        game.player<Player>().powers.at(static_cast<std::size_t>(Power::suit)) = suited ? 100 : 0;
        game.tick(0);
        EXPECT_EQ(game.stats().hp, dies ? 0 : 100) << kind;
        EXPECT_EQ(game.world().exit, exit) << kind;
    }
}

TEST(KillingFloor, SparesAPlayerWhoDoesNotTouchIt) {
    BuiltGame game{yard(kills_players + 32)};
    game.set_gravity(Gravity::inverted);
    game.position().z = 100;
    game.play("35");
    EXPECT_EQ(game.stats().hp, 100);
}

TEST(KillingFloor, ForMonstersSparesFliersAndPlayers) {
    MapBuilder map = yard(kills_monsters);
    map.thing(3001, {800, -100});
    map.thing(3005, {800, 100});
    BuiltGame game{map};
    game.play("5");
    EXPECT_EQ(game.health(game.find("imp")), 0);
    EXPECT_EQ(game.health(game.find("cacodemon")), 400);
    EXPECT_EQ(game.stats().hp, 100);
}

TEST(BlockingLine, ForPlayersStopsThemAtAnyHeightUnlessTheComplevelIsOlder) {
    MapBuilder map = yard();
    map.line({256, -200}, {256, 200}, 0, {0, 0, "blockplayers = true;"});
    for (const char* script : {"70 forward", "70 forward boost"}) {
        BuiltGame game{map};
        game.play(script);
        EXPECT_NEAR(game.position().x, 240, 0.1);
    }
    BuiltGame game{map, {{"complevel", "9"}}};
    game.play("70 forward");
    EXPECT_GT(game.position().x, 300);
}

TEST(BlockingLine, ForLandMonstersLetsFliersThrough) {
    for (const auto& [type, name, passes] :
         {std::tuple{3002, "demon", false}, {3005, "cacodemon", true}}) {
        MapBuilder map = yard();
        map.line({256, -200}, {256, 200}, 0, {0, 0, "blocklandmonsters = true;"});
        map.thing(type, {320, 0}, 180);
        BuiltGame game{map};
        game.stats().hp = harness::tough;
        const Entity monster = game.find(name);
        EXPECT_EQ(game.wait_until(500, [&] { return game.position(monster).x < 250; }), passes);
    }
}

TEST(Scroller, OfMbf21MovesTaggedWallsByAnEighthOfItsOffsets) {
    for (const auto& [special, distance] : {std::pair{1024, 10}, {1025, 1}, {1026, 5}}) {
        MapBuilder map = yard();
        const int control = map.control({special, 7, "", "offsetx = 16; offsety = 8;"});
        map.side({-200, 200}, {1000, 200}, {0, 7});
        BuiltGame game{map};
        game.play("5");
        game.world().map.sectors.at(control).floor += 1;
        game.play("5");
        const Line& wall = game.world().map.lines.at(game.world().map.lines_tagged(7).front());
        EXPECT_EQ(wall.sides[0].scroll, (Vec2{-2.0 * distance, 1.0 * distance})) << special;
    }
}

TEST(DisarmingExit, LeadsToAPistolStart) {
    for (const auto& [special, exit, health] : {std::tuple{52, Exit::normal, 150},
                                                {2069, Exit::normal, 100},
                                                {2072, Exit::secret, 100}}) {
        MapBuilder map = yard();
        map.line({30, -200}, {30, 200}, 0, {special});
        BuiltGame game{map};
        game.stats().hp = 150;
        game.play("20 forward");
        EXPECT_EQ(game.world().exit, exit);
        game.play("40|1 use|1");
        EXPECT_EQ(game.world().map.name, "MAP02");
        EXPECT_EQ(game.stats().hp, health) << special;
    }
}

TEST(Friend, FightsTheOtherMonstersAndIsNoKill) {
    MapBuilder map = yard();
    map.thing(3003, {500, 0}, 0, "12345", friendly);
    map.thing(3002, {900, 0});
    BuiltGame game{map};
    EXPECT_EQ(game.world().level_stats.kills.total, 1);
    EXPECT_TRUE(game.wait_until(900, [&] { return game.world().level_stats.kills.found == 1; }));
    const Entity baron = game.find("baron");
    EXPECT_TRUE(game.wait_until(900, [&] { return game.position(baron).x < 150; })) << "it follows";
    game.play("200");
    EXPECT_EQ(game.stats().hp, 100);
}

TEST(Friend, AlsoShootsATargetThatCannotMove) {
    MapBuilder map = yard();
    map.thing(3003, {500, 0}, 0, "12345", friendly);
    map.thing(72, {700, 0});
    BuiltGame game{map};
    EXPECT_TRUE(game.wait_until(900, [&] { return game.world().level_stats.kills.found == 1; }));
}

TEST(Friend, NeverTurnsOnAPlayerWhoHurtsItAndIsNotLockedOn) {
    MapBuilder map = yard();
    map.thing(3001, {100, 0}, 180, "12345", friendly);
    BuiltGame game{map};
    hurt(game.world(), game.find("imp"), {10, game.self()});
    game.play("1 lock_on|300");
    EXPECT_EQ(game.stats().hp, 100);
    EXPECT_FALSE(game.player<Player>().locked_on);

    BuiltGame under_boom{map, {{"complevel", "boom"}}};
    under_boom.play("300");
    EXPECT_LT(under_boom.stats().hp, 100);
}

TEST(Flags, FastAndRespawnAreNightmaresOnAnySkill) {
    MapBuilder map = yard();
    map.thing(3002, {900, 0}, 180);
    const auto distance_left = [&](const harness::Arguments& flags) {
        BuiltGame game{map, flags};
        game.play("70");
        return game.position(game.find("demon")).x;
    };
    EXPECT_LT(distance_left({{"fast", ""}}), distance_left({}) - 150);

    for (const bool respawns : {false, true}) {
        BuiltGame game{map, {{respawns ? "respawn" : "skill", "3"}}};
        const Entity demon = game.find("demon");
        hurt(game.world(), demon, {150});
        EXPECT_EQ(game.wait_until(9000, [&] { return game.health(demon) > 0; }), respawns);
    }
}

TEST(Unsupported, ThePlayerIsToldOnlyOfWhatMayBarTheWay) {
    for (const auto& [special, tag, is_told] :
         {std::tuple{999, 1, true}, {999, 77, false}, {2057, 1, false}, {242, 1, false}}) {
        MapBuilder map = yard();
        map.control({special, tag});
        const harness::Scratch scratch;
        BuiltGame game{yard(),
                       {{"file", scratch.write("new.wad", harness::wad_of(map.lumps("MAP01")))}}};
        game.play("2");
        EXPECT_EQ(harness::words_on_screen(game).find("may be unwinnable") != std::string::npos,
                  is_told)
            << special;
        EXPECT_EQ(game.world().map.flaws.empty(), special == 242);
    }
}

} // namespace
} // namespace doom
