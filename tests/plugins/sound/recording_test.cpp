// The plugin that streams recorded songs.

#include "harness/plugin_host.hpp"
#include "harness/recordings.hpp"

#include <agdoom/music.h>

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace {

using harness::recording_of;

class RecordedSong : public testing::Test {
protected:
    static constexpr std::uint32_t rate = 44100;

    void SetUp() override {
        REQUIRE_RECORDINGS();
        music_ = &host_.plugin("recording").functions<agd_music>();
        player_ = music_->open(host_.host("recording"), rate);
    }

    void TearDown() override {
        if (player_ != nullptr) {
            music_->close(player_);
        }
    }

    bool play(const std::string& file, bool loop) {
        return music_->play(player_, reinterpret_cast<const std::uint8_t*>(file.data()),
                            static_cast<std::uint32_t>(file.size()), loop);
    }

    /// How often the left channel swings from low to high in that time.
    int cycles_in(double seconds) {
        const auto frames = static_cast<std::uint32_t>(seconds * rate);
        std::vector<float> samples(std::size_t{2} * frames);
        music_->render(player_, samples.data(), frames);
        int count = 0;
        bool is_high = false;
        for (std::size_t i = 0; i < samples.size(); i += 2) {
            count += !is_high && samples[i] > 0.25F ? 1 : 0;
            is_high = std::abs(samples[i]) > 0.25F ? samples[i] > 0 : is_high;
        }
        return count;
    }

    harness::PluginHost host_;
    const agd_music* music_ = nullptr;
    void* player_ = nullptr;
};

TEST_F(RecordedSong, EachFormatKeepsItsPitchAtAnyRateAndThenEnds) {
    for (const std::string& format : harness::recording_formats()) {
        for (const int its_rate : {22050, 48000}) {
            ASSERT_TRUE(play(recording_of(format, 1, 440, its_rate), false)) << format;
            EXPECT_NEAR(cycles_in(1.2), 440, 3) << format << ' ' << its_rate;
            EXPECT_EQ(cycles_in(0.5), 0) << format;
        }
    }
}

TEST_F(RecordedSong, LoopsWithNoGap) {
    for (const char* format : {"ogg", "flac"}) {
        ASSERT_TRUE(play(recording_of(format, 0.5), true));
        EXPECT_NEAR(cycles_in(3), 3 * 440, 3) << format;
    }
}

TEST_F(RecordedSong, ALoopTagSaysWhereItStartsAgain) {
    // Of a wave of 1 Hz, the second half is all below zero.
    std::string file = recording_of("flac", 1, 1, 22050, "ART=11025");
    const std::size_t tag = file.find("omment=ART=");
    ASSERT_NE(tag, std::string::npos);
    ASSERT_TRUE(play(file, true));
    EXPECT_EQ(cycles_in(4), 4);
    ASSERT_TRUE(play(file.replace(tag - 1, 17, "LOOP_START=011025"), true));
    EXPECT_EQ(cycles_in(4), 1);
}

TEST_F(RecordedSong, OneThatIsCutShortPlaysWhatThereIsAndNoiseIsRefused) {
    const std::string whole = recording_of("flac", 2);
    ASSERT_TRUE(play(whole.substr(0, whole.size() / 2), false));
    EXPECT_THAT(cycles_in(2), testing::AllOf(testing::Gt(200), testing::Lt(600)));
    EXPECT_FALSE(play("OggS" + std::string(500, 'x'), true));
    EXPECT_EQ(cycles_in(0.1), 0);
}

} // namespace
