// Gravity as a weapon, the wall kick, weak walls, and what the player sees of them.

#include "harness/freedoom.hpp"
#include "harness/snapshot.hpp"
#include "systems/ai/monster_ai.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/splash.hpp"
#include "systems/combat/wall_damage.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::Playground;
using harness::Snapshot;
using testing::HasSubstr;
using testing::Not;

constexpr const char* turn_over = "1 gravity|1|1 gravity";

/// Monsters cannot leave a tile of `p`, a pedestal in a pit, while gravity is normal.
struct Arena : Playground {
    explicit Arena(std::string_view grid, harness::Arguments arguments = {})
        : Playground(grid,
                     "W = { weak = true }\nZ = { thing = 3004 }\nS = { type = 13, light = 255 }\n"
                     "A = { thing = 1, on = \"S\" }",
                     std::move(arguments)) {
        play("1");
    }

    void shield() {
        player<Player>().powers[static_cast<std::size_t>(Power::invulnerability)] = whole_level;
    }

    Entity awake(std::string_view kind) {
        wake(world(), find(kind), world().players.front());
        return find(kind);
    }
};

TEST(Flip, CostsFuelExceptOnTheWayBack) {
    Arena game{"@."};
    game.play("1 gravity");
    EXPECT_NEAR(game.stats().fuel, 85, 1);
    game.stats().fuel = 0;
    game.play("1|1 gravity|1|1 gravity");
    EXPECT_EQ(game.world().level_gravity, Gravity::normal);
    game.play("1|1 gravity");
    EXPECT_EQ(game.world().level_gravity, Gravity::normal);
    EXPECT_EQ(game.player<Player>().message.key, "message.no_fuel");
}

TEST(Flip, OverAndOverDoesNotKeepARoomHelpless) {
    // One monster, since several would fight among themselves.
    Arena game{"@.....z"};
    game.stats().hp = harness::tough;
    const auto& ai = game.world().entities.get<MonsterAI>(game.awake("zombieman"));
    constexpr int ticks = 1400;
    int stunned = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const int moment = tick % 104;
        game.play(moment == 0 || moment == 2 || moment == 53 ? "1 gravity" : "1");
        stunned += game.world().tick < ai.stunned_until ? 1 : 0;
    }
    EXPECT_GT(stunned, 0);
    EXPECT_LT(stunned, ticks / 5);
    EXPECT_GT(game.heard("PISTOL"), 10);
}

TEST(Flip, TakesTheAwakeAndTheDeadButNotSleepersOrPlacedThings) {
    Arena game{"@.......d.i\n###########\nZ.s.b......"};
    const Entity demon = game.awake("demon");
    const Entity imp = game.find("imp");
    hurt(game.world(), imp, {60});
    game.play(std::string{turn_over} + "|60");
    for (const Entity fallen : {demon, imp}) {
        EXPECT_EQ(game.position(fallen).z + game.world().shape_of(fallen).height, 320);
    }
    for (const char* kind : {"zombieman", "shotgun", "barrel"}) {
        EXPECT_EQ(game.position(game.find(kind)).z, 0) << kind;
    }
}

TEST(Flip, StunsAndHurtsAMonsterWhichThenFightsOnFromTheCeiling) {
    Arena game{"@.......d"};
    const Entity demon = game.awake("demon");
    game.play(turn_over);
    ASSERT_TRUE(game.wait_until(70, [&] { return game.health(demon) < 150; }));
    const Vec3 landing = game.position(demon);
    game.play("35");
    EXPECT_EQ(game.position(demon), landing);
    EXPECT_TRUE(game.wait_until(500, [&] { return game.stats().hp < 100; }));
    EXPECT_GT(game.position(demon).z, 250);
}

TEST(Flip, NeverKillsHoweverOftenItIsDone) {
    Arena game{"@.....z"};
    game.shield();
    const Entity zombie = game.awake("zombieman");
    for (int i = 0; i < 8; ++i) {
        game.play(std::string{turn_over} + "|70|1 gravity|70");
    }
    EXPECT_EQ(game.health(zombie), 7);
}

TEST(Flip, AMonsterAllowsForTheArcInEveryGravity) {
    for (const std::string flips : {"1", "1 gravity", turn_over}) {
        Arena game{"@.........i"};
        const Entity imp = game.awake("imp");
        game.play(flips);
        const auto hit_from_afar = [&] {
            game.position(imp).x = 672;
            return game.stats().hp < 100;
        };
        EXPECT_TRUE(game.wait_until(600, hit_from_afar)) << flips;
    }
}

