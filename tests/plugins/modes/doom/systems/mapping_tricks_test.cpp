// The devices that mappers build out of Doom's rules. The figures are those of dsda-doom.

#include "harness/freedoom.hpp"
#include "harness/map_builder.hpp"
#include "harness/menu_keys.hpp"
#include "physics/trace.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/splash.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::BuiltGame;
using harness::MapBuilder;
using testing::HasSubstr;
using testing::Not;

// Doom's numbers for things.
constexpr int start = 1;
constexpr int blue_key = 5;
constexpr int landing = 14;
constexpr int brain = 88;
constexpr int shotgun = 2001;
constexpr int launcher = 2003;
constexpr int sphere = 2013;
constexpr int green_armor = 2018;
constexpr int barrel = 2035;
constexpr int imp = 3001;
constexpr int demon = 3002;
constexpr int zombie = 3004;

/// The player's booth, in which a few steps east cross a line with the action; and apart from it,
/// a room with tag 1, from 1000, 0 to 1256, 256.
MapBuilder booth_and_closet(int special) {
    MapBuilder map;
    const int booth = map.room({{{-128, -128}, {256, 128}}});
    map.line({40, 100}, {40, -100}, booth, {special, 1});
    map.thing(start, {0, 0});
    map.room({.box = {{1000, 0}, {1256, 256}}, .tag = 1});
    return map;
}

/// The last start is the player's, so any others must be placed first.
MapBuilder with_doll(int special, Vec2 doll) {
    MapBuilder map = booth_and_closet(special);
    map.thing(start, doll);
    map.thing(start, {0, 0});
    return map;
}

TEST(Splash, ReachesABrainAtTheBottomOfAPit) {
    MapBuilder map;
    map.room({{{-64, -128}, {400, 128}}});
    map.room({.box = {{400, -128}, {464, 128}}, .floor = -200});
    map.thing(start, {0, 0});
    map.thing(launcher, {0, 0});
    map.thing(brain, {436, 0});
    BuiltGame game{map};
    game.ammo(Ammo::rockets) = 20;
    game.play("40|300 fire|200");
    EXPECT_EQ(game.game().phase(), Game::Phase::finished);
}

TEST(Splash, ChainsBarrelsAlongADiagonal) {
    MapBuilder map = booth_and_closet(0);
    map.room({{{2000, 0}, {2600, 600}}});
    for (const double along : {32, 128, 224, 320, 416}) {
        map.thing(barrel, {2000 + along, along});
    }
    map.thing(zombie, {2456, 456});
    BuiltGame game{map};
    hurt(game.world(), game.find("barrel"), {100});
    game.play("150");
    EXPECT_EQ(game.world().level_stats.kills.found, 1);
}

/// The pairs of barrels in sight of each other that Doom's square blast chains, but a ball would
/// not.
std::vector<std::pair<Entity, Entity>> corner_to_corner_barrels(const World& world) {
    constexpr double lethal_reach = 128 - 20;
    std::vector<Entity> barrels;
    world.entities.each<Actor>([&](Entity entity, const Actor& actor) {
        if (actor.info->role == Role::barrel) {
            barrels.push_back(entity);
        }
    });
    std::vector<std::pair<Entity, Entity>> pairs;
    for (const Entity first : barrels) {
        for (const Entity second : barrels) {
            const Obstacle body = world.shape_of(second);
            const Vec3 center = world.center_of(first);
            if (first.index < second.index && square_gap(body, center.xy()) < lethal_reach &&
                length(world.center_of(second) - center) - body.radius > lethal_reach &&
                visible_part(world.map, center, body)) {
                pairs.emplace_back(first, second);
            }
        }
    }
    return pairs;
}

TEST(Splash, ChainsTheBarrelsOfFreedoomsRealMaps) {
    REQUIRE_KNOWN_FREEDOOM();
    int chains = 0;
    for (const int phase : {1, 2}) {
        harness::Playground game{
            harness::Arguments{{"iwad", harness::freedoom(phase)}, {"nomonsters", ""}}};
        const Content content = game.game().content();
        for (const std::string& level : content.map_catalog.wad_maps()) {
            const Progress progress{{.skill = 4, .monsters = false, .weak_walls = false},
                                    content.map_catalog.source_of(level)};
            for (const auto& [first, second] :
                 corner_to_corner_barrels(Game{content, progress}.level().world())) {
                Game fresh{content, progress};
                hurt(fresh.level().world(), first, {100});
                for (int tick = 0; tick < 20; ++tick) {
                    fresh.tick({});
                }
                EXPECT_FALSE(fresh.level().world().is_alive(second))
                    << level << ' ' << second.index;
                ++chains;
            }
        }
    }
    EXPECT_GE(chains, 12);
}

