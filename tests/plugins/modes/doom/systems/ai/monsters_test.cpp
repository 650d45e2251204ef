// What each kind of monster does that the others do not.

#include "harness/snapshot.hpp"
#include "systems/ai/monster_ai.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/splash.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

namespace doom {
namespace {

using harness::Playground;
using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::Le;

constexpr int a_whole_battle = 90 * 35;
using harness::tough;

constexpr const char* open_ground = "@......M..";
constexpr const char* over_a_pit = "@.~~~~~..M..";

/// A hall whose middle row is given. M is the monster, and N a second one if there is one.
struct Duel : Playground {
    explicit Duel(int number, const std::string& row = open_ground, int second = 3004,
                  harness::Arguments arguments = {})
        : Playground(
              hall_around(row),
              fmt::format(
                  "M = {{ thing = {}, angle = 180 }}\nN = {{ thing = {}, angle = 180 }}\n"
                  "'~' = {{ floor = -64 }}\no = {{ thing = 87 }}\nT = {{ tag = 666, floor = 16 }}\n"
                  "U = {{ tag = 667, floor = -16 }}\nO = {{ tag = 666, ceiling = 0 }}",
                  number, second),
              std::move(arguments)),
          monster(find(world().rules.things.numbered(number)->name)) {
        stats().hp = tough;
    }

    static std::string hall_around(const std::string& row) {
        std::string side = row;
        std::ranges::replace_if(side, [](char tile) { return tile != '~' && tile != '#'; }, '.');
        return fmt::format("{0}\n{0}\n{1}\n{0}\n{0}", side, row);
    }

    StateLabel state(Entity of) { return world().entities.get<Actor>(of).state->label; }
    MonsterAI& ai(Entity of) { return world().entities.get<MonsterAI>(of); }
    void slay(Entity victim) { hurt(world(), victim, {health(victim), world().players.front()}); }

    std::vector<Entity> all(std::string_view kind) {
        std::vector<Entity> found;
        world().entities.each<Actor>([&](Entity entity, const Actor& actor) {
            if (actor.info->name == kind) {
                found.push_back(entity);
            }
        });
        return found;
    }

    bool sees(std::string_view kind) {
        return wait_until(a_whole_battle, [&] { return static_cast<bool>(find(kind)); });
    }

    bool reaches(StateLabel wanted) {
        return wait_until(a_whole_battle, [&] { return state(monster) == wanted; });
    }

    /// The damage of the next tick in which the player is hurt, or 0.
    int next_hit(int ticks = a_whole_battle) {
        stats().hp = tough;
        wait_until(ticks, [&] { return stats().hp < tough; });
        return tough - stats().hp;
    }