TEST(Flip, ToZeroGLetsAMonsterThatIsHitDriftOn) {
    Arena game{"@.i................"};
    const Entity imp = game.awake("imp");
    game.play("1 gravity|1");
    hurt(game.world(), imp, {40, game.self(), game.world().center_of(game.self())});
    game.play("35");
    EXPECT_GT(game.world().entities.get<Motion>(imp).velocity.x, 100);
}

TEST(WallKick, IsFarFasterThanThrustAndLeadsAwayFromTheWall) {
    const std::string hall =
        "...........................\n@..........................\n...........................";
    Arena kicker{hall};
    Arena thruster{hall};
    kicker.play("1 gravity|1 kick");
    thruster.play("1 gravity|35 forward run");
    EXPECT_GT(kicker.velocity().x, 2 * thruster.velocity().x);
    EXPECT_NEAR(kicker.velocity().y, 0, 1);
}

TEST(WallKick, NeedsZeroGAndAWall) {
    Arena grounded{"@...."};
    Arena adrift{harness::hall(9)};
    grounded.play("1 kick");
    adrift.play("1 gravity|1 kick");
    EXPECT_EQ(length(grounded.velocity()), 0);
    EXPECT_EQ(length(adrift.velocity().xy()), 0);
}

TEST(WeakWall, StandsOneShotButNotManyAndThenLetsEveryoneThrough) {
    Arena game{"@.W..Z"};
    game.shield();
    game.play("1 fire|20|40 forward");
    EXPECT_LT(game.position().x, 128);
    EXPECT_GT(Snapshot{game}.count(AGD_SURFACE_CRACKED), 1000);
    const Entity zombie = game.find("zombieman");
    EXPECT_FALSE(game.world().entities.get<MonsterAI>(zombie).target);

    for (int shot = 0; shot < 24 && !game.world().weak_walls.at(0).broken; ++shot) {
        game.play("1 fire|14");
    }
    EXPECT_TRUE(game.wait_until(400, [&] { return game.position(zombie).x < 192; }));
    EXPECT_EQ(Snapshot{game}.count(AGD_SURFACE_CRACKED), 0);
    hurt(game.world(), zombie, {100});
    game.play("60 forward");
    EXPECT_GT(game.position().x, 300);
}

TEST(WeakWall, FallsToABlastOrToTheChainsaw) {
    Arena blasted{"@...W."};
    blast(blasted.world(), {200, 32, 20}, 128, 128, {});
    EXPECT_TRUE(blasted.world().weak_walls.at(0).broken);

    Arena sawn{"@W."};
    sawn.arsenal().equip(std::array<std::string, 1>{"chainsaw"});
    sawn.play("70 fire");
    EXPECT_TRUE(sawn.world().weak_walls.at(0).broken);
}

TEST(WeakWall, AGrateIsWornThroughByWhatPassesIt) {
    REQUIRE_KNOWN_FREEDOOM();
    Playground game{harness::Arguments{{"iwad", harness::freedoom()}, {"warp", "E1M3"}}};
    World& world = game.world();
    const auto grate = std::ranges::find(world.weak_walls, WeakWall::Type::grate, &WeakWall::type);
    ASSERT_NE(grate, world.weak_walls.end());
    const Line& line = world.map.lines[grate->faces.front()];
    const Vec3 middle{(line.a + line.b) * 0.5, 0};
    const Vec3 out{unit(line.b - line.a).right() * 8, 0};
    wear_grates(world, middle + out, middle - out, 119);
    EXPECT_TRUE(line.has(Line::impassable));
    wear_grates(world, middle + out, middle - out, 1);
    EXPECT_FALSE(line.has(Line::impassable));
    EXPECT_EQ(line.sides[0].middle, no_texture);
}

TEST(WeakWall, ASecretDoorBreaksOnlyForAPlayerWhoCouldOpenIt) {
    Arena game{"@.S..D."};
    World& world = game.world();
    const int door = world.map.sector_at({352, 32});
    const int face = *std::ranges::find_if(world.map.sectors[door].lines, [&](int index) {
        return world.map.lines[index].special == 1 && world.map.lines[index].a.x == 320;
    });
    world.weak_walls.push_back({WeakWall::Type::door, {face}, door});
    world.map.lines[face].weak_wall = 0;
    EXPECT_EQ(weak_wall_at(world, face), 0);
    game.sector_at({160, 32}).ceiling = 48;
    EXPECT_EQ(weak_wall_at(world, face), -1);
    game.position().x = 416;
    EXPECT_EQ(weak_wall_at(world, face), -1);
}

