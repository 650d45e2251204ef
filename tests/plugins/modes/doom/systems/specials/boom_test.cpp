// What Boom adds: generalized specials, silent teleports, scrollers and belts.

#include "harness/snapshot.hpp"
#include "plugins/modes/doom/systems/specials/rig.hpp"
#include "save/save.hpp"
#include "systems/combat/damage.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using testing::ElementsAre;

// The first number of each kind, and the fields that they share.
constexpr int any_floor = 0x6000;
constexpr int any_ceiling = 0x4000;
constexpr int any_door = 0x3C00;
constexpr int any_lock = 0x3800;
constexpr int any_lift = 0x3400;
constexpr int any_stairs = 0x3000;
constexpr int any_crusher = 0x2F80;
constexpr int switch_again = 3;
constexpr int speed_step = 8;
constexpr int upward = 0x40;

Journey journey_of(int special, Plane plane, double start) {
    Rig game{special + switch_again};
    game.height(plane) = start;
    game.touch(Way::use);
    return follow(game, game.height(plane));
}

TEST(Generalized, EachTriggerAnswersOnlyItsOwnTouchAndRepeatsOrNot) {
    for (int trigger = 0; trigger < 8; ++trigger) {
        Rig game{any_floor + 0x300 + trigger}; // down by 24
        const Way way = std::array{Way::walk, Way::use, Way::shoot, Way::use}.at(trigger / 2);
        for (const Way other : {Way::walk, Way::use, Way::shoot}) {
            EXPECT_TRUE(other == way || !game.touch(other)) << trigger;
        }
        for (int i = 0; i < 2; ++i) {
            game.touch(way);
            game.play("50");
        }
        const double drop =
            trigger < 6 ? 32 - game.target().floor : -game.sector_at({96, 32}).floor;
        EXPECT_EQ(drop, trigger % 2 == 1 ? 48 : 24) << trigger;
    }
}

TEST(Generalized, AFloorOrACeilingGoesToEachTarget) {
    // The neighbours' floors are 0, 64 and 96, and their ceilings 128, 192 and 224.
    using Row = std::tuple<int, double, std::array<double, 8>>;
    for (const auto& [kind, start, goals] :
         {Row{any_floor + upward, 32, {96, 0, 64, 128, 160, 96, 56, 64}},
          Row{any_floor, 80, {96, 0, 64, 128, 160, 16, 56, 48}},
          Row{any_ceiling + upward, 160, {224, 128, 192, 96, 32, 224, 184, 192}},
          Row{any_ceiling, 200, {224, 128, 192, 96, 32, 136, 176, 168}}}) {
        const Plane plane = kind >= any_floor ? Plane::floor : Plane::ceiling;
        for (int target = 0; target < 8; ++target) {
            Rig game{kind + target * 0x80 + switch_again};
            game.height(plane) = start;
            game.touch(Way::use);
            const double speed = follow(game, game.height(plane)).speed;
            EXPECT_EQ(game.height(plane), goals.at(target)) << kind << ' ' << target;
            const bool wrong_way = (goals.at(target) > start) != (kind % 0x2000 == upward);
            EXPECT_NEAR(speed, wrong_way ? std::abs(goals.at(target) - start) : 1, 1e-9);
        }
    }
}

TEST(Generalized, EachKindHasItsFourSpeeds) {
    using Row = std::tuple<int, Plane, double, std::array<double, 4>>;
    for (const auto& [kind, plane, start, speeds] :
         {Row{any_floor + upward, Plane::floor, 32, {1, 2, 4, 8}},
          Row{any_ceiling + upward, Plane::ceiling, 160, {1, 2, 4, 8}},
          Row{any_door, Plane::ceiling, 32, {2, 4, 8, 16}},
          Row{any_lock, Plane::ceiling, 32, {2, 4, 8, 16}},
          Row{any_lift, Plane::floor, 32, {2, 4, 8, 16}},
          Row{any_stairs, Plane::floor, 32, {0.25, 0.5, 2, 4}},
          Row{any_crusher, Plane::ceiling, 160, {1, 2, 4, 8}}}) {
        for (int i = 0; i < 4; ++i) {
            EXPECT_NEAR(journey_of(kind + i * speed_step, plane, start).speed, speeds.at(i), 1e-9)
                << kind << ' ' << i;
        }
    }
}

