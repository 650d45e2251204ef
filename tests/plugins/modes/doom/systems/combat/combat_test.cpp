// Monsters, barrels, and the player's death.

#include "harness/playground.hpp"

#include <gtest/gtest.h>

namespace doom {
namespace {

using harness::Playground;
using Phase = Game::Phase;

constexpr int a_long_fight = 60 * 35;
using harness::tough;
constexpr const char* turned_away = "e = { thing = 3002 }\nE = { thing = 3002, ambush = true }";

/// Whether the demon leaves its place in the seconds after a script.
bool demon_stirs(std::string_view grid, const std::string& script) {
    Playground game{grid, turned_away};
    game.player<Transform>().angle = 180; // so that shots miss
    const Vec3& demon = game.position(game.find("demon"));
    const Vec3 post = demon;
    game.play(script);
    return game.wait_until(105, [&] { return demon != post; });
}

bool gets_hurt(Playground& game, int ticks = a_long_fight) {
    const int before = game.stats().hp;
    return game.wait_until(ticks, [&] { return game.stats().hp < before; });
}

void shoot_dead(Playground& game, Entity victim) {
    game.stats().hp = tough;
    for (int shot = 0; shot < 40 && game.world().is_alive(victim); ++shot) {
        game.play("1 fire|15");
    }
    ASSERT_FALSE(game.world().is_alive(victim));
}

void die(Playground& game) {
    game.sector_at(game.position().xy()).special = 16;
    ASSERT_TRUE(game.wait_until(350, [&] { return game.game().phase() == Phase::dead; }));
}

TEST(Monster, WakesAtTheSightOfThePlayer) {
    EXPECT_TRUE(demon_stirs("@.....d", "1"));
    EXPECT_FALSE(demon_stirs("@..#..d", "1"));
    EXPECT_FALSE(demon_stirs("@..D..d", "1"));
}

TEST(Monster, HasNoEyesInItsBack) {
    EXPECT_FALSE(demon_stirs("@.....e.", "1"));
}

TEST(Monster, WakesAtAShotAroundACornerButNotBehindADoor) {
    EXPECT_FALSE(demon_stirs("@#.d.\n.....", "1"));
    EXPECT_TRUE(demon_stirs("@#.d.\n.....", "1 fire"));
    EXPECT_FALSE(demon_stirs("@#.d.\n.D...", "1 fire"));
}

TEST(Monster, InAmbushMustSeeThePlayerAsWellAsHear) {
    EXPECT_FALSE(demon_stirs("@#.E.\n.....", "1 fire"));
    EXPECT_TRUE(demon_stirs("@....E.", "1 fire"));
}

TEST(Monster, ChasesThePlayerAndBites) {
    Playground game{"@........d"};
    ASSERT_TRUE(gets_hurt(game));
    EXPECT_LT(length(game.position(game.find("demon")) - game.position()), 100);
    EXPECT_EQ(game.heard("SGTSIT"), 1);
}

TEST(Monster, FindsItsWayAroundAPillar) {
    Playground game{".......\n.......\n@..#..d\n.......\n......."};
    game.play("1 fire");
    EXPECT_TRUE(gets_hurt(game));
}

TEST(Monster, OpensAPlainDoorButNotALockedOne) {
    for (const auto& [door, opens] : {std::pair{'D', true}, {'B', false}}) {
        Playground game{std::string{"@."} + door + "...d"};
        game.position().x = 230;
        game.play("12");
        game.position().x = 32;
        EXPECT_EQ(gets_hurt(game), opens) << door;
    }
}

TEST(Monster, DoesNotWalkOffALedge) {
    Playground game{"@..hhH", "h = { floor = 32 }\nH = { thing = 3002, on = 'h', angle = 180 }"};
    const Vec3& demon = game.position(game.find("demon"));
    EXPECT_TRUE(game.wait_until(350, [&] { return demon.x < 256; }));
    EXPECT_FALSE(game.wait_until(700, [&] { return demon.z < 32; }));
}

TEST(Monster, CannotBiteAPlayerWhoHoversOverIt) {
    Playground game{"@........d"};
    EXPECT_FALSE(game.wait_until(350, [&] {
        game.position().z = 200;
        game.player<Motion>() = {};
        return game.stats().hp < 100;
    }));
    EXPECT_TRUE(gets_hurt(game));
}

TEST(Monster, AZombieShootsAcrossAPit) {
    Playground game{"@pp.z", "p = { floor = -100 }"};
    EXPECT_TRUE(gets_hurt(game));
    EXPECT_GE(game.heard("PISTOL"), 1);
    EXPECT_GT(game.position(game.find("zombieman")).x, 192);
}

TEST(Monster, AnImpsFireballTakesTimeAndCanBeDodged) {
    for (const bool dodge : {false, true}) {
        Playground game{"@pppppi", "p = { floor = -100 }"};
        ASSERT_TRUE(game.wait_until(a_long_fight, [&] { return bool{game.find("fireball")}; }));
        EXPECT_EQ(game.stats().hp, 100);
        game.play(dodge ? "50 boost" : "50");
        EXPECT_EQ(game.stats().hp == 100, dodge);
        EXPECT_GE(game.heard("FIRXPL"), 1);
    }
}

TEST(Monster, FlinchesAtSomeHitsButNotAll) {
    Playground game{"@ppd", "p = { floor = -100 }"};
    game.health(game.find("demon")) = tough;
    game.play("420 fire");
    EXPECT_GT(game.heard("DMPAIN"), 5);
    EXPECT_LT(game.heard("DMPAIN"), game.heard("PISTOL"));
}

TEST(Monster, WakesWhenShotFromBehind) {
    Playground game{"@.....E.", turned_away};
    game.play("1 fire");
    EXPECT_TRUE(gets_hurt(game));
}

TEST(Monster, OnceDeadCountsAsAKillAndNeitherBlocksNorHarms) {
    Playground game{"@..i.."};
    shoot_dead(game, game.find("imp"));
    EXPECT_EQ(game.world().level_stats.kills.found, 1);
    game.play("35|10 fire");
    EXPECT_FALSE(gets_hurt(game, 175));
    game.play("70 forward");
    EXPECT_GT(game.position().x, 360);
    EXPECT_EQ(game.world().level_stats.kills.found, 1);
}

TEST(Monster, AZombieDropsHalfAClip) {
    Playground game{"@..z"};
    shoot_dead(game, game.find("zombieman"));
    const int bullets = game.ammo(Ammo::bullets);
    game.play("70 forward");
    EXPECT_EQ(game.ammo(Ammo::bullets), bullets + 5);
}

TEST(Monster, AShotgunZombieDropsItsGun) {
    Playground game{"@..g", "g = { thing = 9 }"};
    shoot_dead(game, game.find("shotgun_zombie"));
    game.play("70 forward");
    EXPECT_EQ(game.weapon(), "shotgun");
    EXPECT_EQ(game.ammo(Ammo::shells), 4);
}

TEST(Monster, IsLeftOutWithNomonsters) {
    Playground game{"@bz", "", {{"nomonsters", ""}}};
    EXPECT_FALSE(game.find("zombieman"));
    EXPECT_TRUE(game.find("barrel"));
    EXPECT_EQ(game.world().level_stats.kills.total, 0);
}

TEST(Barrel, SetsOffTheNextAndKillsWhatIsNearButNotBehindAWall) {
    Playground game{"#######i#\n#########\n@.....bbZ", "Z = { thing = 3004, ambush = true }"};
    const Entity zombie = game.find("zombieman");
    const Entity imp = game.find("imp");
    const int health = game.health(imp);
    game.health(game.find("barrel")) = 1;
    game.play("1 fire|105");
    EXPECT_EQ(game.heard("BAREXP"), 2);
    EXPECT_FALSE(game.find("barrel"));
    EXPECT_FALSE(game.world().is_alive(zombie));
    EXPECT_EQ(game.health(imp), health);
}

TEST(Barrel, HurtsAndThrowsThePlayerMoreFromNearer) {
    const auto aftermath = [](std::string_view row) {
        Playground game{row};
        const double start = game.position().x;
        game.health(game.find("barrel")) = 1;
        game.play("1 fire|70");
        return std::pair{100 - game.stats().hp, start - game.position().x};
    };
    const auto [near_harm, near_throw] = aftermath("...@b");
    const auto [far_harm, far_throw] = aftermath("...@.b");
    EXPECT_GT(near_harm, far_harm);
    EXPECT_GT(near_throw, far_throw);
    EXPECT_GT(far_harm, 0);
    EXPECT_EQ(aftermath("...@..b").first, 0);
}

TEST(Skill, TheEasiestHalvesDamage) {
    Playground game{"@", "", {{"skill", "1"}}};
    game.sector_at({32, 32}).special = 16;
    ASSERT_TRUE(gets_hurt(game));
    EXPECT_EQ(game.stats().hp, 90);
}

TEST(Dying, TakesAwayTheControls) {
    Playground game{"@.."};
    die(game);
    game.play("20 forward boost fire turn_left");
    EXPECT_EQ(game.position(), (Vec3{32, 32, 0}));
    EXPECT_EQ(game.stats().hp, 0);
    EXPECT_EQ(game.heard("PISTOL"), 0);
    EXPECT_EQ(game.heard("PLDETH"), 1);
}

TEST(Dying, UseStartsTheLevelAfreshAfterAMoment) {
    Playground game{"@s."};
    game.play("35 forward");
    die(game);
    game.play("1 use|70");
    EXPECT_EQ(game.game().phase(), Phase::dead);
    game.play("1 use");
    EXPECT_EQ(game.game().phase(), Phase::playing);
    EXPECT_EQ(game.position().x, 32);
    EXPECT_EQ(game.stats().hp, 100);
    EXPECT_EQ(game.weapon(), "pistol");
    EXPECT_TRUE(game.find("shotgun"));
}

TEST(Dying, StartsAgainWithWhatTheLevelWasEnteredWith) {
    Playground game{"@s.X"};
    game.stats().hp = 70;
    game.play("50 forward|1 use|70|1 use|50 forward");
    ASSERT_EQ(game.ammo(Ammo::shells), 16);
    die(game);
    game.play("70|1 use");
    EXPECT_EQ(game.stats().hp, 70);
    EXPECT_EQ(game.weapon(), "shotgun");
    EXPECT_EQ(game.ammo(Ammo::shells), 8);
}

TEST(Replay, TheSameSeedGivesTheSameFightAndAnotherDoesNot) {
    const harness::Scratch scratch;
    const auto map = scratch.write("map.toml", harness::text_map("...z.\n@.b.i\n...zd"));
    const auto fight = [&](std::uint64_t seed) {
        Playground game{harness::Arguments{{"warp", map}}, seed};
        std::string trace;
        for (int tick = 0; tick < 350; ++tick) {
            game.play("1 fire");
            trace += game.session().describe();
        }
        return trace;
    };
    EXPECT_TRUE(fight(5) == fight(5));
    EXPECT_FALSE(fight(5) == fight(6));
}

} // namespace
} // namespace doom
