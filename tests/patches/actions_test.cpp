// Plays the small patches of actions.toml, here and in dsda-doom.

#include "patches/patched_game.hpp"
#include "support/text/record.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

constexpr int trial_ticks = 350;

/// The player waits this long before firing, by which time the pistol is up in both games.
constexpr int ticks_before_firing = 35;

std::vector<support::Record> trials() {
    const std::string path = AGDOOM_SOURCE_DIR "/tests/patches/actions.toml";
    return support::Record{support::TextFile{path, harness::read_file(path)}}.children();
}

std::vector<Placed> things_of(const support::Record& trial) {
    std::vector<Placed> things;
    const std::string listed = trial.text("things", "7000 256 0 180");
    for (const std::string_view thing : support::words_of(listed, ";")) {
        const auto numbers = support::words_of(thing);
        const auto number = [&](std::size_t i) {
            return i < numbers.size() ? std::stoi(std::string{numbers[i]}) : 0;
        };
        things.push_back({number(0), number(1), number(2), number(3)});
    }
    return things;
}

std::string patch_of(const support::Record& trial) {
    trial.allow_only("frames second weapon patch things fires skill exit slack");
    std::string more = trial.text("patch", "") + ';';
    std::ranges::replace(more, ';', '\n');
    return harness::test_patch(trial.text("frames", ""), trial.text("second", ""),
                               trial.text("weapon", "")) +
           more;
}

int skill_of(const support::Record& trial) {
    return trial.integer("skill", {1, 5}, 3);
}

bool fires_in(const support::Record& trial, int tick) {
    return tick >= ticks_before_firing &&
           tick < ticks_before_firing + trial.integer("fires", {0, trial_ticks}, 0);
}

TEST(PatchedActions, EndTheLevelWhenTheyDoInDsdaDoom) {
    for (const support::Record& trial : trials()) {
        PatchedGame game{
            patch_of(trial),
            things_of(trial),
            {},
            {{"skill", std::to_string(skill_of(trial))}, {"set", "plugin.doom.ceiling_scale=1"}}};
        EXPECT_EQ(game.complaints(), "") << trial.name();
        int exit = 0;
        for (int tick = 0; tick < trial_ticks && exit == 0; ++tick) {
            game.tick(fires_in(trial, tick) ? game.actions().named("fire") : 0);
            exit = game.world().exit != Exit::none ? tick + 1 : 0;
        }
        const int expected = trial.integer("exit", {0, trial_ticks});
        EXPECT_EQ(exit != 0, expected != 0) << trial.name();
        EXPECT_NEAR(exit, expected, trial.integer("slack", {0, trial_ticks}, 0)) << trial.name();
    }
}

TEST(PatchedActions, TheExpectedTicksAreDsdaDooms) {
    if (!harness::Referee::is_present()) {
        GTEST_SKIP() << "dsda-doom, zdbsp or Freedoom is not installed";
    }
    for (const support::Record& trial : trials()) {
        std::vector<harness::Referee::Move> moves(trial_ticks);
        for (int tick = 0; tick < trial_ticks; ++tick) {
            moves[tick].fires = fires_in(trial, tick);
        }
        harness::Referee referee{room_with(things_of(trial), patch_of(trial))};
        EXPECT_TRUE(referee.play(moves, skill_of(trial))) << trial.name();
        EXPECT_EQ(referee.exit_tick().value_or(0), trial.integer("exit", {0, trial_ticks}))
            << trial.name();
    }
}

} // namespace
} // namespace doom