TEST(Generalized, DoorsLiftsAndCrushersMakeTheirJourneys) {
    EXPECT_THAT(journey_of(any_door, Plane::ceiling, 32).stops, ElementsAre(124, 32));
    EXPECT_THAT(journey_of(any_door + 0x20, Plane::ceiling, 32).stops, ElementsAre(124));
    EXPECT_THAT(journey_of(any_door + 0x40, Plane::ceiling, 160).stops, ElementsAre(32, 160));
    EXPECT_THAT(journey_of(any_door + 0x60, Plane::ceiling, 160).stops, ElementsAre(32));
    EXPECT_THAT(journey_of(any_lock + 0x20, Plane::ceiling, 32).stops, ElementsAre(124));
    EXPECT_THAT(journey_of(any_lift, Plane::floor, 80).stops, ElementsAre(0, 80));
    EXPECT_THAT(journey_of(any_lift + 0x100, Plane::floor, 80).stops, ElementsAre(64, 80));
    EXPECT_THAT(journey_of(any_lift + 0x200, Plane::floor, 140).stops, ElementsAre(128, 140));
    EXPECT_THAT(journey_of(any_lift + 0x200, Plane::floor, 80).stops, ElementsAre());
    EXPECT_THAT(journey_of(any_lift + 0x300, Plane::floor, 80).stops, ElementsAre(0, 96, 0));
    EXPECT_THAT(journey_of(any_crusher, Plane::ceiling, 160).stops, ElementsAre(40, 160, 40));
}

TEST(Generalized, DoorsAndLiftsWaitAsLongAsTheySay) {
    Playground game{"@"};
    const auto wait = [&](int number) {
        return game.world().rules.specials.line(number)->action->move.wait_ticks;
    };
    for (int i = 0; i < 4; ++i) {
        EXPECT_EQ(wait(any_door + i * 0x100), (std::array{35, 150, 300, 1050}.at(i)));
        EXPECT_EQ(wait(any_lift + i * 0x40), 35 * (std::array{1, 3, 5, 10}.at(i)));
    }
}

TEST(Generalized, ABitLetsMonstersSetItOff) {
    Playground game{"@"};
    const Specials& specials = game.world().rules.specials;
    for (const auto& [kind, bit] : {std::pair{any_floor, 0x20},
                                    {any_ceiling, 0x20},
                                    {any_door, 0x80},
                                    {any_lift, 0x20},
                                    {any_stairs, 0x20},
                                    {any_crusher, 0x20}}) {
        EXPECT_FALSE(specials.line(kind)->monsters) << kind;
        EXPECT_TRUE(specials.line(kind + bit)->monsters) << kind;
    }
    EXPECT_FALSE(specials.line(any_floor + 0x420)->monsters) << "with a change, it is the model";
    EXPECT_EQ(specials.line(any_crusher - 1), nullptr);
    EXPECT_EQ(specials.line(0x8000), nullptr);
}

TEST(Generalized, EachLockOpensToItsOwnKeys) {
    // A digit a key: the red, blue and yellow cards, and then the skulls.
    const auto opens = [](int lock, std::string_view held) {
        Rig game{any_lock + lock * 0x40 + switch_again};
        std::ranges::transform(held, game.player<Player>().keys.begin(),
                               [](char digit) { return digit == '1'; });
        return game.touch(Way::use);
    };
    using Row = std::tuple<int, const char*, const char*>;
    for (const auto& [lock, enough, too_few] :
         {Row{0, "000010", "000000"}, Row{1, "100000", "011111"}, Row{2, "010000", "101111"},
          Row{3, "001000", "110111"}, Row{4, "000100", "111011"}, Row{5, "000010", "111101"},
          Row{6, "000001", "111110"}, Row{7, "111111", "111110"}, Row{9, "000100", "011011"},
          Row{13, "010000", "101101"}, Row{15, "100011", "110110"}}) {
        EXPECT_TRUE(opens(lock, enough)) << lock;
        EXPECT_FALSE(opens(lock, too_few)) << lock;
    }
}

