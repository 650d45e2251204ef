// A crash is laid at the right plugin's door. e2e/terminal_test.cpp sees the terminal restored.

#include "harness/pty.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace harness {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Crash : public testing::Test {
protected:
    Outcome fire_with(Command flags) {
        home.write("run.txt", "10 fire");
        flags.insert(flags.end(), {"--plugin-dir", home.install_plugin("sloppy"), "--headless",
                                   "--warp", "training", "--script", "run.txt"});
        return run(home, flags);
    }

    Home home;
};

TEST_F(Crash, InAWeaponNamesItRatherThanTheMode) {
    const Outcome outcome = fire_with({"--set", "plugin.a_weapon.flaw=crash"});
    EXPECT_EQ(outcome.status, 128 + SIGSEGV);
    EXPECT_THAT(outcome.err, ContainsRegex("segmentation fault in the plugin .*a_weapon.*sloppy.so"
                                           ".*, which was called by doom "));
}

TEST_F(Crash, ThatLeavesNoTraceOnTheStackStillNamesTheWeapon) {
    const Outcome outcome = fire_with({"--set", "plugin.a_weapon.flaw=jump"});
    EXPECT_EQ(outcome.status, 128 + SIGSEGV);
    EXPECT_THAT(outcome.err, ContainsRegex("in the plugin [a-z_ ]*a_weapon"));
}

TEST_F(Crash, OfTheAudioThreadsStackNamesTheBackendsFile) {
    const Outcome outcome =
        fire_with({"--set", "sound.backend=a_sound", "--set", "plugin.a_sound.flaw=recurse"});
    EXPECT_EQ(outcome.status, 128 + SIGSEGV);
    EXPECT_THAT(outcome.err, ContainsRegex("in the plugin .*sloppy.so\\)\n"));
}

TEST_F(Crash, WhileAFileIsLoadedNamesIt) {
    const Outcome outcome =
        run(home, {"--plugin-dir", home.install_plugin("stillborn"), "--list-plugins"});
    EXPECT_EQ(outcome.status, 128 + SIGABRT);
    EXPECT_THAT(outcome.err, ContainsRegex("an abort in the plugin /.*/stillborn.so\n"));
}

TEST_F(Crash, ElsewhereBlamesNoPlugin) {
    Pty game{home,
             {"--plugin-dir", home.install_plugin("counter"), "--mode", "counter", "--nosound"}};
    ASSERT_TRUE(game.wait_for("#0"));
    game.signal(SIGBUS);
    EXPECT_EQ(game.wait_for_exit(), 128 + SIGBUS);
    EXPECT_THAT(game.screen().text(), HasSubstr("a bus error, outside any plugin"));
}

} // namespace
} // namespace harness