TEST(Splash, FallsOffWithHeightForAPlayerWhoIsFlying) {
    const auto damage_at = [](const char* script) {
        harness::Playground game{harness::hall(5)};
        game.play(script);
        blast(game.world(), {game.position().xy() + Vec2{20, 0}, 5}, 128, 64, {});
        return 100 - game.stats().hp;
    };
    EXPECT_GT(damage_at("1"), 55);
    EXPECT_EQ(damage_at("70 boost"), 0);
}

TEST(BossBrain, EndsTheLevelWhenItsBarrelsHaveKilledThePlayerToo) {
    MapBuilder map = booth_and_closet(97);
    map.thing(landing, {1128, 128});
    map.thing(brain, {1128, 188});
    for (const Vec2 offset : {Vec2{0, 0}, {30, 30}, {-30, 30}, {40, 60}, {-40, 60}}) {
        map.thing(barrel, Vec2{1128, 128} + offset);
    }
    BuiltGame game{map};
    game.play("20 forward|60");
    EXPECT_EQ(game.game().phase(), Game::Phase::dead);
    game.play("1 use|200");
    EXPECT_EQ(game.game().phase(), Game::Phase::finished) << "the key must not have restarted it";
}

TEST(BossBrain, EndsFreedoomsRealMap16ForADeadPlayer) {
    REQUIRE_KNOWN_FREEDOOM();
    harness::Playground game{harness::Arguments{{"iwad", harness::freedoom(2)}, {"warp", "MAP16"}}};
    hurt(game.world(), game.find("brain"), {1000});
    hurt(game.world(), game.self(), {1000});
    game.play("60|1 use|150|1 use");
    EXPECT_EQ(game.world().map.name, "MAP17");
    EXPECT_EQ(game.stats().hp, 100);
}

TEST(DeathExit, StartsTheNextLevelWithFullHealthAndAPistol) {
    MapBuilder map = with_doll(25, {1090, 128});
    map.thing(shotgun, {0, 0});
    map.thing(brain, {1150, 128});
    for (const Vec2 place : {Vec2{1110, 98}, {1110, 158}, {1120, 128}}) {
        map.thing(barrel, place);
    }
    BuiltGame game{map};
    game.play("70");
    ASSERT_EQ(game.weapon(), "shotgun");
    game.play("20 forward|400");
    ASSERT_EQ(game.stats().hp, 0);
    game.play("1 use|40");
    EXPECT_EQ(game.world().map.name, "MAP02");
    EXPECT_EQ(game.stats().hp, 100);
    EXPECT_EQ(game.weapon(), "pistol");
    EXPECT_EQ(game.ammo(Ammo::shells), 0);
}

TEST(Death, OffersAPistolStartBesideTheRetry) {
    MapBuilder map = booth_and_closet(52);
    map.thing(shotgun, {0, 0});
    BuiltGame game{map};
    const auto die = [&] {
        hurt(game.world(), game.self(), {1000});
        game.play("40");
    };
    die();
    EXPECT_THAT(words_on_screen(game), Not(HasSubstr("pistol"))) << "a retry is one already";
    game.play("1 use|5");
    game.stats().hp = 1;
    game.play("20 forward|40|1 use|5");
    ASSERT_EQ(game.world().map.name, "MAP02");

    die();
    EXPECT_THAT(words_on_screen(game), HasSubstr("2 starts afresh with a pistol"));
    game.play("1 weapon2|5");
    EXPECT_EQ(game.stats().hp, 100);
    EXPECT_EQ(game.ammo(Ammo::shells), 0);

    die();
    game.play("1 use|5");
    EXPECT_EQ(game.stats().hp, 1) << "what was carried in can still be had";
    EXPECT_EQ(game.ammo(Ammo::shells), 8);
}

