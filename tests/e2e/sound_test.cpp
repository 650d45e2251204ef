// The real program's sound: into a file, through the real aplay, and through a real PulseAudio.

#include "harness/audio_helpers.hpp"
#include "harness/pty.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include <sys/stat.h>

namespace harness {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::size_t wav_header = 44;

class Hearing : public testing::Test {
protected:
    [[nodiscard]] Command jukebox(const Command& settings, Command flags = {}) const {
        flags.insert(flags.end(),
                     {"--mode", "jukebox", "--plugin-dir", home.install_plugin("jukebox")});
        for (const std::string& setting : settings) {
            flags.insert(flags.end(), {"--set", setting});
        }
        return flags;
    }

    [[nodiscard]] Outcome record(std::string_view script, Command settings = {}) const {
        settings.insert(settings.begin(), "sound.backend=wav");
        return run(home, jukebox(settings, {"--headless", "--script", home.write("run", script)}));
    }

    [[nodiscard]] bool play(const Command& settings = {}) {
        game = std::make_unique<Pty>(home, jukebox(settings));
        return game->wait_for("Jukebox");
    }

    [[nodiscard]] bool has_plugin(const std::string& id) const {
        return run(home, {"--list-plugins"}).out.find('/' + id + ".so") != std::string::npos;
    }

    [[nodiscard]] bool has_music() const {
        return has_plugin("music") && std::filesystem::exists("/usr/share/sounds/sf2/TimGM6mb.sf2");
    }

    void expect_a_shot_on_the_left(const std::function<std::string()>& heard) {
        ASSERT_TRUE(game->wait_until([&] {
            game->type("h");
            game->idle(250);
            return loudness_of(heard()).left > 0.02;
        }));
        const Loudness loudness = loudness_of(heard());
        EXPECT_NEAR(loudness.left / loudness.right, 4, 0.1);
    }

    /// The game says so, takes keys as before, and ends when it is asked to.
    void expect_to_go_on_in_silence() {
        ASSERT_TRUE(game->wait_for("No sound"));
        game->type("p");
        EXPECT_TRUE(game->wait_for("Paused"));
        expect_to_end();
    }

    void expect_to_end() {
        game->type("\x03");
        EXPECT_EQ(game->wait_for_exit(), 128 + SIGINT);
        EXPECT_EQ(game->damage(), "");
    }

    [[nodiscard]] std::uint32_t declared_bytes() const {
        std::uint32_t size = 0;
        home.read("agdoom.wav").copy(reinterpret_cast<char*>(&size), sizeof size, wav_header - 4);
        return size;
    }

