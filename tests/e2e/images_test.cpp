// True pixels from the real program, in a terminal that claims a protocol. libvterm ignores images.

#include "e2e/live_game.hpp"

#include <csignal>

namespace harness {
namespace {

using testing::HasSubstr;
using testing::Not;

class Images : public LiveGame {
protected:
    void start_with(const std::string& answers, const Command& flags = {"--renderer", "bitmap"}) {
        launch(flags);
        game->claim(answers);
        ASSERT_TRUE(game->wait_for("HEALTH"));
    }

    bool sends(std::string_view bytes) {
        const std::size_t from = game->output().size();
        game->type("\x1b[D");
        return game->wait_until(
            [&] { return game->output().find(bytes, from) != std::string::npos; });
    }

    [[nodiscard]] std::ptrdiff_t shared_objects() const {
        const std::string prefix = "agdoom-" + std::to_string(game->pid()) + '-';
        return std::ranges::count_if(
            std::filesystem::directory_iterator{"/dev/shm"},
            [&](const auto& file) { return file.path().filename().string().starts_with(prefix); });
    }

    [[nodiscard]] bool has_deleted_the_image() const {
        const std::size_t deleted = game->output().rfind("\x1b_Ga=d");
        return deleted != std::string::npos && deleted > game->output().rfind("\x1b_Ga=T");
    }
};

TEST_F(Images, GoByTheProtocolThatTheTerminalHas) {
    start_with(Pty::kitty_images);
    EXPECT_TRUE(sends("f=100"));
    start_with(Pty::shared_memory);
    EXPECT_TRUE(sends("t=s,f=32,s=600,"));
    start_with(Pty::sixel);
    EXPECT_TRUE(sends("\x1bP0;1q\"1;1;1000;"));
}

TEST_F(Images, DoNotOutliveAnExitACrashOrASuspend) {
    for (const int signal : {SIGTERM, SIGSEGV, SIGTSTP}) {
        start_with(Pty::shared_memory);
        ASSERT_TRUE(sends("t=s,f=32,s=600,"));
        ASSERT_GT(shared_objects(), 0);
        game->signal(signal);
        ASSERT_TRUE(signal == SIGTSTP ? game->wait_for_stop() : game->wait_for_exit() > 0);
        EXPECT_TRUE(has_deleted_the_image()) << signal;
        EXPECT_EQ(shared_objects(), 0) << signal;
    }
}

TEST_F(Images, TheRendererKeyLeadsToThemWhereTheyWorkAndTakesThemAway) {
    start_with(Pty::kitty_images, {});
    ASSERT_TRUE(let_ticks_pass(5));
    ASSERT_TRUE(type_and_see("\x1b[15~", "Renderer: bitmap"));
    ASSERT_TRUE(sends("f=100"));
    ASSERT_TRUE(type_and_see("\x1b[15~", "Renderer: pixel"));
    EXPECT_TRUE(game->wait_until([&] { return has_deleted_the_image(); }));
}

TEST_F(Images, GiveWayToCellsWithAReason) {
    start_with("");
    EXPECT_TRUE(game->wait_for("neither kitty graphics nor sixel"));
    EXPECT_THAT(game->output(), Not(HasSubstr("a=T")));

    start_with(Pty::kitty_images);
    game->link.bits_a_second = 500e3;
    game->type("\x1b[57441u\x1b[57441;2:3u\x1b[1;1:1D"); // the left arrow goes down, and stays
    EXPECT_TRUE(game->wait_for("too slow for images"));
    EXPECT_TRUE(game->wait_until([&] { return has_deleted_the_image(); }));
}

} // namespace
} // namespace harness