TEST(Generalized, AChangeComesOnArrivalFromEitherModel) {
    constexpr int to_lowest = any_floor + 0x80 + switch_again;
    for (const auto& [bits, flat, type] : {std::tuple{0x400, "PLATES", 0},
                                           {0x800, "PLATES", 16},
                                           {0xC00, "PLATES", 7},
                                           {0xC20, "OOZE", 5}}) {
        Rig game{to_lowest + bits};
        game.sector_at({32, 32}).floor_flat = game.world().map.flats.add("PLATES");
        game.sector_at({32, 32}).special = 7;
        game.target().special = 16;
        game.touch(Way::use);
        EXPECT_EQ(game.flat(), "TILES");
        game.play("40");
        EXPECT_EQ(std::pair(game.flat(), game.target().special),
                  std::pair(std::string{flat}, type));
    }
}

TEST(Generalized, ACeilingCanBecomeSkyAndCanCrush) {
    Rig game{any_ceiling + 0x1000 + 0x800 + 0x200 + switch_again, "T",
             "T = { thing = 3001, on = 't' }"};
    game.sector_at({32, 32}).ceiling_flat = game.world().map.sky_flat;
    game.touch(Way::use);
    game.play("200");
    EXPECT_TRUE(game.target().sky);
    EXPECT_EQ(game.health(game.find("imp")), 0);
}

TEST(Generalized, StairsGoUpAndDownByTurnsAndMayIgnoreTheFlat) {
    constexpr const char* steps = R"(1 = { floor = 32, special = 30000 }
2 = { floor = 32, special = 30001, floor_flat = "DUST" })";
    Rig game{any_stairs + 0x200 + 0x100 + 0xC0 + 2 * speed_step + switch_again, "t12", steps};
    const auto floors = [&] {
        return std::array{game.target().floor, game.sector_at({96, 160}).floor,
                          game.sector_at({160, 160}).floor};
    };
    game.touch(Way::use);
    game.play("60");
    EXPECT_THAT(floors(), ElementsAre(56, 80, 104));
    game.touch(Way::use);
    game.play("90");
    EXPECT_THAT(floors(), ElementsAre(32, 8, -16));
}

TEST(Generalized, ASectorTypeCombinesALightDamageAndASecret) {
    Playground game{"N.", "n = { type = 200, light = 240 }\nN = { thing = 1, on = 'n' }"};
    EXPECT_EQ(game.world().lights.size(), 1U);
    game.play("64");
    EXPECT_EQ(game.stats().hp, 80);
    EXPECT_EQ(game.world().level_stats.secrets.found, 1);
    EXPECT_EQ(game.world().level_stats.secrets.total, 1);
}

TEST(Extended, AFloorAndACeilingMoveAtOnce) {
    Rig game{180};
    game.touch(Way::use);
    game.set_special(186);
    game.world().switches.clear();
    EXPECT_TRUE(game.touch(Way::use));
    EXPECT_EQ(game.world().movers.size(), 2U);
}

TEST(Extended, AFloorAndACeilingStopAtEachOther) {
    EXPECT_THAT(journey_of(178 - switch_again, Plane::floor, 32).stops, ElementsAre(160));
    EXPECT_THAT(journey_of(any_ceiling + 0x380, Plane::ceiling, 40).stops, ElementsAre(32));
}

TEST(Generalized, AFloorThatGoesToACeilingTakesAfterTheOwnerOfThatCeiling) {
    Rig game{any_floor + upward + 0x180 + 0xC20 + switch_again};
    game.touch(Way::use);
    game.play("100");
    EXPECT_EQ(game.flat(), "OOZE");
}

TEST(VoodooDoll, IsThrownOverALineByABlast) {
    Playground game{"b@w#@", "w = { special = 52 }"};
    EXPECT_THAT(game.world().map.flaws, testing::IsEmpty());
    game.position(game.find("doll")).x = 110;
    hurt(game.world(), game.find("barrel"), {100});
    game.play("70");
    EXPECT_EQ(game.world().exit, Exit::normal);
}

TEST(Extended, AnElevatorKeepsItsHeight) {
    Rig game{230};
    game.touch(Way::use);
    game.play("20");
    EXPECT_EQ(std::pair(game.target().floor, game.target().ceiling), std::pair(64.0, 192.0));
}

TEST(Extended, AToggleJumpsToTheCeilingAndBack) {
    Rig game{211};
    for (const double floor : {160, 32, 160}) {
        game.touch(Way::use);
        game.play("40");
        EXPECT_EQ(game.target().floor, floor);
    }
}

