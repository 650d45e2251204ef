// Colosseum's Choice in the real program, on a pty.

#include "harness/freedoom.hpp"
#include "harness/pty.hpp"
#include "harness/trace.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::HasSubstr;
using testing::Not;

class Colosseum : public testing::Test {
protected:
    [[nodiscard]] bool start(Command flags = {}, agd::Size size = {80, 24}) {
        flags.insert(flags.end(), {"--mode", "colosseum", "--set", "sound.backend=null"});
        game.reset();
        game = std::make_unique<Pty>(home, flags, size);
        return game->wait_for("New game");
    }

    [[nodiscard]] bool after(std::string_view keys, std::string_view words) {
        game->type(keys);
        return game->wait_for(words);
    }

    /// Makes the same move until the fight ends, skipping each animation.
    [[nodiscard]] bool fight(const std::string& key) {
        constexpr int most_rounds = 200;
        const auto is_over = [&] { return game->screen().shows("Enter to go on"); };
        for (int round = 0; round < most_rounds && !is_over(); ++round) {
            const int frames = game->frames();
            game->type(key + 'z');
            const auto round_is_shown = [&] {
                return game->frames() > frames && game->output().ends_with("\x1b[6n") &&
                       (is_over() || game->screen().shows("1-6 act"));
            };
            if (!game->wait_until(round_is_shown)) {
                return false;
            }
        }
        return is_over();
    }

    [[nodiscard]] bool has_save() const {
        return std::filesystem::exists(
            home.path(".local/share/agdoom/saves/colosseum/save_slot_0.json"));
    }

    Home home;
    std::unique_ptr<Pty> game;
};

TEST_F(Colosseum, IsPlayedThroughItsScreensToADefeat) {
    ASSERT_TRUE(start());
    ASSERT_TRUE(after("\r", "CHOOSE YOUR GLADIATOR"));
    ASSERT_TRUE(after("\r", "1-6 act"));
    EXPECT_TRUE(has_save());
    ASSERT_TRUE(fight("4")) << game->screen().text(); // One who only defends must fall at last.
    EXPECT_TRUE(game->wait_for("D E F E A T"));
    ASSERT_TRUE(after("\r", "THUMBS DOWN"));
    EXPECT_FALSE(has_save());
    ASSERT_TRUE(after("\r", "> New game"));
    game->type("\x1b[A\r");
    EXPECT_EQ(game->wait_for_exit(), 0);
    EXPECT_EQ(game->damage(), "");
}

TEST_F(Colosseum, IsQuitAndContinued) {
    ASSERT_TRUE(start());
    ASSERT_TRUE(after("\r\r", "1-6 act"));
    ASSERT_TRUE(fight("2")) << game->screen().text();
    ASSERT_TRUE(after("\r", "TAKE ONE OF THE SPOILS"));
    ASSERT_TRUE(after("\r", "CHOOSE YOUR WAY"));
    ASSERT_TRUE(after("\r", "1-6 act"));
    ASSERT_TRUE(after("z", "Stage 2/36"));
    game->idle(100);
    const std::string left = game->screen().text();
    ASSERT_TRUE(after("\x1b", "Main menu"));
    ASSERT_TRUE(after("\x1b[A\r", "> Continue"));
    game->type("\x1b[A\r");
    ASSERT_EQ(game->wait_for_exit(), 0);

    ASSERT_TRUE(start());
    game->type("\r");
    EXPECT_TRUE(game->wait_until([&] { return game->screen().text() == left; }))
        << left << game->screen().text();
}

TEST_F(Colosseum, StartedByHandDrawsAFreshSeedThatCanBeTypedIn) {
    home.has_fixed_seed = false;
    const auto seed_shown = [&] {
        const std::string text = start() && after("\r", "Seed ") ? game->screen().text() : "Seed 0";
        return std::stoull(text.substr(text.find("Seed ") + 5));
    };
    EXPECT_NE(seed_shown(), seed_shown());
    EXPECT_TRUE(after("\t4090\r", "Seed 4090"));
}

TEST_F(Colosseum, UsesNoProcessorWhileItWaitsForAKey) {
    ASSERT_TRUE(start());
    ASSERT_TRUE(after("\r\r2", "Press 4, 5 or 6"));
    EXPECT_TRUE(game->wait_until([&] {
        const auto before = game->cpu_time();
        game->idle(400);
        return game->cpu_time() == before;
    }));
}