    Entity monster;
};

TEST(Bestiary, EachHasItsHealthAndCountsAsAKillBarTheLostSoulAndTheBrain) {
    for (const auto& [number, health] :
         {std::pair{3004, 20}, {9, 30},     {84, 50},     {3001, 60}, {65, 70},
          {3006, 100},         {72, 100},   {3002, 150},  {58, 150},  {88, 250},
          {66, 300},           {3005, 400}, {71, 400},    {69, 500},  {68, 500},
          {67, 600},           {64, 700},   {3003, 1000}, {7, 3000},  {16, 4000}}) {
        Duel game{number};
        hurt(game.world(), game.monster, {health - 1});
        EXPECT_TRUE(game.world().is_alive(game.monster)) << number;
        hurt(game.world(), game.monster, {1});
        EXPECT_EQ(game.state(game.monster), StateLabel::death) << number;
        EXPECT_EQ(game.world().level_stats.kills.found, number == 3006 || number == 88 ? 0 : 1)
            << number;
    }
}

TEST(Bestiary, EachBlowIsARollOfItsOwnDie) {
    for (const auto& [number, unit, faces] : {std::tuple{3001, 3, 8},
                                              {3002, 4, 10},
                                              {58, 4, 10},
                                              {3005, 10, 6},
                                              {3003, 10, 8},
                                              {69, 10, 8},
                                              {66, 6, 10}}) {
        Duel game{number, "@M."};
        std::set<double> rolls;
        for (int hit = 0; hit < 80; ++hit) {
            rolls.insert(1.0 * game.next_hit() / unit);
            game.position() = game.position(game.monster) - Vec3{56, 0, 0};
            game.velocity() = {};
        }
        EXPECT_EQ(std::ssize(rolls), faces) << number;
        EXPECT_THAT(rolls, Each(AllOf(Ge(1), Le(faces)))) << number;
    }
}

TEST(Bestiary, EachMissileIsItsThrowersOwnAndDoesAMultipleOfItsDamage) {
    for (const auto& [number, missile, unit] : {std::tuple{3001, "fireball", 3},
                                                {3005, "lightning_ball", 5},
                                                {3003, "green_fire", 8},
                                                {69, "green_fire", 8},
                                                {66, "seeker", 10},
                                                {67, "fire_shell", 8},
                                                {68, "green_plasma", 5}}) {
        Duel game{number, over_a_pit};
        ASSERT_TRUE(game.sees(missile)) << number;
        const int damage = game.next_hit();
        EXPECT_THAT(damage, AllOf(Ge(unit), Le(8 * unit))) << number;
        EXPECT_EQ(damage % unit, 0) << number;
    }
}

TEST(Bestiary, AllThatShootCanHitAPlayerOnTheCeilingFromAfarOrFromBelow) {
    for (const int number :
         {3004, 9, 65, 84, 3001, 3006, 3005, 3003, 69, 66, 67, 68, 71, 64, 7, 16}) {
        for (const bool overhead : {false, true}) {
            Duel game{number};
            game.set_gravity(Gravity::inverted);
            game.position() = {overhead ? game.position(game.monster).xy() : game.position().xy(),
                               320 - 56};
            EXPECT_GT(game.next_hit(), 0) << number << (overhead ? " from below" : " from afar");
        }
    }
}

TEST(Bestiary, OneWithMissilesFiresAcrossAnyDistance) {
    Duel game{16, "@." + std::string(50, '~') + "..M.."};
    EXPECT_TRUE(game.sees("cyberdemon_rocket"));
}

TEST(Hitscan, AShotgunDoesMoreThanAnyOneBullet) {
    for (const auto& [number, least, most] : {std::tuple{3004, 15, 15}, {9, 18, 45}}) {
        Duel game{number, "@~M"};
        int worst = 0;
        for (int shot = 0; shot < 40; ++shot) {
            worst = std::max(worst, game.next_hit());
        }
        EXPECT_THAT(worst, AllOf(Ge(least), Le(most))) << number;
    }
}

TEST(Hitscan, MissesAnInvisiblePlayerMoreOften) {
    const auto damage_a_shot = [](int power_ticks) {
        Duel game{65, "@~~M"};
        game.player<Player>().powers.at(static_cast<std::size_t>(Power::invisibility)) =
            power_ticks;
        game.play("7000");
        return 1.0 * (tough - game.stats().hp) / game.heard("SHOTGN");
    };
    EXPECT_LT(damage_a_shot(whole_level), 0.85 * damage_a_shot(0));
}

TEST(Refire, GoesOnForAsLongAsThePlayerIsInSight) {
    for (const int number : {65, 84, 68, 7}) {
        Duel game{number, ".#@.~~..M.."};
        ASSERT_TRUE(game.reaches(StateLabel::attack)) << number;
        const auto stops = [&] { return game.state(game.monster) != StateLabel::attack; };
        EXPECT_FALSE(game.wait_until(200, stops)) << number;
        game.position() = {32, 32, 0};
        EXPECT_TRUE(game.wait_until(100, stops)) << number;
    }
}

TEST(Volley, AMancubusFiresSixShellsAndACyberdemonThreeRockets) {
    for (const auto& [number, missile, count] :
         {std::tuple{67, "fire_shell", 6}, {16, "cyberdemon_rocket", 3}}) {
        Duel game{number, over_a_pit};
        ASSERT_TRUE(game.reaches(StateLabel::attack));
        std::set<std::uint64_t> fired;
        for (; game.state(game.monster) == StateLabel::attack; game.tick(0)) {
            for (const Entity each : game.all(missile)) {
                fired.insert(each.handle());
            }
        }
        EXPECT_EQ(std::ssize(fired), count) << number;
    }
}

TEST(Blast, HurtsAnyButTheTwoGreatBosses) {
    for (const auto& [number, proof] : {std::pair{16, true}, {7, true}, {3003, false}}) {
        Duel game{number};
        const int health = game.health(game.monster);
        blast(game.world(), game.world().center_of(game.monster), 128, 128, {});
        EXPECT_EQ(game.health(game.monster), proof ? health : health - 128) << number;
    }
}

/// N stands between M and the player, and pits keep all three apart.
constexpr const char* line_of_fire = "@~~N~~M";

TEST(Infighting, OneThatIsHitByAnotherKindFightsBack) {
    Duel game{3001, line_of_fire, 3003};
    const Entity baron = game.find("baron");
    EXPECT_TRUE(
        game.wait_until(4 * a_whole_battle, [&] { return game.ai(baron).target == game.monster; }));
    EXPECT_TRUE(
        game.wait_until(a_whole_battle, [&] { return !game.world().is_alive(game.monster); }));
    EXPECT_TRUE(game.wait_until(70, [&] { return game.ai(baron).target == game.self(); }));
}

TEST(Infighting, AMissileDoesNotHurtItsThrowersFamily) {
    for (const auto& [second, name, harmed] :
         {std::tuple{3003, "baron", false}, {68, "arachnotron", true}}) {
        Duel game{69, line_of_fire, second};
        const Entity shield = game.find(name);
        const int health = game.health(shield);
        game.world().entities.get<Actor>(shield).ticks_left = 0; // so that it stands still
        game.world().entities.get<Body>(shield).radius = 128;
        ASSERT_TRUE(game.wait_until(a_whole_battle, [&] { return game.heard("FIRXPL") > 0; }));
        EXPECT_EQ(game.health(shield) < health, harmed) << name;
    }
}

TEST(Infighting, NobodyTurnsOnAnArchVile) {
    Duel game{3003, line_of_fire, 64};
    game.play("35");
    hurt(game.world(), game.monster, {10, game.find("arch_vile")});
    EXPECT_EQ(game.ai(game.monster).target, game.self());
}

TEST(Gibs, ComeOfOverkillForTheSmallOnly) {
    for (const auto& [number, damage, state] : {std::tuple{3004, 40, StateLabel::death},
                                                {3004, 41, StateLabel::gibs},
                                                {3001, 121, StateLabel::gibs},
                                                {3002, 900, StateLabel::death}}) {
        Duel game{number};
        hurt(game.world(), game.monster, {damage});
        EXPECT_EQ(game.state(game.monster), state) << number << ' ' << damage;
    }
}

TEST(Drops, AreWhatEachSoldierCarried) {
    for (const auto& [number, loot] :
         {std::pair{3004, "clip"}, {84, "clip"}, {9, "shotgun"}, {65, "chaingun"}}) {
        Duel game{number};
        game.slay(game.monster);
        EXPECT_EQ(game.all(loot).size(), 1U) << number;
    }
}

TEST(Flier, RisesToAPlayerOverAPitAndFallsWhenItDies) {
    Duel game{3005, "@~~~~~~M"};
    game.set_gravity(Gravity::inverted);
    const Vec3& place = game.position(game.monster);
    ASSERT_TRUE(game.wait_until(a_whole_battle, [&] { return place.z > 200 && place.x < 300; }));
    game.set_gravity(Gravity::normal);
    game.slay(game.monster);
    game.play("100");
    EXPECT_EQ(place.z, -64);
}

TEST(Spectre, ShimmersWhereADemonIsStill) {
    for (const auto& [number, shimmers] : {std::pair{58, true}, {3002, false}}) {
        Duel game{number, "@.M"};
        const auto before = harness::Snapshot{game}.colors();
        game.world().tick += 3;
        EXPECT_EQ(harness::Snapshot{game}.colors() != before, shimmers) << number;
    }
}

TEST(Revenant, SomeOfItsRocketsFollowAPlayerWhoStepsAside) {
    Duel game{66, over_a_pit};
    int hits = 0;
    for (int rocket = 0; rocket < 20; ++rocket) {
        ASSERT_TRUE(game.sees("seeker"));
        const Entity seeker = game.find("seeker");
        game.position() = {32, game.position().y > 160 ? 100.0 : 220.0, 0};
        game.velocity() = {};
        game.stats().hp = tough;
        game.wait_until(200, [&] { return game.state(seeker) == StateLabel::death; });
        hits += game.stats().hp < tough ? 1 : 0;
        game.ai(game.monster).next_attack += 200;
        game.wait_until(200, [&] { return !game.find("seeker"); });
    }
    EXPECT_THAT(hits, AllOf(Ge(4), Le(16)));
}

TEST(LostSoul, ThrowsItselfAtThePlayerAndStopsOnHitting) {
    Duel game{3006, "@..............M"};
    ASSERT_TRUE(game.wait_until(a_whole_battle, [&] { return game.ai(game.monster).charging; }));
    const Vec3 from = game.position(game.monster);
    game.play("1");
    EXPECT_NEAR(length(game.position(game.monster) - from), 20, 0.1);
    EXPECT_THAT(game.next_hit(50), AllOf(Ge(3), Le(24)));
    EXPECT_FALSE(game.ai(game.monster).charging);
}

TEST(LostSoul, StopsAtAWallIfItMissesAndLeavesNoCorpse) {
    Duel game{3006, ".#@.......M"};
    ASSERT_TRUE(game.wait_until(a_whole_battle, [&] { return game.ai(game.monster).charging; }));
    game.position() = {32, 32, 0};
    EXPECT_TRUE(game.wait_until(70, [&] { return game.state(game.monster) == StateLabel::chase; }));
    EXPECT_GT(game.position(game.monster).x, 128);
    game.slay(game.monster);
    game.play("40");
    EXPECT_FALSE(game.find("lost_soul"));
}

TEST(PainElemental, SpitsLostSoulsUpToALimit) {
    Duel game{71};
    for (int tick = 0; tick < 4 * a_whole_battle; ++tick) {
        game.tick(0);
        for (const Entity soul :
             game.all("lost_soul")) { // out of the fight, and of the next one's way
            game.world().entities.get<Body>(soul).solid = false;
            game.world().entities.get<Actor>(soul).ticks_left = 0;
        }
    }
    EXPECT_EQ(game.all("lost_soul").size(), 21U);
}

TEST(PainElemental, BurstsIntoThreeLostSouls) {
    Duel game{71, "@#..M.."};
    game.slay(game.monster);
    game.play("60");
    EXPECT_EQ(game.all("lost_soul").size(), 3U);
    EXPECT_FALSE(game.find("pain_elemental"));
}

TEST(ArchVile, ItsFireBurnsAndTossesOnlyAPlayerWhoStaysInSight) {
    for (const bool hides : {false, true}) {
        Duel game{64, ".#.@.~~~M"};
        ASSERT_TRUE(game.sees("vile_fire"));
        game.position() = hides ? Vec3{32, 32, 0} : game.position();
        EXPECT_THAT(game.next_hit(80), hides ? AllOf(Ge(0), Le(0)) : AllOf(Ge(70), Le(90)));
        EXPECT_EQ(game.velocity().z > 100, !hides);
    }
}

TEST(ArchVile, RaisesADeadImpButNotAnotherArchVile) {
    for (const auto& [second, rises] : {std::pair{3001, true}, {64, false}}) {
        Duel game{64, "@#.NM", second};
        const Entity corpse = game.all(game.world().rules.things.numbered(second)->name).front();
        const Entity healer = game.all("arch_vile").back();
        game.slay(corpse);
        game.play("100");
        wake(game.world(), healer, game.self());
        EXPECT_EQ(game.wait_until(350, [&] { return game.world().is_alive(corpse); }), rises);
        EXPECT_EQ(game.world().entities.get<Body>(corpse).solid, rises);
        EXPECT_EQ(game.world().level_stats.kills.found, rises ? 0 : 1);
    }
}

/// Kills two monsters of a kind on a map of that name. Returns what each death has brought about.
std::string death_actions(int number, const char* map) {
    Duel game{number, "@.T.U.O.#..M....M.."};
    game.world().map.name = map;
    std::string outcome;
    for (const Entity boss : game.all(game.world().info_of(game.monster).name)) {
        game.slay(boss);
        game.play("300");
        outcome += game.world().exit == Exit::normal ? "exit" : "";
        outcome += game.sector_at({160, 160}).floor == 0 ? "lowered" : "";
        outcome += game.sector_at({288, 160}).floor > 0 ? "raised" : "";
        outcome += game.sector_at({416, 160}).ceiling > 0 ? "opened" : "";
        outcome += ';';
    }
    return outcome;
}

TEST(BossDeath, TheLastOfItsKindChangesItsOwnMapOnly) {
    for (const auto& [number, map, outcome] : {std::tuple{3003, "E1M8", ";lowered;"},
                                               {16, "E2M8", ";exit;"},
                                               {7, "E3M8", ";exit;"},
                                               {16, "E4M6", ";opened;"},
                                               {7, "E4M8", ";lowered;"},
                                               {67, "MAP07", ";lowered;"},
                                               {68, "MAP07", ";raised;"},
                                               {3003, "E1M7", ";;"},
                                               {69, "E1M8", ";;"},
                                               {16, "E3M8", ";;"},
                                               {67, "MAP08", ";;"},
                                               {72, "MAP32", ";opened;"},
                                               {72, "E1M1", ";opened;"},
                                               {88, "MAP16", "exit;exit;"}}) {
        EXPECT_EQ(death_actions(number, map), outcome) << number << " on " << map;
    }
}

TEST(Keen, HangsWhereTheMapperPutItAndStaysThereDead) {
    Duel game{72};
    game.slay(game.monster);
    game.play("100");
    EXPECT_EQ(game.position(game.monster).z, 128 - 72) << "or no window would show it";
}

TEST(Spawner, SendsMonstersThroughWallsToEachSpotInTurn) {
    Duel game{89, "..o..#..o..#@..M"};
    game.play("650");
    std::vector<double> homes;
    game.world().entities.each<MonsterAI>([&](Entity entity, const MonsterAI& ai) {
        if (entity != game.monster) {
            homes.push_back(ai.home.x);
        }
    });
    EXPECT_THAT(homes, testing::UnorderedElementsAre(160, 544, 160));
    EXPECT_EQ(game.world().level_stats.kills.total, 3);
}

TEST(Spawner, SleepsUntilItNoticesThePlayer) {
    Duel game{89, "@#.o.M"};
    EXPECT_FALSE(game.sees("cube"));
}

TEST(MonsterLines, ATeleportTakesAMonsterButAnExitOrAFloorIgnoresIt) {
    for (const auto& [special, teleports] :
         {std::pair{97, true}, {126, true}, {52, false}, {38, false}}) {
        Playground game{"@...w..d#T",
                        fmt::format("w = {{ special = {}, target = 1 }}\nt = {{ tag = 1 }}\n"
                                    "T = {{ thing = 14, on = 't' }}",
                                    special)};
        game.stats().hp = tough;
        game.play("200");
        EXPECT_EQ(game.position(game.find("demon")).x > 576, teleports) << special;
        EXPECT_EQ(game.stats().hp < tough, !teleports) << special;
        EXPECT_EQ(game.world().exit, Exit::none);
        EXPECT_EQ(game.heard("PSTOP"), 0);
    }
}

TEST(HardestSkill, DemonsAndFireballsAreTwiceAsFast) {
    const auto speeds = [](const char* skill) {
        Duel demon{3002, "@" + std::string(30, '.') + "M", 3004, {{"skill", skill}}};
        demon.next_hit();
        Duel imp{3001, over_a_pit, 3004, {{"skill", skill}}};
        imp.sees("fireball");
        return std::pair{1.0 / demon.world().tick,
                         length(imp.world().entities.get<Motion>(imp.find("fireball")).velocity)};
    };
    const auto usual = speeds("4");
    const auto hardest = speeds("5");
    EXPECT_NEAR(hardest.first / usual.first, 2, 0.3);
    EXPECT_NEAR(hardest.second / usual.second, 2, 0.1);
}

TEST(HardestSkill, TheDeadComeBackWhereTheyStartedAfterAWhile) {
    for (const auto& [skill, returns] : {std::pair{"5", true}, {"4", false}}) {
        Duel game{3002, "@#...M", 3004, {{"skill", skill}}};
        const Vec3 home = game.position(game.monster);
        game.position(game.monster).x -= 128;
        game.slay(game.monster);
        EXPECT_EQ(game.wait_until(600 * 35, [&] { return game.world().is_alive(game.monster); }),
                  returns);
        EXPECT_GE(game.world().tick, 12 * 35);
        EXPECT_EQ(game.position(game.monster) == home, returns);
    }
}

} // namespace
} // namespace doom
