// What a level holds besides monsters: doors, lifts, switches, floors, pickups and the exit.

#include "harness/playground.hpp"

#include <gtest/gtest.h>

namespace doom {
namespace {

using harness::Playground;
using Phase = Game::Phase;

constexpr Vec2 second_tile{96, 32};
constexpr Vec2 third_tile{160, 32};
constexpr double open_door = 320 - 4;
constexpr const char* lift = "L = { floor = 64, special = 62, target = 1, tag = 1 }";

/// A corridor with a thing of this number in it, one step east of the start.
struct ItemAhead : Playground {
    explicit ItemAhead(int number, harness::Arguments arguments = {})
        : Playground("@p.", "p = { thing = " + std::to_string(number) + " }",
                     std::move(arguments)) {}

    void walk_over() { play("35 forward"); }
};

/// A switch ahead of the start, and behind the start a tile of tag 1.
Playground switched(int special, const std::string& heights) {
    return Playground{"t@S", "t = { tag = 1, " + heights + " }\nS = { solid = true, target = 1, " +
                                 "wall = 'SW1LEVER', special = " + std::to_string(special) + " }"};
}

bool shows_wall(Playground& game, std::string_view name) {
    const Map& map = game.world().map;
    return std::ranges::any_of(
        map.lines, [&](const Line& line) { return map.walls[line.sides[0].middle] == name; });
}

TEST(Door, IsAWallUntilItIsUsed) {
    Playground game{"@D."};
    game.play("70 forward");
    EXPECT_LT(game.position().x, 64);
    game.play("1 use|70 forward");
    EXPECT_GT(game.position().x, 128);
    EXPECT_EQ(game.heard("DOROPN"), 1);
}

TEST(Door, OpensToTheRaisedCeilingWaitsAndShuts) {
    Playground game{"@D."};
    const Sector& door = game.sector_at(second_tile);
    game.play("1 use|70");
    EXPECT_EQ(door.ceiling, open_door);
    game.play("100");
    EXPECT_EQ(door.ceiling, open_door);
    game.play("140");
    EXPECT_EQ(door.ceiling, 0);
    EXPECT_EQ(game.heard("DORCLS"), 1);
    game.play("1 use|10");
    EXPECT_GT(door.ceiling, 0);
}

TEST(Door, TakesNoLongerToOpenForTheAddedHeadroom) {
    const auto share_open = [](const std::string& scale, double full) {
        Playground game{"@D.", "", {{"set", "plugin.doom.ceiling_scale=" + scale}}};
        game.play("1 use|30");
        return game.sector_at(second_tile).ceiling / full;
    };
    EXPECT_NEAR(share_open("2.5", open_door), share_open("1", 124), 0.01);
}

TEST(Door, MustBeNearAndAhead) {
    Playground game{"D@...D"};
    game.play("1 use|20");
    EXPECT_EQ(game.heard("DOROPN"), 0);
}

TEST(Door, ShutsEarlyWhenUsedWhileOpen) {
    Playground game{"@D."};
    game.play("1 use|70|1 use|70");
    EXPECT_EQ(game.sector_at(second_tile).ceiling, 0);
}

TEST(Door, GoesBackUpRatherThanCrushThePlayer) {
    Playground game{"@D."};
    game.play("1 use|70");
    game.position() = {second_tile, 0};
    EXPECT_FALSE(game.wait_until(700, [&] { return game.sector_at(second_tile).ceiling < 56; }));
    EXPECT_GE(game.heard("DOROPN"), 2);
    EXPECT_EQ(game.stats().hp, 100);
}

TEST(Door, OfTheKindThatStaysOpenNeverShuts) {
    Playground game{"@O.", "O = { ceiling = 0, special = 31 }"};
    game.play("1 use|100|1 use|400");
    EXPECT_EQ(game.sector_at(second_tile).ceiling, open_door);
}

TEST(KeyDoor, OpensOnlyWithTheKeyOfItsColour) {
    Playground game{"k.@rB.", "r = { thing = 13 }"};
    const Sector& door = game.sector_at({288, 32});
    game.play("35 forward|1 use|20");
    EXPECT_EQ(door.ceiling, 0);
    EXPECT_EQ(game.player<Player>().message.key, "locked.blue");
    game.play("70 back|70 forward|1 use|20");
    EXPECT_GT(door.ceiling, 0);
}

TEST(Lift, ComesDownWaitsAndCarriesThePlayerUp) {
    Playground game{"@L", lift};
    const Sector& platform = game.sector_at(second_tile);
    game.play("1 use|35");
    EXPECT_EQ(platform.floor, 0);
    game.play("35 forward");
    for (int tick = 0; tick < 140; ++tick) {
        game.play("1");
        ASSERT_EQ(game.position().z, platform.floor);
    }
    EXPECT_EQ(platform.floor, 64);
}

TEST(Lift, CarriesItsItemsAndLeavesTheCeilingAlone) {
    Playground game{"@p", std::string{lift} + "\np = { thing = 2012, on = 'L' }"};
    const double ceiling = game.sector_at(second_tile).ceiling;
    const Vec3& medikit = game.position(game.find("medikit"));
    game.play("1 use|35");
    EXPECT_EQ(medikit.z, 0);
    EXPECT_EQ(game.sector_at(second_tile).ceiling, ceiling);
    game.play("175");
    EXPECT_EQ(medikit.z, 64);
}

TEST(WalkLine, ActsWhenCrossedOnFootOrInFlight) {
    for (const char* script : {"35 forward", "20 boost|35 forward boost"}) {
        Playground game{"@wt", "w = { special = 2, target = 1 }\nt = { ceiling = 0, tag = 1 }"};
        game.play("1 use|10");
        EXPECT_EQ(game.sector_at(third_tile).ceiling, 0);
        game.play(script);
        EXPECT_GT(game.sector_at(third_tile).ceiling, 0) << script;
    }
}

TEST(Switch, OpensTheDoorWithItsTagOnceAndStaysDown) {
    Playground game = switched(103, "ceiling = 0");
    game.play("1 use|100|1 use|100");
    EXPECT_EQ(game.sector_at({32, 32}).ceiling, open_door);
    EXPECT_TRUE(shows_wall(game, "SW2LEVER"));
    EXPECT_EQ(game.heard("SWTCHN"), 1);
}

TEST(Switch, ThatRepeatsSpringsBack) {
    Playground game = switched(63, "ceiling = 0");
    game.play("1 use|10");
    EXPECT_TRUE(shows_wall(game, "SW2LEVER"));
    game.play("350");
    EXPECT_TRUE(shows_wall(game, "SW1LEVER"));
    game.play("1 use");
    EXPECT_EQ(game.heard("DOROPN"), 2);
}

TEST(Switch, LowersOrRaisesAFloorToItsNeighbour) {
    for (const auto& [special, floor] : {std::pair{23, "floor = 48"}, {18, "floor = -48"}}) {
        Playground game = switched(special, floor);
        game.play("1 use|140");
        EXPECT_EQ(game.sector_at({32, 32}).floor, 0) << special;
    }
}

TEST(Switch, OfTheKindThatIsShotIgnoresTheHand) {
    Playground game = switched(46, "ceiling = 0");
    game.play("1 use|10");
    EXPECT_EQ(game.sector_at({32, 32}).ceiling, 0);
    game.play("1 fire|10");
    EXPECT_GT(game.sector_at({32, 32}).ceiling, 0);
}

TEST(DamagingFloor, BurnsAboutOnceASecondButNotInTheAir) {
    Playground game{"N", "n = { type = 7 }\nN = { thing = 1, on = 'n' }"};
    game.play("100");
    EXPECT_EQ(game.stats().hp, 85);
    game.play("70 boost");
    EXPECT_EQ(game.stats().hp, 85);
}

TEST(Secret, CountsOnceWhenEntered) {
    Playground game{"@q#q", "q = { type = 9 }"};
    const Score& secrets = game.world().level_stats.secrets;
    game.play("5");
    EXPECT_EQ(secrets.found, 0);
    game.play("35 forward|35 back|35 forward");
    EXPECT_EQ(secrets.found, 1);
    EXPECT_EQ(secrets.total, 2);
}

TEST(Light, AStrobeGoesBetweenItsOwnAndItsDarkestNeighbours) {
    Playground game{"@l", "l = { type = 2, light = 250 }"};
    for (const int light : {192, 250, 192}) {
        EXPECT_TRUE(
            game.wait_until(35, [&] { return game.sector_at(second_tile).light == light; }));
    }
}

TEST(Pickup, AMedikitHealsUpTo100AndIsLeftWhenNotNeeded) {
    ItemAhead game{2012};
    game.walk_over();
    EXPECT_TRUE(game.find("medikit"));
    game.stats().hp = 90;
    game.play("35 back");
    EXPECT_EQ(game.stats().hp, 100);
    EXPECT_FALSE(game.find("medikit"));
    EXPECT_EQ(game.heard("ITEMUP"), 1);
}

TEST(Pickup, ABonusGoesPast100AndCountsAsAnItem) {
    ItemAhead game{2014};
    game.walk_over();
    EXPECT_EQ(game.stats().hp, 101);
    EXPECT_EQ(game.world().level_stats.items.found, 1);
    EXPECT_EQ(game.world().level_stats.items.total, 1);
}

TEST(Pickup, AmmoStopsAtWhatCanBeCarried) {
    ItemAhead game{2048};
    game.ammo(Ammo::bullets) = 190;
    game.walk_over();
    EXPECT_EQ(game.ammo(Ammo::bullets), 200);
}

TEST(Pickup, AmmoIsDoubledOnTheEasiestSkill) {
    for (const auto& [skill, shells] : {std::pair{"1", 8}, {"3", 4}}) {
        ItemAhead game{2008, {{"skill", skill}}};
        game.walk_over();
        EXPECT_EQ(game.ammo(Ammo::shells), shells);
    }
}

TEST(Pickup, IsOutOfReachFromHighAbove) {
    Playground game{"@s.."};
    game.play("30 boost|40 boost forward");
    EXPECT_GT(game.position().x, 128);
    EXPECT_EQ(game.ammo(Ammo::shells), 0);
}

TEST(Pickup, EachThatHealsOrProtectsStopsAtItsOwnLimit) {
    struct Row {
        int number;
        std::pair<int, int> before; ///< health and armour
        std::pair<int, int> after;
    };
    for (const auto& [number, before, after] : std::to_array<Row>({
             {2011, {50, 0}, {60, 0}},
             {2012, {50, 0}, {75, 0}},
             {2013, {50, 0}, {150, 0}},
             {2013, {150, 0}, {200, 0}},
             {2014, {200, 0}, {200, 0}},
             {2015, {50, 150}, {50, 151}},
             {2015, {50, 200}, {50, 200}},
             {2018, {50, 40}, {50, 100}},
             {2018, {50, 150}, {50, 150}},
             {2019, {50, 150}, {50, 200}},
             {2023, {10, 0}, {100, 0}},
             {2023, {150, 0}, {150, 0}},
             {83, {10, 10}, {200, 200}},
         })) {
        ItemAhead game{number};
        std::tie(game.stats().hp, game.stats().armor) = before;
        game.walk_over();
        EXPECT_EQ(std::pair(game.stats().hp, game.stats().armor), after) << "thing " << number;
    }
}

TEST(Pickup, EachAmmoAndWeaponHoldsItsRounds) {
    for (const auto& [number, type, rounds] : {std::tuple{2007, Ammo::bullets, 10},
                                               {2048, Ammo::bullets, 50},
                                               {2002, Ammo::bullets, 20},
                                               {2008, Ammo::shells, 4},
                                               {2049, Ammo::shells, 20},
                                               {2001, Ammo::shells, 8},
                                               {82, Ammo::shells, 8},
                                               {2010, Ammo::rockets, 1},
                                               {2046, Ammo::rockets, 5},
                                               {2003, Ammo::rockets, 2},
                                               {2047, Ammo::cells, 20},
                                               {17, Ammo::cells, 100},
                                               {2004, Ammo::cells, 40},
                                               {2006, Ammo::cells, 40}}) {
        ItemAhead game{number};
        game.ammo(type) = 1;
        game.walk_over();
        EXPECT_EQ(game.ammo(type), 1 + rounds) << "thing " << number;
    }
}

TEST(Pickup, ACardOrASkullGivesOnlyTheKeyOfItsColour) {
    for (const auto& [number, key] : {std::pair{5, Key::blue_card},
                                      {40, Key::blue_skull},
                                      {6, Key::yellow_card},
                                      {39, Key::yellow_skull},
                                      {13, Key::red_card},
                                      {38, Key::red_skull}}) {
        ItemAhead game{number};
        game.walk_over();
        EXPECT_TRUE(game.player<Player>().has(key)) << "thing " << number;
        EXPECT_EQ(std::ranges::count(game.player<Player>().keys, true), 1) << "thing " << number;
    }
}

TEST(Backpack, DoublesWhatCanBeCarriedOnceAndGoesOnToTheNextLevel) {
    Playground game{"@ppX", "p = { thing = 8 }"};
    game.ammo(Ammo::bullets) = 200;
    game.ammo(Ammo::shells) = 95;
    game.play("50 forward");
    EXPECT_EQ(game.stats().ammo, (std::array{220, 100, 2, 40}));
    game.play("1 use|70|1 use");
    EXPECT_EQ(game.position().x, 32);
    EXPECT_TRUE(game.stats().backpack);
}

TEST(PowerUp, ATimedOneLastsItsSeconds) {
    for (const auto& row : {std::tuple{2022, Power::invulnerability, 30},
                            {2024, Power::invisibility, 60},
                            {2025, Power::suit, 60},
                            {2045, Power::visor, 120}}) {
        const auto [number, power, seconds] = row;
        ItemAhead game{number};
        game.walk_over();
        game.play(std::to_string((seconds - 1) * 35));
        EXPECT_TRUE(game.player<Player>().has(power)) << "thing " << number;
        game.play("35");
        EXPECT_FALSE(game.player<Player>().has(power)) << "thing " << number;
    }
}

TEST(PowerUp, BerserkAndTheMapLastUntilTheLevelEnds) {
    for (const auto& [number, power] : {std::pair{"2023", Power::berserk}, {"2026", Power::map}}) {
        Playground game{"@.pX", std::string{"p = { thing = "} + number + " }"};
        game.play("50 forward|5000");
        EXPECT_TRUE(game.player<Player>().has(power));
        game.play("1 use|70|1 use");
        EXPECT_FALSE(game.player<Player>().has(power));
    }
}

TEST(PowerUp, InvulnerabilityAndTheSuitEachKeepSlimeOff) {
    for (const auto& [number, protects] : {std::pair{2022, true}, {2025, true}, {2045, false}}) {
        ItemAhead game{number};
        game.walk_over();
        game.sector_at(second_tile).special = 5;
        game.play("140");
        EXPECT_EQ(game.stats().hp == 100, protects) << "thing " << number;
    }
}

TEST(Armour, ABonusKeepsTheQualityOfWhatIsWorn) {
    Playground game{"@Ap.", "A = { thing = 2019 }\np = { thing = 2015 }"};
    game.play("8 forward");
    ASSERT_EQ(game.stats().armor, 200);
    game.stats().armor = 50;
    game.play("35 forward");
    EXPECT_EQ(game.stats().armor, 51);
    EXPECT_EQ(game.stats().armor_absorbs, 0.5);
}

TEST(Armour, GreenTakesAThirdAndBlueAHalf) {
    for (const auto& [number, worn, taken] : {std::tuple{2018, 100, 6}, {2019, 200, 10}}) {
        ItemAhead game{number};
        game.walk_over();
        game.sector_at(second_tile).special = 16; // 20 at a time
        game.wait_until(35, [&] { return game.stats().hp < 100; });
        EXPECT_EQ(game.stats().armor, worn - taken);
        EXPECT_EQ(game.stats().hp, 80 + taken);
    }
}

TEST(Armour, TakesNoMoreThanIsLeftOfIt) {
    ItemAhead game{2015};
    game.walk_over();
    game.sector_at(second_tile).special = 16;
    game.wait_until(35, [&] { return game.stats().hp < 100; });
    EXPECT_EQ(game.stats().armor, 0);
    EXPECT_EQ(game.stats().hp, 81);
}

TEST(Exit, EndsTheLevelAndStopsItsClock) {
    Playground game{"@X"};
    game.play("5 fire");
    EXPECT_EQ(game.game().phase(), Phase::playing);
    game.play("1 use");
    EXPECT_EQ(game.game().phase(), Phase::finished);
    const int time = game.world().tick;
    game.play("1|1 use|100 back");
    EXPECT_EQ(game.game().phase(), Phase::finished);
    EXPECT_EQ(game.world().tick, time);
}

TEST(Exit, TheNextLevelKeepsWeaponsAndHealthButNotKeys) {
    Playground game{"@skX"};
    game.stats().hp = 42;
    game.play("50 forward|1 use|70|1 use");
    EXPECT_EQ(game.game().phase(), Phase::playing);
    EXPECT_EQ(game.position().x, 32);
    EXPECT_EQ(game.weapon(), "shotgun");
    EXPECT_EQ(game.ammo(Ammo::shells), 8);
    EXPECT_EQ(game.stats().hp, 42);
    EXPECT_FALSE(game.player<Player>().has(Key::blue_card));
}

TEST(Exit, ThePressThatGoesOnDoesNotAlsoFire) {
    Playground game{"@X"};
    game.play("1 use|70|6 fire|5");
    EXPECT_EQ(game.game().phase(), Phase::playing);
    EXPECT_EQ(game.heard("PISTOL"), 0);
    game.play("1 fire");
    EXPECT_EQ(game.heard("PISTOL"), 1);
}

} // namespace
} // namespace doom