double mean_height_of_debris(const std::string& flips) {
    Arena game{"@...W...."};
    game.play(flips);
    damage_wall(game.world(), 0, 1000);
    game.play("80");
    double sum = 0;
    for (const Particle& piece : game.world().particles) {
        sum += piece.position.z;
    }
    return sum / static_cast<double>(game.world().particles.size());
}

TEST(WeakWall, ItsDebrisObeysTheLevelsGravity) {
    EXPECT_LT(mean_height_of_debris("1"), 20);
    EXPECT_NEAR(mean_height_of_debris("1 gravity"), 140, 50);
    EXPECT_GT(mean_height_of_debris(turn_over), 300);
}

TEST(WeakWall, KeepsItsDamageAndItsBreachInASave) {
    Arena game{"W.@.W.\n.#####"};
    damage_wall(game.world(), 0, 1000);
    damage_wall(game.world(), 1, 100);
    game.play("1 quicksave|1|1 quickload");
    EXPECT_EQ(game.world().map.sectors[game.world().weak_walls.at(0).sector].ceiling, 320);
    EXPECT_FALSE(game.world().weak_walls.at(1).broken);
    damage_wall(game.world(), 1, 20);
    EXPECT_TRUE(game.world().weak_walls.at(1).broken);
}

TEST(Face, GrinsAtAStreakAndSnarlsWhileFiring) {
    Arena game{"@#ZZZ"};
    game.play("2 fire");
    EXPECT_THAT(Snapshot{game}.hud(), HasSubstr("[HHH]"));
    int kills = 0;
    game.world().entities.each<MonsterAI>([&](Entity zombie, const MonsterAI&) {
        hurt(game.world(), zombie, {20, game.self()});
        ++kills;
        EXPECT_EQ(Snapshot{game}.hud().find("[wWw]") != std::string::npos, kills == 3);
    });
    game.play("80");
    EXPECT_THAT(Snapshot{game}.hud(), HasSubstr("[===]"));
}

TEST(Face, LooksTowardPain) {
    Arena game{harness::hall(9)};
    hurt(game.world(), game.self(), {1, {}, game.position() + Vec3{0, 100, 0}});
    EXPECT_THAT(Snapshot{game}.hud(), HasSubstr("▄▅▅▀▂▀▄▅▅"));
    hurt(game.world(), game.self(), {1, {}, game.position() + Vec3{0, -100, 0}});
    EXPECT_THAT(Snapshot{game}.hud(), HasSubstr("▅▅▄▀▂▀▅▅▄"));
}

/// How many different pictures a strobe light, a pickup and then a death make.
int pictures_seen(const char* setting) {
    Arena game{"ASSSs", {{"set", setting}}};
    std::set<std::vector<agd_color>> pictures;
    for (int tick = 0; tick < 110; ++tick) {
        game.tick(0);
        pictures.insert(Snapshot{game, agd::smallest_screen}.colors());
    }
    hurt(game.world(), game.self(), {1000});
    for (game.play("25"); game.world().tick < 150; game.tick(0)) {
        pictures.insert(Snapshot{game, agd::smallest_screen}.colors());
    }
    return static_cast<int>(pictures.size());
}

TEST(Flashes, CanAllBeTurnedOff) {
    EXPECT_GT(pictures_seen("video.flashes=true"), 10);
    EXPECT_EQ(pictures_seen("video.flashes=false"), 2);
}

TEST(Training, PromptsNameThePlayersOwnKeysAndChangeFromPlaceToPlace) {
    Playground game{harness::Arguments{{"warp", "training"}, {"set", "keys.boost=j"}}};
    EXPECT_THAT(Snapshot{game}.text(), HasSubstr("Move with W A S D"));
    game.play("70 forward|1 use|40|25 forward");
    EXPECT_THAT(Snapshot{game}.text(),
                testing::AllOf(HasSubstr("Hold J and W to fly"), Not(HasSubstr("Move with"))));
}

} // namespace
} // namespace doom
