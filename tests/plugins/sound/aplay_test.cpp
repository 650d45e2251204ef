// The aplay backend on the core's audio thread, against shell scripts that stand in for aplay.

#include "audio/audio_thread.hpp"
#include "harness/playground.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <cstring>

namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Aplay : public testing::Test {
protected:
    /// The script runs in the scratch folder, where it leaves its process id and its arguments.
    void install(const std::string& script) {
        const std::string file =
            scratch.write("aplay", "#!/bin/sh\nPATH=/usr/bin:/bin\ncd \"${0%/*}\"\n"
                                   "echo \"$@\" > arguments\necho $$ > pid\n" +
                                       script);
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    }

    void start() {
        harness::PluginHost& bench = game.plugin_host();
        audio = std::make_unique<agd::AudioThread>(
            bench.mixer(),
            std::vector<agd::AudioThread::Backend>{
                {&bench.plugin("aplay").functions<agd_sound>(), bench.host("aplay")}},
            [this] { gave_up = true; });
    }

    /// Plays on, noisily unless told otherwise, until the condition holds.
    bool play_until(const std::function<bool()>& condition, const char* script = "1 fire") {
        const auto deadline = std::chrono::steady_clock::now() + 30s;
        while (!condition() && std::chrono::steady_clock::now() < deadline) {
            game.play(script);
            std::this_thread::sleep_for(2ms);
        }
        return condition();
    }

    std::string reason_for_giving_up() {
        return play_until([&] { return gave_up.load(); }) ? game.plugin_host().failure("aplay")
                                                          : "";
    }

    bool has_started() { return scratch.read("pid").ends_with('\n'); }

    /// A child that has ended but was never waited for still counts.
    bool child_exists() { return kill(std::stoi(scratch.read("pid")), 0) == 0; }

    harness::Scratch scratch;
    harness::ScopedVariables path{{{"PATH", scratch.path()}}};
    harness::Playground game{"@", "", {{"set", "plugin.aplay.device=hw:7"}}};
    std::atomic<bool> gave_up = false;
    std::unique_ptr<agd::AudioThread> audio;
};

TEST_F(Aplay, GetsTheMixAsRawStereoForTheChosenDevice) {
    install("exec cat > samples");
    agd::Mixer& mixer = game.plugin_host().mixer();
    mixer.play(mixer.add_clip(std::vector<std::int16_t>(4000, 0x2000), agd::Mixer::rate), 0, 1, 0);
    start();
    ASSERT_TRUE(play_until([&] { return scratch.read("samples").size() > 20'000; }, "1"));

    const std::string samples = scratch.read("samples");
    std::array<std::int16_t, 2> pair{};
    std::memcpy(pair.data(), &samples[8000], sizeof pair);
    EXPECT_GT(pair[0], 0x1000);
    EXPECT_EQ(pair[1], 0);
    EXPECT_THAT(scratch.read("arguments"), HasSubstr("-t raw -f S16_LE -c 2 -r 44100"));
    EXPECT_THAT(scratch.read("arguments"), HasSubstr("-D hw:7"));
}

TEST_F(Aplay, WhenMissingNamesItsPackage) {
    start();
    EXPECT_THAT(reason_for_giving_up(), HasSubstr("alsa-utils"));
}

TEST_F(Aplay, WhenItDiesIsGivenUpAndLeavesNoZombie) {
    install("head -c 9000 > /dev/null; exit 1");
    start();
    EXPECT_THAT(reason_for_giving_up(), HasSubstr("aplay has ended"));
    EXPECT_FALSE(child_exists());
}

TEST_F(Aplay, WhenItStallsTheGameGoesOnAndItIsGivenUp) {
    install("exec sleep 600");
    start();
    EXPECT_THAT(reason_for_giving_up(), HasSubstr("stopped taking sound"));
    EXPECT_GT(game.heard("PISTOL"), 2);
    EXPECT_FALSE(child_exists());
}

TEST_F(Aplay, IsEndedAtTheExitEvenIfItIgnoresPoliteSignals) {
    install("trap '' TERM INT HUP; exec sleep 600");
    start();
    ASSERT_TRUE(play_until([&] { return has_started(); }));
    audio.reset();
    EXPECT_FALSE(child_exists());
}

TEST_F(Aplay, CannotWriteOnTheScreen) {
    install("readlink /proc/$$/fd/1 /proc/$$/fd/2 | cat > outputs");
    start();
    EXPECT_THAT(reason_for_giving_up(), HasSubstr("aplay has ended"));
    EXPECT_EQ(scratch.read("outputs"), "/dev/null\n/dev/null\n");
}

} // namespace
