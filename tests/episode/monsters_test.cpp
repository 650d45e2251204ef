// The monsters that work gravity.

#include "harness/playground.hpp"
#include "systems/combat/damage.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::Playground;

constexpr const char* bestiary = R"(
c = { thing = "creeper", angle = 180 }
S = { thing = "skate", angle = 180 }
a = { thing = "anchor", angle = 180 }
g = { thing = "governor", angle = 180 })";

TEST(Creeper, KeepsToTheCeilingUntilItDies) {
    Playground game{"@.......c", bestiary};
    game.stats().hp = harness::tough;
    const Entity creeper = game.find("creeper");
    game.play("140|1 zero_g|70|1 zero_g|70");
    EXPECT_EQ(game.position(creeper).z, 320 - 40);
    EXPECT_LT(game.position(creeper).x, 8 * 64);
    hurt(game.world(), creeper, {1000});
    game.play("70");
    EXPECT_EQ(game.position(creeper).z, 0);
}

TEST(Skate, HuntsInZeroGAndIsStrandedUnderGravity) {
    const auto harm_after = [](const char* script) {
        Playground game{"@.........S", bestiary};
        game.play(script);
        return 100 - game.stats().hp;
    };
    EXPECT_EQ(harm_after("350"), 0);
    EXPECT_GT(harm_after("1 zero_g|350"), 10);
}

TEST(Anchor, PinsGravityNearItUntilItDiesEvenAfterALoad) {
    Playground game{"@.#a", bestiary};
    game.play("1 flip|1 quicksave|1 quickload|35");
    EXPECT_EQ(game.world().level_gravity, Gravity::inverted);
    EXPECT_EQ(game.position().z, 0);
    hurt(game.world(), game.find("anchor"), {1000});
    game.play("70");
    EXPECT_EQ(game.position().z, 320 - 56);

    Playground far{"@......#a", bestiary};
    far.play("1 flip|70");
    EXPECT_EQ(far.position().z, 320 - 56);
}

TEST(Governor, IsGuardedByAnchorsAndWarnsBeforeItTurnsGravity) {
    Playground game{"............#a\n@........g..#.\n............#.", bestiary};
    game.stats().hp = harness::tough;
    const Entity governor = game.find("governor");
    EXPECT_EQ(hurt(game.world(), governor, {100}), 0);
    hurt(game.world(), game.find("anchor"), {1000});
    EXPECT_EQ(hurt(game.world(), governor, {100}), 100);

    ASSERT_TRUE(game.wait_until(
        600, [&] { return game.player<Player>().announcement.key == "gravity_coming.inverted"; }));
    game.play("1 quicksave|1 quickload|50");
    EXPECT_EQ(game.world().level_gravity, Gravity::normal);
    game.play("35");
    EXPECT_EQ(game.world().level_gravity, Gravity::inverted);
    EXPECT_TRUE(
        game.wait_until(600, [&] { return game.world().level_gravity == Gravity::normal; }));
}

} // namespace
} // namespace doom
