// Choosing among several IWADs in the real program, on a pty.

#include "harness/pty.hpp"
#include "plugins/modes/doom/wad/look_alikes.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

TEST(ChoosingAGame, StartsItAtOnceAndAtTheNextLaunch) {
    Home home;
    home.hide_wads();
    home.write("doom2.wad", look_alike::doom2());
    home.write(".steam/root/steamapps/common/Final Doom/base/TNT.WAD", look_alike::tnt());
    const auto shows_after = [](Pty& game, std::string_view keys, std::string_view words) {
        game.type(keys);
        return game.wait_for(words);
    };
    {
        Pty game{home, {"--nosound"}, agd::reference_screen};
        ASSERT_TRUE(game.wait_for("Doom II"));
        ASSERT_TRUE(shows_after(game, "\x1b[B\x1b[B\x1b[B\r", "CHOOSE A GAME"));
        game.type("\x1b[B\r");
        ASSERT_TRUE(game.wait_until(
            [&] { return game.screen().text().find("CHOOSE A GAME") == std::string::npos; }));
        ASSERT_TRUE(game.wait_for("> New game"));
        EXPECT_TRUE(shows_after(game, "\r", "EPISODE"));
        EXPECT_THAT(game.screen().text(), testing::HasSubstr("TNT: Evilution"));
    }
    Pty game{home, {"--nosound"}, agd::reference_screen};
    EXPECT_TRUE(game.wait_for("TNT: Evilution"));
}

} // namespace
} // namespace harness