TEST(VoodooDoll, ThatIsCrushedKillsThePlayer) {
    BuiltGame game{with_doll(6, {1128, 128})};
    game.play("20 forward|700");
    EXPECT_EQ(game.game().phase(), Game::Phase::dead);
}

TEST(VoodooDoll, ThatIsShotCostsThePlayersHealthAndArmor) {
    MapBuilder map = with_doll(0, {200, 0});
    map.thing(green_armor, {0, 0});
    BuiltGame game{map};
    game.play("30|1 fire|20");
    EXPECT_LT(game.stats().hp, 100);
    EXPECT_LT(game.stats().armor, 100);
}

TEST(VoodooDoll, ThatIsTelefraggedKillsThePlayer) {
    MapBuilder map = with_doll(97, {1128, 128});
    map.thing(landing, {1128, 128});
    BuiltGame game{map};
    game.play("20 forward");
    EXPECT_EQ(game.game().phase(), Game::Phase::dead);
}

/// A doll at x = 1032 on a conveyor that runs east to x = 1256, where a gate with tag 2 stands
/// before a floor that is no conveyor. The player's line has the action, for the gate.
struct DollCloset : MapBuilder {
    struct Plan {
        double width = 64;
        double conveyor = 128; ///< the length of its control line
        int gate_ceiling = 128;
        int special = 0;
        double doll_x = 1032;
    };

    explicit DollCloset(const Plan& plan) : half(plan.width / 2) {
        const int booth = room({{{-128, -128}, {400, 128}}});
        line({40, 100}, {40, -100}, booth, {plan.special, 2});
        line({0, 110}, {plan.conveyor, 110}, booth, {252, 1});
        room({.box = {{1000, -half}, {1256, half}}, .tag = 1});
        room({.box = {{1256, -half}, {1272, half}}, .ceiling = plan.gate_ceiling, .tag = 2});
        room({{{1272, -half}, {1500, half}}});
        thing(start, {plan.doll_x, 0});
        thing(start, {0, 0});
    }

    double half;
};

double doll_x(BuiltGame& game) {
    return game.position(game.find("doll")).x;
}

TEST(VoodooDoll, SlidesDownAClosetOfItsOwnWidthAndCoastsOffTheConveyor) {
    BuiltGame game{DollCloset{{.width = 32}}};
    game.play("35");
    EXPECT_NEAR(doll_x(game), 1032 + 99, 4) << "it gathers speed";
    game.play("100");
    EXPECT_GT(doll_x(game), 1256 + 32);
}

TEST(VoodooDoll, CreepsOnAConveyorTooWeakToBuildUpSpeed) {
    BuiltGame game{DollCloset{{.conveyor = 16}}};
    game.play("350");
    EXPECT_NEAR(doll_x(game), 1032 + 16, 1);
}

TEST(VoodooDoll, WaitsBehindAMonsterUntilThatIsKilled) {
    DollCloset map{{}};
    map.thing(72, {1150, 8}); // a Keen, which no conveyor moves
    BuiltGame game{map};
    game.play("150");
    EXPECT_LT(doll_x(game), 1150);
    hurt(game.world(), game.find("keen"), {1000});
    game.play("150");
    EXPECT_GT(doll_x(game), 1256);
}

TEST(VoodooDoll, ThatStartsHalfInItsGateLetsItOpen) {
    BuiltGame game{DollCloset{{.gate_ceiling = 0, .special = 2, .doll_x = 1248}}};
    game.play("20 forward|150");
    EXPECT_GT(doll_x(game), 1272);
}

TEST(VoodooDoll, TakesAnItemThatComesToIt) {
    DollCloset map{{.gate_ceiling = 0, .doll_x = 1240}};
    map.thing(blue_key, {1032, 0});
    BuiltGame game{map};
    game.play("150");
    EXPECT_TRUE(game.player<Player>().has(Key::blue_card));
}

TEST(Telefrag, HitsASquareOfAnyHeight) {
    MapBuilder map = booth_and_closet(97);
    map.room({.box = {{1140, 140}, {1200, 200}}, .floor = -128, .inside = 1});
    map.thing(landing, {1128, 128});
    map.thing(brain, {1158, 158});
    BuiltGame game{map};
    game.play("20 forward|150");
    EXPECT_EQ(game.game().phase(), Game::Phase::finished);
}

