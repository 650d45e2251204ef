// The pistol and the shotgun, as the plugins that the Doom mode loads.

#include "harness/playground.hpp"

#include <gmock/gmock.h>

#include <set>

namespace doom {
namespace {

using harness::Playground;
using testing::ElementsAre;

using harness::tough;

/// A shotgun at hand's reach and, over a pit, a demon that takes any amount of harm.
struct Range : Playground {
    explicit Range(int pit_tiles = 1, harness::Arguments arguments = {})
        : Playground("s@" + std::string(pit_tiles, 'p') + 'd', "p = { floor = -100 }",
                     std::move(arguments)) {}

    void take_shotgun() { play("20 back|35"); }

    int harm_from(const std::string& script) {
        int& demon = health(find("demon"));
        demon = tough;
        play(script);
        return tough - demon;
    }

    /// The poses of one shot, each once, from before the trigger is pulled.
    std::vector<std::string> poses() {
        const Arsenal& arsenal = this->arsenal();
        std::vector<std::string> seen{arsenal.pose()};
        for (int tick = 0; tick < 70; ++tick) {
            play(tick == 0 ? "1 fire" : "1");
            seen.push_back(arsenal.pose());
        }
        seen.erase(std::ranges::unique(seen).begin(), seen.end());
        return seen;
    }
};

TEST(Pistol, IsInHandAtTheStartAndSpendsABulletAShot) {
    Range game;
    EXPECT_EQ(game.weapon(), "pistol");
    EXPECT_THAT(game.poses(), ElementsAre("idle", "fire", "recoil", "idle"));
    EXPECT_EQ(game.ammo(Ammo::bullets), 49);
    EXPECT_EQ(game.heard("PISTOL"), 1);
}

TEST(Pistol, FiresFiveShotsInTwoSecondsHeldOrHammered) {
    Range held;
    Range hammered;
    held.play("70 fire");
    for (int tap = 0; tap < 35; ++tap) {
        hammered.play("1 fire|1");
    }
    EXPECT_EQ(held.ammo(Ammo::bullets), 45);
    EXPECT_EQ(hammered.ammo(Ammo::bullets), 45);
}

TEST(Pistol, AnUnhurriedShotAlwaysHitsFor5Or10Or15) {
    Range game{20};
    std::set<int> harms;
    for (int shot = 0; shot < 30; ++shot) {
        harms.insert(game.harm_from("1 fire|20"));
    }
    EXPECT_THAT(harms, ElementsAre(5, 10, 15));
}

TEST(Pistol, AHeldTriggerMissesAtLongRange) {
    Range game{20};
    int misses = 0;
    for (int shot = 0; shot < 20; ++shot) {
        misses += game.harm_from("14 fire") == 0 ? 1 : 0;
    }
    EXPECT_GT(misses, 2);
    EXPECT_LT(misses, 20);
}

TEST(Pistol, IsStoppedByAWallAndLeavesAPuffThere) {
    Playground game{"@.#z"};
    game.play("1 fire");
    EXPECT_EQ(game.health(game.find("zombieman")), 20);
    EXPECT_NEAR(game.position(game.find("puff")).x, 128, 8);
}

TEST(Pistol, AimsDownAtAMonsterFromTheCeiling) {
    Range game{10};
    game.play("1 gravity|1|1 gravity|70");
    EXPECT_GT(game.harm_from("1 fire"), 0);
}

TEST(Pistol, FallsSilentWithoutBullets) {
    Range game{1, {{"set", "plugins.disabled=fist"}}};
    game.ammo(Ammo::bullets) = 2;
    game.play("70 fire");
    EXPECT_EQ(game.heard("PISTOL"), 2);
    EXPECT_EQ(game.ammo(Ammo::bullets), 0);
    EXPECT_EQ(game.player<Player>().message.key, "message.no_ammo");
}

TEST(Pistol, TakesItsDamageFromTheConfig) {
    EXPECT_GE((Range{1, {{"set", "plugin.pistol.damage=100"}}}.harm_from("1 fire")), 100);
}

TEST(Shotgun, IsRaisedWhenFoundAndThenAnswersToItsSlot) {
    Range game;
    game.play("1 weapon3|35");
    EXPECT_EQ(game.weapon(), "pistol");
    game.take_shotgun();
    EXPECT_EQ(game.weapon(), "shotgun");
    game.play("1 weapon2|35");
    EXPECT_EQ(game.weapon(), "pistol");
    game.play("1 weapon3|35");
    EXPECT_EQ(game.weapon(), "shotgun");
}

TEST(Shotgun, GoesIdleFirePumpDownPumpUp) {
    Range game;
    game.take_shotgun();
    EXPECT_THAT(game.poses(),
                ElementsAre("idle", "fire", "recoil", "pump_down", "pump_up", "idle"));
}

TEST(Shotgun, FiresAShellAboutOnceASecond) {
    Range game;
    game.take_shotgun();
    game.play("140 fire");
    EXPECT_EQ(game.heard("SHOTGN"), 4);
    EXPECT_EQ(game.ammo(Ammo::shells), 4);
    EXPECT_EQ(game.ammo(Ammo::bullets), 50);
}

TEST(Shotgun, LandsAllSevenPelletsNearAndFewerFar) {
    const auto harm_at = [](int pit_tiles) {
        Range game{pit_tiles};
        game.take_shotgun();
        return game.harm_from("280 fire") / 8;
    };
    EXPECT_NEAR(harm_at(1), 70, 15);
    EXPECT_LT(harm_at(20), 45);
}

TEST(Shotgun, FinishesPumpingBeforeItIsPutAway) {
    Range game;
    game.take_shotgun();
    game.play("1 fire|1 weapon2|25 fire");
    EXPECT_EQ(game.weapon(), "shotgun");
    game.play("35");
    EXPECT_EQ(game.weapon(), "pistol");
    EXPECT_EQ(game.heard("SHOTGN"), 1);
}

TEST(Shotgun, GivesWayToThePistolWhenEmpty) {
    Range game;
    game.take_shotgun();
    game.ammo(Ammo::shells) = 1;
    game.play("1 fire|70");
    EXPECT_EQ(game.weapon(), "pistol");
}

TEST(Weapons, TheGamePlaysOnWithAllOfThemDisabled) {
    Range game{1, {{"set", R"(plugins.disabled=["fist", "pistol", "shotgun"])"}}};
    game.take_shotgun();
    EXPECT_EQ(game.harm_from("1 weapon2|35 fire"), 0);
    EXPECT_EQ(game.weapon(), "");
}

} // namespace
} // namespace doom
