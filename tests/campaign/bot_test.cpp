// Whole levels, played by the bot and then replayed in the real program.

#include "harness/bot.hpp"
#include "harness/freedoom.hpp"
#include "harness/playground.hpp"
#include "harness/process.hpp"
#include "harness/trace.hpp"
#include "input/script.hpp"

#include <gtest/gtest.h>

namespace harness {
namespace {

constexpr int most_ticks = 35 * 60 * 20; // It is mortal, and may need a few tries.

/// Lets the bot play, and records it in the home's bot.txt. To die first, it stands still.
void let_bot_play(Playground& game, const Home& home, bool die_first = false) {
    agd::Recorder recorder{home.path("bot.txt"), game.actions(), "the bot"};
    Bot bot;
    while (game.game().phase() != doom::Game::Phase::finished && game.game().ticks() < most_ticks) {
        die_first = die_first && game.game().phase() != doom::Game::Phase::dead;
        const std::uint64_t held = die_first ? 0 : bot.decide(game.game());
        recorder.add(held);
        game.tick(held);
    }
    recorder.flush();
}

std::string whereabouts(Playground& game) {
    return game.session().describe();
}

class E1M1 : public testing::TestWithParam<int> {};

TEST_P(E1M1, IsFinishedByPlayerActionsAlone) {
    REQUIRE_KNOWN_FREEDOOM();
    const Home home;
    Playground game{Arguments{{"iwad", freedoom()}, {"warp", "E1M1"}},
                    static_cast<std::uint64_t>(GetParam())};
    let_bot_play(game, home);

    ASSERT_EQ(game.game().phase(), doom::Game::Phase::finished) << whereabouts(game);
    EXPECT_GE(game.world().level_stats.kills.found, 10);
    EXPECT_TRUE(game.player<doom::Player>().keys[static_cast<std::size_t>(doom::Key::blue_card)]);

    const Outcome replay = run(home, {"--headless", "--iwad", freedoom(), "--warp", "E1M1",
                                      "--seed", std::to_string(GetParam()), "--script", "bot.txt",
                                      "--trace", "trace", "--screenshot", "end.txt"});
    ASSERT_EQ(replay.status, 0) << replay.err;
    EXPECT_EQ(parse_trace(home.read("trace")).back(), nlohmann::json::parse(whereabouts(game)));
    EXPECT_NE(home.read("end.txt").find("E1M1 FINISHED"), std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(Seeds, E1M1, testing::Range(1, 4));

/// A map and a seed.
class FirstMaps : public testing::TestWithParam<std::tuple<std::string, int>> {};

TEST_P(FirstMaps, AreFinishedByAnInvulnerablePlayersActionsAlone) {
    const auto& [map, seed] = GetParam();
    const int phase = map.starts_with("MAP") ? 2 : 1;
    if (!is_known_freedoom(phase)) {
        GTEST_SKIP() << "Freedoom 0.12.1 is not installed";
    }
    Playground game{Arguments{{"iwad", freedoom(phase)}, {"warp", map}},
                    static_cast<std::uint64_t>(seed)};
    game.player<doom::Player>().powers[static_cast<std::size_t>(doom::Power::invulnerability)] =
        doom::whole_level;
    let_bot_play(game, Home{});
    EXPECT_EQ(game.game().phase(), doom::Game::Phase::finished) << whereabouts(game);
}

INSTANTIATE_TEST_SUITE_P(Freedoom, FirstMaps,
                         testing::Combine(testing::Values("E1M1", "E1M2", "E1M3", "MAP01", "MAP02",
                                                          "MAP03"),
                                          testing::Range(1, 3)),
                         [](const auto& run) {
                             return std::get<0>(run.param) + "_" +
                                    std::to_string(std::get<1>(run.param));
                         });

TEST(Training, IsFinishedWithNoWadAtAll) {
    Home home;
    home.hide_wads();
    Playground game{Arguments{{"warp", "training"}}};
    let_bot_play(game, home);
    ASSERT_EQ(game.game().phase(), doom::Game::Phase::finished) << whereabouts(game);

    ASSERT_EQ(run(home, {"--headless", "--script", "bot.txt", "--trace", "trace"}).status, 0);
    const auto end = parse_trace(home.read("trace")).back();
    EXPECT_EQ(end["map"], "TRAINING");
    EXPECT_EQ(end["state"], "finished");
}

TEST(Retry, ALevelIsFinishedAtTheSecondTryAfterADeath) {
    const Home home;
    const std::string map = home.write("map.toml", text_map("......#..\n@...ikB.X\n......#.."));
    Playground game{Arguments{{"warp", map}}};
    let_bot_play(game, home, true);
    ASSERT_EQ(game.game().phase(), doom::Game::Phase::finished) << whereabouts(game);
    EXPECT_EQ(game.game().levels_started(), 1);

    const Outcome replay =
        run(home, {"--headless", "--warp", map, "--script", "bot.txt", "--trace", "trace"});
    ASSERT_EQ(replay.status, 0) << replay.err;
    EXPECT_EQ(parse_trace(home.read("trace")).back(), nlohmann::json::parse(whereabouts(game)));
}

} // namespace
} // namespace harness
