// The inputs that the fuzzer has found, each cut down to its cause.

#include "config/editor.hpp"
#include "fuzz/stage.hpp"
#include "fuzz/targets.hpp"

#include <gmock/gmock.h>

namespace fuzz {
namespace {

using harness::Lumps;
using harness::words;

TEST(FuzzFinding, AConfigWithASecondByteOrderMarkCanBeEdited) {
    EXPECT_THAT(agd::with_value("\xEF\xBB\xBF# Mine.", "video.gamma", 1.5, "config.toml"),
                testing::HasSubstr("gamma = 1.5"));
}

TEST(FuzzFinding, ASectorWithNoLinesMovesInSilence) {
    Lumps lumps = harness::tiny_game();
    std::string& sectors = harness::lump_in(lumps, "SECTORS");
    sectors += sectors.substr(sectors.size() / 2); // a twin of the lift, which no side names
    harness::lump_in(lumps, "THINGS") = words({250, 128, 0, 1, 7});
    harness::lump_in(lumps, "LINEDEFS").replace(6 * 14 + 6, 2, words({77})); // starts a crusher
    const harness::Scratch scratch;
    harness::Playground game{
        {{"iwad", scratch.write("game.wad", harness::wad_of(lumps, "IWAD"))}, {"warp", "E1M1"}}};
    int most_at_once = 0;
    for (int tick = 0; tick < 20; ++tick) {
        const int before = game.heard("STNMOV");
        game.play("1 forward");
        most_at_once = std::max(most_at_once, game.heard("STNMOV") - before);
    }
    EXPECT_EQ(game.world().movers.size(), 2U);
    EXPECT_EQ(most_at_once, 1);
}

} // namespace
} // namespace fuzz