TEST(SelfReferencingSector, HoldsOnlyWhatIsInsideItsLines) {
    MapBuilder map;
    map.room({{{-512, -256}, {512, 256}}});
    const int pool = map.room({.box = {{2000, -64}, {2064, 64}}, .floor = -32, .type = 5});
    const std::array<Vec2, 5> corners{{{200, -64}, {200, 64}, {328, 64}, {328, -64}, {200, -64}}};
    for (std::size_t i = 0; i < 4; ++i) {
        map.line(corners[i], corners[i + 1], pool, {});
    }
    map.thing(start, {-400, 0});
    BuiltGame game{map};
    game.play("70");
    EXPECT_EQ(game.position().z, 0);
    EXPECT_EQ(game.stats().hp, 100);
    for (const auto& [x, floor] : {std::pair{150, 0}, {264, -32}, {400, 0}}) {
        EXPECT_EQ(game.sector_at({static_cast<double>(x), 0}).floor, floor) << x;
    }
}

TEST(Udmf, GivesEachOfTheFiveSkillsItsOwnThings) {
    for (const char* only : {"1", "2", "3", "4", "5"}) {
        MapBuilder map = booth_and_closet(0);
        map.thing(sphere, {1128, 128}, 0, only);
        for (const char* skill : {"1", "2", "3", "4", "5"}) {
            BuiltGame game{map, {{"skill", skill}}};
            EXPECT_EQ(static_cast<bool>(game.find("soul_sphere")), *only == *skill) << skill;
        }
    }
}

TEST(Item, IsReachedFromEightBelowTheFeetToTheTopOfTheHead) {
    for (const auto& [floor, is_taken] :
         {std::pair{56, true}, {64, false}, {-8, true}, {-16, false}}) {
        MapBuilder map;
        map.room({{{-128, -128}, {64, 128}}});
        map.room({.box = {{64, -128}, {128, 128}}, .floor = floor, .ceiling = floor + 24});
        map.thing(start, {0, 0});
        map.thing(blue_key, {72, 0});
        BuiltGame game{map};
        game.play("30 forward");
        EXPECT_EQ(game.player<Player>().has(Key::blue_card), is_taken) << floor;
    }
}

TEST(Item, CanBeBumpedFromJustOutOfReach) {
    for (const auto& [depth, is_taken] : {std::pair{22.0, true}, {40.0, false}}) {
        MapBuilder map;
        map.room({{{-128, -128}, {64, 128}}});
        map.room({.box = {{64, -128}, {128, 128}}, .ceiling = 32});
        map.thing(start, {-100, 0});
        map.thing(blue_key, {64 + depth, 0});
        BuiltGame game{map};
        game.play("50 forward run");
        EXPECT_EQ(game.player<Player>().has(Key::blue_card), is_taken) << depth;
    }
}

/// A monster in a closet from x = 1000 to 1400, whose teleport is at its east end. It hears the
/// player, who is to its west, through a tunnel.
MapBuilder ambush(int monster, double width) {
    MapBuilder map;
    map.room({{{-400, -width / 2}, {992, width / 2}}});
    map.room({.box = {{992, -width / 2}, {1000, width / 2}}, .floor = 100});
    const int closet = map.room({{{1000, -width / 2}, {1400, width / 2}}});
    map.line({1300, width / 2}, {1300, -width / 2}, closet, {97, 1});
    map.room({.box = {{0, 1000}, {512, 1512}}, .tag = 1});
    map.thing(landing, {256, 1256});
    map.thing(start, {0, 0}, 180);
    map.thing(monster, {1100, 0});
    return map;
}

TEST(MonsterCloset, EmptiesThoughItsTeleportLiesAwayFromThePlayer) {
    for (const auto& [number, name, width] :
         {std::tuple{imp, "imp", 64}, {imp, "imp", 40}, {demon, "demon", 64}}) {
        BuiltGame game{ambush(number, width)};
        game.play("30|1 fire");
        EXPECT_TRUE(game.wait_until(700, [&] { return game.position(game.find(name)).y > 1000; }))
            << name << " in " << width;
    }
}

} // namespace
} // namespace doom
