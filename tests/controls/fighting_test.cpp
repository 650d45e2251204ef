// Fighting and flying in a terminal that reports no key releases.

#include "controls/player_at_keys.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

constexpr KeyRepeat gnome{500ms, 33ms};

/// A hall with the boss brain, which neither moves nor attacks, so many tiles east and north.
PlayerAtKeys facing_a_target(int east, int north) {
    constexpr int side = 31;
    std::string grid = hall(side);
    grid.at(grid.find('@') + east - static_cast<std::size_t>(north) * (side + 1)) = 'T';
    return PlayerAtKeys{gnome, "", grid, "T = { thing = 88 }"};
}

TEST(GuessedFight, ALockAStrafeAndFireCircleAndKillInEitherOrder) {
    for (const auto& [first, second] : {std::pair{"d", "f"}, {"f", "d"}}) {
        for (const Milliseconds gap : {40ms, 300ms, 900ms}) {
            PlayerAtKeys player = facing_a_target(4, 0);
            player.tap("r");
            player.wait(200ms);
            player.hold(first);
            player.wait(gap);
            player.hold(second);
            EXPECT_GT(player.wait(4s).turned, 170) << first << gap.count();
            EXPECT_LE(player.number("ammo"), 41) << first << gap.count();
            player.wait(10s);
            EXPECT_EQ(player.number("in_sight"), 0) << first << gap.count();
        }
    }
}

TEST(GuessedFight, FireThatMayBeReleasedShootsAtNothingButMonsters) {
    PlayerAtKeys player{gnome};
    player.tap("f");
    player.wait(100ms);
    player.hold("w");
    player.wait(3s);
    EXPECT_EQ(player.number("ammo"), 49);
}

TEST(GuessedFight, ATapTowardAMonsterAimsAtItAndATapAwayDoesNot) {
    PlayerAtKeys player = facing_a_target(7, 4);
    player.tap("\x1b[D");
    EXPECT_NEAR(player.wait(250ms).turned, 29.7, 0.5);
    EXPECT_EQ(player.wait(1s).turned, 0);
    player.tap("\x1b[C");
    EXPECT_GT(player.wait(1s).turned, -8);
}

TEST(GuessedFlight, SpaceAndWClearALedgeInEitherOrder) {
    for (const auto& [first, second] : {std::pair{" ", "w"}, {"w", " "}}) {
        for (const Milliseconds gap : {30ms, 200ms, 450ms, 900ms}) {
            PlayerAtKeys player{gnome, "", "@GGLLLLLLLLLLLL",
                                "G = { ceiling = 160 }\nL = { floor = 80, ceiling = 160 }"};
            player.hold(first);
            player.wait(gap);
            player.hold(second);
            player.wait(3s);
            EXPECT_GT(player.number("x"), 4 * 64) << first << gap.count();
        }
    }
}

TEST(GuessedFlight, ABoostThatMayBeReleasedEndsWithFuelToSpare) {
    PlayerAtKeys player{gnome};
    player.tap(" ");
    player.wait(100ms);
    player.hold("w");
    player.wait(2s);
    EXPECT_GT(player.number("fuel"), 60);
    player.wait(2s);
    EXPECT_EQ(player.number("z"), 0);
}

TEST(GuessedWalk, DoesNotGoOnIntoTheNextLevel) {
    PlayerAtKeys player{gnome, "", "@....X"};
    player.hold("w");
    player.wait(2s);
    for (const char* state : {"finished", "playing"}) {
        player.tap("e");
        player.wait(1s);
        ASSERT_EQ(player.state()["state"], state);
    }
    EXPECT_EQ(player.wait(1s).distance, 0);
}

} // namespace
} // namespace harness
