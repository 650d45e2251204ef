// The mixer, and the thread that feeds it to a backend.

#include "audio/audio_thread.hpp"
#include "harness/audio_helpers.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace agd {
namespace {

using namespace std::chrono_literals;
using harness::eventually;
using testing::Each;
using testing::ElementsAre;
using Samples = std::vector<std::int16_t>;

std::uint32_t steady_clip(Mixer& mixer, std::int16_t level) {
    return mixer.add_clip(Samples(100, level), Mixer::rate);
}

Samples mixed(Mixer& mixer, std::size_t frames = 1) {
    Samples out(2 * frames, -1);
    mixer.mix(out);
    return out;
}

TEST(Mixer, PlaysAClipOnceAcrossBlocksThenIsSilent) {
    Mixer mixer{1};
    mixer.play(mixer.add_clip(Samples{10, -20, 30}, Mixer::rate), 0, 1, 1);
    EXPECT_THAT(mixed(mixer, 2), ElementsAre(10, 10, -20, -20));
    EXPECT_THAT(mixed(mixer, 2), ElementsAre(30, 30, 0, 0));
    EXPECT_THAT(mixed(mixer, 8), Each(0));
}

TEST(Mixer, PansByEachEarsGainUnderTheVolume) {
    Mixer mixer{0.5};
    mixer.play(steady_clip(mixer, 8000), 0, 1, 0.25);
    EXPECT_THAT(mixed(mixer), ElementsAre(4000, 1000));
}

TEST(Mixer, HoldsGainsBetweenZeroAndOne) {
    Mixer mixer{1};
    mixer.play(steady_clip(mixer, 100), 0, 50, NAN);
    mixer.play(steady_clip(mixer, 7), 0, -1, INFINITY);
    EXPECT_THAT(mixed(mixer), ElementsAre(100, 7));
}

TEST(Mixer, StretchesASlowerClipSmoothly) {
    Mixer mixer{1};
    mixer.play(mixer.add_clip(Samples{0, 400}, Mixer::rate / 4), 0, 1, 0);
    EXPECT_THAT(mixed(mixer, 5), ElementsAre(0, 0, 100, 0, 200, 0, 300, 0, 400, 0));
}

TEST(Mixer, ASecondOfSoundLastsASecondAtAnyRate) {
    for (const std::uint32_t rate : {8000U, 11025U, 22050U, 96000U}) {
        Mixer mixer{1};
        mixer.play(mixer.add_clip(Samples(rate, 10000), rate), 0, 1, 0);
        const auto heard = std::ranges::count_if(mixed(mixer, Mixer::rate + 500),
                                                 [](std::int16_t sample) { return sample != 0; });
        EXPECT_NEAR(static_cast<double>(heard), Mixer::rate, 1) << rate;
    }
}

TEST(Mixer, LoudSumsBendAndNeitherClipNorWrap) {
    for (const int sign : {1, -1}) {
        Mixer mixer{1};
        int last = 0;
        for (std::size_t voices = 1; voices <= Mixer::voice_count; ++voices) {
            mixer.play(steady_clip(mixer, static_cast<std::int16_t>(sign * 20000)), 0, 1, 1);
            const int level = sign * mixed(mixer)[0];
            EXPECT_GT(level, last) << voices;
            last = level;
        }
    }
}

TEST(Mixer, ASourceCutsOffOnlyItsOwnSound) {
    Mixer mixer{1};
    mixer.play(steady_clip(mixer, 1), 7, 1, 1);
    mixer.play(steady_clip(mixer, 10), 8, 1, 1);
    mixer.play(steady_clip(mixer, 100), 7, 1, 1);
    EXPECT_THAT(mixed(mixer), Each(110));
}

TEST(Mixer, WithEveryVoiceBusyTheQuietestGivesWay) {
    Mixer mixer{1};
    const auto clip = steady_clip(mixer, 100);
    for (std::size_t i = 0; i < Mixer::voice_count; ++i) {
        mixer.play(steady_clip(mixer, 100), 0, i == 5 ? 0.5F : 1.0F, 0);
    }
    constexpr int others = 100 * (Mixer::voice_count - 1);
    mixer.play(clip, 0, 0, 0.25);
    EXPECT_THAT(mixed(mixer), ElementsAre(others + 50, 0));
    mixer.play(clip, 0, 0, 0.75);
    EXPECT_THAT(mixed(mixer), ElementsAre(others, 75));
}

TEST(Mixer, IgnoresEmptyClipsAndUnknownHandles) {
    Mixer mixer{1};
    EXPECT_EQ(mixer.add_clip({}, 11025), 0U);
    EXPECT_EQ(mixer.add_clip(Samples{1}, 0), 0U);
    mixer.play(0, 0, 1, 1);
    mixer.play(steady_clip(mixer, 100) + 1, 0, 1, 1);
    EXPECT_THAT(mixed(mixer), Each(0));
}

TEST(Mixer, AVoiceGlidesToWhereItIsMovedAndItsHandleEndsWithIt) {
    Mixer mixer{1};
    const auto clip = mixer.add_clip(Samples(Mixer::rate, 10000), Mixer::rate);
    const auto voice = mixer.play(clip, 7, 1, 0);
    mixer.move(voice, 0, 1);
    EXPECT_GT(mixed(mixer, Mixer::rate / 35)[0], 9900);
    EXPECT_THAT(mixed(mixer), ElementsAre(0, 10000));
    EXPECT_NE(mixer.play(clip, 7, 1, 1), voice);
    mixer.move(voice, 0, 0);
    EXPECT_THAT(mixed(mixer, 500), Each(10000));
}

TEST(Mixer, OneClipCannotTakeAllTheVoices) {
    Mixer mixer{1};
    const auto clip = steady_clip(mixer, 100);
    for (std::uint64_t source = 1; source <= Mixer::voice_count; ++source) {
        mixer.play(clip, source, 1, 1);
    }
    EXPECT_EQ(mixer.play(clip, 0, 0.5, 0.5), 0U);
    mixer.play(steady_clip(mixer, 2), 0, 0.5, 0.5);
    EXPECT_THAT(mixed(mixer), Each(100 * Mixer::voices_a_clip + 1));
}

TEST(Mixer, ADinKeepsItsShapeAndItsSideAndTheGainComesBack) {
    Mixer mixer{1};
    Samples steps(Mixer::rate / 10, 30000);
    for (std::size_t i = 1; i < steps.size(); i += 2) {
        steps[i] = 15000;
    }
    for (int i = 0; i < 8; ++i) {
        mixer.play(mixer.add_clip(steps, Mixer::rate), 0, 1, 0.5);
    }
    mixed(mixer, 2000);
    const Samples din = mixed(mixer, 2);
    EXPECT_NEAR(din[0], 2 * din[1], 1500);
    EXPECT_NEAR(din[0], 2 * din[2], 1500);
    mixed(mixer, 3 * Mixer::rate);
    mixer.play(steady_clip(mixer, 10000), 0, 1, 1);
    EXPECT_NEAR(mixed(mixer)[0], 10000, 50);
}

TEST(Mixer, MusicPausesWithTheGameAndANewSongDropsTheOld) {
    Mixer mixer{1};
    mixer.set_music_volume(0.5);
    const std::vector<std::uint8_t> midi{1};
    mixer.music().request(midi, true);
    const auto first = mixer.music().song();
    mixer.music().push(*first, std::vector{0.5F, -0.5F, 0.25F, 0.0F, 1.0F, 1.0F});
    EXPECT_THAT(mixed(mixer), ElementsAre(8191, -8191));
    mixer.set_paused(true);
    EXPECT_THAT(mixed(mixer), Each(0));
    mixer.set_paused(false);
    EXPECT_THAT(mixed(mixer), ElementsAre(4095, 0));
    mixer.music().request(midi, true);
    mixer.music().push(*first, std::vector{1.0F, 1.0F});
    EXPECT_THAT(mixed(mixer), Each(0));
}

/// A sound backend that takes so many blocks and is then lost. With none, it does not even open.
struct Device {
    explicit Device(int blocks) : blocks_left(blocks) {
        host.context = this;
        host.get_extension = [](const agd_host* self, const char* /*id*/) -> const void* {
            return &static_cast<Device*>(self->context)->host;
        };
    }

