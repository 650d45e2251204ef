// With plugins.reload, a renderer that is built again takes over in the running game.

#include "e2e/live_game.hpp"
#include "loader/rebuild_watch.hpp"

namespace harness {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Rebuild : public LiveGame {
protected:
    [[nodiscard]] bool start_with_draft(const std::string& reload = "true") {
        return start({"--plugin-dir", home.install_plugin("draft"), "--renderer", "draft", "--set",
                      "plugins.reload=" + reload}) &&
               game->wait_for("11111111");
    }

    /// In place, as cp does, which would ruin a file that was mapped.
    void write_over_with(const std::string& name, std::size_t length = std::string::npos) const {
        home.write("plugins/draft.so",
                   read_file(AGDOOM_TEST_PLUGINS "/" + name + ".so").substr(0, length));
    }
};

TEST_F(Rebuild, TakesOverInPlayAndAgainInAPause) {
    ASSERT_TRUE(start_with_draft());
    write_over_with("later_draft");
    ASSERT_TRUE(game->wait_for("22222222"));
    EXPECT_TRUE(game->wait_for("Reloaded draft.so"));
    ASSERT_TRUE(type_and_see("\x1b", "PAUSED"));
    write_over_with("draft");
    EXPECT_TRUE(game->wait_for("11111111"));
}

TEST_F(Rebuild, BringsNewOptionsThatTheConfigCanSet) {
    home.write(".config/agdoom/config.toml", "plugin.draft.letter = 'X'");
    ASSERT_TRUE(start_with_draft());
    write_over_with("later_draft");
    ASSERT_TRUE(game->wait_for("XXXXXXXX"));
    home.write(".config/agdoom/config.toml", "plugin.draft.letter = 'Y'");
    EXPECT_TRUE(game->wait_for("YYYYYYYY"));
}

TEST_F(Rebuild, ThatIsBrokenIsExplainedAndTheLastOneStays) {
    home.write(".config/agdoom/config.toml", "plugin.draft.letter = '!'");
    ASSERT_TRUE(start_with_draft());
    write_over_with("later_draft", 4096);
    ASSERT_TRUE(game->wait_for("draft.so not reloaded: the file is cut short"));
    write_over_with("letters");
    ASSERT_TRUE(game->wait_for("not reloaded: it no longer has the renderer draft"));
    write_over_with("later_draft");
    ASSERT_TRUE(game->wait_for("not reloaded: it is not finished"));
    ASSERT_TRUE(let_ticks_pass(3));
    EXPECT_THAT(game->screen().text(), testing::HasSubstr("11111111"));
    EXPECT_EQ(quit(), 0);
}

TEST_F(Rebuild, IsIgnoredUnlessAskedFor) {
    ASSERT_TRUE(start_with_draft("false"));
    std::filesystem::remove(home.path("plugins/draft.so"));
    write_over_with("later_draft");
    ASSERT_TRUE(let_ticks_pass(35));
    EXPECT_THAT(game->screen().text(), testing::HasSubstr("11111111"));
}

TEST(RebuildWatch, WaitsUntilAFileHasStoppedGrowing) {
    const Scratch folder;
    const std::filesystem::path file = folder.write("look.so", "old");
    agd::RebuildWatch watch{{file}};
    const auto look = [&] {
        return watch.take_rebuilt(watch.deadline().value_or(agd::RebuildWatch::Time{}));
    };
    EXPECT_THAT(look(), IsEmpty());
    std::filesystem::remove(file);
    EXPECT_THAT(look(), IsEmpty());
    EXPECT_THAT(look(), IsEmpty());
    folder.write("look.so", "half");
    EXPECT_THAT(look(), IsEmpty());
    folder.write("look.so", "the whole");
    EXPECT_THAT(look(), IsEmpty());
    EXPECT_THAT(look(), ElementsAre(file));
    EXPECT_THAT(look(), IsEmpty());
}

} // namespace
} // namespace harness
