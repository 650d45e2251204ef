// The game on a desktop: real keys in xterm on an X server of the test's own, and --window.

#include "e2e/live_game.hpp"

#include <csignal>
#include <thread>
#include <utility>

namespace harness {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class OnXvfb : public LiveGame {
protected:
    void SetUp() override {
        for (const std::string program : {"Xvfb", "xterm", "xdotool"}) {
            if (!std::filesystem::exists("/usr/bin/" + program)) {
                GTEST_SKIP() << program << " is not installed";
            }
        }
        server = std::make_unique<Child>(home, "/usr/bin/Xvfb",
                                         Command{"-displayfd", "1", "-nolisten", "tcp", "-noreset"},
                                         "display");
        ASSERT_TRUE(eventually([&] { return home.read("display").ends_with('\n'); }));
        const std::string number = home.read("display");
        home.environment["DISPLAY"] = ':' + number.substr(0, number.size() - 1);
    }

    void TearDown() override {
        if (server) { // so that it removes its socket
            server->signal(SIGCONT);
            server->signal(SIGTERM);
            std::this_thread::sleep_for(100ms);
        }
    }

    bool eventually(const std::function<bool()>& condition) {
        for (int tries = 0; tries < 2000 && !condition(); ++tries) {
            game ? game->idle(10) : std::this_thread::sleep_for(10ms);
        }
        return condition();
    }

    void xdotool(const Command& arguments) {
        const std::string agdoom = std::exchange(home.program, "/usr/bin/xdotool");
        EXPECT_EQ(run(home, arguments).status, 0);
        home.program = agdoom;
    }

    /// With no window manager, keys go to the window under the pointer.
    void start_in_xterm(const Command& flags = {}) {
        Command command{"-geometry",    "80x24+0+0", "-e",    home.program, "--nosound",
                        "--nomonsters", "--trace",   "trace", "--record",   "record"};
        command.insert(command.end(), flags.begin(), flags.end());
        home.write("trace", "");
        xterm = std::make_unique<Child>(home, "/usr/bin/xterm", command, "xterm");
        xdotool({"mousemove", "20", "20"});
        ASSERT_TRUE(eventually([&] { return ticks() > 20; }));
    }

    void pass_ticks(int count) {
        const auto goal = ticks() + count;
        ASSERT_TRUE(eventually([&] { return ticks() >= goal; }));
    }

    std::unique_ptr<Child> server;
    std::unique_ptr<Child> xterm;
};

TEST_F(OnXvfb, KeysAreHeldTogetherUntilEachGoesUp) {
    start_in_xterm();
    for (const Command& step : {Command{"keydown", "w"},
                                {"keydown", "Left"},
                                {"keydown", "Shift_L"},
                                {"keydown", "f"},
                                {"keyup", "w"},
                                {"keyup", "Left", "keyup", "f"},
                                {"keyup", "Shift_L"},
                                {"key", "Tab"}}) {
        xdotool(step);
        pass_ticks(8);
    }
    xdotool({"key", "ctrl+c"});
    ASSERT_TRUE(
        eventually([&] { return home.read("record").find("automap") != std::string::npos; }));
    for (const char* chord : {" forward turn_left\n", " forward turn_left run fire\n",
                              " turn_left run fire\n", " run\n"}) {
        EXPECT_THAT(home.read("record"), HasSubstr(chord));
    }
}

TEST_F(OnXvfb, TheServerIsNotAskedIfTheConfigSaysSo) {
    start_in_xterm({"--set", "input.desktop_keys=false"});
    xdotool({"keydown", "w"});
    pass_ticks(8);
    xdotool({"keyup", "w", "keydown", "Shift_L"});
    pass_ticks(40);
    xdotool({"keyup", "Shift_L", "key", "ctrl+c"});
    ASSERT_TRUE(
        eventually([&] { return home.read("record").find("forward?") != std::string::npos; }));
    EXPECT_THAT(home.read("record"), testing::Not(HasSubstr(" run")));
}

TEST_F(OnXvfb, AServerThatHangsOrDiesLeavesNoKeyDown) {
    for (const int signal : {SIGSTOP, SIGTERM}) {
        ASSERT_TRUE(start());
        xdotool({"keydown", "Left"});
        game->type("\x1b[D");
        ASSERT_TRUE(eventually([&] { return state("angle") > 90; })) << "far more than a guess";
        server->signal(signal);
        EXPECT_TRUE(comes_to_rest("angle"));
        const double x = state("x");
        game->type("w");
        EXPECT_TRUE(eventually([&] { return state("x") != x; }));
        EXPECT_EQ(quit(), 0);
        server->signal(SIGCONT);
    }
}

/// The terminals here are scripts that note how they were called.
class NewWindow : public testing::Test {
protected:
    NewWindow() {
        home.environment["PATH"] = home.path("bin");
        home.environment["DISPLAY"] = "none";
    }

    void install(const std::string& terminal, const std::string& ending = "echo opened") {
        const std::string file =
            home.write("bin/" + terminal,
                       "#!/bin/sh\nprintf '%s|' " + terminal + " \"$@\" >>calls\n" + ending);
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    }

    Home home;
};

TEST_F(NewWindow, TakesTheBestTerminalAndPassesTheArgumentsAsTheyAre) {
    install("xterm");
    install("gnome-terminal");
    EXPECT_EQ(run(home, {"--window", "a b;$(c).wad"}).status, 0);
    EXPECT_THAT(home.read("calls"),
                testing::AllOf(testing::StartsWith("gnome-terminal|"), HasSubstr("100x40"),
                               testing::EndsWith("agdoom|a b;$(c).wad|")));
}

TEST_F(NewWindow, TriesTheNextTerminalIfOneWillNotOpen) {
    install("kitty", "exit 1");
    install("gnome-terminal", "exit 0"); // as it does when it cannot reach its server
    install("foot");
    install("xterm");
    EXPECT_EQ(run(home, {"--window"}).status, 0);
    EXPECT_THAT(home.read("calls"),
                testing::AllOf(testing::StartsWith("kitty|"), HasSubstr("|xterm|"),
                               testing::Not(HasSubstr("foot"))));
}

TEST_F(NewWindow, SaysWhatIsMissing) {
    EXPECT_THAT(run(home, {"--window"}).err, HasSubstr("install kitty"));
    home.environment.erase("DISPLAY");
    EXPECT_THAT(run(home, {"--window"}).err, HasSubstr("needs a desktop"));
}

} // namespace
} // namespace harness