    AudioThread::Backend backend() {
        static constexpr agd_sound functions{
            .size = sizeof(agd_sound),
            .priority = 1,
            .open =
                [](const agd_host* owner, std::uint32_t /*rate*/) {
                    void* self =
                        static_cast<const agd_host*>(owner->get_extension(owner, ""))->context;
                    return static_cast<Device*>(self)->blocks_left > 0 ? self : nullptr;
                },
            .write =
                [](void* self, const std::int16_t* samples, std::uint32_t count) {
                    auto& device = *static_cast<Device*>(self);
                    device.first_sample = device.frames == 0 ? *samples : device.first_sample;
                    device.frames += count;
                    return --device.blocks_left > 0;
                },
            .close = [](void* self) { ++static_cast<Device*>(self)->closes; },
        };
        return {&functions, &host};
    }

    agd_host host{};
    int blocks_left;
    int first_sample = 0;
    int closes = 0;
    std::atomic<std::uint32_t> frames = 0;
};

TEST(AudioThread, FeedsTheMixToTheFirstBackendThatOpensAndClosesItAtTheEnd) {
    Mixer mixer{1};
    mixer.play(steady_clip(mixer, 123), 0, 1, 1);
    Device absent{0};
    Device working{INT32_MAX};
    Device spare{INT32_MAX};
    {
        const AudioThread thread{mixer, {absent.backend(), working.backend(), spare.backend()}};
        ASSERT_TRUE(eventually([&] { return working.frames > 0; }));
    }
    EXPECT_EQ(working.first_sample, 123);
    EXPECT_EQ(working.closes, 1);
    EXPECT_EQ(absent.closes + spare.closes, 0);
}

TEST(AudioThread, SleepsWhileTheGameRestsAndWakesForASound) {
    Mixer mixer{1};
    Device device{INT32_MAX};
    mixer.set_paused(true);
    const AudioThread thread{mixer, {device.backend()}};
    std::uint32_t fed = 0;
    ASSERT_TRUE(eventually([&] {
        fed = device.frames;
        std::this_thread::sleep_for(100ms);
        return device.frames == fed && fed > 0;
    }));
    mixer.play(steady_clip(mixer, 123), 0, 1, 1);
    EXPECT_TRUE(eventually([&] { return device.frames > fed; }));
}

TEST(AudioThread, MovesOnFromALostDeviceAndGivesUpAfterTheLast) {
    Mixer mixer{1};
    Device first{2};
    Device second{2};
    std::atomic<bool> gave_up = false;
    const AudioThread thread{mixer, {first.backend(), second.backend()}, [&] { gave_up = true; }};
    ASSERT_TRUE(eventually([&] { return gave_up.load(); }));
    EXPECT_EQ(first.closes, 1);
    EXPECT_EQ(second.blocks_left, 0);
}

TEST(AudioThread, DoesNotRunAheadOfTheClockWhenTheBackendNeverWaits) {
    Mixer mixer{1};
    Device device{INT32_MAX};
    const auto start = std::chrono::steady_clock::now();
    const AudioThread thread{mixer, {device.backend()}};
    ASSERT_TRUE(eventually([&] { return device.frames >= Mixer::rate / 5; }));
    EXPECT_GE(std::chrono::steady_clock::now() - start, 100ms);
}

} // namespace
} // namespace agd
