// Each map needs its mechanic, and none has a place where a player is stuck alive.

#include "episode/reach.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace episode {
namespace {

using testing::IsEmpty;

struct Needs {
    std::string map;
    std::vector<Without> mechanics;

    friend std::ostream& operator<<(std::ostream& out, const Needs& needs) {
        return out << needs.map;
    }
};

class Reachability : public testing::TestWithParam<Needs> {
protected:
    static harness::Arguments empty_map() { return {{"warp", GetParam().map}, {"nomonsters", ""}}; }
};

TEST_P(Reachability, TheExitAndEverySecretAreReachedAndNoPlaceIsATrap) {
    harness::Playground game{empty_map()};
    const int secrets = game.world().level_stats.secrets.total;
    const Reach reach = search(game);
    EXPECT_TRUE(reach.has_exit);
    EXPECT_EQ(fmt::to_string(fmt::join(reach.traps, "; ")), "");
    EXPECT_GE(secrets, 2);
    EXPECT_EQ(reach.secrets, secrets);
}

TEST_P(Reachability, TheExitIsOutOfReachWithoutTheMechanic) {
    for (const Without mechanic : GetParam().mechanics) {
        harness::Playground game{empty_map()};
        EXPECT_FALSE(search(game, mechanic).has_exit) << static_cast<int>(mechanic);
    }
}

INSTANTIATE_TEST_SUITE_P(Episode, Reachability,
                         testing::Values(Needs{"AG1", {Without::jetpack}},
                                         Needs{"AG2", {Without::gravity_switch}},
                                         Needs{"AG3", {Without::zero_g}},
                                         Needs{"AG4", {Without::gravity_switch, Without::kills}},
                                         Needs{"AG5", {Without::zones}},
                                         Needs{"AG6", {Without::hook}},
                                         Needs{"AG7", {Without::pulses}},
                                         Needs{"AG8", {Without::flight, Without::kills}}),
                         [](const auto& each) { return each.param.map; });

TEST(ReachSearch, FindsAPitWithNoFuelAndAWalkThatNeedsNoJetpack) {
    const char* tiles = "p = { floor = -200, refill = false }\nf = { floor = -200 }";
    harness::Playground dry{"@.....X\n.pp....", tiles};
    EXPECT_THAT(search(dry).traps, testing::SizeIs(1));
    harness::Playground fuelled{"@.....X\n.pf....", tiles};
    EXPECT_THAT(search(fuelled).traps, IsEmpty());
    harness::Playground on_foot{"@.....X\n.pf....", tiles};
    EXPECT_TRUE(search(on_foot, Without::flight).has_exit);
}

} // namespace
} // namespace episode