TEST(Extended, AFloorChangesWithoutMoving) {
    Rig game{78};
    game.target().floor = 0;
    game.touch(Way::use);
    EXPECT_EQ(std::pair(game.flat(), game.target().special), std::pair(std::string{"OOZE"}, 5));
}

TEST(Extended, AUseGoesOnThroughALineThatPassesIt) {
    for (const bool passes : {false, true}) {
        Playground game{"#X\n@w", "w = { special = 138, target = 1, tag = 1 }"};
        for (Line& line : game.world().map.lines) {
            line.flags |= passes ? unsigned{Line::passes_use} : 0U;
        }
        game.position() = {50, 40, 0};
        game.player<Transform>().angle = 45;
        game.play("1 use");
        EXPECT_EQ(game.sector_at({96, 32}).light, 255);
        EXPECT_EQ(game.world().exit == Exit::normal, passes);
    }
}

TEST(SilentTeleport, KeepsTheSpeedAndTheHeightAndTurnsWithTheSpot) {
    Rig game{208, "ttTtt", "T = { thing = 14, on = 't', angle = 180 }"};
    game.position() = {60, 32, 20};
    game.player<Motion>() = {{210, 0, 0}, false};
    game.tick(0);
    EXPECT_EQ(game.position().xy(), (Vec2{160, 160}));
    EXPECT_NEAR(game.position().z, 52, 1);
    EXPECT_NEAR(game.velocity().x, -210, 0.01);
    EXPECT_NEAR(game.player<Transform>().angle, 180, 0.01);
    EXPECT_EQ(game.heard("TELEPT"), 0);
}

TEST(SilentTeleport, FromLineToLineLetsOutAtTheSamePlaceAlongEitherSide) {
    // The far line has the same tag, and faces south out of the tile at 0, 192.
    for (const auto& [number, x, y, angle] : {std::tuple{244, 20, 190, 270}, {263, 44, 194, 90}}) {
        Rig game{number, "f\n.", "f = { special = 48, target = 1 }"};
        game.position() = {60, 20, 0};
        game.player<Motion>() = {{210, 0, 1}, false};
        game.tick(0);
        EXPECT_NEAR(game.position().x, x, 0.01) << number;
        EXPECT_NEAR(game.position().y, y, 0.01) << number;
        EXPECT_NEAR(game.player<Transform>().angle, angle, 0.01) << number;
        EXPECT_NEAR(dot(game.velocity().xy(), direction(angle)), 210, 0.01) << number;
    }
}

/// One line of 64 with the special, which points east and has the sector `c` before it; and a strip
/// of floor with its tag.
class Conveyor : public Playground {
public:
    explicit Conveyor(int special, std::string_view strip = "Pttt..", std::string_view more = "")
        : Playground(
              fmt::format("S\nc\n#\n{}", strip),
              fmt::format("S = {{ solid = true, special = {}, target = 1 }}\nc = {{ tag = 2 }}\n"
                          "t = {{ tag = 1 }}\nP = {{ thing = 1, on = 't' }}\n{}",
                          special, more)) {}

    Sector& strip() { return sector_at({32, 32}); }
    Sector& control() { return sector_at({32, 160}); }
};

/// A body takes up 3/32 of a conveyor's speed in each tick, as in Boom. This is the share that it
/// still lacks.
double lag_after(int ticks) {
    return std::pow(29.0 / 32, ticks);
}

/// How far ten ticks on a conveyor of 2 units a tick take a body.
double first_ten_ticks() {
    double distance = 0;
    for (int tick = 1; tick <= 10; ++tick) {
        distance += 2 * (1 - lag_after(tick));
    }
    return distance;
}

TEST(Scroller, EachMovesItsOwnPartByItsLinesLength) {
    for (const auto& [number, ceiling, floor, carries] : {std::tuple{250, 20, 0, false},
                                                          {251, 0, 20, false},
                                                          {252, 0, 0, true},
                                                          {253, 0, 20, true}}) {
        Conveyor game{number};
        game.play("10");
        EXPECT_EQ(game.strip().ceiling_scroll, (Vec2{1.0 * ceiling, 0})) << number;
        EXPECT_EQ(game.strip().floor_scroll, (Vec2{1.0 * floor, 0})) << number;
        EXPECT_NEAR(game.position().x, 32 + (carries ? first_ten_ticks() : 0), 1e-6) << number;
    }
}

