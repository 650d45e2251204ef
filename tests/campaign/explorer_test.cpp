// Every level can be left, by each of its exits; and the explorer that shows it can fail.

#include "harness/explorer.hpp"
#include "harness/freedoom.hpp"
#include "harness/playground.hpp"
#include "systems/specials/teleports.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace harness {
namespace {

using doom::Exit;

std::vector<std::string> freedoom_maps() {
    std::vector<std::string> names;
    names.reserve(68);
    for (int i = 0; i < 36; ++i) {
        names.push_back(fmt::format("E{}M{}", i / 9 + 1, i % 9 + 1));
    }
    for (int i = 1; i <= 32; ++i) {
        names.push_back(fmt::format("MAP{:02}", i));
    }
    return names;
}

void expect_way_out(const std::string& map, const Quest& quest) {
    const int phase = map.starts_with("MAP") ? 2 : 1;
    if (!is_known_freedoom(phase)) {
        GTEST_SKIP() << "Freedoom 0.12.1 is not installed";
    }
    Playground game{Arguments{{"iwad", freedoom(phase)}, {"warp", map}}};
    EXPECT_EQ(explore(game.game().level(), quest), quest.exit) << game.session().describe();
}

std::string map_name(const testing::TestParamInfo<std::string>& info) {
    return info.param;
}

class EveryMap : public testing::TestWithParam<std::string> {};

TEST_P(EveryMap, IsLeftByItsExitWithEveryKey) {
    // MAP31 has only the one, which is marked secret.
    expect_way_out(GetParam(), {.exit = GetParam() == "MAP31" ? Exit::secret : Exit::normal,
                                .every_key = true});
}

INSTANTIATE_TEST_SUITE_P(Freedoom, EveryMap, testing::ValuesIn(freedoom_maps()), map_name);

class BeforeASecretMap : public testing::TestWithParam<std::string> {};

TEST_P(BeforeASecretMap, IsLeftByItsSecretExit) {
    expect_way_out(GetParam(), {Exit::secret});
}

INSTANTIATE_TEST_SUITE_P(Freedoom, BeforeASecretMap,
                         testing::Values("E1M3", "E2M5", "E3M6", "E4M2", "MAP15"), map_name);

constexpr std::string_view obstacles = R"(
S = { solid = true, special = 51 }
"-" = { floor = 0, ceiling = 55 }
"=" = { floor = 0, ceiling = 56 }
"^" = { floor = 72 }
K = { thing = 5, on = "^" }
"~" = { type = 11 }
G = { ceiling = 0, tag = 1 }
"1" = { solid = true, special = 63, target = 1 }
"2" = { solid = true, special = 46, target = 1 }
T = { special = 97, target = 2 }
"," = { tag = 2 }
t = { thing = 14, on = "," }
)";

Exit exit_from(const std::string& grid, const Quest& quest = {}) {
    Playground game{grid + "\n", obstacles};
    return explore(game.game().level(), quest);
}

TEST(Explorer, NeedsTheKeyInReach) {
    EXPECT_EQ(exit_from("k..@.B.X"), Exit::normal);
    EXPECT_EQ(exit_from("K..@.B.X"), Exit::normal);
    EXPECT_EQ(exit_from("k#.@.B.X"), Exit::none);
    EXPECT_EQ(exit_from("@.B.k.X"), Exit::none);
}

TEST(SampleAddOns, EachThatHasAnExitIsLeftByIt) {
    if (!is_known_freedoom(2) || !std::filesystem::is_directory(sample_wads())) {
        GTEST_SKIP() << "it needs Freedoom 0.12.1, and add-ons in AGDOOM_TEST_WADS";
    }
    const auto is_exit = [](const doom::Line& line) { return line.special == 11; };
    int explored = 0;
    for (const auto& entry : std::filesystem::directory_iterator{sample_wads()}) {
        if (entry.path().extension() != ".wad") {
            continue;
        }
        Playground game{Arguments{{"wad", entry.path()}}};
        if (!game.session().is_at_title() && std::ranges::any_of(game.world().map.lines, is_exit)) {
            EXPECT_EQ(explore(game.game().level(), {}), Exit::normal)
                << entry << game.session().describe();
            ++explored;
        }
    }
    EXPECT_GT(explored, 0);
}

TEST(Explorer, LeavesNoKeyBehindIfToldSo) {
    EXPECT_EQ(exit_from("k#.@.X"), Exit::normal);
    EXPECT_EQ(exit_from("k#.@.X", {.every_key = true}), Exit::none);
}

TEST(Teleport, LeadsNowhereIfItsSpotIsForSeveralPlayers) {
    Playground game{"@.T#t..X\n", obstacles};
    for (doom::Thing& thing : game.world().map.things) {
        thing.flags |= doom::Thing::multiplayer;
    }
    doom::find_teleport_spots(game.world());
    game.play("70 forward");
    EXPECT_LT(game.position().x, 3 * 64);
    EXPECT_GT(game.position().x, 2 * 64);
}

TEST(Explorer, NeedsRoomForItsBody) {
    EXPECT_EQ(exit_from("@.=..X"), Exit::normal);
    EXPECT_EQ(exit_from("@.-..X"), Exit::none);
}

TEST(Explorer, MustReachATimedDoorBeforeItShuts) {
    EXPECT_EQ(exit_from("1@" + std::string(20, '.') + "G..X"), Exit::normal);
    EXPECT_EQ(exit_from("1@" + std::string(80, '.') + "G..X"), Exit::none);
}

TEST(Explorer, ShootsOnlyAlongAClearLine) {
    EXPECT_EQ(exit_from("2..-.@.G..X"), Exit::normal);
    EXPECT_EQ(exit_from("2..#.@.G..X"), Exit::none);
}

TEST(Explorer, CannotTakeATeleportBackward) {
    EXPECT_EQ(exit_from("@.T#t..X"), Exit::normal);
    EXPECT_EQ(exit_from("@.t#T..X"), Exit::none);
}

TEST(Explorer, LeavesByAFloorThatEndsTheLevel) {
    EXPECT_EQ(exit_from("@..~"), Exit::normal);
}

TEST(Explorer, TakesOnlyTheExitThatIsWanted) {
    EXPECT_EQ(exit_from("S....@.X", {Exit::secret}), Exit::secret);
    EXPECT_EQ(exit_from("S.#..@.X", {Exit::secret}), Exit::none);
    EXPECT_EQ(exit_from("S.@..#.X"), Exit::none);
}

} // namespace
} // namespace harness
