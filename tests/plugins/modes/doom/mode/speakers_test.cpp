// What the mode sends to the mixer.

#include "harness/playground.hpp"
#include "harness/wad_builder.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

class Hearing : public testing::Test {
protected:
    void install_game() { scratch.write("DOOM.WAD", wad_of(tiny_game(), "IWAD")); }

    Scratch scratch;
    ScopedVariables folders = only_wads_in(scratch.path());
};

TEST_F(Hearing, AShotPlaysTheWadsSound) {
    install_game();
    Playground game{Arguments{{"warp", "E1M1"}}};
    std::array<std::int16_t, 200> mix{};
    game.play("5");
    game.bench().mixer().mix(mix);
    EXPECT_EQ(std::ranges::max(mix), 0);
    game.play("1 fire");
    game.bench().mixer().mix(mix);
    EXPECT_GT(std::ranges::max(mix), 1000);
}

TEST_F(Hearing, ASoundIsLouderInTheNearerEarAndFadesWithDistance) {
    const doom::Stereo to_the_left = doom::stereo_for({0, 100, 0}, 0);
    const doom::Stereo turned_round = doom::stereo_for({0, 100, 0}, 180);
    EXPECT_GT(to_the_left.left, 2 * to_the_left.right);
    EXPECT_FLOAT_EQ(turned_round.right, to_the_left.left);
    EXPECT_LT(doom::stereo_for({0, 700, 0}, 0).left, to_the_left.left);
    EXPECT_EQ(doom::stereo_for({0, 3000, 0}, 0).left, 0);
}

} // namespace
} // namespace harness
