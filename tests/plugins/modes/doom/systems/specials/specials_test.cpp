// Every line special and sector type, against what its number means in Doom and in Boom.

#include "plugins/modes/doom/systems/specials/rig.hpp"
#include "save/save.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

namespace doom {
namespace {

using testing::ElementsAre;

struct Family {
    const char* name;
    std::array<int, 6> numbers; ///< W1, WR, S1, SR, G1 and GR
    Plane plane;
    double start;
    Journey journey;
};

std::vector<Family> families() {
    using enum Plane;
    return {
        {"Door", {4, 90, 29, 63}, ceiling, 32, {{124, 32}, 2}},
        {"FastDoor", {108, 105, 111, 114}, ceiling, 32, {{124, 32}, 8}},
        {"Open", {2, 86, 103, 61, 0, 46}, ceiling, 32, {{124}, 2}},
        {"FastOpen", {109, 106, 112, 115}, ceiling, 32, {{124}, 8}},
        {"BlueOpen", {0, 0, 133, 99}, ceiling, 32, {{124}, 8}},
        {"RedOpen", {0, 0, 135, 134}, ceiling, 32, {{124}, 8}},
        {"YellowOpen", {0, 0, 137, 136}, ceiling, 32, {{124}, 8}},
        {"Close", {3, 75, 50, 42}, ceiling, 160, {{32}, 2}},
        {"FastClose", {110, 107, 113, 116}, ceiling, 160, {{32}, 8}},
        {"CloseForAWhile", {16, 76, 175, 196}, ceiling, 160, {{32, 160}, 2}},
        {"Lift", {10, 88, 21, 62}, floor, 32, {{0, 32}, 4}},
        {"FastLift", {121, 120, 122, 123}, floor, 32, {{0, 32}, 8}},
        {"EndlessLift", {53, 87, 162, 181}, floor, 32, {{0, 96, 0}, 1}},
        {"FloorToLowest", {38, 82, 23, 60}, floor, 32, {{0}, 1}},
        {"FloorToLowestChanged", {37, 84, 159, 177}, floor, 32, {{0}, 1}},
        {"FloorToHighest", {19, 83, 102, 45}, floor, 128, {{96}, 1}},
        {"FastFloorToHighest", {36, 98, 71, 70}, floor, 128, {{104}, 4}},
        {"FloorToNext", {119, 128, 18, 69}, floor, 32, {{64}, 1}},
        {"FastFloorToNext", {130, 129, 131, 132}, floor, 32, {{64}, 4}},
        {"FloorToNextChanged", {22, 95, 20, 68, 47}, floor, 32, {{64}, 0.5}},
        {"FloorToCeiling", {5, 91, 101, 64, 24}, floor, 32, {{128}, 1}},
        {"CrushingFloor", {56, 94, 55, 65}, floor, 32, {{120}, 1}},
        {"FloorByTexture", {30, 96, 158, 176}, floor, 16, {{80}, 1}},
        {"FloorBy24", {58, 92, 161, 180}, floor, 32, {{56}, 1}},
        {"FloorBy24Changed", {59, 93, 160, 179}, floor, 32, {{56}, 1}},
        {"SlowFloorBy24", {143, 148, 15, 66}, floor, 32, {{56}, 0.5}},
        {"SlowFloorBy32", {144, 149, 14, 67}, floor, 16, {{48}, 0.5}},
        {"FloorBy512", {142, 147, 140, 178}, floor, -500, {{12}, 1}},
        {"Stairs", {8, 256, 7, 258}, floor, 32, {{40}, 0.25}},
        {"FastStairs", {100, 257, 127, 259}, floor, 32, {{48}, 4}},
        {"CeilingToFloor", {145, 152, 41, 43}, ceiling, 160, {{32}, 1}},
        {"CeilingNearFloor", {44, 72, 167, 187}, ceiling, 160, {{40}, 1}},
        {"CeilingToHighest", {40, 151, 166, 186}, ceiling, 160, {{224}, 1}},
        {"FloorToNextLower", {219, 220, 221, 222}, floor, 80, {{64}, 1}},
        {"CeilingToLowest", {199, 201, 203, 205}, ceiling, 160, {{128}, 1}},
        {"CeilingToHighestFloor", {200, 202, 204, 206}, ceiling, 160, {{96}, 1}},
        {"ElevatorUp", {227, 228, 229, 230}, floor, 32, {{64}, 4}},
        {"ElevatorDown", {231, 232, 233, 234}, floor, 80, {{64}, 4}},
        {"ElevatorHere", {235, 236, 237, 238}, floor, 80, {{0}, 4}},
        {"Crusher", {25, 73, 49, 184}, ceiling, 160, {{40, 160, 40}, 1}},
        {"QuietCrusher", {141, 150, 165, 185}, ceiling, 160, {{40, 160, 40}, 1}},
        {"FastCrusher", {6, 77, 164, 183}, ceiling, 160, {{40, 160, 40}, 2}},
    };
}

void expect_special(const Family& family, int number, Way way, bool repeats) {
    SCOPED_TRACE(fmt::format("{}, special {}", family.name, number));
    Rig game{number};
    double& height = game.height(family.plane);
    height = family.start;
    for (const Way other : {Way::walk, Way::use, Way::shoot}) {
        EXPECT_TRUE(other == way || !game.touch(other)) << "a wrong touch set it off";
    }
    ASSERT_TRUE(game.touch(way));
    const Journey journey = follow(game, height);
    EXPECT_EQ(journey.stops, family.journey.stops);
    EXPECT_NEAR(journey.speed, family.journey.speed, 1e-9);

    game.world().movers.clear();
    height = family.start;
    EXPECT_EQ(game.touch(way), repeats);
}

TEST(LineSpecial, EachThatMovesATaggedSectorHasItsTriggerItsWayAndItsSpeed) {
    for (const Family& family : families()) {
        for (std::size_t i = 0; i < family.numbers.size(); ++i) {
            if (family.numbers[i] != 0) {
                expect_special(family, family.numbers[i], static_cast<Way>(i / 2), i % 2 == 1);
            }
        }
    }
}

TEST(LineSpecial, EveryNumberOfDoomAndBoomIsInTheTable) {
    Playground game{"@"};
    const Specials& specials = game.world().rules.specials;
    for (int number = 1; number <= 269; ++number) {
        EXPECT_NE(specials.line(number), nullptr) << number;
    }
    for (int number = 1; number <= 17; ++number) {
        EXPECT_EQ(specials.sector(number) != nullptr, number != 6 && number != 15) << number;
    }
}

TEST(LineSpecial, EachDoorThatIsPushedOpensAndOnlySomeShutAgain) {
    for (const auto& [number, shuts] : {std::pair{1, true},
                                        {26, true},
                                        {27, true},
                                        {28, true},
                                        {117, true},
                                        {31, false},
                                        {32, false},
                                        {33, false},
                                        {34, false},
                                        {118, false}}) {
        Rig game{number};
        double& ceiling = game.sector_at({96, 32}).ceiling = 0;
        ASSERT_TRUE(game.touch(Way::use)) << number;
        const Journey journey = follow(game, ceiling);
        EXPECT_EQ(journey.stops, (shuts ? std::vector{124.0, 0.0} : std::vector{124.0})) << number;
        EXPECT_NEAR(journey.speed, number > 100 ? 8 : 2, 1e-9) << number;
    }
}

TEST(LineSpecial, EachLockAsksForItsOwnKeyAndTakesNoOther) {
    for (const auto& [key, name, numbers] :
         {std::tuple{Key::blue_card, "blue", std::array{26, 32, 99, 133}},
          {Key::red_card, "red", {28, 33, 134, 135}},
          {Key::yellow_card, "yellow", {27, 34, 136, 137}}}) {
        for (const int number : numbers) {
            Rig game{number};
            game.player<Player>().keys.at(static_cast<std::size_t>(key)) = false;
            game.player<Player>().keys.at(static_cast<std::size_t>(key) + key_colors) = false;
            EXPECT_FALSE(game.touch(Way::use)) << number;
            EXPECT_EQ(game.player<Player>().message.key, std::string{"locked."} + name) << number;
        }
    }
}

TEST(LineSpecial, ASwitchIsNotUsedUpWhileItsSectorIsBusy) {
    Rig game{62};
    ASSERT_TRUE(game.touch(Way::use));
    game.play("40");
    game.set_special(18);
    EXPECT_FALSE(game.touch(Way::use));
    game.play("200");
    EXPECT_TRUE(game.touch(Way::use));
}

TEST(LineSpecial, SomeFloorsTakeTheFlatAndTheTypeOfAnother) {
    for (const auto& [number, way, flat, type] : {std::tuple{37, Way::walk, "OOZE", 5},
                                                  {59, Way::walk, "PLATES", 7},
                                                  {22, Way::walk, "PLATES", 0},
                                                  {14, Way::use, "PLATES", 16},
                                                  {58, Way::walk, "TILES", 16}}) {
        Rig game{number};
        game.sector_at({32, 32}).floor_flat = game.world().map.flats.add("PLATES");
        game.sector_at({32, 32}).special = 7;
        game.target().special = 16;
        game.touch(way);
        game.play("200");
        EXPECT_EQ(game.flat(), flat) << number;
        EXPECT_EQ(game.target().special, type) << number;
    }
}

TEST(LineSpecial, StairsRiseStepByStepAsFarAsTheFlatIsTheSame) {
    // A line faces away from the tile with the greater special, which these use only for that.
    Rig game{7, "t123", R"(1 = { floor = 32, special = 200 }
2 = { floor = 32, special = 201 }
3 = { floor = 32, special = 202, floor_flat = "DUST" })"};
    game.touch(Way::use);
    game.play("200");
    const auto floor = [&](int tile) { return game.sector_at({32.0 + 64 * tile, 160}).floor; };
    EXPECT_THAT((std::array{floor(0), floor(1), floor(2), floor(3)}), ElementsAre(40, 48, 56, 32));
}

TEST(LineSpecial, TheDonutLevelsItsPillarAndItsMoatWithWhatIsOutside) {
    Rig game{9, ".mmm\n.mtm\n.mmm", "m = { floor = -24, floor_flat = 'OOZE', type = 5 }"};
    game.touch(Way::use);
    game.play("100");
    const Sector& moat = game.sector_at({96, 160});
    EXPECT_EQ(game.target().floor, 0);
    EXPECT_EQ(moat.floor, 0);
    EXPECT_EQ(moat.special, 0);
    EXPECT_EQ(game.world().map.flats[moat.floor_flat], "TILES");
}

TEST(LineSpecial, ACrusherOrAnEndlessLiftCanBeStoppedAndStartedAgain) {
    for (const auto& [start, stop, plane] : {std::tuple{73, 57, Plane::ceiling},
                                             {73, 74, Plane::ceiling},
                                             {87, 54, Plane::floor},
                                             {87, 89, Plane::floor}}) {
        Rig game{start};
        game.touch(Way::walk);
        game.set_special(stop);
        game.touch(Way::walk);
        const double stopped_at = game.height(plane);
        EXPECT_EQ(follow(game, game.height(plane)).speed, 0) << stop;
        game.set_special(start);
        game.touch(Way::walk);
        EXPECT_NE(game.height(plane), stopped_at) << stop;
    }
}

TEST(LineSpecial, ACrusherKillsWhereAPlainCeilingWaits) {
    for (const auto& [number, way, kills] : {std::tuple{73, Way::walk, true},
                                             {77, Way::walk, true},
                                             {55, Way::use, true},
                                             {41, Way::use, false},
                                             {101, Way::use, false}}) {
        Rig game{number, "T", "T = { thing = 3001, on = 't' }"};
        const Entity imp = game.find("imp");
        game.touch(way);
        game.play("500");
        EXPECT_EQ(game.health(imp), kills ? 0 : 60) << number;
    }
}

TEST(LineSpecial, ACrusherLeavesAPoolOfFlesh) {
    Rig game{73, "T", "T = { thing = 3001, on = 't' }"};
    const Entity imp = game.find("imp");
    game.touch(Way::walk);
    game.play("700");
    EXPECT_EQ(game.world().entities.get<Actor>(imp).state->frame, "POL5A");
    const auto loaded = read_save(write_save(game.game(), {}), game.game().content(), {});
    EXPECT_EQ(loaded->level().world().entities.get<Actor>(imp).state->frame, "POL5A");
}

TEST(LineSpecial, EachLightGoesToItsLevel) {
    for (const auto& [number, light] : {std::pair{13, 255},
                                        {81, 255},
                                        {138, 255},
                                        {35, 35},
                                        {79, 35},
                                        {139, 35},
                                        {12, 208},
                                        {80, 208},
                                        {104, 96}}) {
        Rig game{number};
        game.touch(number >= 138 ? Way::use : Way::walk);
        EXPECT_EQ(game.target().light, light) << number;
    }
}

std::set<int> lights_seen(Playground& game, const Sector& sector) {
    std::set<int> lights;
    for (int tick = 0; tick < 700; ++tick) {
        game.tick(0);
        lights.insert(sector.light);
    }
    return lights;
}

TEST(LineSpecial, ALightCanBeSetBlinking) {
    Rig game{17};
    EXPECT_THAT(lights_seen(game, game.target()), ElementsAre(144));
    game.touch(Way::walk);
    EXPECT_THAT(lights_seen(game, game.target()), ElementsAre(96, 144));
}

TEST(LineSpecial, EachExitIsNormalOrSecret) {
    for (const auto& [number, way, exit] : {std::tuple{11, Way::use, Exit::normal},
                                            {52, Way::walk, Exit::normal},
                                            {51, Way::use, Exit::secret},
                                            {124, Way::walk, Exit::secret},
                                            {197, Way::shoot, Exit::normal},
                                            {198, Way::shoot, Exit::secret}}) {
        Rig game{number};
        game.touch(way);
        EXPECT_EQ(game.world().exit, exit) << number;
    }
}

TEST(LineSpecial, AWallScrollsAUnitATick) {
    Rig game{48};
    game.play("35");
    EXPECT_NEAR(std::ranges::find(game.world().map.lines, 48, &Line::special)->sides[0].scroll.x,
                35, 1e-9);
}

constexpr const char* teleport_spot = "T = { thing = 14, on = 't', angle = 90 }";

TEST(Teleport, PutsThePlayerOnItsSpotAtRestUnlessItIsForMonsters) {
    for (const auto& [number, trips] : {std::pair{39, 1}, {97, 2}, {125, 0}, {126, 0}}) {
        Rig game{number, "T", teleport_spot};
        int made = 0;
        for (int i = 0; i < 2; ++i) {
            game.play("20");
            game.player<Transform>() = {{32, 32, 0}, 0, game.world().map.sector_at({32, 32})};
            game.play("15 forward");
            made += game.position() == Vec3{32, 160, 32} && game.player<Transform>().angle == 90
                        ? 1
                        : 0;
        }
        EXPECT_EQ(made, trips) << number;
        EXPECT_EQ(game.heard("TELEPT"), 2 * trips) << number;
    }
}

TEST(Teleport, KillsWhoeverIsOnTheSpot) {
    Rig game{97, "TU", std::string{teleport_spot} + "\nU = { thing = 3003, on = 't' }"};
    const Entity baron = game.find("baron");
    game.position(baron).x = 40;
    game.touch(Way::walk);
    EXPECT_FALSE(game.world().is_alive(baron));
    EXPECT_EQ(game.stats().hp, 100);
}

/// The start is in a sector of this type, beside a darker one.
struct Typed : Playground {
    explicit Typed(int type)
        : Playground("N.#o",
                     fmt::format("n = {{ type = {}, light = 240 }}\nN = {{ thing = 1, on = 'n' }}\n"
                                 "o = {{ type = {} }}",
                                 type, type)) {}
};

TEST(SectorType, EachDamagingFloorDoesItsDamage) {
    for (const auto& [type, damage] :
         {std::pair{7, 5}, {5, 10}, {16, 20}, {4, 20}, {11, 20}, {1, 0}}) {
        Typed game{type};
        game.play("64");
        EXPECT_EQ(game.stats().hp, 100 - 2 * damage) << type;
    }
}

TEST(SectorType, TheLastFloorOfAnEpisodeEndsTheLevelShortOfDeath) {
    Typed game{11};
    game.player<Player>().powers.fill(10'000);
    game.play("200");
    EXPECT_EQ(game.game().phase(), Game::Phase::finished);
    EXPECT_GT(game.stats().hp, 0);
}

TEST(SectorType, EachLightVariesBetweenItsOwnAndItsNeighbours) {
    for (const int type : {1, 2, 3, 4, 8, 12, 13, 17}) {
        Typed game{type};
        game.stats().hp = 10'000;
        const std::set<int> lights = lights_seen(game, game.sector_at({32, 32}));
        EXPECT_EQ(*lights.begin(), 192) << type;
        EXPECT_EQ(*lights.rbegin(), 240) << type;
        EXPECT_EQ(lights.size() > 2, type == 8 || type == 17) << type;
    }
}

TEST(SectorType, AFaintStrobeFlashesToo) {
    Playground game{"@o", "o = { type = 12, light = 224 }"};
    EXPECT_EQ(lights_seen(game, game.sector_at({96, 32})), (std::set{192, 224}));
}

TEST(SectorType, SomeStrobesKeepInStep) {
    for (const int type : {12, 13}) {
        Typed game{type};
        for (int tick = 0; tick < 80; ++tick) {
            game.tick(0);
            ASSERT_EQ(game.sector_at({32, 32}).light == 240,
                      game.sector_at({224, 32}).light == 192);
        }
    }
}

TEST(SectorType, OneDoorShutsAfterHalfAMinuteAndAnotherOpensAfterFive) {
    for (const auto& [type, ceiling, seconds] : {std::tuple{10, 128, 30}, {14, 0, 300}}) {
        Playground game{"@o.", fmt::format("o = {{ type = {}, ceiling = {} }}", type, ceiling)};
        const Sector& door = game.sector_at({96, 32});
        const double at_first = door.ceiling;
        game.play(std::to_string(seconds * 35 - 1));
        EXPECT_EQ(door.ceiling, at_first) << type;
        game.play("100");
        EXPECT_EQ(door.ceiling, type == 10 ? 0 : 316) << type;
    }
}

} // namespace
} // namespace doom
