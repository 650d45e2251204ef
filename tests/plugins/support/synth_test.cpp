// Sound effects made from a table.

#include "harness/plugin_host.hpp"
#include "support/sound/synth.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace support {
namespace {

using Samples = std::span<const std::int16_t>;

Synth synth_of(const std::string& text) {
    return Synth{Record{TextFile{"sounds.toml", text}}};
}

Synth::Clip clip_of(const std::string& layer) {
    return synth_of("[a]\npeak = 0.5\nlayers.only = { " + layer + " }\n").make("a");
}

int cycles_in(Samples samples) {
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        cycles += int{samples[i - 1] < 0 && samples[i] >= 0};
    }
    return cycles;
}

int peak_of(Samples samples) {
    return std::max<int>(std::ranges::max(samples), -std::ranges::min(samples));
}

TEST(Synth, AToneHasItsPitchLengthAndPeak) {
    for (const std::string wave : {"sine", "square", "saw"}) {
        const auto [samples, rate] =
            clip_of("wave = '" + wave + "', pitch = 440, length = 0.5, decay = 0");
        EXPECT_EQ(samples.size(), rate / 2);
        EXPECT_NEAR(cycles_in(samples), 220, 2) << wave;
        EXPECT_NEAR(peak_of(samples), 16383, 1);
    }
}

TEST(Synth, ALayerWaitsGlidesAndDiesAway) {
    const auto [samples, rate] =
        clip_of("wave = 'sine', pitch = 1000, pitch_to = 250, delay = 1, length = 1, decay = 1");
    const Samples tone = Samples{samples}.subspan(rate);
    EXPECT_EQ(peak_of(Samples{samples}.first(rate)), 0);
    EXPECT_NEAR(cycles_in(tone.first(rate / 10)), 93, 2);
    EXPECT_NEAR(cycles_in(tone.last(rate / 10)), 27, 2);
    EXPECT_NEAR(peak_of(tone.last(rate / 2)), 16383 / 2.0, 200);
}

TEST(Synth, NoiseIsTheSameEachTimeAndAFilterDullsIt) {
    const std::string noise = "wave = 'noise', length = 0.2";
    EXPECT_EQ(clip_of(noise).samples, clip_of(noise).samples);
    EXPECT_GT(cycles_in(clip_of(noise).samples),
              5 * cycles_in(clip_of(noise + ", filter = 200").samples));
}

TEST(Synth, OneSoundMayBeAnotherAtADifferentSpeed) {
    const Synth synth = synth_of("a = { peak = 1, layers.x = { wave = 'noise', length = 0.1 } }\n"
                                 "b = { like = 'a', speed = 2 }\n");
    EXPECT_EQ(synth.make("b").samples, synth.make("a").samples);
    EXPECT_EQ(synth.make("b").rate, 2 * synth.make("a").rate);
    EXPECT_THAT(synth.make("c").samples, testing::IsEmpty());
}

TEST(Synth, AMistakeIsNamedWithItsLine) {
    EXPECT_THAT(harness::error_from([] { clip_of("wave = 'sine', length = 1, pich = 3"); }),
                testing::HasSubstr("sounds.toml:3: only.pich is not one of the keys"));
    EXPECT_THAT(harness::error_from([] { synth_of("a = { peak = 1 }"); }),
                testing::HasSubstr("a.layers is missing"));
}

TEST(Synth, EveryShippedSoundIsAudibleAndFreeOfClicksAndClipping) {
    const harness::PluginHost bench;
    for (const char* table : {"doom/sounds.toml", "colosseum/sounds.toml"}) {
        const Synth synth{Record{read_asset(bench.host(), table)}};
        for (const std::string& name : synth.names()) {
            const std::vector<std::int16_t> samples = synth.make(name).samples;
            EXPECT_GT(peak_of(samples), 3000) << name;
            EXPECT_LT(peak_of(samples), 32000) << name;
            EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 500) << name;
        }
    }
}

} // namespace
} // namespace support