    Home home;
    std::unique_ptr<Pty> game;
};

TEST_F(Hearing, AHeadlessRunIsRecordedInGameTime) {
    ASSERT_EQ(record("35\n1 shoot_left\n34\n1 shoot_right\n34").err, "");
    const std::string samples = home.read("agdoom.wav").substr(wav_header);
    ASSERT_EQ(samples.size(), 3 * bytes_a_second);
    EXPECT_EQ(declared_bytes(), samples.size());
    EXPECT_EQ(samples.find_first_not_of('\0'), bytes_a_second);
    const Loudness first = loudness_of(samples.substr(bytes_a_second, bytes_a_second));
    const Loudness second = loudness_of(samples.substr(2 * bytes_a_second));
    EXPECT_NEAR(first.left / first.right, 4, 0.01);
    EXPECT_NEAR(second.right / second.left, 4, 0.01);
}

TEST_F(Hearing, TheRecordingReplacesOnlyAnotherRecording) {
    const Outcome outcome = record("35", {"plugin.wav.file=~/run"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(home.path("run") + ": it is there already"));
    EXPECT_EQ(home.read("run"), "35");
    EXPECT_THAT(record("35", {"plugin.wav.file=/dev/full"}).err, HasSubstr("No space"));
    EXPECT_THAT(
        run(home, jukebox({"sound.backend=wav"}, {"--headless", "--record", "agdoom.wav"})).err,
        HasSubstr("two outputs"));
    EXPECT_EQ(record("70").status + record("35").status, 0);
    EXPECT_EQ(home.read("agdoom.wav").size(), wav_header + bytes_a_second);
}

TEST_F(Hearing, TheRecordingIsWholeAfterAKill) {
    ASSERT_TRUE(play({"sound.backend=wav"}));
    ASSERT_TRUE(game->wait_until([&] { return home.read("agdoom.wav").size() > 20'000; }));
    game->signal(SIGKILL);
    game->wait_for_exit();
    const std::size_t written = home.read("agdoom.wav").size() - wav_header;
    EXPECT_LE(written - declared_bytes(), bytes_a_second / 100) << "more than the last block";
}

TEST_F(Hearing, AHeadlessRunOutlivesItsDeviceWithOneWarning) {
    home.environment["PATH"] = home.path("bin");
    const Outcome outcome = record("35", {"sound.backend=aplay"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::MatchesRegex("agdoom: warning: No sound from aplay[^\n]*\n"));
}

TEST_F(Hearing, ABackendThatNeverAnswersIsLeftBehind) {
    mkfifo(home.path("agdoom.wav").c_str(), 0600);
    ASSERT_TRUE(play({"sound.backend=wav"}));
    expect_to_go_on_in_silence();
}

TEST_F(Hearing, WhatAPluginWritesToStderrStaysOffTheScreen) {
    ASSERT_TRUE(play());
    game->type("p");
    ASSERT_TRUE(game->wait_for("Paused"));
    expect_to_end();
    EXPECT_THAT(game->output(), Not(HasSubstr("grumbles")));
}

TEST_F(Hearing, TheNoticeOfNoSoundGoesFromAGameAtRestByItself) {
    game = std::make_unique<Pty>(home, Command{"--mode", "colosseum", "--set", "sound.backend=wav",
                                               "--set", "plugin.wav.file=gone/a.wav"});
    ASSERT_TRUE(game->wait_for("No sound"));
    EXPECT_TRUE(game->wait_until([&] { return !game->screen().shows("No sound"); }));
}

TEST_F(Hearing, WithNoServerAutoPlaysThroughTheRealAplay) {
    if (!is_installed("aplay")) {
        GTEST_SKIP() << "aplay is not installed";
    }
    home.write("asoundrc", "pcm.default { type file; slave.pcm { type null }; format raw; file \"" +
                               home.path("alsa.raw") + "\" }");
    ASSERT_TRUE(play());
    expect_a_shot_on_the_left([&] { return home.read("alsa.raw"); });
    EXPECT_THAT(game->output(), Not(HasSubstr("No sound")));
    expect_to_end();
}

class HearingPulse : public Hearing {
protected:
    void SetUp() override {
        if (!PulseServer::is_available() || !has_plugin("pulse")) {
            GTEST_SKIP() << "PulseAudio is not installed";
        }
        server = std::make_unique<PulseServer>(home);
        ASSERT_TRUE(play());
        expect_a_shot_on_the_left([&] { return server->heard(); });
    }

    std::unique_ptr<PulseServer> server;
};

TEST_F(HearingPulse, TheGameOutlivesAServerThatDies) {
    server->signal(SIGKILL);
    expect_to_go_on_in_silence();
}

TEST_F(HearingPulse, TheGameOutlivesAServerThatStalls) {
    server->signal(SIGSTOP);
    expect_to_go_on_in_silence();
}

TEST_F(HearingPulse, AServerThatHasJustStalledDoesNotHoldUpTheExit) {
    server->signal(SIGSTOP);
    game->idle(200);
    expect_to_end();
}

class HearingMusic : public Hearing {
protected:
    void SetUp() override {
        if (!has_music()) {
            GTEST_SKIP() << "the music plugin or its soundfont is not installed";
        }
        home.write("song.mid", organ_song());
    }

    [[nodiscard]] std::string recording(const std::string& setting) const {
        EXPECT_EQ(record("140", {song, setting}).err, "");
        return home.read("agdoom.wav").substr(wav_header);
    }

    [[nodiscard]] bool has_loaded_the_synthesizer() const {
        return read_file("/proc/" + std::to_string(game->pid()) + "/maps").find("libfluidsynth") !=
               std::string::npos;
    }

    [[nodiscard]] bool comes_to_a_standstill() {
        return game->wait_until([&] {
            const auto before = game->cpu_time();
            game->idle(400);
            return before == game->cpu_time();
        });
    }

    const std::string song = "plugin.jukebox.song=~/song.mid";
};

TEST_F(HearingMusic, ItLoopsWithoutAGapAndTheSameEachTime) {
    const std::string samples = recording("sound.music_volume=1");
    const std::size_t window = bytes_a_second / 10;
    const double usual = loudness_of(samples).left;
    EXPECT_GT(usual, 0.01);
    for (std::size_t at = window; at < samples.size(); at += window) {
        EXPECT_GT(loudness_of(samples.substr(at, window)).left, usual / 3) << at;
    }
    EXPECT_TRUE(samples == recording("sound.music_volume=1"));
}

TEST_F(HearingMusic, ItHasAVolumeOfItsOwn) {
    const double usual = loudness_of(recording("sound.volume=0")).left;
    EXPECT_NEAR(loudness_of(recording("sound.music_volume=0.3")).left / usual, 0.5, 0.01);
}

TEST_F(HearingMusic, WithoutThePluginThereIsSimplyNone) {
    EXPECT_EQ(recording("plugins.disabled=music").find_first_not_of('\0'), std::string::npos);
}

TEST_F(HearingMusic, ABrokenOrEmptySongIsSilence) {
    for (const std::string& midi : {midi_of({}), organ_song().substr(0, 25), std::string{"MThd"}}) {
        home.write("song.mid", midi);
        EXPECT_LT(loudness_of(recording("sound.music_volume=1")).left, 1e-4);
    }
}

TEST_F(HearingMusic, AWrongSoundfontIsNamed) {
    EXPECT_THAT(record("35", {song, "plugin.music.soundfont=~/song.mid"}).err,
                testing::MatchesRegex("agdoom: warning: No music: /[^\n]*song.mid: [^\n]*\n"));
}

TEST_F(HearingMusic, ItCostsNothingUntilItIsWantedNorWhileTheGameRests) {
    const std::string config = ".config/agdoom/config.toml";
    home.write(config, "sound.music_volume = 0");
    ASSERT_TRUE(play({"sound.backend=wav", song}));
    ASSERT_TRUE(game->wait_until([&] { return home.read("agdoom.wav").size() > bytes_a_second; }));
    game->type("p");
    ASSERT_TRUE(comes_to_a_standstill());
    EXPECT_FALSE(has_loaded_the_synthesizer());

    // A change of volume is previewed, which ends by itself.
    const std::size_t before = home.read("agdoom.wav").size();
    home.write(config, "sound.music_volume = 1");
    ASSERT_TRUE(game->wait_until([&] { return has_loaded_the_synthesizer(); }));
    ASSERT_TRUE(comes_to_a_standstill());
    EXPECT_NEAR(static_cast<double>(home.read("agdoom.wav").size() - before) / bytes_a_second, 1.6,
                0.1);
    game->type("p");
    EXPECT_TRUE(game->wait_until(
        [&] { return loudness_of(home.read("agdoom.wav").substr(before)).left > 0.01; }));
    expect_to_end();
}

} // namespace
} // namespace harness