TEST_F(Colosseum, AnAckThatComesInTwoPartsIsNotTakenForKeys) {
    ASSERT_TRUE(start({"--trace", "trace"}));
    ASSERT_TRUE(after("\r\r", "1-6 act"));
    for (const std::size_t cut : {1, 2}) {
        game->idle(100);
        std::string tail;
        game->edit_answers = [&](std::string& answers) {
            tail += answers.substr(tail.empty() ? std::min(cut, answers.size()) : 0);
            answers.resize(tail.size() < answers.size() ? cut : 0);
        };
        game->type("\x1b[C");
        ASSERT_TRUE(game->wait_until([&] { return !tail.empty(); }));
        game->idle(150);
        game->edit_answers = {};
        game->type(tail);
    }
    ASSERT_TRUE(after("\t", "[ Inventory ]"));
    EXPECT_EQ(parse_trace(home.read("trace")).size(), 5U) << "one line for each real key";
}

TEST_F(Colosseum, AScriptLeavesThePlayersSavesAlone) {
    ASSERT_TRUE(start());
    ASSERT_TRUE(after("\r\r", "1-6 act"));
    game.reset();
    const std::string file = ".local/share/agdoom/saves/colosseum/save_slot_0.json";
    const std::string saved = home.read(file);
    const Command to_the_death{"--mode",
                               "colosseum",
                               "--headless",
                               "--screenshot",
                               "end.txt",
                               "--script",
                               home.write("script", "2 confirm\n400 choice4\n")};
    for (Command flags : {Command{}, Command{"--load", "0"}}) {
        flags.insert(flags.end(), to_the_death.begin(), to_the_death.end());
        ASSERT_EQ(run(home, flags).status, 0);
        EXPECT_THAT(home.read("end.txt"), HasSubstr("D E F E A T"));
        EXPECT_EQ(home.read(file), saved);
    }
}

TEST_F(Colosseum, AsksForMoreRoomThanDoomAndTakesNoTurnBlind) {
    ASSERT_TRUE(start());
    game->resize({79, 24});
    ASSERT_TRUE(game->wait_for("Enlarge it to 80x24"));
    game->type("\r");
    game->idle(100);
    game->resize({80, 24});
    EXPECT_TRUE(game->wait_for("> New game"));
}

TEST_F(Colosseum, AndDoomOfferEachOtherOnTheirMenus) {
    if (freedoom().empty()) {
        GTEST_SKIP() << "Freedoom is not installed";
    }
    ASSERT_TRUE(start({}, agd::reference_screen));
    ASSERT_TRUE(after("\x1b[A\x1b[A\r", "Training"));
    ASSERT_TRUE(after("\x1b[A\x1b[A", "> Colosseum's Choice"));
    ASSERT_TRUE(after("\r", "How to play"));

    ASSERT_TRUE(start({"--iwad", "none.wad"}));
    EXPECT_TRUE(after("\x1b[A\x1b[A\r", "none.wad"));
    EXPECT_TRUE(after("\r", "CHOOSE YOUR GLADIATOR"));
}

TEST_F(Colosseum, WhatIsRecordedReplaysToTheSameScreen) {
    ASSERT_TRUE(start({"--record", "run.txt", "--screenshot", "live.txt", "--seed", "7"}));
    ASSERT_TRUE(after("\r\x1b[C\r", "1-6 act"));
    ASSERT_TRUE(after("3", "skips"));
    ASSERT_TRUE(after("z5", "1-6 act"));
    ASSERT_TRUE(after("\t", "[ Inventory ]"));
    game->type("\x03");
    game->wait_for_exit();

    const Outcome outcome =
        run(home, {"--mode", "colosseum", "--headless", "--size", "80x24", "--seed", "7",
                   "--script", "run.txt", "--screenshot", "replay.txt", "--trace", "trace"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(home.read("replay.txt"), home.read("live.txt"));
    EXPECT_EQ(parse_trace(home.read("trace")).back().at("tab"), "inventory");
}

TEST_F(Colosseum, CheckCountsTheDataOrNamesABadEntry) {
    EXPECT_THAT(run(home, {"--mode", "colosseum", "--check"}).out, HasSubstr("Players: 3."));
    home.write(".config/agdoom/colosseum/players.json", R"({"players": [{"id": "me\u001b[2J"}]})");
    const Outcome outcome = run(home, {"--mode", "colosseum", "--check"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("players.json: 'me\\x1b[2J': name must be"));
}

} // namespace
} // namespace harness
