// The episode as it is played: its scripts, its skills, its texts and its place in the menus.

#include "episode/route.hpp"
#include "harness/freedoom.hpp"
#include "harness/pty.hpp"
#include "support/text/text.hpp"

#include <gmock/gmock.h>

namespace episode {
namespace {

using testing::HasSubstr;

std::string read_beside(const std::string& name) {
    return support::read_text(AGDOOM_SOURCE_DIR "/tests/episode/" + name).text;
}

/// The last line of the trace.
std::string replay(const std::string& map) {
    harness::Playground game{{{"warp", map}, {"replay", ""}}};
    game.play(read_beside(map + ".txt"));
    EXPECT_EQ(game.game().phase(), doom::Game::Phase::finished)
        << "run make_episode_scripts; see README.md";
    EXPECT_EQ(game.game().levels_started(), 0);
    EXPECT_GT(game.world().tick, 75 * doom::ticks_a_second) << "eight maps are to take ten minutes";
    return game.session().describe();
}

class Scripts : public testing::TestWithParam<std::string> {};

TEST_P(Scripts, FinishTheMapJustTheSameWithAWadAndWithNone) {
    const harness::Scratch empty;
    std::string without;
    {
        const auto no_wads = harness::only_wads_in(empty.path());
        without = replay(GetParam());
    }
    REQUIRE_FREEDOOM();
    EXPECT_EQ(replay(GetParam()), without);
}

TEST_P(Scripts, PassACheckpointAndMeetMoreMonstersAtHigherSkills) {
    const auto monsters_at = [](const char* skill) {
        harness::Playground game{{{"warp", GetParam()}, {"skill", skill}}};
        EXPECT_TRUE(std::ranges::any_of(game.world().map.events, &doom::MapEvent::checkpoint));
        return game.world().level_stats.kills.total;
    };
    EXPECT_LT(monsters_at("2"), monsters_at("3"));
    EXPECT_LT(monsters_at("3"), monsters_at("4"));
}

INSTANTIATE_TEST_SUITE_P(Episode, Scripts,
                         testing::Values("AG1", "AG2", "AG3", "AG4", "AG5", "AG6", "AG7", "AG8"),
                         [](const auto& each) { return each.param; });

TEST(Episode, LeadsFromMapToMapAndTakesTheGunsOnlyForTheIncinerator) {
    harness::Playground game{{{"warp", "AG1"}}};
    const doom::Campaign& campaign = game.game().content().campaign;
    for (int number = 1; number <= 8; ++number) {
        const doom::NextLevel way = campaign.after(fmt::format("AG{}", number), doom::Exit::normal);
        EXPECT_EQ(way.next, number < 8 ? fmt::format("AG{}", number + 1) : "");
        EXPECT_EQ(way.afresh, way.next == "AG4");
    }
}

TEST(Episode, HasAllItsArtAndSoundWithNoWad) {
    harness::Home home;
    home.hide_wads();
    EXPECT_THAT(
        run(home, {"--mod", "antigravity", "--check"}).out,
        testing::AllOf(HasSubstr("AG8"), HasSubstr("Errors: 0."),
                       testing::Not(testing::ContainsRegex("no (sprite|wall|flat|sound) "))));
}

TEST(Episode, HasEveryTextInKorean) {
    const auto keys_in = [](const std::string& language) {
        std::set<std::string> keys;
        for (const support::Record& table :
             support::Record{support::read_text(AGDOOM_SOURCE_DIR
                                                "/assets/mods/antigravity/doom/strings/" +
                                                language + ".toml")}
                 .children()) {
            for (const std::string& key : table.keys()) {
                keys.insert(table.name() + '.' + key);
            }
        }
        return keys;
    };
    EXPECT_THAT(keys_in("ko"), testing::AllOf(testing::Contains("ag8.story"),
                                              testing::ContainerEq(keys_in("en"))));
}

TEST(Episode, IsFirstUnderNewGameAndIsContinuedWithNoWad) {
    harness::Home home;
    home.hide_wads();
    {
        harness::Pty game{home, {"--nosound"}};
        ASSERT_TRUE(game.wait_for("HEALTH"));
        game.type("\x1b");
        ASSERT_TRUE(game.wait_for("PAUSED"));
        game.type("s\r");
        ASSERT_TRUE(game.wait_for("> AntigravitY"));
        game.type("\r\r");
        ASSERT_TRUE(game.wait_for("AG1: Cargo Bay"));
        ASSERT_TRUE(game.wait_until([&] {
            return !home.read(".local/share/agdoom/saves/training/save_slot_0.json").empty() &&
                   home.read(".local/share/agdoom/saves/training/save_slot_0.json").find("AG1") !=
                       std::string::npos;
        }));
    }
    harness::Pty again{home, {"--nosound"}};
    EXPECT_TRUE(again.wait_for("> Continue"));
}

/// The incinerator's first fight, from a fuel pump, shooting at whatever is nearest. It lasts until
/// eight monsters are dead, or the player is.
TEST(Episode, MashingTheSwitchLosesToAFlipAtTheRightMoment) {
    const auto outcome = [](int first_press, int ticks_between) {
        harness::Playground game{{{"warp", "AG4"}, {"replay", ""}}};
        follow_route(
            game, "range 0, stand 7 52, tap flip, wait 4.5, tap flip, until landed, stand 4 40", 1);
        const int before = game.world().level_stats.kills.found;
        int tick = 0;
        for (; tick < 30 * doom::ticks_a_second && game.stats().hp > 0 &&
               game.world().level_stats.kills.found < before + 8;
             ++tick) {
            const bool presses = tick >= first_press && (tick - first_press) % ticks_between == 0;
            const bool seeks = tick % 2 == 0 && !game.player<doom::Player>().locked_on;
            game.play(
                fmt::format("1 fire{}{}", presses ? " gravity" : "", seeks ? " lock_on" : ""));
        }
        return std::pair{tick, game.stats().hp};
    };
    const auto [timed_ticks, timed_health] = outcome(10, 1000);
    EXPECT_GT(timed_health, 0);
    for (const int ticks_between : {3, 5, 7, 10, 14}) {
        const auto [ticks, health] = outcome(0, ticks_between);
        EXPECT_LT(timed_ticks * 2, ticks) << ticks_between;
        EXPECT_GE(timed_health, health) << ticks_between;
    }
}

} // namespace
} // namespace episode