TEST(Scroller, AFloorLooksStillToOneWhoIsCarriedWithIt) {
    const auto floor_ahead = [](Playground& game) {
        const harness::Snapshot view{game};
        const auto colors = view.colors();
        std::vector<agd_color> column;
        for (int percent = 75; percent < 100; ++percent) {
            column.push_back(colors.at(view.at(0.45, percent / 100.0)));
        }
        return column;
    };
    for (const int number : {252, 253}) {
        Conveyor game{number, "tttttttttttt\nPttttttttttt\ntttttttttttt"};
        game.play("140"); // to reach its speed
        const auto before = floor_ahead(game);
        game.play("5");
        EXPECT_EQ(floor_ahead(game) == before, number == 253);
    }
}

TEST(Scroller, MayTakeItsDistanceOrItsSpeedFromASector) {
    for (const auto& [number, distance] : {std::pair{248, 2}, {217, 20}}) {
        Conveyor game{number};
        game.play("10");
        EXPECT_EQ(game.position().x, 32);
        game.control().floor += 1;
        game.play("10");
        EXPECT_NEAR(game.position().x,
                    32 + (number == 248 ? 2 * (1 - lag_after(10)) : first_ten_ticks()), 1e-6)
            << number;
        EXPECT_EQ(game.strip().floor_scroll.x, distance) << number;
    }
}

TEST(Scroller, AWallGoesAlongOrDownAsTheLinePoints) {
    Conveyor game{254, "W\nPE",
                  "W = { solid = true, target = 1 }\nE = { solid = true, target = 1 }"};
    game.play("10");
    std::vector<Vec2> scrolls;
    for (const Line& line : game.world().map.lines) {
        if (line.tag == 1 && line.special == 0) {
            scrolls.push_back(line.sides[0].scroll);
        }
    }
    EXPECT_THAT(scrolls, ElementsAre(Vec2{-20, 0}, Vec2{0, 20}));
}

TEST(Conveyor, CarriesThingsClearOfItsEndButNotWhatIsInTheAir) {
    Conveyor game{252, "tMt...\nPtt...", "M = { thing = 2012, on = 't' }"};
    game.play("1 gravity|10");
    const double adrift = game.position().x;
    game.play("100");
    EXPECT_EQ(game.position().x, adrift);
    const Obstacle kit = game.world().shape_of(game.find("medikit"));
    EXPECT_NEAR(kit.position.x - kit.radius, 192 + 19.4, 2.1) << "it skids on, as in Boom";
}

TEST(Conveyor, TakesAnItemThroughATeleport) {
    Conveyor game{252, "MtwoT#@", R"(M = { thing = 2012, on = 't' }
w = { special = 97, target = 3 }
o = { tag = 3 }
T = { thing = 14, on = 'o' })"};
    game.play("70");
    EXPECT_EQ(game.position(game.find("medikit")).xy(), (Vec2{288, 32}));
}

TEST(Conveyor, ADollOnItCrossesLinesAndTakesThingsForThePlayer) {
    Conveyor game{252, "Ptw#@", "w = { thing = 5, on = 'e' }\ne = { special = 52 }"};
    game.position(game.find("blue_card")).x = 150;
    game.play("55");
    EXPECT_TRUE(game.player<Player>().has(Key::blue_card));
    EXPECT_EQ(game.world().exit, Exit::none);
    game.play("30");
    EXPECT_EQ(game.world().exit, Exit::normal);
}

TEST(BoomSave, HoldsScrollersDollsAndGeneralizedMovers) {
    Conveyor game{217, "Ptttt#@L",
                  fmt::format("L = {{ solid = true, special = {}, target = 2 }}",
                              any_ceiling + 0xC00 + 0x300 + switch_again)};
    game.play("1 use|5");
    ASSERT_FALSE(game.world().movers.empty());
    const auto loaded = read_save(write_save(game.game(), {}), game.game().content(), {});
    EXPECT_EQ(
        loaded->level().world().map.sectors.at(game.world().map.sector_at({32, 32})).floor_scroll,
        game.strip().floor_scroll);
    for (int tick = 0; tick < 40; ++tick) {
        game.game().tick({});
        loaded->tick({});
    }
    EXPECT_EQ(write_save(*loaded, {}), write_save(game.game(), {}));
}

} // namespace
} // namespace doom
